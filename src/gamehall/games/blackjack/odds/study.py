"""What `odds`, the coach and the simulator are told about casino blackjack."""

from collections.abc import Mapping

from gamehall.games.blackjack.odds import chart, coach
from gamehall.games.blackjack.odds.analysis import Plays, analysis
from gamehall.games.blackjack.odds.hands import Held, full_shoe, held, is_natural, points, ranked, without
from gamehall.games.blackjack.odds.strategies import STRATEGIES
from gamehall.games.blackjack.play.view import View
from gamehall.games.blackjack.rules import Rules, pays
from gamehall.kit.cards import SUITS, Card, read_card
from gamehall.kit.study import Edge, Report, Study
from gamehall.kit.text import Messages, Refusal, Unreadable
from gamehall.kit.words.phrases import Joined, Number, Percent

_ = Messages(__package__)


def report(rules: Rules, options: Mapping[str, str]) -> Report:
    if not options:
        return _chart_report(rules)
    if options.keys() != {"hand", "up"}:
        raise Refusal(_("Name both your hand and the dealer's up card."))
    return _hand_report(rules, _read(options["hand"]), _read(options["up"]))


def _chart_report(rules: Rules) -> Report:
    found, insurance = analysis(rules), coach.insurance_cost(rules)
    summary = _(
        "Playing by the chart, the house's edge is {edge}. On insurance it is {insurance}.",
        edge=Percent(found.chart_edge, 4),
        insurance=Percent(insurance, 4),
    )
    return Report(
        {"chart_edge": found.chart_edge, "insurance_edge": insurance, "chart": chart.data(found)},
        (summary, *chart.picture(found)),
        spoken=tuple(chart.sentences(found)),
        drawing=chart.drawing(found),
    )


def _hand_report(rules: Rules, hand: Held, up: Held) -> Report:
    plays = _plays(rules, hand, up)
    order = ranked(plays)
    heading = _(
        "With {hand} against {up}, if the dealer has no blackjack, each gold of your bet gains on average:",
        hand=Joined(tuple(map(chart.rank, reversed(hand)))),
        up=chart.rank(up[0]),
    )
    rows = [Joined((play, Number(plays[play], 4, signed=True)), ": ") for play in order]
    return Report(
        {"actions": dict(plays), "best": order[0]},
        (heading, *rows, _('The best play is "{best}".', best=order[0])),
    )


def _plays(rules: Rules, hand: Held, up: Held) -> Plays:
    if len(up) != 1:
        raise Refusal(_("The dealer shows one card."))
    if len(hand) < 2:
        raise Refusal(_("A hand has at least two cards."))
    if (total := points(hand)[0]) > 21:
        raise Refusal(_("That hand has bust, with {total}.", total=total))
    if min(without(full_shoe(rules.decks), hand + up)) < 0:
        raise Refusal(_("The shoe does not hold so many cards of one value."))
    if is_natural(hand):
        win, stake = pays("blackjack", rules)
        return {"stand": win / stake}
    return analysis(rules).plays[up[0]][hand]


def _read(typed: str) -> Held:
    return held(map(_read_card, typed.replace(",", " ").split()))


def _read_card(word: str) -> Card:
    """A rank will do, since suits make no difference."""
    for card in (word, word + SUITS[0]):
        try:
            return read_card(card)
        except ValueError:
            continue
    raise Unreadable(_('"{word}" is not a card such as A, 7, 10 or K.', word=word[:40]))


STUDY = Study[Rules, View](
    advise=coach.advise,
    remark=coach.remark,
    edges=lambda rules: {"main": Edge(analysis(rules).edge, exact=True)},
    report=report,
    options=("hand", "up"),
    strategies=STRATEGIES,
)
