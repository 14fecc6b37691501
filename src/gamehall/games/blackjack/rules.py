"""Casino blackjack: up to seven seats against a dealer who draws to 17."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gamehall.kit.banked.betting import Layout, allowed, betting_offers
from gamehall.kit.banked.dealer import Dealer
from gamehall.kit.banked.felt import BankedState, BankedView, Felt, Limits, reopen, settle
from gamehall.kit.banked.shoe import Penetration, Shoe, draw, end_round, new_shoe
from gamehall.kit.cards import Card
from gamehall.kit.chance import Chance
from gamehall.kit.engine.funds import require_gold
from gamehall.kit.events import Event, Out, Stake
from gamehall.kit.game import Offer, Seat
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.totals import VALUE, count, is_blackjack
from gamehall.kit.words.money import GOLD, Gold

_ = Messages(__package__)

SEATS = 7
MOST_HANDS = 4
BLACKJACK_PAYS = (3, 2)
INSURANCE_PAYS = (2, 1)

Phase = Literal["betting", "insurance", "playing"]
Outcome = Literal["blackjack", "win", "push", "loss", "bust"]
Play = Literal["hit", "stand", "double", "split"]
PLAYS: tuple[Play, ...] = ("hit", "stand", "double", "split")
ALWAYS_ALLOWED: tuple[Play, ...] = ("hit", "stand")

PAYS: dict[Outcome, tuple[int, int]] = {
    "blackjack": BLACKJACK_PAYS,
    "win": (1, 1),
    "push": (0, 1),
    "loss": (-1, 1),
    "bust": (-1, 1),
}


class Rules(Limits, frozen=True, kw_only=True):
    decks: Literal[1, 2, 4, 6, 8] = 6
    soft17: Literal["hit", "stand"] = "hit"
    penetration: Penetration = 0.75


class Insure(Struct, frozen=True):
    """None is half the bet, and 0 declines."""

    amount: int | None

    def price(self, bet: int) -> int:
        return bet // 2 if self.amount is None else self.amount


class HandView(Struct, frozen=True, gc=False):
    """A card that is None lies face down, and then the total is None too."""

    seat: int
    cards: tuple[Card | None, ...]
    total: int | None
    soft: bool
    bet: int
    split: bool = False
    doubled: bool = False
    insurance: int | None = None
    """None until the seat has answered."""
    outcome: Outcome | None = None


class Hand(HandView, frozen=True):
    """A hand with nothing hidden, which is how its player sees it."""

    cards: tuple[Card, ...]
    total: int


class State(BankedState, frozen=True):
    """Between rounds, the last round's cards stay on the table."""

    rules: Rules
    shoe: Shoe
    phase: Phase = "betting"
    hands: tuple[Hand, ...] = ()
    current: int = 0
    dealer: tuple[Card, ...] = ()


class View(BankedView, frozen=True):
    rules: Rules
    phase: Phase
    hands: tuple[HandView, ...]
    current: int | None
    """The place in `hands` of the one being played."""
    dealer: tuple[Card | None, ...]
    cards_left: int


class Dealt(Event, frozen=True):
    sound = "card"
    up: Card


class Holds(Event, frozen=True):
    """A seat's own first two cards."""

    cards: tuple[Card, ...]


class InsuranceOffered(Event, frozen=True):
    sound = "turn"


class Insured(Event, frozen=True):
    seat: int
    amount: int


class InsuranceSettled(Event, frozen=True):
    """For the insured seat. `won` is negative if the dealer had no blackjack."""

    won: int


class Peeked(Event, frozen=True):
    """The dealer has checked, and has no blackjack."""


class Played(Event, frozen=True):
    """For those who may see the hand. `second` is the card that a split hand gets when its turn comes."""

    sound = "card"
    play: Play | Literal["second"]
    hand: HandView


class PlayedUnseen(Event, frozen=True):
    """For the others: the card that a seat drew, or None if it stood."""

    sound = "card"
    seat: int
    card: Card | None


class YourTurn(Event, frozen=True):
    hand: HandView
    up: Card


class ToPlay(Event, frozen=True):
    """The others are told when a hand's turn comes."""

    seat: int


class DealerPlayed(Event, frozen=True):
    sound = "card"
    cards: tuple[Card, ...]


class Showdown(Event, frozen=True):
    hand: HandView


def start(rules: Rules, chance: Chance) -> State:
    return State(rules, Felt(), new_shoe(rules.decks))


def deal(state: State, chance: Chance, out: Out) -> State:
    across = 1
    for place in state.felt.places:
        if place.bets:
            across += 1
    cards, shoe = draw(state.shoe, 2 * across, chance, out)
    up, hole = cards[across - 1], cards[-1]
    out.append(Dealt(up))
    hands: tuple[Hand, ...] = ()
    for place in state.felt.places:
        if place.bets:
            own = cards[len(hands)], cards[len(hands) + across]
            points, soft = count(own)
            hands += (Hand(place.seat, own, points, soft, place.bets[0].amount),)
            out.append(Holds(own, only=(place.seat,)))
    state = State(state.rules, state.felt, shoe, "insurance", hands, 0, (up, hole))
    if VALUE[up] == 1:
        out.append(InsuranceOffered())
        return state
    return _peek(state, chance, out) if VALUE[up] == 10 else _next(state, shoe, hands, 0, chance, out)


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
    if action != "hit":
        check_play(action, hand, hands, seat.purse)
        out.append(Stake(hand.seat, hand.bet))
    if action == "split":
        out.append(Played(action, replace(hand, split=True)))
        first, second = (
            Hand(hand.seat, (card,), *count((card,)), hand.bet, split=True) for card in hand.cards
        )
        both = replace(first, insurance=hand.insurance), second
        return _next(state, shoe, hands[:at] + both + hands[at + 1 :], at, chance, out)
    if action == "double":
        hand = replace(hand, bet=2 * hand.bet, doubled=True)
    hand, shoe = _give_card(hand, shoe, chance, out)
    _report(action, hand, out)
    return _next(state, shoe, (*hands[:at], hand, *hands[at + 1 :]), at, chance, out)


def _give_card(hand: Hand, shoe: Shoe, chance: Chance, out: Out) -> tuple[Hand, Shoe]:
    card, shoe = draw(shoe, 1, chance, out)
    cards = hand.cards + card
    points, soft = count(cards)
    return replace(hand, cards=cards, total=points, soft=soft, outcome="bust" if points > 21 else None), shoe


def is_pair(cards: tuple[Card | None, ...]) -> bool:
    first, last = cards[0], cards[-1]
    return len(cards) == 2 and first is not None and last is not None and VALUE[first] == VALUE[last]


def check_play(play: Play, hand: Hand | HandView, hands: tuple[Hand | HandView, ...], purse: int) -> None:
    if play in ALWAYS_ALLOWED:
        return
    if len(hand.cards) != 2:
        raise Refusal(_("You can double or split only on a hand's first two cards."))
    if play == "split":
        if not is_pair(hand.cards):
            raise Refusal(_("You can split only two cards of equal value."))
        if sum(other.seat == hand.seat for other in hands) >= MOST_HANDS:
            raise Refusal(_("You cannot split into more than {n} hands.", n=MOST_HANDS))
    require_gold(hand.bet, purse)


def _insure(state: State, seat: Seat, action: Insure, chance: Chance, out: Out) -> State:
    if state.phase != "insurance" or seat.number not in deciding(state):
        raise Refusal(_("Insurance is offered once, when the dealer shows an ace."))
    hand = next(hand for hand in state.hands if hand.seat == seat.number)
    amount = action.price(hand.bet)
    if amount > hand.bet // 2:
        raise Refusal(_("Insurance is at most half your bet: {most} gold.", most=Gold(hand.bet // 2)))
    require_gold(amount, seat.purse)
    if amount:
        out.append(Stake(seat.number, amount))
    out.append(Insured(seat.number, amount))
    hands = tuple(replace(hand, insurance=amount) if other is hand else other for other in state.hands)
    state = replace(state, hands=hands)
    return state if deciding(state) else _peek(state, chance, out)


def _peek(state: State, chance: Chance, out: Out) -> State:
    if is_blackjack(state.dealer):
        return _showdown(state, state.shoe, state.hands, chance, out)
    out.append(Peeked())
    return _next(state, state.shoe, state.hands, 0, chance, out)


def _next(state: State, shoe: Shoe, hands: tuple[Hand, ...], at: int, chance: Chance, out: Out) -> State:
    """Go round the table from `at` to the next hand that has a choice, or else to the dealer."""
    while at < len(hands):
        hand = hands[at]
        if len(hand.cards) == 1:
            hand, shoe = _give_card(hand, shoe, chance, out)
            hands = (*hands[:at], hand, *hands[at + 1 :])
            _report("second", hand, out)
        if not (hand.doubled or hand.outcome):
            if hand.total < 21 and not (hand.split and gets_one_card(hand.cards[0])):
                seat = (hand.seat,)
                out.append(YourTurn(hand, state.dealer[0], only=seat))
                if len(hand.cards) == 2:
                    out.append(ToPlay(hand.seat, but=seat))
                return State(state.rules, state.felt.next_turn(), shoe, "playing", hands, at, state.dealer)
            _report("stand", hand, out)
        at += 1
    return _showdown(state, shoe, hands, chance, out)


def gets_one_card(split: Card) -> bool:
    """Such a hand has no choice, so it is never split again either."""
    return VALUE[split] == 1


def dealer_draws(points: int, soft: bool, rules: Rules) -> bool:
    return points < 17 or (points == 17 and soft and rules.soft17 == "hit")


def _showdown(state: State, shoe: Shoe, hands: tuple[Hand, ...], chance: Chance, out: Out) -> State:
    rules, felt, dealer = state.rules, state.felt, state.dealer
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

    settled: tuple[Hand, ...] = ()
    for place in felt.places:
        staked, paid, held = 0, 0, []
        for hand in hands:
            if hand.seat != place.seat:
                continue
            outcome: Outcome
            if is_natural(hand):
                outcome = "push" if blackjack else "blackjack"
            else:
                outcome = "loss" if blackjack else compare(hand.total, points)
            staked += hand.bet
            paid += _returns(hand.bet, PAYS[outcome])
            if hand.insurance:
                back = _returns(hand.insurance, INSURANCE_PAYS) if blackjack else 0
                staked += hand.insurance
                paid += back
                out.append(InsuranceSettled(back - hand.insurance, only=(hand.seat,)))
            held.append(" ".join(hand.cards))
            settled += (replace(hand, outcome=outcome),)
            out.append(Showdown(settled[-1]))
        if held:
            felt = settle(felt, place.seat, staked, paid, f"{', '.join(held)} / {' '.join(dealer)}", out)
    felt = reopen(felt, "blackjack" if blackjack else str(points), out)
    return State(rules, felt, end_round(shoe, rules.penetration, out), "betting", settled, 0, dealer)


def is_natural(hand: HandView) -> bool:
    """A blackjack. 21 after a split is none."""
    return hand.total == 21 and len(hand.cards) == 2 and not hand.split


def compare(mine: int, dealers: int) -> Outcome:
    """Two totals, of which neither is a blackjack."""
    if mine > 21:
        return "bust"
    return "win" if dealers > 21 or mine > dealers else "push" if mine == dealers else "loss"


def _returns(bet: int, pays: tuple[int, int]) -> int:
    return bet + bet * pays[0] // pays[1]


def _report(play: Play | Literal["second"], hand: Hand, out: Out) -> None:
    if is_shown(hand):
        out.append(Played(play, hand))
    else:
        seat = (hand.seat,)
        out.append(Played(play, hand, only=seat))
        out.append(PlayedUnseen(hand.seat, hand.cards[-1] if play == "hit" else None, but=seat))


def is_shown(hand: Hand) -> bool:
    """Whether others may see its first two cards."""
    return hand.split or hand.doubled or hand.outcome is not None


def _face_down(hand: Hand) -> HandView:
    return HandView(hand.seat, (None, None, *hand.cards[2:]), None, False, hand.bet, insurance=hand.insurance)


def clear_seat(state: State, seat: int) -> State:
    """The last round's cards there. In the middle of a round, a free seat has none."""
    return replace(state, hands=tuple([hand for hand in state.hands if hand.seat != seat]))


def view(state: State, seat: Seat | None) -> View:
    number, purse = (seat.number, seat.purse) if seat else (None, 0)
    phase, left = state.phase, len(state.shoe.cards)
    if phase == "betting":
        return View(state.rules, state.felt, number, purse, phase, state.hands, None, state.dealer, left)
    hands: tuple[HandView, ...] = ()
    for hand in state.hands:
        hands += (hand if hand.seat == number or is_shown(hand) else _face_down(hand),)
    current = state.current if phase == "playing" else None
    return View(state.rules, state.felt, number, purse, phase, hands, current, (state.dealer[0], None), left)


def own_hand(view: View) -> HandView | None:
    """The hand that this viewer has to decide on now."""
    if view.current is not None:
        hand = view.hands[view.current]
        return hand if hand.seat == view.seat else None
    if view.phase == "insurance":
        return next((hand for hand in view.hands if hand.seat == view.seat and hand.insurance is None), None)
    return None


def offers(view: View) -> list[Offer]:
    if view.phase == "betting":
        return betting_offers(view, Layout(view.rules))
    hand = own_hand(view)
    if hand is None:
        return []
    if view.phase == "playing":
        return [Offer(play) for play in PLAYS if allowed(check_play, play, hand, view.hands, view.purse)]
    most = min(hand.bet // 2, view.purse) // GOLD
    half = [Offer("insure")] if allowed(require_gold, hand.bet // 2, view.purse) else []
    return [*half, *([Offer("insure", 1, most)] if most else []), Offer("decline")]


DEALER = Dealer[State](
    deal=deal,
    deciding=deciding,
    decide=decide,
    default_action=lambda state: Insure(0) if state.phase == "insurance" else "stand",
    clear_seat=clear_seat,
)
