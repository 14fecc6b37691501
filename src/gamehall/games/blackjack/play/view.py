"""What one viewer knows of the table, and may do there."""

from gamehall.games.blackjack.play.state import NO_CARDS, ByValue, Phase, State, added, discards_seen
from gamehall.games.blackjack.rules import (
    PLAYS,
    Hand,
    HandView,
    Insure,
    Play,
    Rules,
    check_insurance,
    check_play,
    is_shown,
)
from gamehall.kit.banked.betting import Layout, allowed, betting_offers
from gamehall.kit.banked.felt import BankedView
from gamehall.kit.cards import Card
from gamehall.kit.game import Offer, Seat
from gamehall.kit.words.money import GOLD

INSURING = {"insure": Insure(None), "even money": Insure(None, even_money=True)}


class View(BankedView, frozen=True):
    rules: Rules
    phase: Phase
    hands: tuple[HandView, ...]
    current: int | None
    """The place in `hands` of the one being played."""
    dealer: tuple[Card | None, ...]
    cards_left: int
    discards: ByValue = NO_CARDS
    """The cards that this seat has seen in the rounds that have ended since the shuffle."""

    @property
    def seen(self) -> ByValue:
        """Those, and what it can see of the present round."""
        if self.phase == "betting":
            return self.discards
        return added(self.discards, [*self.dealer, *[card for hand in self.hands for card in hand.cards]])


def view(state: State, seat: Seat | None) -> View:
    if seat is None:
        number, purse, seen = None, 0, NO_CARDS
    else:
        number, purse, seen = seat.number, seat.purse, state.discards
        if state.missed or state.shoe.refilled:
            seen = discards_seen(state, number)
    rules, phase, left = state.rules, state.phase, len(state.shoe.cards)
    if phase == "betting":
        return View(rules, state.felt, number, purse, phase, state.hands, None, state.dealer, left, seen)
    dealer = (state.dealer[0], None) if rules.peek else state.dealer
    hands: tuple[HandView, ...] = ()
    for hand in state.hands:
        hands += (hand if hand.seat == number or is_shown(hand) else _face_down(hand),)
    current = state.current if phase == "playing" else None
    return View(rules, state.felt, number, purse, phase, hands, current, dealer, left, seen)


def _face_down(hand: Hand) -> HandView:
    return HandView(hand.seat, (None, None, *hand.cards[2:]), None, False, hand.bet, insurance=hand.insurance)


def own_hand(view: View) -> HandView | None:
    """The hand that this viewer has to decide on now."""
    if view.current is not None:
        hand = view.hands[view.current]
        return hand if hand.seat == view.seat else None
    if view.phase == "insurance":
        return next((hand for hand in view.hands if hand.seat == view.seat and hand.insurance is None), None)
    return None


def may_play(play: Play, hand: HandView, view: View) -> bool:
    return allowed(check_play, play, hand, view.hands, view.rules, view.purse)


def offers(view: View) -> list[Offer]:
    if view.phase == "betting":
        return betting_offers(view, Layout(view.rules))
    hand = own_hand(view)
    if hand is None:
        return []
    if view.phase == "playing":
        return [Offer(play) for play in PLAYS if may_play(play, hand, view)]
    in_full = [
        Offer(line) for line, how in INSURING.items() if allowed(check_insurance, how, hand, view.purse)
    ]
    most = min(hand.bet // 2, view.purse) // GOLD
    return [*in_full, *([Offer("insure", 1, most)] if most else []), Offer("decline")]
