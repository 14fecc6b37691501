"""Casino blackjack: up to seven seats against a dealer who draws to 17."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gamehall.kit.banked.betting import Layout, allowed, betting_offers
from gamehall.kit.banked.dealer import Dealer
from gamehall.kit.banked.felt import MAIN, BankedState, BankedView, Felt, Limits, reopen, settle
from gamehall.kit.banked.shoe import Penetration, Shoe, draw, end_round, new_shoe
from gamehall.kit.cards import Card
from gamehall.kit.chance import Chance
from gamehall.kit.events import Event, Out, Stake
from gamehall.kit.funds import require_gold
from gamehall.kit.game import Offer, Seat
from gamehall.kit.money import GOLD, Gold
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.totals import VALUE, count, is_blackjack, total

_ = Messages(__package__)

SEATS = 7
MOST_HANDS = 4
BLACKJACK_PAYS = (3, 2)
INSURANCE_PAYS = (2, 1)

Phase = Literal["betting", "insurance", "playing"]
Outcome = Literal["blackjack", "win", "push", "loss", "bust"]
Play = Literal["hit", "stand", "double", "split"]
PLAYS: tuple[Play, ...] = ("hit", "stand", "double", "split")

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


class Hand(Struct, frozen=True, omit_defaults=True):
    seat: int
    cards: tuple[Card, ...]
    bet: int
    shown: bool = False
    """Others may see its first two cards."""
    split: bool = False
    doubled: bool = False
    insurance: int | None = None
    """None until the seat has answered."""
    outcome: Outcome | None = None


class State(BankedState, frozen=True):
    """Between rounds, the last round's cards stay on the table."""

    rules: Rules
    shoe: Shoe
    phase: Phase = "betting"
    hands: tuple[Hand, ...] = ()
    current: int = 0
    dealer: tuple[Card, ...] = ()


class HandView(Struct, frozen=True):
    seat: int
    cards: tuple[Card | None, ...]
    total: int | None
    soft: bool
    bet: int
    split: bool
    insurance: int | None
    outcome: Outcome | None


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


class Peeked(Event, frozen=True):
    """The dealer has checked, and has no blackjack."""


class Played(Event, frozen=True):
    """`second` is the card that a split hand gets when its turn comes. `hand` is as this viewer sees it."""

    sound = "card"
    play: Play | Literal["second"]
    hand: HandView


class ToPlay(Event, frozen=True):
    hand: HandView
    up: Card


class DealerPlayed(Event, frozen=True):
    sound = "card"
    cards: tuple[Card, ...]


class Showdown(Event, frozen=True):
    hand: HandView


def start(rules: Rules, chance: Chance) -> State:
    return State(rules, Felt(), new_shoe(rules.decks))


def deal(state: State, chance: Chance, out: Out) -> State:
    places = [place for place in state.felt.places if place.bets]
    across = len(places) + 1
    cards, shoe = draw(state.shoe, 2 * across, chance, out)
    hands = tuple([Hand(place.seat, cards[n::across], place.on(MAIN)) for n, place in enumerate(places)])
    dealer = cards[across - 1 :: across]
    out.append(Dealt(dealer[0]))
    out += [Holds(hand.cards, only=(hand.seat,)) for hand in hands]
    if VALUE[dealer[0]] == 1:
        out.append(InsuranceOffered())
        return State(state.rules, state.felt, shoe, "insurance", hands, 0, dealer)
    return _peek(State(state.rules, state.felt, shoe, "playing", hands, 0, dealer), chance, out)


def deciding(state: State) -> tuple[int, ...]:
    if state.phase == "insurance":
        return tuple(hand.seat for hand in state.hands if hand.insurance is None)
    return (state.hands[state.current].seat,) if state.phase == "playing" else ()


def decide(state: State, seat: Seat, action: Play | Insure, chance: Chance, out: Out) -> State:
    if state.phase == "betting":
        raise Refusal(_("No hand is being played: bet, then deal."))
    if isinstance(action, Insure):
        return _insure(state, seat, action, chance, out)
    if state.phase == "insurance":
        raise Refusal(_("Insurance comes first: everyone must insure or decline."))
    hand = state.hands[state.current]
    if hand.seat != seat.number:
        raise Refusal(_("It is not your turn."))
    check_play(action, hand, state.hands, seat.purse)

    shoe, hands = state.shoe, [hand]
    if action in ("double", "split"):
        out.append(Stake(hand.seat, hand.bet))
    if action == "split":
        first = replace(hand, cards=hand.cards[:1], shown=True, split=True)
        hands = [first, replace(first, cards=hand.cards[1:], insurance=None)]
        hand = replace(hand, shown=True)
    elif action != "stand":
        card, shoe = draw(shoe, 1, chance, out)
        hand = replace(hand, cards=hand.cards + card)
        if action == "double":
            hand = replace(hand, bet=2 * hand.bet, doubled=True, shown=True)
        if total(hand.cards) > 21:
            hand = replace(hand, shown=True, outcome="bust")
        hands = [hand]
    _report(action, hand, out)
    at = state.current
    everyone = (*state.hands[:at], *hands, *state.hands[at + 1 :])
    return _next(replace(state, shoe=shoe, hands=everyone, current=at + (action == "stand")), chance, out)


def is_pair(cards: tuple[Card | None, ...]) -> bool:
    first, last = cards[0], cards[-1]
    return len(cards) == 2 and first is not None and last is not None and VALUE[first] == VALUE[last]


def check_play(play: Play, hand: Hand | HandView, hands: tuple[Hand | HandView, ...], purse: int) -> None:
    if play in ("hit", "stand"):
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
    return state if deciding(state) else _peek(replace(state, phase="playing"), chance, out)


def _peek(state: State, chance: Chance, out: Out) -> State:
    if VALUE[state.dealer[0]] in (1, 10):
        if is_blackjack(state.dealer):
            return _showdown(state, chance, out)
        out.append(Peeked())
    return _next(state, chance, out)


def _next(state: State, chance: Chance, out: Out) -> State:
    """Go round the table to the next hand that has a choice, or else to the dealer."""
    shoe, hands = state.shoe, list(state.hands)
    for at in range(state.current, len(hands)):
        hand = hands[at]
        if len(hand.cards) == 1:
            card, shoe = draw(shoe, 1, chance, out)
            hand = hands[at] = replace(hand, cards=hand.cards + card)
            _report("second", hand, out)
        if hand.doubled or hand.outcome:
            continue
        if total(hand.cards) == 21 or (hand.split and gets_one_card(hand.cards[0])):
            _report("stand", hand, out)
            continue
        out.append(ToPlay(_see(hand, hand.seat), state.dealer[0], only=(hand.seat,)))
        out.append(ToPlay(_see(hand, None), state.dealer[0], but=(hand.seat,)))
        return replace(state, felt=state.felt.next_turn(), shoe=shoe, hands=tuple(hands), current=at)
    return _showdown(replace(state, shoe=shoe, hands=tuple(hands)), chance, out)


def gets_one_card(split: Card) -> bool:
    """Such a hand has no choice, so it is never split again either."""
    return VALUE[split] == 1


def dealer_draws(points: int, soft: bool, rules: Rules) -> bool:
    return points < 17 or (points == 17 and soft and rules.soft17 == "hit")


def _showdown(state: State, chance: Chance, out: Out) -> State:
    dealer, shoe, felt = state.dealer, state.shoe, state.felt
    if any(not hand.outcome and not _natural(hand) for hand in state.hands):
        while dealer_draws(*count(dealer), state.rules):
            card, shoe = draw(shoe, 1, chance, out)
            dealer += card
    out.append(DealerPlayed(dealer))
    hands = tuple([replace(hand, shown=True, outcome=_judge(hand, dealer)) for hand in state.hands])
    for seat in dict.fromkeys([hand.seat for hand in hands]):
        own = [hand for hand in hands if hand.seat == seat]
        out += [Showdown(_see(hand, None)) for hand in own]
        insurance = own[0].insurance or 0
        staked = insurance + sum([hand.bet for hand in own])
        paid = sum([_returns(hand.bet, PAYS[hand.outcome]) for hand in own if hand.outcome])
        if insurance and is_blackjack(dealer):
            paid += _returns(insurance, INSURANCE_PAYS)
        detail = f"{', '.join([' '.join(hand.cards) for hand in own])} / {' '.join(dealer)}"
        felt = settle(felt, seat, staked, paid, detail, out)
    felt = reopen(felt, "BJ" if is_blackjack(dealer) else str(total(dealer)), out)
    return State(
        state.rules, felt, end_round(shoe, state.rules.penetration, out), "betting", hands, 0, dealer
    )


def _natural(hand: Hand) -> bool:
    return not hand.split and is_blackjack(hand.cards)


def _judge(hand: Hand, dealer: tuple[Card, ...]) -> Outcome:
    if hand.outcome:
        return hand.outcome
    if is_blackjack(dealer):
        return "push" if _natural(hand) else "loss"
    if _natural(hand):
        return "blackjack"
    return compare(total(hand.cards), total(dealer))


def compare(mine: int, dealers: int) -> Outcome:
    """Two totals, of which neither is a blackjack."""
    if mine > 21:
        return "bust"
    return "win" if dealers > 21 or mine > dealers else "push" if mine == dealers else "loss"


def _returns(bet: int, pays: tuple[int, int]) -> int:
    return bet + bet * pays[0] // pays[1]


def _report(play: Play | Literal["second"], hand: Hand, out: Out) -> None:
    out.append(Played(play, _see(hand, hand.seat), only=(hand.seat,)))
    out.append(Played(play, _see(hand, None), but=(hand.seat,)))


def _see(hand: Hand, seat: int | None) -> HandView:
    cards: tuple[Card | None, ...] = hand.cards
    points: int | None
    if hand.shown or hand.seat == seat:
        points, soft = count(hand.cards)
    else:
        cards, points, soft = (None, None, *hand.cards[2:]), None, False
    return HandView(hand.seat, cards, points, soft, hand.bet, hand.split, hand.insurance, hand.outcome)


def view(state: State, seat: Seat | None) -> View:
    number, purse = (seat.number, seat.purse) if seat else (None, 0)
    return View(
        state.rules,
        state.felt,
        number,
        purse,
        state.phase,
        tuple([_see(hand, number) for hand in state.hands]),
        state.current if state.phase == "playing" else None,
        state.dealer if state.phase == "betting" else (state.dealer[0], None),
        len(state.shoe.cards),
    )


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
    quiet=lambda state: Insure(0) if state.phase == "insurance" else "stand",
)
