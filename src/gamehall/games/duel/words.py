"""The duel in sentences."""

from gamehall.games.duel.rules import (
    CREDIT,
    STEP,
    BetLowered,
    BetSet,
    DealerDrew,
    Dealt,
    Decided,
    Drew,
    Rules,
    Stood,
    Tab,
    View,
    highest_bet,
)
from gamehall.games.duel.showdown import WINNERS, Case
from gamehall.kit.banked import words as banked
from gamehall.kit.banked.felt import Settled
from gamehall.kit.cards import Card, Cards
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Text
from gamehall.kit.totals import total
from gamehall.kit.twentyone.table import SEAT, Seen
from gamehall.kit.twentyone.words import describe_hands, describe_record, explain_values, holding
from gamehall.kit.words.money import GOLD, Gold
from gamehall.kit.words.phrases import Joined, Percent
from gamehall.kit.words.reader import Reader
from gamehall.kit.words.sections import Section

_ = Messages(__package__)

# What ended a hand, for the player and for watchers alike.
VERDICTS: dict[Case, Text] = {
    "bust": _("Over 21: the pot is the dealer's."),
    "pure": _("The Pure blackjack beats everything."),
    "his blackjack": _("The dealer's blackjack wins."),
    "blackjack": _("The blackjack wins."),
    "his bust": _("The dealer busts."),
    "higher": _("The dealer falls short."),
    "lower": _("The dealer's total is higher."),
    "trick": _("The five-card trick breaks the tie."),
    "tie": _("Equal totals go to the dealer."),
}

# The same lines as the help states them.
CASES: dict[Case, Text] = {
    "bust": _("you bust"),
    "pure": _("you hold the Pure blackjack, the ace and jack of spades"),
    "his blackjack": _("the dealer holds a blackjack"),
    "blackjack": _("you hold a blackjack, even against a five-card 21"),
    "his bust": _("the dealer busts, and then his second card is never shown"),
    "higher": _("your total is the higher"),
    "lower": _("his total is the higher"),
    "trick": _("the totals are equal, and only you hold a five-card trick, which is exactly five cards"),
    "tie": _("the totals are equal"),
}


def tell(event: Event, reader: Reader) -> Lines:
    match event:
        case DealerDrew(card):
            yield _("The dealer draws {card}.", card=Cards((card,)))
        case Decided(case, hand, dealer):
            yield from _showdown(hand, dealer, reader)
            yield VERDICTS[case]
        case Settled(_seat, net):
            yield banked.own_result(net) if reader.seat else banked.others_result(reader.name(SEAT), net)
        case _:
            yield from _to_player(event, reader) if reader.seat else _to_watcher(event, reader)


def _to_player(event: Event, reader: Reader) -> Lines:
    match event:
        case BetSet(amount):
            yield _("Your bet is {gold} gold.", gold=Gold(amount))
        case BetLowered(amount):
            yield _("Your bet is lowered to {gold} gold, to keep within your credit.", gold=Gold(amount))
        case Dealt(bet, hand, dealer):
            if not reader.voice.brief:
                yield _("You put {gold} gold into the pot, and the dealer matches it.", gold=Gold(bet))
            yield _("You hold {hand}. The dealer shows {card}.", hand=holding(hand), card=Cards(dealer[:1]))
        case Drew(hand):
            yield _("You draw {card}, and hold {hand}.", card=Cards(hand[-1:]), hand=holding(hand))
        case Stood(hand) if not reader.voice.brief:
            yield _("You stand on {total}.", total=total([card for card in hand if card]))
        case Tab(amount):
            yield _("Your tab is {gold} gold.", gold=Gold(amount)) if amount else _("Your tab is paid off.")


def _to_watcher(event: Event, reader: Reader) -> Lines:
    name = reader.name(SEAT)
    match event:
        case BetSet(amount) if not reader.voice.brief:
            yield _("{name} sets the bet to {gold} gold.", name=name, gold=Gold(amount))
        case Dealt(bet, hand, dealer):
            yield _(
                "{name} plays for {gold} gold, and shows {card}. The dealer shows {up}.",
                name=name,
                gold=Gold(bet),
                card=Cards(hand[:1]),
                up=Cards(dealer[:1]),
            )
        case Drew(hand):
            yield _("{name} draws {card}.", name=name, card=Cards(hand[-1:]))
        case Stood():
            yield _("{name} stands.", name=name)


def _showdown(hand: tuple[Card, ...], dealer: Seen, reader: Reader) -> Lines:
    if None not in dealer:
        yield _("The dealer stands, with {hand}.", hand=holding(dealer))
    if reader.seat is None:
        yield _("{name} had {hand}.", name=reader.name(SEAT), hand=holding(hand))


def waiting(view: View, reader: Reader) -> Text:
    if view.seat is None:
        name = reader.name(SEAT)
        return (
            _("Waiting for {name} to deal.", name=name)
            if view.felt.open
            else _("{name} is to play.", name=name)
        )
    if not view.felt.open:
        return _("Draw or stand?")
    if highest_bet(view.rules, view.purse - view.tab) < view.bet:
        return _("Your credit is used up.")
    return _("Deal when you are ready.")


def account(view: View) -> Lines:
    if view.seat is not None:
        yield _(
            "Your account is {account} gold, and you have {credit} gold of credit left.",
            account=Gold(view.purse - view.tab),
            credit=Gold(CREDIT - view.tab),
        )
    if view.felt.open:
        yield _("The bet is {gold} gold.", gold=Gold(view.bet))
    else:
        yield _("The pot holds {gold} gold.", gold=Gold(2 * view.bet))


def hands(view: View, reader: Reader) -> Lines:
    yield from describe_hands(view.hand, view.dealer, reader)
    if view.case:
        yield VERDICTS[view.case]


def describe(view: View, reader: Reader) -> Lines:
    if reader.live and not reader.voice.brief:
        yield Joined((banked.describe_limits(view.rules), _("Every win pays 1 to 1.")))
        yield from describe_record(view.felt, reader)
    yield from hands(view, reader)
    if reader.live:
        yield from account(view)
        yield waiting(view, reader)


def _winners() -> Lines:
    yield _("The first of these that applies decides the hand:")
    for number, (verdict, _applies) in enumerate(WINNERS, 1):
        if verdict.player_wins:
            yield _("{number}. You win if {case}.", number=number, case=CASES[verdict.case])
        else:
            yield _("{number}. The dealer wins if {case}.", number=number, case=CASES[verdict.case])


def _instinct(rules: Rules) -> Line:
    if not rules.instinct:
        return _("At this table he has no instinct: he never knows more than that.")
    return _(
        "His one edge is instinct: when you have 21, he knows it {chance} of the time.",
        chance=Percent(rules.instinct, 0 if round(rules.instinct, 2) == rules.instinct else 1),
    )


def explain(rules: Rules) -> Lines:
    yield explain_values()
    yield _(
        "You play alone against the dealer, with one pack that is shuffled after every hand. Neither of you "
        "sees the other's second card; all other cards lie face up. You may stand on any total, and draw on "
        "any up to 21. There is no doubling, splitting or insurance, and you can leave only between hands."
    )
    yield _(
        "The bet runs from {low} to {high} gold in steps of {step}, and stays until you change it. At the "
        "deal it goes into the pot, the dealer matches it, and the winner takes the pot.",
        low=Gold(rules.min_bet * GOLD),
        high=Gold(rules.max_bet * GOLD),
        step=Gold(STEP),
    )
    yield Section(
        "tab",
        _(
            "With an empty purse you play on, on a tab of up to {credit} gold. Your account is your purse "
            "less your tab, and a bet that your credit no longer covers is lowered. Winnings repay the "
            "tab first. It lasts until then, and borrowed gold can be spent nowhere else.",
            credit=Gold(CREDIT),
        ),
        ("credit",),
    )
    yield from _winners()
    yield Section(
        "dealer",
        Joined(
            (
                _(
                    "The dealer plays once you stand, and by no fixed total. He works out what your hidden "
                    "card can be from the cards he has seen and from your not having bust, so two courts "
                    "showing mean an ace. He weighs that by how a sensible player draws, and draws or "
                    "stands for his best chance to win, but never draws on 21. When he stands, both hands "
                    "are shown. He is told neither your hidden card nor the cards to come."
                ),
                _instinct(rules),
            )
        ),
    )
    yield _(
        "In the browser, click the pack to draw. A right click on the three coins raises the bet, and a left "
        "click lowers it."
    )
