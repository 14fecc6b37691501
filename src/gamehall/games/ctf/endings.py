"""How a game ends: called off with every fee returned, or settled with the pot shared."""

from typing import Literal

from msgspec.structs import replace

from gamehall.games.ctf import announcer
from gamehall.games.ctf.events import Ended, Ending, Lost, Outcome, Refunded, Returned, Won
from gamehall.games.ctf.flags import score
from gamehall.games.ctf.state import LET_DOWN, State, team_of
from gamehall.kit.events import Cooldown, Out, Pay, Refund, Result, Vacate
from gamehall.kit.game import Step


def call_off(state: State, ending: Ending) -> Step[State]:
    outcome = Outcome(ending)
    out = [*_proclaim(state, outcome), *_refunds(state), _homeward(state)]
    if state.answerable:
        out.append(Cooldown(state.answerable, LET_DOWN, state.rules.let_down))
    return replace(state, outcome=outcome), out


def settle(state: State, outcome: Outcome) -> Step[State]:
    fee, out = state.rules.fee, _proclaim(state, outcome)
    seated = {seat: member for seat, member in state.members.items() if fee or not member.gone}
    if outcome.winner:
        winners = [seat for seat, one in seated.items() if team_of(seat) == outcome.winner and not one.gone]
        paid = shares(fee * len(seated), winners)
        for seat in seated:
            share = paid.get(seat, 0)
            out += [Pay(seat, fee, share)] * bool(fee)
            out.append(Won(share, only=(seat,)) if seat in paid else Lost(only=(seat,)))
            out.append(result(state, seat, "win" if seat in paid else "loss", share))
    else:
        out += [*_refunds(state), *[result(state, seat, "draw", fee) for seat in seated]]
    return replace(state, outcome=outcome), [
        *out,
        _homeward(state),
        *[Vacate(seat) for seat, one in seated.items() if one.gone],
    ]


def shares(pot: int, winners: list[int]) -> dict[int, int]:
    """Equal to the hundredth. Hundredths that are left over go to those who enrolled first."""
    each, over = divmod(pot, len(winners))
    return {seat: each + (place < over) for place, seat in enumerate(winners)}


def result(state: State, seat: int, outcome: Literal["win", "loss", "draw"], paid: int = 0) -> Result:
    red, blue = score(state.flags)
    detail = f"{red}:{blue}" if team_of(seat) == "red" else f"{blue}:{red}"
    return Result(seat, outcome, state.rules.fee, paid, detail)


def _proclaim(state: State, outcome: Outcome) -> Out:
    standing = score(state.flags)
    return [
        Ended(outcome, standing),
        announcer.announce(announcer.verdict(outcome.ending, outcome.winner, standing)),
    ]


def _homeward(state: State) -> Returned:
    return Returned(only=tuple(seat for seat, one in state.members.items() if not one.gone))


def _refunds(state: State) -> Out:
    fee = state.rules.fee
    return (
        [Refunded(fee, only=tuple(state.members)), *[Refund(seat, fee) for seat in state.members]]
        if fee
        else []
    )
