"""The short way to play well. Each tip is a sentence with the play that it means, so it can be tested."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gamehall.games.tavern.rules import Play, Rules, View, plays
from gamehall.kit.text import Messages, Text
from gamehall.kit.totals import VALUE, count

_ = Messages(__package__)


class Spot(NamedTuple):
    """What a player takes in at a glance."""

    total: int
    soft: bool
    showing: int
    """The dealer's face-up cards, with aces as 1."""
    drew: bool
    stayed: bool
    may_double: bool


@dataclass(frozen=True)
class Tip:
    text: Text
    play: Callable[[Spot], Play | None]
    """None where it has nothing to say."""
    turns: str | None = None
    """The one rule for turns under which it holds, if not under both."""


def _double(hard: Mapping[int, range], soft: range, soft_against: range) -> Callable[[Spot], Play | None]:
    """`hard` gives the dealer's cards against which each total is doubled, with the ace as 1."""

    def play(spot: Spot) -> Play | None:
        against = (soft_against if spot.total in soft else ()) if spot.soft else hard.get(spot.total, ())
        return "double down" if spot.may_double and spot.showing in against else None

    return play


def _hit_soft(spot: Spot) -> Play | None:
    return "hit" if spot.soft and spot.total <= (18 if spot.showing >= 9 else 17) else None


def _hit_below(total: int, spot: Spot) -> Play:
    return "hit" if spot.total < total else "stay"


# The first that has something to say decides.
TIPS = (
    Tip(
        _(
            "Double down on 11 against an ace or 2 to 8, on 10 against 2 to 7, and on 9, soft 17 or soft 18 "
            "against 3 to 6."
        ),
        _double({11: range(1, 9), 10: range(2, 8), 9: range(3, 7)}, range(17, 19), range(3, 7)),
        "alternate",
    ),
    Tip(
        _(
            "Double down on any 11, on 10 against 2 to 9, on 9 against 2 to 6, and on soft 13 to 18 "
            "against 4 to 6."
        ),
        _double({11: range(1, 11), 10: range(2, 10), 9: range(2, 7)}, range(13, 19), range(4, 7)),
        "whole",
    ),
    Tip(_("Hit a soft 17 or less, which cannot bust, and a soft 18 if he shows 9 or more."), _hit_soft),
    Tip(
        _("If he shows 15 or more, hit until you have 18 and are 2 ahead of what he shows."),
        lambda s: _hit_below(min(21, max(18, s.showing + 2)), s) if s.showing >= 15 else None,
        "alternate",
    ),
    Tip(
        _("Once he stays he has at least 17 and cannot bust, so hit until you have 18."),
        lambda s: _hit_below(18, s) if s.stayed else None,
        "alternate",
    ),
    Tip(
        _("Once he has drawn, hit until you have 13 if he shows up to 6, 15 if 8 to 12, and otherwise 17."),
        lambda s: (
            _hit_below(13 if s.showing <= 6 else 15 if 8 <= s.showing <= 12 else 17, s) if s.drew else None
        ),
        "alternate",
    ),
    Tip(
        _("Against a lone 2 to 6, hit until you have 13. Against any other card, hit until you have 17."),
        lambda s: _hit_below(13 if 2 <= s.showing <= 6 else 17, s),
    ),
)


def tips(rules: Rules) -> list[Tip]:
    return [tip for tip in TIPS if tip.turns in (None, rules.turns)]


def follow(view: View) -> tuple[Tip, Play]:
    """The tip that decides this hand, and what it says."""
    shown = [VALUE[card] for card in view.dealer if card]
    spot = Spot(*count(view.hand), sum(shown), len(shown) > 1, view.stayed, "double down" in plays(view))
    return next((tip, play) for tip in tips(view.rules) if (play := tip.play(spot)))
