"""Baccarat: two hands are played by fixed rules, and the table bets on which comes nearer to 9."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gamehall.kit.banked.betting import Layout, betting_offers
from gamehall.kit.banked.dealer import Dealer
from gamehall.kit.banked.felt import BankedState, BankedView, Chips, Felt, Limits, Place, reopen, settle
from gamehall.kit.banked.shoe import Penetration, Shoe, draw, end_round, new_shoe
from gamehall.kit.cards import Card
from gamehall.kit.chance import Chance
from gamehall.kit.events import Event, Out
from gamehall.kit.game import Offer, Seat
from gamehall.kit.totals import last_digit

SEATS = 12

Spot = Literal["player", "banker", "tie"]
SPOTS: tuple[Spot, ...] = ("player", "banker", "tie")

NATURAL = 8
DRAWS_UP_TO = 5
"""The player hand's rule, and the banker's when the player hand has stood."""
BANKER_DRAWS: dict[int, tuple[int, ...]] = {
    0: (0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
    1: (0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
    2: (0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
    3: (0, 1, 2, 3, 4, 5, 6, 7, 9),
    4: (2, 3, 4, 5, 6, 7),
    5: (4, 5, 6, 7),
    6: (6, 7),
    7: (),
}
"""For each of the banker's totals, the values of the player's third card against which it draws."""

PAYS = {"player": 1, "banker": 1, "tie": 8}
COMMISSION = {"player": 0, "banker": 5, "tie": 0}
"""Percent of a win."""


class Rules(Limits, frozen=True, kw_only=True):
    decks: Annotated[int, Meta(ge=1, le=8)] = 8
    penetration: Penetration = 0.75


class Coup(Struct, frozen=True):
    """The two hands of one round."""

    player: tuple[Card, ...]
    banker: tuple[Card, ...]

    @property
    def winner(self) -> Spot:
        return judge(last_digit(self.player), last_digit(self.banker))


class State(BankedState, frozen=True):
    rules: Rules
    shoe: Shoe
    coup: Coup | None = None
    """The last one, which stays on the table."""
    winners: tuple[Spot, ...] = ()
    """Of every coup since the shuffle."""


class View(BankedView, frozen=True):
    rules: Rules
    coup: Coup | None
    winners: tuple[Spot, ...]
    cards_left: int


class Dealt(Event, frozen=True):
    sound = "card"
    coup: Coup


class Decided(Event, frozen=True):
    seat: int
    bets: tuple[Chips, ...]
    winner: Spot


class Spots(Layout, frozen=True):
    def spots(self, place: Place) -> Iterable[str]:
        return SPOTS


def is_natural(player: int, banker: int) -> bool:
    return player >= NATURAL or banker >= NATURAL


def player_draws(player: int) -> bool:
    return player <= DRAWS_UP_TO


def banker_draws(banker: int, third: int | None) -> bool:
    """`third` is the value of the player's third card, or None if that hand stood."""
    return banker <= DRAWS_UP_TO if third is None else third in BANKER_DRAWS[banker]


def judge(player: int, banker: int) -> Spot:
    return "player" if player > banker else "banker" if banker > player else "tie"


def gain(spot: str, amount: int, winner: Spot) -> int:
    """What a bet wins, rounded down to the hundredth; negative if it loses."""
    if spot == winner:
        return amount * PAYS[spot] * (100 - COMMISSION[spot]) // 100
    return 0 if winner == "tie" else -amount


def start(rules: Rules, chance: Chance) -> State:
    return State(rules, Felt(), new_shoe(rules.decks))


def deal(state: State, chance: Chance, out: Out) -> State:
    coup, shoe = _play(state.shoe, chance, out)
    out.append(Dealt(coup))
    felt, winner = state.felt, coup.winner
    detail = f"{' '.join(coup.player)} / {' '.join(coup.banker)}"
    for place in state.felt.places:
        if place.bets:
            out.append(Decided(place.seat, place.bets, winner))
            staked = sum([chips.amount for chips in place.bets])
            net = sum([gain(chips.spot, chips.amount, winner) for chips in place.bets])
            felt = settle(felt, place.seat, staked, staked + net, detail, out)
    felt = reopen(felt, f"{winner} {max(last_digit(coup.player), last_digit(coup.banker))}", out)
    shoe = end_round(shoe, state.rules.penetration, out)
    # Only a shuffle, during the coup or after it, keeps the shoe from shrinking.
    shuffled = len(shoe.cards) >= len(state.shoe.cards)
    return State(state.rules, felt, shoe, coup, () if shuffled else (*state.winners, winner))


def _play(shoe: Shoe, chance: Chance, out: Out) -> tuple[Coup, Shoe]:
    cards, shoe = draw(shoe, 4, chance, out)
    player, banker = cards[0::2], cards[1::2]
    if is_natural(last_digit(player), last_digit(banker)):
        return Coup(player, banker), shoe
    third = None
    if player_draws(last_digit(player)):
        card, shoe = draw(shoe, 1, chance, out)
        player, third = player + card, last_digit(card)
    if banker_draws(last_digit(banker), third):
        card, shoe = draw(shoe, 1, chance, out)
        banker += card
    return Coup(player, banker), shoe


def view(state: State, seat: Seat | None) -> View:
    number, purse = (seat.number, seat.purse) if seat else (None, 0)
    return View(state.rules, state.felt, number, purse, state.coup, state.winners, len(state.shoe.cards))


def offers(view: View) -> list[Offer]:
    return betting_offers(view, Spots(view.rules))


DEALER = Dealer[State](deal=deal, layout=lambda state: Spots(state.rules))
