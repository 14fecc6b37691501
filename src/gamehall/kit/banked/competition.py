"""A banked table in a tournament: who is waited for, who is out, and what the absent do."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from gamehall.kit.banked.dealer import D, Dealer, S
from gamehall.kit.banked.felt import BankedState, BankedView, Limits
from gamehall.kit.competition import Competition, Duplicate, Wagering
from gamehall.kit.game import Offer
from gamehall.kit.words.money import GOLD

_QUIET = ("decline", "stand", "deal", "roll", "spin")
"""The first of these that is on offer stakes nothing more."""


def competition(
    dealer: Dealer[S, D], offers: Callable[[Any], Sequence[Offer]], spot: str = "", daily: bool = False
) -> Competition[Any, S, Any]:
    """`spot` is where the absent bet, at a table that has several."""

    def waits_on(state: S) -> tuple[int, ...]:
        if not state.felt.open:
            return dealer.deciding(state)
        places = [place for place in state.felt.places if not place.gone]
        first = _played(state) % len(places) if places else 0
        return tuple(place.seat for place in places[first:] + places[:first] if not place.ready)

    def quiet(view: BankedView) -> str:
        offered = offers(view)
        lines = {offer.line: offer.example for offer in offered}
        bets = [offer.line for offer in offered if offer.high]
        return next(lines[line] for line in (*_QUIET, f"bet {spot}".rstrip(), *bets) if line in lines)

    return Competition(
        duplicate=Duplicate(rules=_fresh_shoe, daily=daily, judged=daily),
        wagering=Wagering(
            smallest=lambda rules: rules.min_bet * GOLD, played=_played, waits_on=waits_on, quiet=quiet
        ),
        night={},
    )


def _played(state: BankedState) -> int:
    return max((place.played for place in state.felt.places), default=0)


def _fresh_shoe(rules: Limits) -> Limits:
    return replace(rules, penetration=0.0) if hasattr(rules, "penetration") else rules
