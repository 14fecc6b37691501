"""Blackjack in sentences."""

from gamehall.games.blackjack.counting.hilo import A_DECK, running_count, signed, true_count
from gamehall.games.blackjack.play.events import (
    DealerPlayed,
    Dealt,
    Holds,
    InsuranceOffered,
    InsuranceSettled,
    Insured,
    Peeked,
    Played,
    PlayedUnseen,
    Showdown,
    ToPlay,
    YourTurn,
)
from gamehall.games.blackjack.play.view import View, own_hand
from gamehall.games.blackjack.rules import DOUBLING_TOTALS, INSURANCE_PAYS, HandView, Rules, is_natural, pays
from gamehall.kit.banked import words as banked
from gamehall.kit.banked.words import ratio
from gamehall.kit.cards import Card, Cards
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Refusal, Text
from gamehall.kit.totals import is_blackjack, total
from gamehall.kit.twentyone.words import explain_values, holding
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Joined, Number, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

OUTCOMES = {
    "blackjack": _("blackjack"),
    "win": _("won"),
    "push": _("push"),
    "surrender": _("surrendered"),
    "loss": _("lost"),
    "bust": _("bust"),
}


def tell(event: Event, reader: Reader) -> Lines:
    match event:
        case Dealt(up):
            yield _("Cards are dealt. The dealer shows {card}.", card=Cards((up,)))
        case Holds(cards):
            yield _("You hold {hand}.", hand=holding(cards))
        case InsuranceOffered():
            yield _("The dealer offers insurance.")
        case Insured(seat, amount):
            yield _insured(seat, amount, reader)
        case InsuranceSettled(won) if won > 0:
            yield _("Your insurance wins {gold} gold.", gold=Gold(won))
        case InsuranceSettled(won):
            yield _("Your insurance of {gold} gold is lost.", gold=Gold(-won))
        case Peeked():
            yield _("The dealer checks, and has no blackjack.")
        case Played(play, hand) if hand.seat == reader.seat:
            yield from _own_play(play, hand)
        case Played(play, hand) if not reader.voice.brief:
            yield from _others_play(play, hand, reader.name(hand.seat))
        case PlayedUnseen(seat, card) if not reader.voice.brief:
            yield _drew_or_stood(reader.name(seat), card)
        case YourTurn(hand, up):
            yield Tint("Y", _("Your turn, with {total} against {card}.", total=hand.total, card=Cards((up,))))
        case ToPlay(seat) if not reader.voice.brief:
            yield _("{name} is to play.", name=reader.name(seat))
        case DealerPlayed(cards):
            yield dealer_result(cards)
        case Showdown(hand) if hand.seat == reader.seat or not reader.voice.brief:
            yield _hand_line(hand, reader)
        case _:
            yield from banked.tell_banked(event, reader)


def _insured(seat: int, amount: int, reader: Reader) -> Text:
    if seat == reader.seat:
        return _("You insure for {gold} gold.", gold=Gold(amount)) if amount else _("You decline insurance.")
    if amount:
        return _("{name} insures for {gold} gold.", name=reader.name(seat), gold=Gold(amount))
    return _("{name} declines insurance.", name=reader.name(seat))


def _own_play(play: str, hand: HandView) -> Lines:
    card, held = Cards(hand.cards[-1:]), holding(hand.cards)
    if play == "hit":
        yield _("You draw {card}, and hold {hand}.", card=card, hand=held)
    elif play == "double":
        yield _("You double, draw {card}, and hold {hand}.", card=card, hand=held)
    elif play == "split":
        yield _("You split {cards}.", cards=Cards(hand.cards))
    elif play == "second":
        yield _("Your next hand is {hand}.", hand=held)
    elif play == "surrender":
        yield _("You surrender, and keep half your bet.")
    elif is_natural(hand):
        yield Tint("G", _("Blackjack!"))
    else:
        yield _("You stand on {total}.", total=hand.total)
    if hand.outcome == "bust":
        yield _("You bust.")


def _drew_or_stood(name: Line, card: Card | None) -> Text:
    if card is None:
        return _("{name} stands.", name=name)
    return _("{name} draws {card}.", name=name, card=Cards((card,)))


def _others_play(play: str, hand: HandView, name: Line) -> Lines:
    held = holding(hand.cards)
    if play == "double":
        yield _("{name} doubles, and holds {hand}.", name=name, hand=held)
    elif play == "split":
        yield _("{name} splits {cards}.", name=name, cards=Cards(hand.cards))
    elif play == "second":
        yield _("The next hand for {name} is {hand}.", name=name, hand=held)
    elif play == "surrender":
        yield _("{name} surrenders {hand}.", name=name, hand=held)
    else:
        yield _drew_or_stood(name, hand.cards[-1] if play == "hit" else None)
    if hand.outcome == "bust":
        yield _("{name} busts with {hand}.", name=name, hand=held)


def dealer_result(cards: tuple[Card, ...]) -> Text:
    if is_blackjack(cards):
        return _("The dealer has a blackjack: {cards}.", cards=Cards(cards))
    if total(cards) > 21:
        return _("The dealer busts with {hand}.", hand=holding(cards))
    return _("The dealer has {hand}.", hand=holding(cards))


def _hand_line(hand: HandView, reader: Reader) -> Text:
    name = _("Your hand") if hand.seat == reader.seat else reader.name(hand.seat)
    if hand.outcome:
        return _(
            "{name}: {hand}, {outcome}.", name=name, hand=holding(hand.cards), outcome=OUTCOMES[hand.outcome]
        )
    return _("{name}: {hand}, for {gold} gold.", name=name, hand=holding(hand.cards), gold=Gold(hand.bet))


def waiting(view: View, reader: Reader) -> Text:
    if view.phase == "insurance":
        return _("The dealer shows an ace. Insurance?") if own_hand(view) else _("Waiting for insurance.")
    if view.current is not None:
        seat = view.hands[view.current].seat
        return _("It is your turn.") if seat == view.seat else _("{name} is to play.", name=reader.name(seat))
    return banked.waiting(view, reader)


def own_hands(view: View) -> Lines:
    hands = [hand for hand in view.hands if hand.seat == view.seat]
    if view.phase == "betting" or not hands:
        yield _("You hold no cards.")
        return
    for hand in hands:
        if len(hands) > 1 and hand is own_hand(view):
            yield _("You are playing {hand}.", hand=holding(hand.cards))
        else:
            yield _("You hold {hand}.", hand=holding(hand.cards))
    yield _("The dealer has {hand}.", hand=holding(view.dealer))


def count(view: View, reader: Reader) -> Lines:
    if not reader.private:
        raise Refusal(_('The count is told only at a private table; "play blackjack private" opens one.'))
    if view.seat is None:
        raise Refusal(_("The count is of the cards that a seat has seen, and you have none."))
    yield _(
        "The running count is {running}. With {decks} decks left, the true count is {true}.",
        running=signed(running_count(view.seen)),
        decks=Number(view.cards_left / A_DECK, 1),
        true=signed(true_count(view)),
    )


def describe(view: View, reader: Reader) -> Lines:
    if reader.live:
        yield banked.describe_limits(view.rules)
        yield _(
            "Blackjack pays {ratio}, and insurance {insurance}. {rule}.",
            ratio=ratio(pays("blackjack", view.rules)),
            insurance=ratio(INSURANCE_PAYS),
            rule=dealer_rule(view.rules),
        )
    if unusual := house_rules(view.rules):
        yield _("House rules: {rules}.", rules=Joined(unusual, "; "))
    yield from banked.describe_record(view.felt, reader, banked.dealers_total)
    if view.dealer:
        yield _("The dealer has {hand}.", hand=holding(view.dealer))
    yield from (_hand_line(hand, reader) for hand in view.hands)
    if view.phase == "betting":
        yield from banked.describe_bets(view.felt, reader)
    if reader.live:
        yield waiting(view, reader)


def dealer_rule(rules: Rules) -> Text:
    return _("Dealer hits soft 17") if rules.soft17 == "hit" else _("Dealer stands on all 17s")


def house_rules(rules: Rules) -> tuple[Text, ...]:
    """How the table differs from the usual one, in what the felt's print does not say."""
    usual = Rules()
    totals = DOUBLING_TOTALS.get(rules.double, (0,))
    notes = {
        "surrender": _("late surrender"),
        "peek": _("no hole card"),
        "double": _("double on {low} to {high} only", low=totals[0], high=totals[-1]),
        "das": _("no double after a split"),
        "hands": _("split to {n} hands", n=rules.hands),
        "resplit_aces": _("aces split again"),
    }
    return tuple(note for name, note in notes.items() if getattr(rules, name) != getattr(usual, name))


def _explain_doubling(rules: Rules) -> Text:
    after = _("also after a split") if rules.das else _("but not after a split")
    if rules.double == "any":
        return _("You may double on any first two cards, {after}.", after=after)
    low, *_between, high = DOUBLING_TOTALS[rules.double]
    return _(
        "You may double on two cards that make a hard {low} to {high}, {after}.",
        low=low,
        high=high,
        after=after,
    )


def _explain_splitting(rules: Rules) -> Text:
    return _(
        "You may split two cards of equal value, into at most {n} hands. {aces}, and 21 after a split is no "
        "blackjack.",
        n=rules.hands,
        aces=_("Split aces get one card each but may split again")
        if rules.resplit_aces
        else _("Aces split once and get one card each"),
    )


def _explain_dealer(rules: Rules) -> Lines:
    yield _(
        "With an ace up the dealer offers insurance, for up to half your bet, which pays {ratio} against a "
        'blackjack. "even money" insures a blackjack of your own in full.',
        ratio=ratio(INSURANCE_PAYS),
    )
    if rules.peek:
        yield _("With an ace or a ten-value card up he checks, and a blackjack ends the round.")
    else:
        yield _("He takes his second card last, and his blackjack wins doubles and splits too.")


def explain(rules: Rules) -> Lines:
    yield explain_values()
    yield _(
        "A blackjack pays {ratio}, another win 1 to 1, and equal totals push. A hand that reaches 21 stands "
        "by itself; one that passes it busts and loses at once. Others see your first two cards only once "
        "you bust, double or split, or the round is settled.",
        ratio=ratio(pays("blackjack", rules)),
    )
    yield Joined((_explain_doubling(rules), _explain_splitting(rules)))
    if rules.surrender == "late":
        yield _(
            "Once the dealer has checked, you may surrender your first two cards for half your bet, though "
            "not after a split."
        )
    yield Joined(tuple(_explain_dealer(rules)))
    if rules.soft17 == "hit":
        yield _("The dealer draws to 17, and on soft 17.")
    else:
        yield _("The dealer draws to 17, and stands on soft 17.")
    yield banked.explain_shoe(rules.decks, rules.penetration)
    yield banked.describe_limits(rules)
