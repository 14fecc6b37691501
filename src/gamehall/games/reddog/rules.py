"""Red dog: two cards are dealt for the whole table, which bets that a third will fall between them."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from gamehall.kit.banked.betting import Layout, allowed, betting_offers
from gamehall.kit.banked.dealer import Dealer
from gamehall.kit.banked.felt import MAIN, BankedState, BankedView, Chips, Felt, Limits, reopen, settle
from gamehall.kit.banked.shoe import Penetration, Shoe, draw, end_round, new_shoe
from gamehall.kit.cards import DECK, RANKS, Card
from gamehall.kit.chance import Chance
from gamehall.kit.engine.funds import require_gold
from gamehall.kit.events import Event, Out, Stake
from gamehall.kit.game import Offer, Seat
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

SEATS = 7

ORDER = (*RANKS[1:], RANKS[0])
"""Aces are high."""
HEIGHT = {card: ORDER.index(card[:-1]) for card in DECK}

PAIR, CONSECUTIVE = -1, 0
"""What `spread` gives for two cards with no room between them."""
SPREADS = range(1, len(ORDER) - 1)

Paytable = Literal["classic", "vegas"]
PAYTABLES: dict[Paytable, dict[int, int]] = {
    "classic": {1: 4, 2: 3, 3: 2},
    "vegas": {1: 5, 2: 4, 3: 2},
}
"""By spread. Any wider one pays even money."""
THREE_ALIKE_PAYS = 11

Play = Literal["raise", "stand"]
Outcome = Literal["consecutive", "pair", "three", "between", "outside"]
RIDING: tuple[Outcome, ...] = ("consecutive", "pair")


class Rules(Limits, frozen=True, kw_only=True):
    decks: Annotated[int, Meta(ge=1, le=8)] = 8
    paytable: Paytable = "classic"
    penetration: Penetration = 0.75


class State(BankedState, frozen=True):
    """Between rounds, the last round's cards stay on the table."""

    rules: Rules
    shoe: Shoe
    cards: tuple[Card, ...] = ()
    undecided: tuple[int, ...] = ()
    raised: tuple[int, ...] = ()


class View(BankedView, frozen=True):
    rules: Rules
    cards: tuple[Card, ...]
    spread: int | None
    outcome: Outcome | None
    undecided: tuple[int, ...]
    raised: tuple[int, ...]
    cards_left: int


class Dealt(Event, frozen=True):
    sound = "card"
    cards: tuple[Card, ...]
    spread: int
    pays: int


class Chose(Event, frozen=True):
    sound = "chip"
    seat: int
    play: Play
    bet: int


class Turned(Event, frozen=True):
    sound = "card"
    card: Card
    outcome: Outcome


class Rides(Event, frozen=True):
    seat: int
    bet: int


def heights(cards: Sequence[Card]) -> list[int]:
    return [HEIGHT[card] for card in cards]


def spread(hand: Sequence[int]) -> int:
    """The number of ranks between a hand's first two."""
    return abs(hand[0] - hand[1]) - 1


def pays(gap: int, rules: Rules) -> int:
    """What a win on this spread pays, to 1."""
    return THREE_ALIKE_PAYS if gap == PAIR else PAYTABLES[rules.paytable].get(gap, 1)


def judge(hand: Sequence[int]) -> Outcome:
    gap = spread(hand)
    if gap == CONSECUTIVE:
        return "consecutive"
    first, second, third = hand
    if gap == PAIR:
        return "three" if third == first else "pair"
    return "between" if min(first, second) < third < max(first, second) else "outside"


def gain(hand: Sequence[int], rules: Rules) -> int:
    """What a finished hand wins for each gold on the table: -1 if it loses, and 0 if the bets ride."""
    outcome = judge(hand)
    return 0 if outcome in RIDING else -1 if outcome == "outside" else pays(spread(hand), rules)


def start(rules: Rules, chance: Chance) -> State:
    return State(rules, Felt(), new_shoe(rules.decks))


def deal(state: State, chance: Chance, out: Out) -> State:
    cards, shoe = draw(state.shoe, 2, chance, out)
    gap = spread(heights(cards))
    out.append(Dealt(cards, gap, pays(gap, state.rules)))
    if gap in SPREADS:
        playing = tuple([place.seat for place in state.felt.places if place.bets])
        return State(state.rules, state.felt, shoe, cards, playing)
    return _finish(State(state.rules, state.felt, shoe, cards), chance, out)


def decide(state: State, seat: Seat, play: Play, chance: Chance, out: Out) -> State:
    felt, raised = state.felt, state.raised
    place = felt.place(seat.number)
    bet = place.on(MAIN)
    if felt.open:
        raise Refusal(_("There is no spread to raise or stand on: bet, then deal."))
    if seat.number not in state.undecided:
        raise Refusal(_("You have made your choice.") if bet else _("You have no bet in this round."))
    if play == "raise":
        require_gold(bet, seat.purse)
        out.append(Stake(seat.number, bet))
        bet *= 2
        felt, raised = felt.put(replace(place, bets=(Chips(MAIN, bet),))), (*raised, seat.number)
    out.append(Chose(seat.number, play, bet))
    undecided = tuple([other for other in state.undecided if other != seat.number])
    state = State(state.rules, felt, state.shoe, state.cards, undecided, raised)
    return state if undecided else _finish(state, chance, out)


def _finish(state: State, chance: Chance, out: Out) -> State:
    cards, shoe, felt = state.cards, state.shoe, state.felt
    gap = spread(heights(cards))
    if gap != CONSECUTIVE:
        third, shoe = draw(shoe, 1, chance, out)
        cards += third
        out.append(Turned(cards[2], judge(heights(cards))))
    hand = heights(cards)
    won = gain(hand, state.rules)
    for place in state.felt.places:
        if (bet := place.on(MAIN)) and won:
            felt = settle(felt, place.seat, bet, bet + bet * won, " ".join(cards), out)
        elif bet:
            out.append(Rides(place.seat, bet))
    felt = reopen(felt, f"{judge(hand)} {gap}" if gap in SPREADS else judge(hand), out)
    return State(state.rules, felt, end_round(shoe, state.rules.penetration, out), cards, (), state.raised)


def view(state: State, seat: Seat | None) -> View:
    hand = heights(state.cards)
    return View(
        state.rules,
        state.felt,
        seat.number if seat else None,
        seat.purse if seat else 0,
        state.cards,
        spread(hand) if hand else None,
        judge(hand) if hand and state.felt.open else None,
        state.undecided,
        state.raised,
        len(state.shoe.cards),
    )


def bet_to_decide(view: View) -> int:
    """The bet that this viewer has to raise or stand on now, or 0."""
    return view.felt.place(view.seat).on(MAIN) if view.seat and view.seat in view.undecided else 0


def offers(view: View) -> list[Offer]:
    if not (bet := bet_to_decide(view)):
        return betting_offers(view, Layout(view.rules))
    return [Offer("raise"), Offer("stand")] if allowed(require_gold, bet, view.purse) else [Offer("stand")]


DEALER = Dealer[State, Play](
    deal=deal, deciding=lambda state: state.undecided, decide=decide, default_action=lambda state: "stand"
)
