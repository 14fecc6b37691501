"""What one dart does to a score, in each of the three games. The rules and the solver both go by this."""

from typing import Literal

from msgspec import Struct

from gamehall.games.darts.board import BULL, Bed

DARTS_A_TURN = 3
CRICKET = (20, 19, 18, BULL)
STRIKES_TO_CLOSE = 3

Strikes = tuple[int, ...]
"""On each of the `CRICKET` numbers."""
NO_STRIKES: Strikes = (0,) * len(CRICKET)

Outcome = Literal["counts", "nothing", "bust", "wins"]


class Rules(Struct, frozen=True, kw_only=True):
    game: Literal["501", "301", "cricket"] = "501"
    finish: Literal["house", "standard"] = "house"

    @property
    def start(self) -> int:
        """What is left when a game begins: points, or at cricket, strikes."""
        return STRIKES_TO_CLOSE * len(CRICKET) if self.game == "cricket" else int(self.game)


def needs_double_in(rules: Rules, left: int) -> bool:
    return rules.game == "301" and left == rules.start


def count_down(rules: Rules, left: int, bed: Bed) -> tuple[Outcome, int]:
    """A dart at 301 or 501, and what it leaves. After a bust, the turn's first score is to be restored."""
    if not bed.points or (needs_double_in(rules, left) and not bed.double):
        return "nothing", left
    after = left - bed.points
    if rules.finish == "house":
        return "wins" if left <= 0 and bed.double else "counts", after
    if after == 0 and bed.double:
        return "wins", after
    return "bust" if after < 2 else "counts", after


def strike(strikes: Strikes, bed: Bed) -> tuple[Outcome, Strikes]:
    """A dart at cricket, and the strikes after it."""
    after = tuple(
        min(made + bed.times, STRIKES_TO_CLOSE) if number == bed.number else made
        for number, made in zip(CRICKET, strikes, strict=True)
    )
    if min(after) == STRIKES_TO_CLOSE:
        return "wins", after
    return "nothing" if after == strikes else "counts", after
