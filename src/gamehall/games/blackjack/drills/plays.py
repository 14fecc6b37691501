"""`drill strategy` and `drill indices`: a hand against an up card, and what to do with it."""

import re
from collections.abc import Mapping
from random import Random
from typing import TypeVar

from gamehall.games.blackjack.counting.hilo import signed
from gamehall.games.blackjack.counting.indices import COUNTS, Change, changes, indices
from gamehall.games.blackjack.counting.words import when
from gamehall.games.blackjack.drills.parts import draw, sheet
from gamehall.games.blackjack.drills.tickets import NOT_A_TICKET, read_cards
from gamehall.games.blackjack.odds import chart
from gamehall.games.blackjack.odds.hands import VALUES, first_hands, full_shoe, is_natural
from gamehall.games.blackjack.odds.solver import Row, row_for, row_of, solution
from gamehall.games.blackjack.rules import PLAYS, Hand, Rules, check_play
from gamehall.kit.banked.betting import allowed
from gamehall.kit.cards import DECK, RANK_NAMES, Card, Cards
from gamehall.kit.study.drills import Drill, Problem, Progress, Verdict
from gamehall.kit.text import Line, Messages, Unreadable
from gamehall.kit.totals import VALUE, count
from gamehall.kit.twentyone.words import holding
from gamehall.kit.words.phrases import Joined, Series

_ = Messages(__package__)

T = TypeVar("T")

ALSO_TYPED = {
    "hit": ("h", "draw", "twist"),
    "stand": ("s", "stay", "stick"),
    "double": ("d", "double down"),
    "split": ("p",),
    "surrender": ("r",),
    "insure": ("i", "y", "yes"),
    "decline": ("n", "no"),
}
"""The chart's letters, and the table's other words."""
INSURANCE = "insurance"
OWED_SHARE = 0.08
"""Each right answer that is owed adds so much of all the usual weights to its problem's."""
NEAR = (-2, -1, 0, 1)
"""How far beyond an index a count is asked, so that the play is as often the chart's as not."""


def _topic(row: Row, up: int) -> str:
    return f"{row[0]} {row[1]} {up}"


def _pick(problems: Mapping[T, tuple[str, float]], progress: Progress, random: Random) -> T:
    """Each has a topic and its usual weight."""
    extra = OWED_SHARE * sum(weight for _name, weight in problems.values())
    weights = [
        0 if topic == progress.last else weight + extra * progress.owed.get(topic, 0)
        for topic, weight in problems.values()
    ]
    return random.choices(list(problems), weights)[0]


def _deal(row: Row, up: int, random: Random) -> list[Card]:
    """Two cards that make the row, and the up card."""
    values = random.choice(_makers()[row])
    cards: list[Card] = []
    for value in (*random.sample(values, 2), up):
        cards.append(random.choice([card for card in DECK if VALUE[card] == value and card not in cards]))
    return cards


def _makers() -> dict[Row, list[tuple[int, ...]]]:
    makers: dict[Row, list[tuple[int, ...]]] = {}
    for hand in first_hands(full_shoe(1)):
        if not is_natural(hand):
            makers.setdefault(row_of(hand), []).append(hand)
    return makers


def _hand(cards: list[Card]) -> Hand:
    return Hand(1, (cards[0], cards[1]), *count(cards[:2]), bet=0)


def _choices(rules: Rules, cards: list[Card], insuring: bool) -> list[str]:
    hand = _hand(cards)
    return (
        ["insure", "decline"]
        if insuring
        else [p for p in PLAYS if allowed(check_play, p, hand, [hand], rules, 0)]
    )


def _problem(rules: Rules, cards: list[Card], at: int | None = None, insuring: bool = False) -> Problem:
    hand, choices = _hand(cards), _choices(rules, cards, insuring)
    said: list[Line] = [
        _("You hold {hand}, and the dealer shows {card}.", hand=holding(hand.cards), card=Cards((cards[2],)))
    ]
    ticket = ",".join(cards)
    if at is not None:
        said.append(_("The true count is {count}.", count=signed(at)))
        ticket += f",{at}{',i' * insuring}"
    drawing = draw(
        "hand", "hand", hand.cards, cards[2], hand.total, hand.soft, None if at is None else signed(at)
    )
    prompt = _("{choices}?", choices=Series(tuple(choices), either=True))
    return Problem(ticket, Joined(tuple(said)), prompt, drawing, {one: ALSO_TYPED[one] for one in choices})


def pose_strategy(rules: Rules, progress: Progress, random: Random) -> Problem:
    """A row that is played alike against every card is soon learnt, so it is seldom asked."""
    columns = solution(rules).chart
    cells = {
        (row, up): (_topic(row, up), 1.0 if len({columns[other][row][0] for other in VALUES}) > 1 else 0.15)
        for row in _makers()
        for up in VALUES
    }
    return _problem(rules, _deal(*_pick(cells, progress, random), random))


def pose_index(rules: Rules, progress: Progress, random: Random) -> Problem:
    """The nearer an index is to 0, the more often it counts at the table, and the more often it is asked."""
    columns, makers = solution(rules).chart, _makers()
    problems: dict[Change | None, tuple[str, float]] = {None: (INSURANCE, 2.0)}
    for change in changes(rules):
        if change.row in makers and change.mark[0] != chart.mark_of(columns[change.up][change.row])[0]:
            problems[change] = _topic(change.row, change.up), 1 / (1 + abs(_index(change)[0]))
    if (picked := _pick(problems, progress, random)) is None:
        cards = _deal(random.choice(list(makers)), 1, random)
        return _problem(rules, cards, indices(rules).insurance + random.choice(NEAR), insuring=True)
    index, outward = _index(picked)
    at = min(max(index + outward * random.choice(NEAR), COUNTS[0]), COUNTS[-1])
    return _problem(rules, _deal(picked.row, picked.up, random), at)


def _index(change: Change) -> tuple[int, int]:
    """The count at which it begins, and the way in which it goes on from there."""
    return (change.high or 0, -1) if change.low is None else (change.low, 1)


def mark(rules: Rules, ticket: str, play: str) -> Verdict:
    if not (parts := re.fullmatch(r"(\w+,\w+,\w+)(?:,(-?[0-9]{1,2})(,i)?)?", ticket, re.IGNORECASE)):
        raise Unreadable(NOT_A_TICKET)
    cards, at, insuring = read_cards(parts[1]), None if parts[2] is None else int(parts[2]), bool(parts[3])
    if play not in _choices(rules, cards, insuring):
        raise Unreadable(NOT_A_TICKET)
    if at is not None and insuring:
        index = indices(rules).insurance
        text = _("Insure at a true count of {count} or more.", count=signed(index))
        return Verdict((play == "insure") == (at >= index), INSURANCE, text)
    row, up = row_for(_hand(cards)), VALUE[cards[2]]
    usual = solution(rules).chart[up][row]
    best = (usual if at is None else indices(rules).chart_at(at)[up][row])[0]
    counted = [] if at is None else [one for one in changes(rules) if (one.row, one.up) == (row, up)]
    return Verdict(play == best, _topic(row, up), _lesson(row, up, chart.mark_of(usual), counted))


def _lesson(row: Row, up: int, usual: str, counted: list[Change]) -> Line:
    plays = (
        chart.MEANINGS[usual],
        *(_("{when}, {play}", when=when(c), play=chart.MEANINGS[c.mark]) for c in counted),
    )
    hand = chart.spoken_row(row[0], row[1], row[1])
    return _(
        "{hand} against {card}: {plays}.",
        hand=hand,
        card=RANK_NAMES[chart.rank(up)],
        plays=Joined(plays, "; "),
    )


STRATEGY = Drill(pose=pose_strategy, mark=mark, draw=sheet)
INDICES = Drill(pose=pose_index, mark=mark, draw=sheet)
