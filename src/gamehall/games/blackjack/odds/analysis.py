"""The whole analysis for one set of rules, worked out once and kept."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from gamehall.games.blackjack import rules as game_rules
from gamehall.games.blackjack.odds.hands import IN_A_DECK, VALUES, Held, first_hands, is_pair, points
from gamehall.games.blackjack.rules import Play, Rules
from gamehall.kit import totals
from gamehall.kit.study.cache import cached

Kind = Literal["hard", "soft", "pair"]
Row = tuple[Kind, int]
"""A total, or the value of a pair's cards."""
Plays = dict[Play, float]
Column = dict[Row, tuple[Play, ...]]
"""The chart against one up card: each row's plays, best first."""


class Analysis(Struct, frozen=True):
    plays: dict[int, dict[Held, Plays]]
    """By up card and hand: each play's expected gain in first stakes, given no dealer's blackjack."""
    chart: dict[int, Column]
    edge: float
    chart_edge: float


def analysis(rules: Rules) -> Analysis:
    return _load(rules.decks, rules.soft17)


@cache
def _load(decks: Literal[1, 2, 4, 6, 8], soft17: Literal["hit", "stand"]) -> Analysis:
    here = Path(__file__).parent
    stored = cached(
        f"blackjack-{decks}-{soft17}",
        lambda: msgspec.msgpack.encode(analyse(Rules(decks=decks, soft17=soft17))),
        sources=[game_rules.__file__, totals.__file__, __file__, here / "hands.py", here / "expectation.py"],
    )
    return msgspec.msgpack.decode(stored, type=Analysis)


def ranked(plays: Mapping[Play, float]) -> tuple[Play, ...]:
    return tuple(sorted(plays, key=plays.__getitem__, reverse=True))


def row_of(hand: Held) -> Row:
    return ("pair", hand[0]) if is_pair(hand) else _total_row(hand)


def _total_row(hand: Held) -> Row:
    total, soft = points(hand)
    return "soft" if soft else "hard", total


def analyse(rules: Rules) -> Analysis:
    # Imported here, so that an answer from the cache does not wait for numpy.
    from gamehall.games.blackjack.odds.expectation import Against

    plays, chart, edge, chart_edge = {}, {}, 0.0, 0.0
    for up in VALUES:
        against, often = Against(rules, up), IN_A_DECK[up] / IN_A_DECK.total()
        worths = against.every_play()
        plays[up] = {
            hand: {play: worth / against.no_blackjack(hand) for play, worth in choices.items()}
            for hand, choices in worths.items()
        }
        chart[up] = _column(worths, dict(first_hands(rules.decks, up)))
        edge -= often * against.round_worth({hand: max(choices.values()) for hand, choices in worths.items()})
        chart_edge -= often * against.round_worth(against.first_worths(_by_chart(chart[up])))
    return Analysis(plays, chart, edge, chart_edge)


def _column(worths: Mapping[Held, Plays], chances: Mapping[Held, float]) -> Column:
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
    return lambda hand: column[row_of(hand)]
