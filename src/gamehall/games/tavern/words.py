"""Tavern blackjack in sentences. The room may hear several hands at once, so it is told whose each is."""

from gamehall.games.tavern.rules import NATURAL_PAYS, DealerTurn, Dealt, Played, Rules, Shown, View, plays
from gamehall.games.tavern.tips import tips
from gamehall.kit.banked import words as banked
from gamehall.kit.banked.felt import Settled
from gamehall.kit.cards import Card, Cards
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Text
from gamehall.kit.totals import is_blackjack, total
from gamehall.kit.twentyone.table import SEAT
from gamehall.kit.twentyone.words import describe_hands, describe_record, explain_values, holding
from gamehall.kit.words.money import GOLD, Gold
from gamehall.kit.words.phrases import Joined, Tint
from gamehall.kit.words.reader import Reader
from gamehall.kit.words.sections import Section

_ = Messages(__package__)


def natural_pays(rules: Rules) -> Text:
    return banked.ratio(NATURAL_PAYS[rules.natural])


def tell(event: Event, reader: Reader) -> Lines:
    if reader.seat:
        yield from _to_player(event, reader.voice.brief)
    elif not reader.voice.brief or isinstance(event, Settled):
        yield from _to_room(event, reader.name(SEAT))


def _to_player(event: Event, brief: bool) -> Lines:
    match event:
        case Dealt(stake, voucher, hand, up):
            if voucher:
                yield _("The dealer takes your voucher for {gold} gold, and deals.", gold=Gold(stake))
            elif not brief:
                yield _("The dealer takes your {gold} gold, and deals.", gold=Gold(stake))
            yield _("You hold {hand}. The dealer shows {card}.", hand=holding(hand), card=Cards((up,)))
        case Played("hit", hand):
            yield _("You draw {card}, and hold {hand}.", card=Cards(hand[-1:]), hand=holding(hand))
        case Played("double down", hand):
            yield _(
                "You double down, draw {card}, and hold {hand}.", card=Cards(hand[-1:]), hand=holding(hand)
            )
        case Played("stay", hand) if not brief:
            yield _("You stay on {total}.", total=total(hand))
        case DealerTurn(stays=True):
            yield _("The dealer stays.")
        case DealerTurn(dealer):
            yield _("The dealer draws {card}.", card=Cards(dealer[-1:]))
        case Shown(_outcome, hand, dealer):
            yield _("The dealer shows his hand: {hand}.", hand=holding(dealer))
            yield verdict(hand, dealer)
        case Settled(_seat, 0, voucher=True):
            yield Tint("R", _("You lose your voucher."))
        case Settled(_seat, net, voucher=True):
            yield Tint("R", _("You lose your voucher, and {gold} gold.", gold=Gold(-net)))
        case Settled(_seat, net):
            yield banked.own_result(net)


def _to_room(event: Event, name: Line) -> Lines:
    match event:
        case Dealt(stake, voucher, hand, up):
            gold = Gold(stake)
            yield _(
                "{name} gives the dealer {stake}, and gets {hand} against {card}.",
                name=name,
                stake=_("a voucher for {gold} gold", gold=gold) if voucher else _("{gold} gold", gold=gold),
                hand=holding(hand),
                card=Cards((up,)),
            )
        case Played("hit", hand):
            yield _("{name} hits, and holds {hand}.", name=name, hand=holding(hand))
        case Played("double down", hand):
            yield _("{name} doubles down, and holds {hand}.", name=name, hand=holding(hand))
        case Played("stay", hand):
            yield _("{name} stays on {total}.", name=name, total=total(hand))
        case DealerTurn(stays=True):
            yield _("The dealer stays against {name}.", name=name)
        case DealerTurn(dealer):
            yield _("The dealer draws {card} against {name}.", card=Cards(dealer[-1:]), name=name)
        case Shown(_outcome, _hand, dealer):
            yield _("The dealer shows {name} his hand: {hand}.", name=name, hand=holding(dealer))
        case Settled(_seat, 0, voucher=True):
            yield _("{name} loses the voucher.", name=name)
        case Settled(_seat, net):
            yield banked.others_result(name, net)


def verdict(hand: tuple[Card, ...], dealer: tuple[Card, ...]) -> Text:
    """Why a hand ended as it did."""
    mine, his = total(hand), total(dealer)
    if is_blackjack(hand):
        return _("Two blackjacks: a tie.") if is_blackjack(dealer) else _("Blackjack!")
    if is_blackjack(dealer):
        return _("The dealer has a blackjack.")
    if mine > 21:
        return _("Bust with {total}.", total=mine)
    if his > 21:
        return _("The dealer busts.")
    if mine == his:
        return _("A tie at {total}.", total=mine)
    return (
        _("{mine} beats {his}.", mine=mine, his=his)
        if mine > his
        else _("{mine} loses to {his}.", mine=mine, his=his)
    )


def ending(view: View) -> Text | None:
    return verdict(view.hand, tuple(card for card in view.dealer if card)) if view.outcome else None


def waiting(view: View, reader: Reader) -> Text:
    if view.seat is None:
        name = reader.name(SEAT)
        return (
            _("Waiting for {name} to bet.", name=name)
            if view.felt.open
            else _("{name} is to play.", name=name)
        )
    if view.felt.open:
        return (
            _("Give the dealer gold or your voucher.") if view.voucher else _("Give the dealer your stake.")
        )
    return _("Hit, stay or double down?") if "double down" in plays(view) else _("Hit or stay?")


def hands(view: View, reader: Reader) -> Lines:
    yield from describe_hands(view.hand, view.dealer, reader)
    if ended := ending(view):
        yield ended
    elif view.stayed:
        yield _("He has stayed.")


def stakes(view: View) -> Lines:
    if view.felt.open:
        yield _("Nothing is at stake.")
    else:
        yield _("The stake is {gold} gold.", gold=Gold(view.stake))
    if view.voucher:
        yield _("You have a voucher for {gold} gold.", gold=Gold(view.voucher))


def describe(view: View, reader: Reader) -> Lines:
    if reader.live and not reader.voice.brief:
        pays = _("A blackjack pays {ratio}.", ratio=natural_pays(view.rules))
        yield Joined((banked.describe_limits(view.rules), pays))
        yield from describe_record(view.felt, reader)
    yield from hands(view, reader)
    if reader.live:
        yield from stakes(view)
        yield waiting(view, reader)


def explain(rules: Rules) -> Lines:
    yield explain_values()
    yield _(
        'Begin a hand with "give AMOUNT gold dealer" or "give voucher dealer", or at the table with "bet '
        'AMOUNT", for {low} to {high} gold. Then "say hit", "say stay" or "say double down"; the bare words '
        "do too. There is no splitting or insurance. Several people can play one dealer at once, and the "
        "room sees it.",
        low=Gold(rules.min_bet * GOLD),
        high=Gold(rules.max_bet * GOLD),
    )
    yield _(
        "Each hand is dealt from {decks}, freshly shuffled. Your cards lie face up; the dealer has one up "
        "and one down. Blackjacks are settled at the deal: yours pays {ratio}, his wins the bet, and "
        "two tie.",
        decks=_.plural("{n} deck", "{n} decks", n=rules.decks),
        ratio=natural_pays(rules),
    )
    if rules.turns == "alternate":
        yield _(
            "Turns alternate. After each of your hits that does not bust, the dealer takes one turn. If he "
            "busts, you win there and then."
        )
    else:
        yield _("You play your whole hand before the dealer begins.")
    yield _(
        "Counting his hidden card, he draws on 16 or less and on soft 17, and otherwise stays. Your hand "
        "never stands by itself. Once you stay he goes on until he stays too, and shows. The higher total "
        "wins 1 to 1, and a tie returns the stake. If you walk away, you stay."
    )
    yield _("On your first turn only, you may double down: the stake is doubled, you get one card, and stay.")
    yield _(
        "A voucher stakes the gold printed on it, and is used up: a win or a tie pays as if you had given "
        "that gold. Doubling a voucher takes the same amount from your purse. The dealers turn away anyone "
        "who is far ahead of them that day."
    )
    yield Section(
        "tips",
        _("Tips: follow the first that fits. What he shows is the sum of his face-up cards, with aces as 1."),
    )
    for number, tip in enumerate(tips(rules), 1):
        yield Section("tips", Joined((f"{number}.", tip.text)))
