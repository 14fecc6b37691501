"""The dealer's reasoning. It is given a `Sight`, which has no room for the player's hidden card."""

from functools import cache, lru_cache
from math import exp
from operator import mul
from typing import NamedTuple

from msgspec import Struct

from gamehall.games.duel.showdown import Strength, judge
from gamehall.kit.cards import DECK, Card
from gamehall.kit.totals import VALUE, total

MARGIN = 1 + 1e-9
"""He draws only if that is better by more than rounding."""
_PACK = tuple([VALUE[card] for card in DECK].count(value) for value in range(1, 11))


class Sight(Struct, frozen=True):
    """All that the dealer knows when he decides."""

    own: tuple[Card, ...]
    """His cards, the face-up one first."""
    shown: tuple[Card, ...]
    """The player's face-up cards, in the order that they came."""
    instinct: float
    senses_21: bool = False


class Habit(NamedTuple):
    """How a sensible player draws: the totals at which it is even chances, and how sharply that turns."""

    hard: float
    soft: float
    doubt: float


# By the dealer's face-up card, ace first. benchmarks/duel_habits.py chose them to leave the least to a player
# who knows them, so they allow for bluffs, and no play that leaves a hand alive is thought impossible.
HABITS = (
    Habit(15.5, 18.75, 1.1),
    Habit(13.5, 17.25, 1.0),
    Habit(13.75, 17.5, 1.3),
    Habit(13.5, 17.0, 1.3),
    Habit(13.75, 17.75, 1.6),
    Habit(14.75, 18.75, 1.1),
    Habit(15.0, 17.5, 1.0),
    Habit(16.0, 20.0, 1.4),
    Habit(15.5, 19.75, 1.0),
    Habit(15.0, 18.0, 0.9),
)


def _count(points: int, ace: bool) -> int:
    """The total of a hand whose `points` count each ace as 1."""
    return points + 10 if ace and points <= 11 else points


def _would_draw(points: int, ace: bool, habit: Habit) -> float:
    held = _count(points, ace)
    return 1 / (1 + exp((held - (habit.hard if held == points else habit.soft)) / habit.doubt))


@lru_cache(maxsize=4096)
def likelihoods(
    points: int, aces: int, last: int, habit: Habit, instinct: float, senses_21: bool
) -> tuple[float, ...]:
    """For each value of the hidden card, ace first, how likely it is that he would find things as they are.

    The player's face-up cards count `points` with their `aces` as 1, and the `last` drawn was of that value
    (0 if none was). He weighs the player's last two choices: to take that card, and then to stand. That he
    senses nothing is evidence too, against 21.
    """
    found = []
    for hidden in range(1, 11):
        ace = aces > 0 or hidden == 1
        held = _count(points + hidden, ace)
        if senses_21 or held > 21:
            found.append(float(held == 21))
            continue
        likely = 1 - _would_draw(points + hidden, ace, habit)
        if last:
            likely *= _would_draw(points + hidden - last, aces > (last == 1) or hidden == 1, habit)
        found.append(likely * (1 - instinct) if held == 21 else likely)
    return tuple(found)


@cache
def _beats(his: Strength, points: int, ace: bool, size: int) -> tuple[bool, ...]:
    """For each value of the hidden card, whether he wins by standing."""
    held = [_count(points + hidden, ace or hidden == 1) for hidden in range(1, 11)]
    return tuple([not judge(Strength(each, size), his).player_wins for each in held])


class _Reckoning:
    """Every way that his hand can go from one sight, each as a chance to win times a common factor.

    The hidden card stays among the unseen throughout, and each chance is weighed by how many of its value
    are left. That makes what he draws count as evidence about it too.
    """

    def __init__(self, sight: Sight, most_cards: int) -> None:
        own, shown = [VALUE[card] for card in sight.own], [VALUE[card] for card in sight.shown]
        self.unseen = list(_PACK)
        for value in own + shown:
            self.unseen[value - 1] -= 1
        last, habit = shown[-1] if len(shown) > 1 else 0, HABITS[own[0] - 1]
        self.likely = likelihoods(sum(shown), shown.count(1), last, habit, sight.instinct, sight.senses_21)
        self.against = sum(shown), 1 in shown, len(shown) + 1
        self.most_cards = most_cards
        self.wins: dict[tuple[int, int], list[float]] = {}
        self.known: dict[int, float] = {}

    def standing(self, held: int, size: int) -> float:
        if (wins := self.wins.get((held, size))) is None:
            wins = list(map(mul, self.likely, _beats(Strength(held, size), *self.against)))
            self.wins[held, size] = wins
        return float(sum(map(mul, self.unseen, wins)))

    def drawing(self, points: int, ace: bool, size: int, drawn: int = 0) -> float:
        """`drawn` has a decimal digit for each value, which counts the cards of it that he has taken."""
        unseen, chance = self.unseen, 0.0
        for place, left in enumerate(unseen[: 21 - points]):
            if not left:
                continue
            if (best := self.known.get(key := drawn + 10**place)) is None:
                unseen[place] -= 1
                best = self.known[key] = self._better(points + place + 1, ace or place == 0, size + 1, key)
                unseen[place] += 1
            chance += left * best
        return chance / (sum(unseen) - 1)

    def _better(self, points: int, ace: bool, size: int, drawn: int) -> float:
        held = _count(points, ace)
        stand = self.standing(held, size)
        if held == 21 or size == self.most_cards:
            return stand
        return max(stand, self.drawing(points, ace, size, drawn))


def prospects(sight: Sight, ahead: int = len(DECK)) -> tuple[float, float]:
    """His chance to win if he stands, and if he draws and goes on as best he can, for up to `ahead` cards."""
    own = [VALUE[card] for card in sight.own]
    reckoning = _Reckoning(sight, len(own) + ahead)
    factor = sum(map(mul, reckoning.unseen, reckoning.likely))
    stand = reckoning.standing(total(sight.own), len(own))
    return stand / factor, reckoning.drawing(sum(own), 1 in own, len(own)) / factor


def draws(sight: Sight) -> bool:
    if total(sight.own) >= 21:
        return False
    # Looking further can only favour drawing. So a glance settles the low hands, which have most to search.
    stand, draw = prospects(sight, ahead=1)
    return draw > stand * MARGIN or prospects(sight)[1] > stand * MARGIN
