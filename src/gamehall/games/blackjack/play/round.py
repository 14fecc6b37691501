"""A round, from the deal to the payout."""

from typing import Literal

from msgspec.structs import replace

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
from gamehall.games.blackjack.play.state import NO_CARDS, State, added, clear_seat
from gamehall.games.blackjack.rules import (
    INSURANCE_PAYS,
    Hand,
    Insure,
    Play,
    Rules,
    check_insurance,
    check_play,
    dealer_draws,
    has_choice,
    is_natural,
    is_shown,
    judge,
    pays,
    winnings,
)
from gamehall.kit.banked.dealer import Dealer
from gamehall.kit.banked.felt import Felt, reopen, settle
from gamehall.kit.banked.shoe import Shoe, draw, end_round
from gamehall.kit.cards import Card
from gamehall.kit.chance import Chance
from gamehall.kit.events import Out, Stake
from gamehall.kit.game import Seat
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.totals import VALUE, count, is_blackjack

_ = Messages(__package__)

Hands = tuple[Hand, ...]


def deal(state: State, chance: Chance, out: Out) -> State:
    rules, across = state.rules, 1
    for place in state.felt.places:
        if place.bets:
            across += 1
    cards, shoe = draw(state.shoe, 2 * across if rules.peek else 2 * across - 1, chance, out)
    dealer = cards[across - 1 :: across]
    out.append(Dealt(dealer[0]))
    hands: Hands = ()
    for place in state.felt.places:
        if place.bets:
            own = cards[len(hands)], cards[len(hands) + across]
            points, soft = count(own)
            hands += (Hand(place.seat, own, points, soft, place.bets[0].amount),)
            out.append(Holds(own, only=(place.seat,)))
    state = State(rules, state.felt, shoe, "insurance", hands, 0, dealer, state.discards, state.missed)
    if VALUE[dealer[0]] == 1:
        out.append(InsuranceOffered())
        return state
    return _peek(state, chance, out) if VALUE[dealer[0]] == 10 else _next(state, shoe, hands, 0, chance, out)


def deciding(state: State) -> tuple[int, ...]:
    if state.phase == "insurance":
        return tuple(hand.seat for hand in state.hands if hand.insurance is None)
    return (state.hands[state.current].seat,) if state.phase == "playing" else ()


def decide(state: State, seat: Seat, action: Play | Insure, chance: Chance, out: Out) -> State:
    if state.phase == "betting":
        raise Refusal(_("No hand is being played: bet, then deal."))
    if not isinstance(action, str):
        return _insure(state, seat, action, chance, out)
    if state.phase == "insurance":
        raise Refusal(_("Insurance comes first: everyone must insure or decline."))
    at, hands, shoe = state.current, state.hands, state.shoe
    hand = hands[at]
    if hand.seat != seat.number:
        raise Refusal(_("It is not your turn."))
    if action == "stand":
        _report(action, hand, out)
        return _next(state, shoe, hands, at + 1, chance, out)
    if action != "hit" or hand.split:
        check_play(action, hand, hands, state.rules, seat.purse)
    if action == "split":
        out += (Stake(hand.seat, hand.bet), Played(action, replace(hand, split=True)))
        first, second = (
            Hand(hand.seat, (card,), *count((card,)), hand.bet, split=True) for card in hand.cards
        )
        both = replace(first, insurance=hand.insurance), second
        return _next(state, shoe, hands[:at] + both + hands[at + 1 :], at, chance, out)
    if action == "double":
        out.append(Stake(hand.seat, hand.bet))
        hand = replace(hand, bet=2 * hand.bet, doubled=True)
    if action == "surrender":
        hand = replace(hand, outcome="surrender")
    else:
        hand, shoe = _give_card(hand, shoe, chance, out)
    _report(action, hand, out)
    return _next(state, shoe, (*hands[:at], hand, *hands[at + 1 :]), at, chance, out)


def _give_card(hand: Hand, shoe: Shoe, chance: Chance, out: Out) -> tuple[Hand, Shoe]:
    card, shoe = draw(shoe, 1, chance, out)
    cards = hand.cards + card
    points, soft = count(cards)
    return replace(hand, cards=cards, total=points, soft=soft, outcome="bust" if points > 21 else None), shoe


def _insure(state: State, seat: Seat, action: Insure, chance: Chance, out: Out) -> State:
    if state.phase != "insurance" or seat.number not in deciding(state):
        raise Refusal(_("Insurance is offered once, when the dealer shows an ace."))
    hand = next(hand for hand in state.hands if hand.seat == seat.number)
    check_insurance(action, hand, seat.purse)
    if amount := action.price(hand.bet):
        out.append(Stake(seat.number, amount))
    out.append(Insured(seat.number, amount))
    hands = tuple(replace(hand, insurance=amount) if other is hand else other for other in state.hands)
    state = replace(state, hands=hands)
    return state if deciding(state) else _peek(state, chance, out)


def _peek(state: State, chance: Chance, out: Out) -> State:
    if state.rules.peek:
        if is_blackjack(state.dealer):
            return _showdown(state, state.shoe, state.hands, chance, out)
        out.append(Peeked())
    return _next(state, state.shoe, state.hands, 0, chance, out)


def _next(state: State, shoe: Shoe, hands: Hands, at: int, chance: Chance, out: Out) -> State:
    """Go round the table from `at` to the next hand that has a choice, or else to the dealer."""
    while at < len(hands):
        hand = hands[at]
        if len(hand.cards) == 1:
            hand, shoe = _give_card(hand, shoe, chance, out)
            hands = (*hands[:at], hand, *hands[at + 1 :])
            _report("second", hand, out)
        if not (hand.doubled or hand.outcome):
            if has_choice(hand, hands, state.rules):
                seat = (hand.seat,)
                out.append(YourTurn(hand, state.dealer[0], only=seat))
                if len(hand.cards) == 2:
                    out.append(ToPlay(hand.seat, but=seat))
                felt = state.felt.next_turn()
                return replace(state, felt=felt, shoe=shoe, phase="playing", hands=hands, current=at)
            _report("stand", hand, out)
        at += 1
    return _showdown(state, shoe, hands, chance, out)


def _showdown(state: State, shoe: Shoe, hands: Hands, chance: Chance, out: Out) -> State:
    rules, dealer = state.rules, state.dealer
    if not rules.peek:
        second, shoe = draw(shoe, 1, chance, out, dealers=True)
        dealer += second
    points, soft = count(dealer)
    blackjack = points == 21
    for hand in hands:
        if not (hand.outcome or is_natural(hand)):
            while dealer_draws(points, soft, rules):
                card, shoe = draw(shoe, 1, chance, out, dealers=True)
                dealer += card
                points, soft = count(dealer)
            break
    out.append(DealerPlayed(dealer))
    felt, judged = _pay(state.felt, hands, dealer, points, blackjack, rules, out)
    felt = reopen(felt, "blackjack" if blackjack else str(points), out)

    onward = end_round(shoe, rules.penetration, out)
    if len(onward.cards) > len(shoe.cards):
        return State(rules, felt, onward, "betting", judged, 0, dealer)
    discards, missed = (NO_CARDS, ()) if shoe.refilled else (state.discards, state.missed)
    return State(rules, felt, onward, "betting", judged, 0, dealer, added(discards, shoe.dealt), missed)


def _pay(
    felt: Felt, hands: Hands, dealer: tuple[Card, ...], points: int, blackjack: bool, rules: Rules, out: Out
) -> tuple[Felt, Hands]:
    """Returns the hands too, each with its outcome."""
    judged: Hands = ()
    for place in felt.places:
        staked, won, held = 0, 0, []
        for hand in hands:
            if hand.seat != place.seat:
                continue
            outcome = hand.outcome or judge(hand, points, blackjack)
            staked += hand.bet
            won += winnings(hand.bet, pays(outcome, rules))
            if hand.insurance:
                insured = winnings(hand.insurance, INSURANCE_PAYS) if blackjack else -hand.insurance
                staked += hand.insurance
                won += insured
                out.append(InsuranceSettled(insured, only=(hand.seat,)))
            held.append(" ".join(hand.cards))
            judged += (replace(hand, outcome=outcome),)
            out.append(Showdown(judged[-1]))
        if held:
            detail = f"{', '.join(held)} / {' '.join(dealer)}"
            felt = settle(felt, place.seat, staked, staked + won, detail, out)
    return felt, judged


def _report(play: Play | Literal["second"], hand: Hand, out: Out) -> None:
    if is_shown(hand):
        out.append(Played(play, hand))
    else:
        seat = (hand.seat,)
        out.append(Played(play, hand, only=seat))
        out.append(PlayedUnseen(hand.seat, hand.cards[-1] if play == "hit" else None, but=seat))


DEALER = Dealer[State, Play | Insure](
    deal=deal,
    deciding=deciding,
    decide=decide,
    default_action=lambda state: Insure(0) if state.phase == "insurance" else "stand",
    clear_seat=clear_seat,
)
