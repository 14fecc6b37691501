"""Red dog in sentences."""

from itertools import groupby

from gamehall.games.reddog.rules import (
    CONSECUTIVE,
    PAIR,
    SPREADS,
    THREE_ALIKE_PAYS,
    Chose,
    Dealt,
    Outcome,
    Play,
    Rides,
    Rules,
    Turned,
    View,
    bet_to_decide,
    pays,
)
from gamehall.kit.banked import words as banked
from gamehall.kit.cards import Card, Cards
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Text
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Joined, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

OUTCOMES = {
    "consecutive": _("consecutive"),
    "pair": _("a pair"),
    "three": _("three alike"),
    "between": _("between"),
    "outside": _("not between"),
}


def to_one(multiple: int) -> Text:
    return banked.ratio((multiple, 1))


def result_name(result: str) -> Text:
    outcome, _space, gap = result.partition(" ")
    if not gap:
        return OUTCOMES[outcome]
    return _("spread {n} won", n=gap) if outcome == "between" else _("spread {n} lost", n=gap)


def tell(event: Event, reader: Reader) -> Lines:
    match event:
        case Dealt(cards, gap, multiple):
            yield _first_two(cards, gap, multiple)
        case Chose(seat, play, bet) if seat == reader.seat:
            yield _("You raise to {gold} gold.", gold=Gold(bet)) if play == "raise" else _("You stand.")
        case Chose(seat, play, bet) if not reader.voice.brief:
            yield _others_choice(reader.name(seat), play, bet)
        case Turned(card, outcome):
            yield _third(card, outcome)
        case Rides(seat, bet) if seat == reader.seat:
            yield Tint("Y", _("Your bet of {gold} gold rides to the next deal.", gold=Gold(bet)))
        case Rides(seat) if not reader.voice.brief:
            yield _("The bet rides for {name}.", name=reader.name(seat))
        case _:
            yield from banked.tell_banked(event, reader)


def _first_two(cards: tuple[Card, ...], gap: int, multiple: int) -> Text:
    shown = Cards(cards[:2])
    if gap == CONSECUTIVE:
        return _("The cards are {cards}: consecutive.", cards=shown)
    if gap == PAIR:
        return _("The cards are {cards}: a pair.", cards=shown)
    return _(
        "The cards are {cards}. The dog marks a spread of {n}, which pays {ratio}.",
        cards=shown,
        n=gap,
        ratio=to_one(multiple),
    )


def _third(card: Card, outcome: Outcome) -> Text:
    shown = Cards((card,))
    if outcome == "pair":
        return _("The third card is {card}: no match.", card=shown)
    if outcome == "three":
        return _(
            "The third card is {card}: three alike pay {ratio}.", card=shown, ratio=to_one(THREE_ALIKE_PAYS)
        )
    return _("The third card is {card}: {outcome}.", card=shown, outcome=OUTCOMES[outcome])


def _others_choice(name: Line, play: Play, bet: int) -> Text:
    if play == "raise":
        return _("{name} raises to {gold} gold.", name=name, gold=Gold(bet))
    return _("{name} stands.", name=name)


def hand(view: View) -> Lines:
    if view.spread is None:
        yield _("No cards have been dealt yet.")
        return
    yield _first_two(view.cards, view.spread, pays(view.spread, view.rules))
    if view.outcome and view.spread != CONSECUTIVE:
        yield _third(view.cards[2], view.outcome)


def waiting(view: View, reader: Reader) -> Text:
    if bet_to_decide(view):
        return _("The spread is {n}. Raise or stand?", n=view.spread)
    return banked.waiting(view, reader, view.undecided)


def paytable(rules: Rules) -> Line:
    """A sentence for each run of spreads that pay the same."""
    sentences = []
    for multiple, run in groupby(SPREADS, lambda gap: pays(gap, rules)):
        low, *wider = run
        gaps = _("{low} to {high}", low=low, high=wider[-1]) if wider else low
        sentences.append(_("A spread of {spreads} pays {ratio}.", spreads=gaps, ratio=to_one(multiple)))
    return Joined((*sentences, _("Three alike pay {ratio}.", ratio=to_one(THREE_ALIKE_PAYS))))


def describe(view: View, reader: Reader) -> Lines:
    if reader.live:
        yield banked.describe_limits(view.rules)
        if not reader.voice.spoken:  # A listener is told what each spread pays as it is dealt.
            yield paytable(view.rules)
    yield from banked.describe_record(view.felt, reader, result_name)
    yield from hand(view)
    yield from banked.describe_bets(view.felt, reader)
    if reader.live:
        yield waiting(view, reader)


def explain(rules: Rules) -> Lines:
    yield _(
        "Two cards are dealt for the whole table, and you bet that a third will fall between them. Aces are "
        "high and suits do not matter. The spread is the number of ranks between the two, so a 5 and a 9 "
        "make a spread of 3. The red dog marks it on the scale."
    )
    yield _(
        "On a spread you may double your bet with a raise, or stand. A third card strictly between the two "
        "wins. Any other loses, one that matches either of them too."
    )
    yield _(
        "Consecutive cards end the hand. A pair gets a third card at once, and wins if that makes three "
        "alike. In these two cases a bet that has not won rides: it stays on the table for the next deal, "
        "and you may change it or take it back."
    )
    yield paytable(rules)
    yield banked.explain_shoe(rules.decks, rules.penetration)
    yield banked.describe_limits(rules)
