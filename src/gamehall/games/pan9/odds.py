"""Super Pan 9's exact odds, and its coach. Both reckon with a fresh shoe, less the cards of one hand."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from gamehall.games.pan9.rules import (
    CARDS_DEALT,
    PLAYS,
    Hand,
    Outcome,
    Play,
    Rules,
    View,
    dealer_draws,
    fresh_shoe,
    hand_to_play,
    judge,
    worth,
)
from gamehall.kit.banked.betting import Layout
from gamehall.kit.banked.coach import advice
from gamehall.kit.banked.combinations import Counts, hands, tally
from gamehall.kit.banked.felt import MAIN
from gamehall.kit.banked.stakes import flat_bet
from gamehall.kit.study import Advice, Edge, Report, Study
from gamehall.kit.study.figures import Row, Tabled, table
from gamehall.kit.text import Messages, Text
from gamehall.kit.totals import POINTS, last_digit
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Number, Percent

_ = Messages(__package__)

TOTALS = range(10)
PLAY_NAMES = {"draw": _("draw"), "stand": _("stand")}


class Choice(Struct, frozen=True):
    """What each play is worth to a hand, for each gold that was bet."""

    draw: Fraction
    stand: Fraction

    @property
    def best(self) -> Play:
        return "draw" if self.draw > self.stand else "stand"


@lru_cache(maxsize=4096)
def _dealer_ways(shoe: Counts) -> list[int]:
    """The ways in which the dealer ends on each total. A fourth card is counted even if it is not drawn."""
    ways = [0 for _total in TOTALS]
    for values, first_ways, left in hands(shoe, CARDS_DEALT):
        total = sum(values) % 10
        if dealer_draws(total):
            for value, count in enumerate(left):
                ways[(total + value) % 10] += first_ways * count
        else:
            ways[total] += first_ways * sum(left)
    return ways


def standing(total: int, shoe: Counts, rules: Rules) -> Fraction:
    ways: dict[Outcome, int] = {"win": 0, "push": 0, "loss": 0}
    for dealer, count in enumerate(_dealer_ways(shoe)):
        ways[judge(total, dealer)] += count
    won = sum(worth(outcome, rules.commission) * count for outcome, count in ways.items())
    return Fraction(won, sum(ways.values()))


@lru_cache(maxsize=4096)
def _choice(values: tuple[int, ...], rules: Rules) -> Choice:
    shoe = tuple(count - values.count(value) for value, count in enumerate(tally(fresh_shoe(rules), POINTS)))
    total = sum(values) % 10
    drawing = sum(
        ways * standing((total + value) % 10, left, rules) for (value,), ways, left in hands(shoe, 1)
    )
    return Choice(Fraction(drawing, sum(shoe)), standing(total, shoe, rules))


def choice(hand: Hand, rules: Rules) -> Choice:
    return _choice(tuple(sorted([POINTS[card] for card in hand.cards])), rules)


def _deals(rules: Rules) -> list[tuple[int, int, Choice]]:
    """Every hand of three cards: its total, the ways to deal it, and what it is worth."""
    dealt = hands(tally(fresh_shoe(rules), POINTS), CARDS_DEALT)
    return [(sum(values) % 10, ways, _choice(values, rules)) for values, ways, _left in dealt]


@lru_cache(maxsize=64)
def edge(rules: Rules) -> float:
    deals = _deals(rules)
    expected = sum(ways * max(each.draw, each.stand) for _total, ways, each in deals)
    return float(Fraction(-expected, sum(ways for _total, ways, _each in deals)))


def edges(rules: Rules) -> dict[str, Edge]:
    return {"main": Edge(edge(rules), exact=True)}


def chart(rules: Rules) -> dict[int, Choice]:
    """For each total, the average over the hands that make it."""
    deals, found = _deals(rules), {}
    for total in TOTALS:
        alike = [(ways, each) for made, ways, each in deals if made == total]
        count = sum(ways for ways, _each in alike)
        found[total] = Choice(
            Fraction(sum(ways * each.draw for ways, each in alike), count),
            Fraction(sum(ways * each.stand for ways, each in alike), count),
        )
    return found


def report(rules: Rules, options: Mapping[str, str]) -> Report:
    data, lines, rows = {}, [], []
    for total, each in chart(rules).items():
        data[str(total)] = {"draw": float(each.draw), "stand": float(each.stand), "best": each.best}
        draw, stand = (Number(float(gain), 3, signed=True) for gain in (each.draw, each.stand))
        play = PLAY_NAMES[each.best]
        line = _(
            "On {total}, drawing is worth {draw} a gold and standing {stand}: {play}.",
            total=total,
            draw=draw,
            stand=stand,
            play=play,
        )
        lines.append(Tabled(line))
        rows.append(Row(str(total), (draw, stand, play), marked=each.best == "draw"))
    headings = _("Total"), _("Draw"), _("Stand"), _("Best")
    drawing = table(_("What each play is worth, for each gold that you bet:"), headings, rows)
    return Report({"totals": data}, tuple(lines), drawing=drawing)


def _margin(hand: Hand, rules: Rules) -> Gold:
    """How far the better play is ahead of the other."""
    each = choice(hand, rules)
    return Gold(round(abs(each.draw - each.stand) * hand.bet))


def advise(view: View) -> Advice:
    if (hand := hand_to_play(view)) is None:
        return advice(view, Layout(view.rules), "deal", MAIN, _rule_of_thumb(view.rules))
    best, total, margin = choice(hand, view.rules).best, last_digit(hand.cards), _margin(hand, view.rules)
    if best == "draw":
        text = _(
            "Draw: on {total} that is {gold} gold better than standing, on average.", total=total, gold=margin
        )
    else:
        text = _(
            "Stand: on {total} that is {gold} gold better than drawing, on average.", total=total, gold=margin
        )
    return Advice(best, text)


@lru_cache(maxsize=64)
def _rule_of_thumb(rules: Rules) -> Text:
    most = max(total for total, each in chart(rules).items() if each.best == "draw")
    if edge(rules) <= 0:
        return _("Draw on 0 to {most}, and stand on more. Played so, the house has no edge.", most=most)
    return _(
        "Draw on 0 to {most}, and stand on more. Played so, a hand costs {edge} of your bet on average.",
        most=most,
        edge=Percent(edge(rules)),
    )


def remark(view: View, action: object) -> Text | None:
    hand = hand_to_play(view)
    if hand is None or action not in PLAYS or action == choice(hand, view.rules).best:
        return None
    total, cost = last_digit(hand.cards), _margin(hand, view.rules)
    if action == "draw":
        return _("Drawing on {total} costs {gold} gold on average.", total=total, gold=cost)
    return _("Standing on {total} costs {gold} gold on average.", total=total, gold=cost)


def coach(view: View) -> str:
    hand = hand_to_play(view)
    return choice(hand, view.rules).best if hand else flat_bet(view)


STUDY = Study[Rules, View](
    advise=advise, remark=remark, edges=edges, report=report, strategies={"coach": coach}
)
