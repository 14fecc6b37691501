"""Duel blackjack: one player, one pack, and a dealer who thinks. Who wins is in `showdown.py`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamehall.games.duel.dealer import Sight, draws
from gamehall.games.duel.showdown import Case, judge, strength
from gamehall.kit.banked.betting import allowed
from gamehall.kit.banked.felt import BankedView, Felt, Limits, WholeGold, vacate
from gamehall.kit.cards import Card, pack
from gamehall.kit.chance import Chance
from gamehall.kit.events import Event, Out, Stake
from gamehall.kit.game import Offer, Seat, Step
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.totals import total
from gamehall.kit.twentyone import table
from gamehall.kit.twentyone.table import SEAT, Seen, face_down
from gamehall.kit.words.money import GOLD, Gold

_ = Messages(__package__)

STEP = 5 * GOLD
CREDIT = 2000 * GOLD
PACK = pack()

Play = Literal["more", "less", "deal", "draw", "stand"]


class Rules(Limits, frozen=True, kw_only=True):
    min_bet: WholeGold = 10
    max_bet: WholeGold = 500
    instinct: Annotated[float, Meta(ge=0, le=1)] = 0.2
    """The chance that the dealer knows it when the player has 21."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min_bet * GOLD % STEP or self.max_bet * GOLD % STEP:
            raise Refusal(_("min_bet and max_bet must be multiples of {step}.", step=Gold(STEP)))


class SetBet(Struct, frozen=True):
    amount: int


class State(Struct, frozen=True):
    """Between hands, the last hand's cards stay on the table."""

    rules: Rules
    felt: Felt
    bet: int
    """It stays from hand to hand."""
    pack: bytes = b""
    hand: tuple[Card, ...] = ()
    dealer: tuple[Card, ...] = ()
    case: Case | None = None
    """The line of the winners' table that ended the hand."""
    shown: bool = False
    """The dealer stood, and turned his second card over."""
    away: bool = False
    """The player has lost the connection."""


class View(BankedView, frozen=True):
    rules: Rules
    tab: int
    bet: int
    hand: Seen
    dealer: Seen
    case: Case | None


class BetSet(Event, frozen=True):
    sound = "chip"
    amount: int


class BetLowered(Event, frozen=True):
    """To what the player's credit allows."""

    amount: int


class Dealt(Event, frozen=True):
    sound = "shuffle"
    bet: int
    hand: Seen
    dealer: Seen


class Drew(Event, frozen=True):
    sound = "card"
    hand: Seen


class Stood(Event, frozen=True):
    hand: Seen


class DealerDrew(Event, frozen=True):
    sound = "card"
    card: Card


class Decided(Event, frozen=True):
    case: Case
    hand: tuple[Card, ...]
    dealer: Seen


class Tab(Event, frozen=True):
    """What the player owes, now that it has changed."""

    amount: int


def start(rules: Rules, chance: Chance) -> State:
    return State(rules, Felt(), rules.min_bet * GOLD)


def join(state: State, seat: Seat, chance: Chance) -> Step[State]:
    return replace(start(state.rules, chance), felt=table.sit(state.felt)), []


def leave(state: State, seat: Seat, chance: Chance) -> Step[State]:
    out: Out = []
    if not state.felt.open:
        if not state.away:
            raise Refusal(_("You can leave only between hands: draw or stand first."))
        state = _stand(state, seat, chance, out)
    return replace(state, felt=vacate(state.felt, SEAT, out)), out


def presence(state: State, seat: Seat, present: bool) -> Step[State]:
    return replace(state, away=not present), []


def act(state: State, seat: Seat, action: Play | SetBet, chance: Chance) -> Step[State]:
    out: Out = []
    if action in ("draw", "stand"):
        if state.felt.open:
            raise Refusal(_('No cards are out: "deal" begins a hand.'))
        return (_draw if action == "draw" else _stand)(state, seat, chance, out), out
    if not state.felt.open:
        if action == "deal":
            raise Refusal(_("This hand is not over: draw or stand."))
        raise Refusal(_("The bet cannot change once the cards are out."))
    account = seat.purse - seat.tab
    bet = _standing_bet(state, account)
    if action == "deal":
        return _deal(state, seat, bet, chance, out), out
    bet = action.amount if isinstance(action, SetBet) else bet + (STEP if action == "more" else -STEP)
    check_bet(bet, state.rules, account)
    return replace(state, bet=bet), [BetSet(bet)]


def highest_bet(rules: Rules, account: int) -> int:
    """`account` is the purse less the tab. The answer is below the smallest bet when credit has run out."""
    return min(rules.max_bet * GOLD, (account + CREDIT) // STEP * STEP)


def check_bet(bet: int, rules: Rules, account: int) -> None:
    low, high, most = rules.min_bet * GOLD, rules.max_bet * GOLD, highest_bet(rules, account)
    if most < low:
        raise Refusal(_("Your credit is used up: the tab cannot pass {credit} gold.", credit=Gold(CREDIT)))
    if not low <= bet <= high:
        raise Refusal(_("The bet runs from {low} to {high} gold.", low=Gold(low), high=Gold(high)))
    if bet % STEP:
        raise Refusal(_("The bet goes in steps of {step} gold.", step=Gold(STEP)))
    if bet > most:
        raise Refusal(_("Your credit allows a bet of {most} gold at most.", most=Gold(most)))


def _standing_bet(state: State, account: int) -> int:
    """The purse can shrink elsewhere, so this is worked out whenever it is needed."""
    return max(state.rules.min_bet * GOLD, min(state.bet, highest_bet(state.rules, account)))


def _deal(state: State, seat: Seat, bet: int, chance: Chance, out: Out) -> State:
    check_bet(bet, state.rules, seat.purse - seat.tab)
    if bet < state.bet:
        out.append(BetLowered(bet, only=(SEAT,)))
    hand, dealer, rest = table.deal(PACK, chance)
    out += (
        Stake(SEAT, bet, "credit"),
        Dealt(bet, hand, face_down(dealer), only=(SEAT,)),
        Dealt(bet, face_down(hand), face_down(dealer), but=(SEAT,)),
    )
    if bet > seat.purse:
        out.append(Tab(seat.tab + bet - seat.purse, only=(SEAT,)))
    return State(state.rules, table.stake(state.felt, bet), bet, rest, hand, dealer)


def _draw(state: State, seat: Seat, chance: Chance, out: Out) -> State:
    card, rest = chance.card(state.pack)
    hand = (*state.hand, card)
    out += (Drew(hand, only=(SEAT,)), Drew(face_down(hand), but=(SEAT,)))
    state = replace(state, felt=state.felt.next_turn(), pack=rest, hand=hand)
    return _settle(state, seat, out) if total(hand) > 21 else state


def _stand(state: State, seat: Seat, chance: Chance, out: Out) -> State:
    hand, dealer, rest, instinct = state.hand, state.dealer, state.pack, state.rules.instinct
    out += (Stood(hand, only=(SEAT,)), Stood(face_down(hand), but=(SEAT,)))
    senses_21 = total(hand) == 21 and chance.random.random() < instinct
    while draws(Sight(dealer, hand[:1] + hand[2:], instinct, senses_21)):
        card, rest = chance.card(rest)
        dealer += (card,)
        out.append(DealerDrew(card))
    return _settle(replace(state, dealer=dealer, shown=total(dealer) <= 21), seat, out)


def _settle(state: State, seat: Seat, out: Out) -> State:
    case, won = judge(strength(state.hand), strength(state.dealer))
    paid, dealer = 2 * state.bet if won else 0, _dealer_cards(state)
    out.append(Decided(case, state.hand, dealer))
    felt = table.pay(state.felt, paid, state.hand, dealer, out)
    if paid and seat.tab:
        out.append(Tab(max(0, seat.tab - paid), only=(SEAT,)))
    bet = _standing_bet(state, seat.purse - seat.tab + paid)
    if bet < state.bet:
        out.append(BetLowered(bet, only=(SEAT,)))
    return replace(state, felt=felt, bet=bet, pack=b"", case=case)


def _dealer_cards(state: State) -> Seen:
    return state.dealer if state.shown else face_down(state.dealer)


def view(state: State, seat: Seat | None) -> View:
    number, purse, tab = (seat.number, seat.purse, seat.tab) if seat else (None, 0, 0)
    between_hands = state.felt.open
    bet = _standing_bet(state, purse - tab) if seat and between_hands else state.bet
    hand = state.hand if seat or between_hands else face_down(state.hand)
    return View(state.rules, state.felt, number, purse, tab, bet, hand, _dealer_cards(state), state.case)


def offers(view: View) -> list[Offer]:
    if view.seat is None:
        return []
    if not view.felt.open:
        return [Offer("draw"), Offer("stand")]
    rules, account = view.rules, view.purse - view.tab
    bets = {"deal": view.bet, "more": view.bet + STEP, "less": view.bet - STEP}
    found = [Offer(line) for line, bet in bets.items() if allowed(check_bet, bet, rules, account)]
    if found:
        found.append(Offer("bet", rules.min_bet, highest_bet(rules, account) // GOLD, STEP // GOLD))
    return found
