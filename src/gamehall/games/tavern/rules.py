"""Tavern blackjack: one player and a dealer, who take turns."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamehall.kit.banked.betting import Layout, allowed
from gamehall.kit.banked.felt import MAIN, BankedView, Felt, Limits, Place, Settled, WholeGold, vacate
from gamehall.kit.cards import Card, pack
from gamehall.kit.chance import Chance
from gamehall.kit.engine.funds import require_gold
from gamehall.kit.events import Event, Out, Stake
from gamehall.kit.game import Offer, Seat, Step
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.totals import count, is_blackjack, total
from gamehall.kit.twentyone import table
from gamehall.kit.twentyone.table import SEAT, Seen, face_down
from gamehall.kit.words.money import GOLD

_ = Messages(__package__)

DECK = pack()
NATURAL_PAYS = {"7:4": (7, 4), "3:2": (3, 2), "6:5": (6, 5)}

Play = Literal["hit", "stay", "double down"]
Outcome = Literal["blackjack", "win", "tie", "loss", "bust"]


class Rules(Limits, frozen=True, kw_only=True):
    max_bet: WholeGold = 5_000_000
    decks: Annotated[int, Meta(ge=1, le=8)] = 1
    turns: Literal["alternate", "whole"] = "alternate"
    natural: Literal["7:4", "3:2", "6:5"] = "7:4"


class Give(Struct, frozen=True):
    """Gold, or with None, the player's first voucher."""

    amount: int | None


class State(Struct, frozen=True):
    """Between hands, the last hand's cards stay on the table."""

    rules: Rules
    felt: Felt
    stake: int = 0
    """The first stake of this hand, or of the last."""
    pack: bytes = b""
    hand: tuple[Card, ...] = ()
    dealer: tuple[Card, ...] = ()
    stayed: bool = False
    """The dealer has let a turn pass."""
    doubled: bool = False
    outcome: Outcome | None = None
    on_voucher: bool = False


class View(BankedView, frozen=True):
    rules: Rules
    voucher: int
    stake: int
    hand: tuple[Card, ...]
    dealer: Seen
    stayed: bool
    doubled: bool
    outcome: Outcome | None


class Dealt(Event, frozen=True):
    sound = "shuffle"
    stake: int
    voucher: bool
    hand: tuple[Card, ...]
    up: Card


class Played(Event, frozen=True):
    sound = "card"
    play: Play
    hand: tuple[Card, ...]


class DealerTurn(Event, frozen=True):
    """He has drawn his last card, or with `stays`, none."""

    sound = "card"
    dealer: Seen
    stays: bool = False


class Shown(Event, frozen=True):
    outcome: Outcome
    hand: tuple[Card, ...]
    dealer: tuple[Card, ...]


def start(rules: Rules, chance: Chance) -> State:
    return State(rules, Felt())


def join(state: State, seat: Seat, chance: Chance) -> Step[State]:
    return State(state.rules, table.sit(state.felt)), []


def leave(state: State, seat: Seat, chance: Chance) -> Step[State]:
    """An open hand is played out as if the player had stayed."""
    out: Out = []
    if not state.felt.open:
        state, out = act(state, seat, "stay", chance)
    return replace(state, felt=vacate(state.felt, SEAT, out)), out


def act(state: State, seat: Seat, action: Play | Give, chance: Chance) -> Step[State]:
    out: Out = []
    if isinstance(action, Give):
        if not state.felt.open:
            raise Refusal(_("This hand is not over: hit or stay."))
        return _deal(state, seat, action, chance, out), out
    if state.felt.open:
        raise Refusal(_('No hand is being played: begin one with "bet AMOUNT".'))
    if action == "double down":
        check_double(state.hand, state.stake, seat.purse)
        out.append(Stake(SEAT, state.stake))
        state = replace(state, felt=table.stake(state.felt, 2 * state.stake), doubled=True)
    if action != "stay":
        card, rest = chance.card(state.pack)
        state = replace(state, felt=state.felt.next_turn(), pack=rest, hand=(*state.hand, card))
    out.append(Played(action, state.hand))
    if total(state.hand) > 21:
        return _settle(state, out), out
    if action != "hit":
        while dealer_draws(*count(state.dealer)):
            state = _dealer_turn(state, chance, out)
        return _settle(state, out), out
    if state.rules.turns == "alternate":
        state = _dealer_turn(state, chance, out)
    return _settle(state, out) if total(state.dealer) > 21 else state, out


def check_stake(amount: int, rules: Rules) -> None:
    Layout(rules).check(Place(SEAT), MAIN, amount)


def check_voucher(voucher: int, rules: Rules) -> None:
    if not voucher:
        raise Refusal(_("You have no voucher; a tourism representative hands out one a day."))
    check_stake(voucher, rules)


def check_double(hand: tuple[Card, ...], stake: int, purse: int) -> None:
    if len(hand) > 2:
        raise Refusal(_("You can double down only on your first turn."))
    require_gold(stake, purse)


def _deal(state: State, seat: Seat, give: Give, chance: Chance, out: Out) -> State:
    rules, stake = state.rules, seat.voucher if give.amount is None else give.amount
    if give.amount is None:
        check_voucher(stake, rules)
        out.append(Stake(SEAT, stake, "voucher"))
    else:
        check_stake(stake, rules)
        require_gold(stake, seat.purse)
        out.append(Stake(SEAT, stake))
    hand, dealer, rest = table.deal(DECK * rules.decks, chance)
    out.append(Dealt(stake, give.amount is None, hand, dealer[0]))
    state = State(
        rules, table.stake(state.felt, stake), stake, rest, hand, dealer, on_voucher=give.amount is None
    )
    return _settle(state, out) if is_blackjack(hand) or is_blackjack(dealer) else state


def dealer_draws(points: int, soft: bool) -> bool:
    return points < 17 or (points == 17 and soft)


def _dealer_turn(state: State, chance: Chance, out: Out) -> State:
    if not dealer_draws(*count(state.dealer)):
        out.append(DealerTurn(face_down(state.dealer), stays=True))
        return replace(state, stayed=True)
    card, rest = chance.card(state.pack)
    dealer = (*state.dealer, card)
    out.append(DealerTurn(face_down(dealer)))
    return replace(state, pack=rest, dealer=dealer)


def compare(mine: int, his: int) -> Outcome:
    """Two totals, neither of them a blackjack."""
    if mine > 21:
        return "bust"
    return "win" if his > 21 or mine > his else "tie" if mine == his else "loss"


def returned(outcome: Outcome, stake: int, rules: Rules) -> int:
    if outcome == "blackjack":
        win, to = NATURAL_PAYS[rules.natural]
        return stake + stake * win // to
    return 2 * stake if outcome == "win" else stake if outcome == "tie" else 0


def _settle(state: State, out: Out) -> State:
    hand, dealer = state.hand, state.dealer
    # A blackjack ends the hand at the deal, so the only 21 that one can meet is another.
    natural = is_blackjack(hand) and not is_blackjack(dealer)
    outcome = "blackjack" if natural else compare(total(hand), total(dealer))
    out.append(Shown(outcome, hand, dealer))
    paid = returned(outcome, state.stake * (1 + state.doubled), state.rules)
    felt = table.pay(state.felt, paid, hand, dealer, out)
    if state.on_voucher and not paid:
        felt = _lose_voucher(felt, state.stake, out)
    return replace(state, felt=felt, pack=b"", outcome=outcome)


def _lose_voucher(felt: Felt, printed: int, out: Out) -> Felt:
    """The voucher was no gold, so it is taken out of the loss that has just been reckoned."""
    out[:] = [Settled(SEAT, one.net + printed, True) if isinstance(one, Settled) else one for one in out]
    place = felt.at(SEAT)
    return felt.put(replace(place, net=place.net + printed, gain=place.gain + printed)) if place else felt


def view(state: State, seat: Seat | None) -> View:
    number, purse, voucher = (seat.number, seat.purse, seat.voucher) if seat else (None, 0, 0)
    return View(
        state.rules,
        state.felt,
        number,
        purse,
        voucher,
        state.stake,
        state.hand,
        state.dealer if state.felt.open else face_down(state.dealer),
        state.stayed,
        state.doubled,
        state.outcome,
    )


def plays(view: View) -> tuple[Play, ...]:
    """What this viewer may do with the hand."""
    if view.seat is None or view.felt.open:
        return ()
    if allowed(check_double, view.hand, view.stake, view.purse):
        return ("hit", "stay", "double down")
    return ("hit", "stay")


def offers(view: View) -> list[Offer]:
    if view.seat is None or not view.felt.open:
        return [Offer(play) for play in plays(view)]
    rules, most = view.rules, min(view.rules.max_bet, view.purse // GOLD)
    found = [Offer("bet", rules.min_bet, most)] if most >= rules.min_bet else []
    if allowed(check_voucher, view.voucher, rules):
        found.append(Offer("give voucher dealer"))
    return found
