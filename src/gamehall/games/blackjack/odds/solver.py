"""The best plays and the edge under one set of rules, worked out once and kept."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Literal, TypeVar
from zlib import crc32

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gamehall.games.blackjack import rules as game_rules
from gamehall.games.blackjack.odds.hands import VALUES, Held, full_shoe, is_pair, points, ranked, without
from gamehall.games.blackjack.rules import HandView, Play, Rules
from gamehall.kit import totals
from gamehall.kit.study.cache import cached

Kind = Literal["hard", "soft", "pair"]
Row = tuple[Kind, int]
"""A total, or the value of a pair's cards."""
Plays = dict[Play, float]
Column = dict[Row, tuple[Play, ...]]
"""The chart against one up card: each row's plays, best first."""
Chart = dict[int, Column]
T = TypeVar("T")

MOST_KEPT = 32
"""Files of each kind on disk. There are thousands of sets of rules, and players can ask for any."""


class Solution(Struct, frozen=True):
    plays: dict[int, dict[Held, Plays]]
    """By up card and hand: each play's expected gain in first stakes, once the dealer has peeked."""
    chart: Chart
    edge: float
    chart_edge: float


@lru_cache(maxsize=8)
def solution(rules: Rules) -> Solution:
    return kept("blackjack", rules, solve, Solution)


def kept(
    name: str, rules: Rules, work_out: Callable[[Rules], T], kind: type[T], sources: Iterable[str | Path] = ()
) -> T:
    """The solution, or what is worked out from it, by way of the cache on disk."""
    usual, here = Rules(), Path(__file__).parent
    # These change nothing in a round from a given shoe.
    rules = replace(rules, min_bet=usual.min_bet, max_bet=usual.max_bet, penetration=usual.penetration)
    stored = cached(
        f"{name}-{'usual' if rules == usual else crc32(repr(rules).encode()) % MOST_KEPT}",
        lambda: msgspec.msgpack.encode(work_out(rules)),
        key=rules,
        sources=[
            game_rules.__file__,
            totals.__file__,
            __file__,
            here / "hands.py",
            here / "expectation.py",
            *sources,
        ],
    )
    return msgspec.msgpack.decode(stored, type=kind)


def row_for(hand: HandView) -> Row:
    """Of a hand on the table, whose cards can be seen."""
    first = hand.cards[0]
    assert first and hand.total
    if len(hand.cards) == 2 and game_rules.is_pair(hand.cards):
        return "pair", totals.VALUE[first]
    return "soft" if hand.soft else "hard", hand.total


def row_of(hand: Held) -> Row:
    return ("pair", hand[0]) if is_pair(hand) else _total_row(hand)


def _total_row(hand: Held) -> Row:
    total, soft = points(hand)
    return "soft" if soft else "hard", total


def solve(rules: Rules, removed: Held = (), ups: Held = VALUES) -> Solution:
    """With fewer `ups` than all, the edges are only their share."""
    # Imported here, so that an answer from the cache does not wait for numpy.
    from gamehall.games.blackjack.odds.expectation import Against

    plays, chart, edge, chart_edge = {}, {}, 0.0, 0.0
    shoe = without(full_shoe(rules.decks), removed)
    for up in ups:
        if not shoe[up - 1]:
            continue
        against, often = Against(rules, up, removed), shoe[up - 1] / sum(shoe)
        worths = against.every_play()
        plays[up] = {
            hand: {play: worth / played_out for play, worth in choices.items()}
            for hand, choices in worths.items()
            if (played_out := against.played_out(hand))
        }
        chart[up] = column_of(worths, against.first_hands)
        edge -= often * against.round_worth({hand: max(choices.values()) for hand, choices in worths.items()})
        chart_edge -= often * against.round_worth(against.first_worths(_by_chart(chart[up])))
    return Solution(plays, chart, edge, chart_edge)


def column_of(worths: Mapping[Held, Plays], chances: Mapping[Held, float]) -> Column:
    """A total's plays are ranked over the first two cards that make it, by how often each is dealt."""
    makers: dict[Row, list[Held]] = defaultdict(list)
    for hand in chances:
        makers[row_of(hand)].append(hand)
    for pair in filter(is_pair, chances):
        # Only a pair makes hard 20 in two cards, and longer hands need the row too.
        makers.setdefault(_total_row(pair), [pair])
    column = {}
    for row, hands in makers.items():
        plays = [play for play in worths[hands[0]] if play != "split" or row[0] == "pair"]
        column[row] = ranked(
            {play: sum(chances[hand] * worths[hand][play] for hand in hands) for play in plays}
        )
    return column | {("hard", 21): ("stand",)}


def _by_chart(column: Column) -> Callable[[Held], tuple[Play, ...]]:
    """From a shoe that lacks some values, longer hands can make totals that no two cards do."""
    return lambda hand: column.get(row_of(hand), ("stand",) if points(hand)[0] > 16 else ("hit", "stand"))
