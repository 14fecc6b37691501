"""The dealer runs a banked table's rounds. A game says only how one is dealt and decided."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Never

from msgspec.structs import replace
from typing_extensions import TypeVar

from gamehall.kit.banked.betting import (
    Bet,
    Betting,
    Clear,
    Layout,
    Ready,
    change_bets,
    check_ready,
    removable,
)
from gamehall.kit.banked.felt import BankedState, Felt, Place, vacate
from gamehall.kit.chance import Chance
from gamehall.kit.events import Event, Out
from gamehall.kit.game import Clock, Seat, Step
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

S = TypeVar("S", bound=BankedState)
D = TypeVar("D", default=Never)
"""What a seat may decide, at a game that asks anything."""


class Waiting(Event, frozen=True):
    """A seat is ready, and others are still betting."""

    seat: int


class TimedOut(Event, frozen=True):
    seat: int


def _nobody(state: S) -> tuple[int, ...]:
    return ()


def _no_decisions(state: S, seat: Seat, action: object, chance: Chance, out: Out) -> S:
    raise Refusal(_("There is nothing to decide at this table."))


def _no_default(state: S) -> Never:
    raise TypeError("a dealer who waits on a seat needs a default_action")


@dataclass(frozen=True, kw_only=True)
class Dealer(Generic[S, D]):
    deal: Callable[[S, Chance, Out], S]
    """Bets are closed: play up to the first decision, or to the end (`settle`, then `reopen`)."""
    deciding: Callable[[S], tuple[int, ...]] = _nobody
    """The seats that the round waits on."""
    decide: Callable[[S, Seat, D, Chance, Out], S] = _no_decisions
    """Any action but betting, from any seat. It moves to `felt.next_turn()` to start the clock afresh."""
    default_action: Callable[[S], D] = _no_default
    """The action of a seat that has gone or run out of time."""
    layout: Callable[[S], Layout] = lambda state: Layout(state.rules)
    clear_seat: Callable[[S, int], S] = lambda state, seat: state
    """Forget what the seat's last player left, for a newcomer is sitting down."""

    @property
    def asks(self) -> bool:
        """Whether a round can wait on a seat's decision."""
        return self.deciding is not _nobody

    def join(self, state: S, seat: Seat, chance: Chance) -> Step[S]:
        felt = state.felt
        if kept := felt.at(seat.number):  # Back before their bets were played out.
            return replace(state, felt=felt.put(replace(kept, gone=False))), []
        newcomer = Place(seat.number, bool(seat.bot), competing=seat.competing)
        places = sorted((*felt.places, newcomer), key=lambda place: place.seat)
        return replace(self.clear_seat(state, seat.number), felt=replace(felt, places=tuple(places))), []

    def leave(self, state: S, seat: Seat, chance: Chance) -> Step[S]:
        out: Out = []
        felt, layout = state.felt, self.layout(state)
        place = felt.place(seat.number)
        if felt.open and removable(layout, place):
            place = change_bets(layout, place, seat.purse, Clear(), out)
        gone = replace(place, gone=True, ready=False)
        felt = felt.put(gone) if place.bets else vacate(felt, place.seat, out)
        return self._carry_on(replace(state, felt=felt), chance, out), out

    def act(self, state: S, seat: Seat, action: Betting | D, chance: Chance) -> Step[S]:
        out: Out = []
        # Most decisions are words, and testing for str is much quicker than testing for a struct.
        if isinstance(action, str) or not isinstance(action, Betting):
            return self._carry_on(self.decide(state, seat, action, chance, out), chance, out), out
        felt = state.felt
        place = felt.place(seat.number)
        if not felt.open:
            raise Refusal(_("No more bets: wait for this round to end."))
        if type(action) is Ready:
            check_ready(place)
            if not _others_betting(felt, place):
                return self._carry_on(self._begin(state, chance, out), chance, out), out
            felt = felt.put(replace(place, ready=True))
            out.append(Waiting(place.seat))
        elif place.competing and place.ready:
            raise Refusal(_("In a tournament, your bets stand once you are ready."))
        else:
            felt = felt.put(change_bets(self.layout(state), place, seat.purse, action, out))
            if type(action) is Bet:  # More chips never start a round.
                return replace(state, felt=felt), out
        return self._carry_on(replace(state, felt=felt), chance, out), out

    def clock(self, state: S) -> Clock | None:
        felt = state.felt
        if not felt.open:
            return Clock("decision", felt.turn, self.deciding(state))
        if any(place.ready for place in felt.places):
            return Clock("betting", felt.turn, tuple(place.seat for place in felt.places if _betting(place)))
        return None

    def expire(self, state: S, chance: Chance) -> Step[S]:
        out: Out = []
        if state.felt.open:
            state = self._begin(state, chance, out)
        else:
            for seat in self.deciding(state):
                out.append(TimedOut(seat))
                state = self.decide(state, Seat(seat), self.default_action(state), chance, out)
        return self._carry_on(state, chance, out), out

    def _carry_on(self, state: S, chance: Chance, out: Out) -> S:
        """Begin a round if all are ready, and play out the bets of those who have gone."""
        while True:
            felt = state.felt
            for place in felt.places:
                if place.ready or place.gone:
                    break
            else:
                return state
            if felt.open:
                if _others_betting(felt):
                    return state
                state = self._begin(state, chance, out, any(place.ready for place in felt.places))
                continue
            gone = [place.seat for place in felt.places if place.gone and place.seat in self.deciding(state)]
            if not gone:
                return state
            state = self.decide(state, Seat(gone[0]), self.default_action(state), chance, out)

    def _begin(self, state: S, chance: Chance, out: Out, called: bool = True) -> S:
        """Close the bets and deal. Nobody has sat out a round that no seat `called` for."""
        felt = state.felt
        places: tuple[Place, ...] = ()
        for place in felt.places:
            if place.competing:
                place = replace(place, played=place.played + 1)
            if place.bets:
                places += (replace(place, placed=(), last=place.bets, ready=False, idle=0, gain=0),)
            else:
                places += (replace(place, idle=place.idle + (called and not place.bot), gain=0),)
        return self.deal(replace(state, felt=Felt(places, False, felt.turn + 1, felt.recent)), chance, out)


def _betting(place: Place) -> bool:
    """Whether the table waits for this seat. Outside a tournament, it waits for no bot and no empty spot."""
    return (place.competing or (bool(place.bets) and not place.bot)) and not (place.ready or place.gone)


def _others_betting(felt: Felt, besides: Place | None = None) -> bool:
    for place in felt.places:  # noqa: SIM110 (the simulator is here in every round, and any() is slower)
        if place is not besides and _betting(place):
            return True
    return False
