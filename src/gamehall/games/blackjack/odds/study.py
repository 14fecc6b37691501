"""What `odds`, the coach and the simulator are told about casino blackjack."""

from collections.abc import Mapping, Sequence
from random import Random

from gamehall.games.blackjack.counting import words as counting
from gamehall.games.blackjack.counting.hilo import true_count
from gamehall.games.blackjack.counting.indices import changes, indices
from gamehall.games.blackjack.odds import chart, coach
from gamehall.games.blackjack.odds.hands import (
    VALUES,
    Held,
    dealers_blackjack,
    full_shoe,
    held,
    is_natural,
    points,
    ranked,
    without,
)
from gamehall.games.blackjack.odds.solver import Plays, solution, solve
from gamehall.games.blackjack.odds.strategies import STRATEGIES, hilo
from gamehall.games.blackjack.play.view import View
from gamehall.games.blackjack.rules import Rules, pays
from gamehall.kit.cards import SUITS, Card, read_card
from gamehall.kit.study import Caption, Edge, Report, Study
from gamehall.kit.study.simulation import Columns, Counting, Spread
from gamehall.kit.text import Messages, Refusal, Text, Unreadable
from gamehall.kit.words.phrases import Joined, Number, Percent

_ = Messages(__package__)

FEWEST_POINTS = 88
"""With aces as 1. A shoe that holds fewer could run out in the analysis of a split."""


def report(rules: Rules, options: Mapping[str, str]) -> Report:
    if not options:
        return _chart_report(rules)
    removed = _read(options.get("removed", ""))
    _check_shoe(rules, removed)
    if options.keys() == {"removed"}:
        return _shoe_report(rules, removed)
    if not options.keys() >= {"hand", "up"}:
        raise Refusal(_("Name both your hand and the dealer's up card."))
    return _hand_report(rules, _read(options["hand"]), _read(options["up"]), removed)


def _chart_report(rules: Rules) -> Report:
    found, insurance, index = solution(rules), coach.insurance_cost(rules), indices(rules).insurance
    summary = _(
        "Playing by the chart, the house's edge is {edge}. On insurance it is {insurance}.",
        edge=Percent(found.chart_edge, 4),
        insurance=Percent(insurance, 4),
    )
    changed = changes(rules)
    heading, by_hand = counting.heading(index), counting.by_hand(changed, found.chart)
    counted = (heading, *(_("{hand}: {plays}.", hand=hand, plays=plays) for hand, plays in by_hand))
    return Report(
        {
            "chart_edge": found.chart_edge,
            "insurance_edge": insurance,
            "chart": chart.data(found),
            "insurance_index": index,
            "indices": [counting.data(change) for change in changed],
        },
        (summary, *chart.picture(found), *map(Caption, counted)),
        spoken=(*chart.sentences(found), *counted),
        drawing=chart.drawing(found, heading, tuple(counting.charted(changed, found.chart))),
    )


def _shoe_report(rules: Rules, removed: Held) -> Report:
    edge, shoe = solve(rules, removed).edge, without(full_shoe(rules.decks), removed)
    insurance = coach.insurance_cost(rules, removed) if shoe[0] else None
    lines = [
        _(
            "With {n} cards left and best play, the house's edge is {edge} of the first stake.",
            n=sum(shoe),
            edge=Percent(edge, 4),
        ),
        _("No ace is left, so insurance will not be offered.")
        if insurance is None
        else _on_insurance(insurance),
    ]
    return Report(
        {"bets": {"main": {"edge": edge, "exact": True}}, "insurance_edge": insurance}, tuple(lines)
    )


def _on_insurance(edge: float) -> Text:
    return _("The house's edge on insurance is {edge}.", edge=Percent(edge, 4))


def _hand_report(rules: Rules, hand: Held, up: Held, removed: Held) -> Report:
    plays = _plays(rules, hand, up, removed)
    order = ranked(plays)
    heading = _(
        "With {hand} against {up}, {given}, each gold of your bet gains on average:",
        hand=Joined(tuple(map(chart.rank, reversed(hand)))),
        up=chart.rank(up[0]),
        given=_("if the dealer has no blackjack")
        if rules.peek
        else _("before the dealer takes his second card"),
    )
    rows = [Joined((play, Number(plays[play], 4, signed=True)), ": ") for play in order]
    data, lines = (
        {"actions": dict(plays), "best": order[0]},
        (heading, *rows, _('The best play is "{best}".', best=order[0])),
    )
    if not (removed and up == (1,)):
        return Report(data, lines)
    insurance = coach.insurance_cost(rules, hand + removed)
    return Report({**data, "insurance_edge": insurance}, (*lines, _on_insurance(insurance)))


def _check_shoe(rules: Rules, removed: Held) -> None:
    _check_held(rules, removed)
    left = without(full_shoe(rules.decks), removed)
    if sum([value * many for value, many in zip(VALUES, left, strict=True)]) < FEWEST_POINTS:
        raise Refusal(_("So few cards would be left that a round could run out of them."))


def _check_held(rules: Rules, gone: Held) -> None:
    for value, many in zip(VALUES, full_shoe(rules.decks), strict=True):
        if gone.count(value) > many:
            raise Refusal(
                _(
                    "The shoe does not hold so many cards of one value: it has {many} of the value "
                    "{value}, and you name {named}.",
                    many=many,
                    value=chart.rank(value),
                    named=gone.count(value),
                )
            )


def _plays(rules: Rules, hand: Held, up: Held, removed: Held) -> Plays:
    if len(up) != 1:
        raise Refusal(_("The dealer shows one card."))
    if len(hand) < 2:
        raise Refusal(_("A hand has at least two cards."))
    if (total := points(hand)[0]) > 21:
        raise Refusal(_("That hand has bust, with {total}.", total=total))
    _check_held(rules, hand + up + removed)
    blackjack = dealers_blackjack(full_shoe(rules.decks), up[0], hand + removed)
    if rules.peek and blackjack == 1:
        raise Refusal(_("With those cards gone, the dealer is sure to have a blackjack."))
    if is_natural(hand):
        win, stake = pays("blackjack", rules)
        return {"stand": win / stake * (1 if rules.peek else 1 - blackjack)}
    return (solve(rules, removed, up) if removed else solution(rules)).plays[up[0]][hand]


def _compiled(rules: Rules, spread: Spread | None, blocks: Sequence[tuple[Random, int]]) -> Columns:
    # Imported here, because numba is an extra, and slow to load.
    from gamehall.games.blackjack.counting import compiled

    return compiled.play(rules, spread, blocks)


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
    edges=lambda rules: {"main": Edge(solution(rules).edge, exact=True)},
    report=report,
    options=("hand", "up", "removed"),
    strategies=STRATEGIES,
    counting=Counting(name="hilo", strategy=hilo, true_count=true_count, compiled=_compiled),
)
