"""Super Pan 9: three cards each and one more if you like, to come nearer to 9 than the dealer."""

from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamehall.kit.banked.betting import Layout, betting_offers
from gamehall.kit.banked.dealer import Dealer
from gamehall.kit.banked.felt import MAIN, BankedState, BankedView, Felt, Limits, reopen, settle
from gamehall.kit.banked.shoe import Penetration, Shoe, draw, end_round, new_shoe
from gamehall.kit.cards import RANKS, Card
from gamehall.kit.chance import Chance
from gamehall.kit.events import Event, Out
from gamehall.kit.game import Offer, Seat
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.totals import last_digit

_ = Messages(__package__)

SEATS = 7
CARDS_DEALT = 3
DEALER_DRAWS_UP_TO = 5
LEFT_OUT: dict[int, tuple[str, ...]] = {52: (), 36: ("7", "8", "9", "10")}
"""The ranks that each pack lacks."""

Play = Literal["draw", "stand"]
PLAYS: tuple[Play, ...] = ("draw", "stand")
Outcome = Literal["win", "push", "loss"]


class Rules(Limits, frozen=True, kw_only=True):
    decks: Annotated[int, Meta(ge=1, le=8)] = 8
    pack: Literal[52, 36] = 52
    commission: Annotated[float, Meta(ge=0, le=100)] = 0.0
    """Percent of a win."""
    penetration: Penetration = 0.75


class Hand(Struct, frozen=True):
    """A seat's cards lie face up."""

    seat: int
    cards: tuple[Card, ...]
    bet: int
    play: Play | None = None
    outcome: Outcome | None = None


class State(BankedState, frozen=True):
    """Between rounds, the last round's cards stay on the table."""

    rules: Rules
    shoe: Shoe
    hands: tuple[Hand, ...] = ()
    dealer: tuple[Card, ...] = ()


class View(BankedView, frozen=True):
    rules: Rules
    hands: tuple[Hand, ...]
    dealer: tuple[Card | None, ...]
    cards_left: int


class Dealt(Event, frozen=True):
    sound = "card"
    hands: tuple[Hand, ...]


class Played(Event, frozen=True):
    sound = "card"
    hand: Hand


class DealerPlayed(Event, frozen=True):
    sound = "card"
    cards: tuple[Card, ...]


class Showdown(Event, frozen=True):
    hand: Hand
    dealer: int
    commission: int


def dealer_draws(total: int) -> bool:
    return total <= DEALER_DRAWS_UP_TO


def judge(total: int, dealer: int) -> Outcome:
    return "win" if total > dealer else "push" if total == dealer else "loss"


@lru_cache(maxsize=64)
def worth(outcome: Outcome, commission: float) -> Fraction:
    """What an outcome wins for each gold that was bet."""
    if outcome == "win":
        # By way of its digits, because the float nearest to 0.1 is not a tenth.
        return 1 - Fraction(str(commission)) / 100
    return Fraction(0 if outcome == "push" else -1)


def gain(bet: int, outcome: Outcome, rules: Rules) -> int:
    """What a bet wins, rounded down to the hundredth; negative if it loses."""
    share = worth(outcome, rules.commission)
    return bet * share.numerator // share.denominator


def ranks(rules: Rules) -> tuple[str, ...]:
    return tuple(rank for rank in RANKS if rank not in LEFT_OUT[rules.pack])


def fresh_shoe(rules: Rules) -> Shoe:
    return new_shoe(rules.decks, ranks(rules))


def start(rules: Rules, chance: Chance) -> State:
    return State(rules, Felt(), fresh_shoe(rules))


def deal(state: State, chance: Chance, out: Out) -> State:
    bets = [(place.seat, place.on(MAIN)) for place in state.felt.places if place.bets]
    across = len(bets) + 1
    cards, shoe = draw(state.shoe, CARDS_DEALT * across, chance, out)
    hands = tuple([Hand(seat, cards[n::across], bet) for n, (seat, bet) in enumerate(bets)])
    out.append(Dealt(hands))
    return State(state.rules, state.felt, shoe, hands, cards[len(bets) :: across])


def undecided(table: State | View) -> tuple[int, ...]:
    """No hand depends on another, so the seats choose in any order."""
    return tuple([hand.seat for hand in table.hands if hand.play is None])


def hand_of(table: State | View, seat: int | None) -> Hand | None:
    for hand in table.hands:
        if hand.seat == seat:
            return hand
    return None


def decide(state: State, seat: Seat, play: Play, chance: Chance, out: Out) -> State:
    if state.felt.open:
        raise Refusal(_("You hold no cards: bet, then deal."))
    if (hand := hand_of(state, seat.number)) is None:
        raise Refusal(_("You have no hand in this round."))
    if hand.play:
        raise Refusal(
            _("You may draw only one card.") if hand.play == "draw" else _("You have stood already.")
        )
    card, shoe = draw(state.shoe, int(play == "draw"), chance, out)
    played = Hand(hand.seat, hand.cards + card, hand.bet, play)
    out.append(Played(played))
    state = replace(
        state, shoe=shoe, hands=tuple([played if other is hand else other for other in state.hands])
    )
    return state if undecided(state) else _showdown(state, chance, out)


def _showdown(state: State, chance: Chance, out: Out) -> State:
    card, shoe = draw(state.shoe, int(dealer_draws(last_digit(state.dealer))), chance, out, dealers=True)
    dealer, felt = state.dealer + card, state.felt
    out.append(DealerPlayed(dealer))
    total, hands = last_digit(dealer), []
    for hand in state.hands:
        outcome = judge(last_digit(hand.cards), total)
        won = gain(hand.bet, outcome, state.rules)
        hands.append(replace(hand, outcome=outcome))
        out.append(Showdown(hands[-1], total, hand.bet - won if outcome == "win" else 0))
        detail = f"{' '.join(hand.cards)} / {' '.join(dealer)}"
        felt = settle(felt, hand.seat, hand.bet, hand.bet + won, detail, out)
    felt = reopen(felt, str(total), out)
    return State(state.rules, felt, end_round(shoe, state.rules.penetration, out), tuple(hands), dealer)


def clear_seat(state: State, seat: int) -> State:
    """The last round's cards there. In the middle of a round, a free seat has none."""
    return replace(state, hands=tuple([hand for hand in state.hands if hand.seat != seat]))


def view(state: State, seat: Seat | None) -> View:
    felt = state.felt
    dealer = state.dealer if felt.open else (None,) * CARDS_DEALT
    number, purse = (seat.number, seat.purse) if seat else (None, 0)
    return View(state.rules, felt, number, purse, state.hands, dealer, len(state.shoe.cards))


def hand_to_play(view: View) -> Hand | None:
    """The hand that this viewer has to decide on now."""
    hand = hand_of(view, view.seat)
    return hand if hand and hand.play is None else None


def offers(view: View) -> list[Offer]:
    return [Offer(play) for play in PLAYS] if hand_to_play(view) else betting_offers(view, Layout(view.rules))


DEALER = Dealer[State, Play](
    deal=deal, deciding=undecided, decide=decide, default_action=lambda state: "stand", clear_seat=clear_seat
)
