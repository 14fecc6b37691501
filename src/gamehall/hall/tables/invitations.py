"""One player asks another: to a table, a rematch or a fight. It waits for its answer, over a restart too."""

from msgspec.structs import replace

from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Invitation, Player
from gamehall.kit.lobby import Choices
from gamehall.kit.text import Phrase


def send(
    c: Change, game: str, to: str, guest: int, text: Phrase, answers: Choices, seconds: float, table: int = 0
) -> None:
    """It replaces the guest's last one `to` that kind of thing, and opens a private table to them."""
    until = c.now + seconds / c.settings.clock.speed
    c.put(Invitation(f"{game} {to} {guest}", game, c.actor, guest, until, table))
    let_in(c, table, guest)
    c.outbox.tell(people.heeding(c, [guest]), "tell", [text], answers)


def waiting(c: Change, game: str, to: str, guest: int) -> Invitation | None:
    found = c.find(Invitation, f"{game} {to} {guest}")
    return found if found and found.until > c.now and c.find(Player, found.host) else None


def let_in(c: Change, id: int, player: int) -> None:
    """Neither a password nor privacy keeps this player from the table."""
    if (table := c.find_table(id)) and player not in table.invited:
        c.put(replace(table, invited=(*table.invited, player)))
