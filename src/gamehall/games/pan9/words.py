"""Super Pan 9 in sentences."""

from gamehall.games.pan9.rules import (
    CARDS_DEALT,
    DEALER_DRAWS_UP_TO,
    LEFT_OUT,
    DealerPlayed,
    Dealt,
    Hand,
    Played,
    Rules,
    Showdown,
    View,
    hand_of,
    hand_to_play,
    undecided,
)
from gamehall.kit.banked import words as banked
from gamehall.kit.cards import Card, Cards
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Text
from gamehall.kit.totals import last_digit
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Percent, Series, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

OUTCOMES = {"win": _("won"), "push": _("push"), "loss": _("lost")}


def pays(rules: Rules) -> Text:
    ratio = banked.ratio((1, 1))
    if not rules.commission:
        return _("Nearer to 9 pays {ratio}", ratio=ratio)
    places = len(f"{rules.commission:.6f}".rstrip("0").partition(".")[2])
    commission = Percent(rules.commission / 100, places)
    return _("Nearer to 9 pays {ratio}, less {commission}", ratio=ratio, commission=commission)


def _holding(cards: tuple[Card, ...]) -> Text:
    return _("{cards}, for {total}", cards=Cards(cards), total=last_digit(cards))


def _holds(hand: Hand, reader: Reader) -> Text:
    if hand.seat == reader.seat:
        return _("You hold {hand}.", hand=_holding(hand.cards))
    return _("{name} holds {hand}.", name=reader.name(hand.seat), hand=_holding(hand.cards))


def _heeds(hand: Hand, reader: Reader) -> bool:
    """Brief leaves out the other seats, except for a watcher, who has nothing else to follow."""
    return not reader.voice.brief or reader.seat in (hand.seat, None)


def tell(event: Event, reader: Reader) -> Lines:
    match event:
        case Dealt(hands):
            yield _("Cards are dealt. The dealer's lie face down.")
            yield from (
                _holds(hand, reader) for hand in hands if hand.seat != reader.seat and _heeds(hand, reader)
            )
            yield from (Tint("Y", _holds(hand, reader)) for hand in hands if hand.seat == reader.seat)
        case Played(hand) if hand.seat == reader.seat:
            yield _own_play(hand)
        case Played(hand) if _heeds(hand, reader):
            yield _others_play(hand, reader.name(hand.seat))
        case DealerPlayed(cards):
            yield _("The dealer shows {hand}.", hand=_holding(cards[:CARDS_DEALT]))
            if drawn := cards[CARDS_DEALT:]:
                yield _("The dealer draws {card}, for {total}.", card=Cards(drawn), total=last_digit(cards))
            elif not reader.voice.brief:
                yield _("The dealer stands.")
        case Showdown(hand, dealer, commission) if hand.seat == reader.seat and not reader.voice.brief:
            yield _verdict(hand, dealer)
            if commission:
                yield _("The house keeps {gold} gold as commission.", gold=Gold(commission))
        case _:
            yield from banked.tell_banked(event, reader)


def _own_play(hand: Hand) -> Text:
    total = last_digit(hand.cards)
    if hand.play == "stand":
        return _("You stand on {total}.", total=total)
    return _("You draw {card}, for {total}.", card=Cards(hand.cards[-1:]), total=total)


def _others_play(hand: Hand, name: Line) -> Text:
    total = last_digit(hand.cards)
    if hand.play == "stand":
        return _("{name} stands on {total}.", name=name, total=total)
    return _("{name} draws {card}, for {total}.", name=name, card=Cards(hand.cards[-1:]), total=total)


def _verdict(hand: Hand, dealer: int) -> Text:
    total = last_digit(hand.cards)
    if hand.outcome == "push":
        return _("You and the dealer both have {total}: a push.", total=total)
    if hand.outcome == "win":
        return _("Your {total} beats the dealer's {dealer}.", total=total, dealer=dealer)
    return _("The dealer's {dealer} beats your {total}.", total=total, dealer=dealer)


def shown(view: View) -> tuple[Card, ...]:
    """The dealer's cards, once they are face up."""
    return tuple([card for card in view.dealer if card])


def _dealer(view: View) -> Text:
    if cards := shown(view):
        return _("The dealer has {hand}.", hand=_holding(cards))
    return _("The dealer's cards lie face down.")


def own_hand(view: View) -> Lines:
    if (hand := hand_of(view, view.seat)) is None:
        yield _("You hold no cards.")
    elif hand.outcome:
        yield _("Your last hand was {hand}.", hand=_holding(hand.cards))
        yield _verdict(hand, last_digit(shown(view)))
    else:
        yield _("You hold {hand}.", hand=_holding(hand.cards))


def waiting(view: View, reader: Reader) -> Text:
    if hand := hand_to_play(view):
        return _("You have {total}. Draw or stand?", total=last_digit(hand.cards))
    return banked.waiting(view, reader, undecided(view))


def describe(view: View, reader: Reader) -> Lines:
    if reader.live:
        yield banked.describe_limits(view.rules)
        yield _("{pays}. A tie pushes.", pays=pays(view.rules))
    yield from banked.describe_record(view.felt, reader, banked.dealers_total)
    if view.dealer:
        yield _dealer(view)
    yield from (_holds(hand, reader) for hand in view.hands)
    yield from banked.describe_bets(view.felt, reader)
    if reader.live:
        yield waiting(view, reader)


def explain(rules: Rules) -> Lines:
    yield _(
        "Come nearer to 9 than the dealer. An ace counts 1, two to nine their pips, tens and courts 0. A "
        "total is the last digit of the sum, so 6, 5 and 4 make 5."
    )
    yield _(
        "Everyone gets three cards, one at a time, the seats first and the dealer last. The dealer's lie "
        "face down. There are no naturals: on any total you may draw one more card, or stand. When every "
        "seat has chosen, the dealer shows, and draws one card on 0 to {most}.",
        most=DEALER_DRAWS_UP_TO,
    )
    yield _("{pays}. A tie pushes.", pays=pays(rules))
    if not rules.commission:
        yield _("This table takes no commission, so the house has no edge.")
    if lacking := LEFT_OUT[rules.pack]:
        yield _("Each deck has {n} cards, with no {ranks}.", n=rules.pack, ranks=Series(lacking, either=True))
    yield banked.explain_shoe(rules.decks, rules.penetration)
    yield banked.describe_limits(rules)
