"""Red dog's exact odds, and its coach. Both reckon with a fresh shoe, less the two cards on the table."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from gamehall.games.reddog import words
from gamehall.games.reddog.rules import (
    HEIGHT,
    SPREADS,
    Play,
    Rules,
    View,
    bet_to_decide,
    gain,
    heights,
    offers,
    pays,
    spread,
)
from gamehall.kit.banked.betting import Layout
from gamehall.kit.banked.coach import advice
from gamehall.kit.banked.combinations import hands, tally
from gamehall.kit.banked.felt import MAIN
from gamehall.kit.banked.shoe import new_shoe
from gamehall.kit.banked.stakes import flat_bet
from gamehall.kit.game import Offer
from gamehall.kit.study import Advice, Edge, Report, Study
from gamehall.kit.study.figures import Row, Tabled, table
from gamehall.kit.text import Messages, Text
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Number, Percent

_ = Messages(__package__)

PLAY_NAMES = {"raise": _("raise"), "stand": _("stand")}


class Prospect(Struct, frozen=True):
    """What the first two cards are worth."""

    chance: Fraction
    """That they make this spread."""
    wins: Fraction
    """The chance that the third card then wins."""
    expectation: Fraction
    """For each gold on the table, and so also what a raise adds."""
    best: Play


@lru_cache(maxsize=64)
def prospects(rules: Rules) -> dict[int, Prospect]:
    """By spread, pairs and consecutive cards included."""
    ways: dict[int, dict[int, int]] = {}
    for two, first_ways, left in hands(tally(new_shoe(rules.decks), HEIGHT), 2):
        by_gain = ways.setdefault(spread(two), {})
        for third, count in enumerate(left):
            won = gain((*two, third), rules)
            by_gain[won] = by_gain.get(won, 0) + first_ways * count
    deals = sum(sum(by_gain.values()) for by_gain in ways.values())
    return {gap: _prospect(gap, by_gain, deals) for gap, by_gain in ways.items()}


def _prospect(gap: int, by_gain: Mapping[int, int], deals: int) -> Prospect:
    ways = sum(by_gain.values())
    wins = Fraction(sum(count for won, count in by_gain.items() if won > 0), ways)
    expectation = Fraction(sum(won * count for won, count in by_gain.items()), ways)
    best: Play = "raise" if gap in SPREADS and expectation > 0 else "stand"
    return Prospect(Fraction(ways, deals), wins, expectation, best)


def edges(rules: Rules) -> dict[str, Edge]:
    expected = sum(
        each.chance * each.expectation * (2 if each.best == "raise" else 1)
        for each in prospects(rules).values()
    )
    return {"main": Edge(float(-expected), exact=True)}


def report(rules: Rules, options: Mapping[str, str]) -> Report:
    chart = {gap: prospects(rules)[gap] for gap in SPREADS}
    data = {
        str(gap): {"wins": float(each.wins), "expectation": float(each.expectation), "best": each.best}
        for gap, each in chart.items()
    }
    lines, rows = [], []
    for gap, each in chart.items():
        wins, ratio = Percent(float(each.wins), 1), words.to_one(pays(gap, rules))
        worth, play = Number(float(each.expectation), 3, signed=True), PLAY_NAMES[each.best]
        line = _(
            "Spread {n} wins {wins} at {ratio}, worth {worth} a gold: {play}.",
            n=gap,
            wins=wins,
            ratio=ratio,
            worth=worth,
            play=play,
        )
        lines.append(Tabled(line))
        rows.append(Row(str(gap), (wins, ratio, worth, play), marked=each.best == "raise"))
    headings = _("Spread"), _("Wins"), _("Pays"), _("Worth"), _("Best")
    drawing = table(_("What each spread is worth, for each gold on the table:"), headings, rows)
    return Report({"spreads": data}, tuple(lines), drawing=drawing)


def _facing(view: View) -> Prospect:
    return prospects(view.rules)[spread(heights(view.cards))]


def _margin(view: View) -> Gold:
    """How far the better choice is ahead of the other."""
    return Gold(round(abs(_facing(view).expectation) * bet_to_decide(view)))


def _best(view: View) -> Play:
    best = _facing(view).best
    return best if best == "stand" or Offer(best) in offers(view) else "stand"


def advise(view: View) -> Advice:
    if not bet_to_decide(view):
        text = _(
            "Raise on a spread of {n} or more, and stand on less. Played so, a deal costs {edge} of your bet "
            "on average.",
            n=min(gap for gap, each in prospects(view.rules).items() if each.best == "raise"),
            edge=Percent(edges(view.rules)["main"].edge),
        )
        return advice(view, Layout(view.rules), "deal", MAIN, text)
    best, wins, margin = _best(view), Percent(float(_facing(view).wins), 1), _margin(view)
    if best == "raise":
        text = _(
            "Raise: the third card wins {wins} of the time, so a raise gains {gold} gold on average.",
            wins=wins,
            gold=margin,
        )
    elif best == _facing(view).best:
        text = _(
            "Stand: the third card wins {wins} of the time, so a raise loses {gold} gold on average.",
            wins=wins,
            gold=margin,
        )
    else:
        text = _(
            "Stand: a raise would gain {gold} gold on average, but your purse cannot cover it.", gold=margin
        )
    return Advice(best, text)


def remark(view: View, action: object) -> Text | None:
    if not bet_to_decide(view) or action not in PLAY_NAMES or action == _best(view):
        return None
    if action == "raise":
        return _(
            "Raising on a spread of {n} costs {gold} gold on average.", n=view.spread, gold=_margin(view)
        )
    return _(
        "Not raising on a spread of {n} costs {gold} gold on average.", n=view.spread, gold=_margin(view)
    )


def coach(view: View) -> str:
    return _best(view) if bet_to_decide(view) else flat_bet(view)


STUDY = Study[Rules, View](
    advise=advise, remark=remark, edges=edges, report=report, strategies={"coach": coach}
)
