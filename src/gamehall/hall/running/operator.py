"""What an operator can change from the command line. It goes through the hall, running or not."""

import asyncio
from collections.abc import Sequence

from msgspec import Struct

from gamehall.hall.accounts import login
from gamehall.hall.running.hall import Hall
from gamehall.hall.state import people, sanctions
from gamehall.hall.state.change import Change
from gamehall.hall.state.updates import Update
from gamehall.kit.text import Messages, Refusal, Voice

_ = Messages(__package__)


class Order(Struct, frozen=True):
    name: str
    immortal: bool | None = None
    password: str = ""
    """A hash."""


class Outcome(Struct, frozen=True):
    ok: bool
    text: str


def _obey(order: Order, c: Change) -> None:
    player = people.find_account(c, order.name)
    if order.password:
        login.set_password(c, player.id, order.password)
        c.reply(_("{name} has a new password.", name=player.name))
    elif player.guest:
        raise Refusal(_("{name} is a guest, and must register first.", name=player.name))
    elif order.immortal:
        c.amend(player.id, immortal=True)
        sanctions.lift(c, "ban", player.id)
        sanctions.lift(c, "mute", player.id)
        c.reply(_("{name} is an Immortal.", name=player.name))
    else:
        c.amend(player.id, immortal=False)
        c.reply(_("{name} is no longer an Immortal.", name=player.name))


class _Operator:
    draws = textual = False

    def __init__(self) -> None:
        self.outcome = asyncio.get_running_loop().create_future()

    def deliver(self, updates: Sequence[Update]) -> None:
        if not self.outcome.done():
            self.outcome.set_result(Outcome(updates[0].ok, " ".join(line.text for line in updates[0].lines)))


async def carry_out(hall: Hall, order: Order) -> Outcome:
    """Returns once the change is on disk."""
    operator = _Operator()
    session = hall.connections.connect(operator, "operator", True, Voice(), first=lambda c: _obey(order, c))
    try:
        outcome: Outcome = await operator.outcome
    finally:
        hall.connections.disconnect(session)
    return outcome
