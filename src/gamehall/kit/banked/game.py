"""What a banked table's dealer and shoe bring to its `Game`."""

from collections.abc import Callable, Mapping
from typing import Generic, TypedDict

from gamehall.kit.analysis.tally import Tally
from gamehall.kit.banked.betting import Betting
from gamehall.kit.banked.dealer import D, Dealer, S
from gamehall.kit.banked.shoe import Shuffled
from gamehall.kit.banked.words import explain_clocks
from gamehall.kit.cards import RANKS
from gamehall.kit.chance import Chance
from gamehall.kit.game import Clock, Seat, Seating, Step
from gamehall.kit.text import Lines

ABSENCE = {"absence": 3600.0}
SHOE = Tally[object]("ranks", lambda rules: RANKS, shuffle=Shuffled())
"""For `Game.tally`: whole decks, whose cards all lie face up by the end of their round."""


class DealerFields(TypedDict, Generic[S, D]):
    seating: Seating
    join: Callable[[S, Seat, Chance], Step[S]]
    leave: Callable[[S, Seat, Chance], Step[S]]
    act: Callable[[S, Seat, Betting | D, Chance], Step[S]]
    turn: Callable[[S], int]
    in_round: Callable[[S], bool]
    clock: Callable[[S], Clock | None]
    clocks: Mapping[str, float]
    expire: Callable[[S, Chance], Step[S]]
    explain_clocks: Callable[[Mapping[str, float]], Lines]


def dealer_fields(dealer: Dealer[S, D], seats: int) -> DealerFields[S, D]:
    """Fields for `Game(..., **dealer_fields(DEALER, SEATS))`."""
    return DealerFields(
        seating=Seating(seats=seats, absence="absence"),
        join=dealer.join,
        leave=dealer.leave,
        act=dealer.act,
        turn=lambda state: state.felt.turn,
        in_round=lambda state: not state.felt.open,
        clock=dealer.clock,
        clocks={"betting": 20.0, **({"decision": 30.0} if dealer.asks else {}), **ABSENCE},
        expire=dealer.expire,
        explain_clocks=explain_clocks,
    )
