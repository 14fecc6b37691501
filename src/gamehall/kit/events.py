"""What a step of a game reports: events for its viewers, and a closed set of effects for the hall."""

from typing import ClassVar, Literal

from msgspec import Struct

from gamehall.kit.text import Phrase


class Event(Struct, frozen=True, kw_only=True, tag=True, tag_field="event", omit_defaults=True, gc=False):
    """Something that happened. Each game has its own kinds, and puts them into words."""

    sound: ClassVar[str] = ""
    """What the browser plays: card, chip, dice, shuffle, spin, thud, move, turn, win or lose."""

    only: tuple[int, ...] | None = None
    """The seats that may see it; None is everyone, watchers included."""
    but: tuple[int, ...] = ()

    def reaches(self, seat: int | None) -> bool:
        return seat not in self.but and (self.only is None or seat in self.only)


class Effect(Struct, frozen=True, gc=False):
    """Something that a game asks of the hall. No viewer sees it."""


Source = Literal["purse", "purse then bank", "voucher", "credit"]


class Stake(Effect, frozen=True):
    """Put gold on the table. `credit` takes from the purse first and borrows the rest."""

    seat: int
    amount: int
    source: Source = "purse"


class Pay(Effect, frozen=True):
    """Settle `stake` of what the seat has on the table by paying `amount`, the returned stake included.

    The house takes or gives the difference. After a stake on credit, the tab is repaid first.
    """

    seat: int
    stake: int
    amount: int


class Refund(Effect, frozen=True):
    """Return an unplayed stake to wherever it came from."""

    seat: int
    amount: int


class Score(Struct, frozen=True):
    """An entry for one of the game's high-score boards."""

    board: str
    value: int
    tier: int = 0
    """A higher tier ranks above a lower one, whatever the values."""
    adds: bool = False
    """The board counts up, as one of wins does, rather than keeping the best."""
    anonymous: bool = False
    notable: bool = True
    """Otherwise it is entered, but is neither announced nor rewarded as a record."""


class Result(Effect, frozen=True):
    """One seat's finished round or game. History, statistics, experience and rewards follow from it.

    At a table with a lifetime, that of an empty seat goes to whoever sat there last.
    """

    seat: int
    outcome: Literal["win", "loss", "draw", "done", "void"]
    staked: int = 0
    paid: int = 0
    detail: str = ""
    """For `history`, in no language and with nothing that stayed hidden: `AS KH / 9D 7C`."""
    scores: tuple[Score, ...] = ()
    feats: tuple[str, ...] = ()
    """Names that the world may pay a reward for once, such as `1suit-win`."""
    rated: bool = False
    """The rated results of one step move each other's ratings, on the board named after the game."""
    transcript: str = ""
    """Kept in the player's archive."""


class Placing(Effect, frozen=True):
    """How a contest came out for a `Seat.player` whose own game in it has had its `Result` as `done`."""

    player: int
    won: bool


class Record(Effect, frozen=True):
    """Save the game's own record of this player, such as settings or skill."""

    seat: int
    record: Struct


class Announce(Effect, frozen=True):
    """Speak on the GAME channel."""

    text: Phrase
    aside: bool = False
    """Not to those at this table, whose events have told them."""


class Cooldown(Effect, frozen=True):
    """Start one of this player's timers. It outlasts the table, and `Desk.cooldown` reads it too."""

    seat: int
    name: str
    seconds: float


class Vacate(Effect, frozen=True):
    """The seat is free, with no gold left on it. Until then it stays its player's, even after they leave."""

    seat: int


Out = list[Event | Effect]
