"""The handheld in the browser, as parts for `table.html`."""

from collections.abc import Iterator

from msgspec import Struct

from gamehall.games.fnargh import card, words
from gamehall.games.fnargh.rules import View
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Text
from gamehall.kit.words.reader import Reader

draw = Drawing(__package__)


class Box(Struct, frozen=True):
    category: str
    name: Text
    worth: Text
    face: int | None
    filled: bool
    points: int | None
    """What it holds, or would score now; None while it is empty and no dice lie."""


def parts(view: View, reader: Reader) -> Iterator[Part]:
    playing = view.seat is not None
    can_place = playing and bool(view.dice)
    yield draw("status", "status", words.status(view), view.score)
    yield draw("tray", "tray", view.dice, view.throws, view.held, view.round, view.rerolls_left, playing)
    if playing:
        yield draw("controls", "controls", bool(view.dice), view.rerolls_left, len(view.held), view.full)
    upper = (card.upper_total(view.boxes), card.UPPER_TARGET, view.upper_bonus, card.UPPER_BONUS)
    yield draw("upper", "upper", _boxes(view, *card.UPPER), can_place, *upper)
    pending = card.bonus_fnargh(view.boxes, view.dice) if view.dice else 0
    yield draw("lower", "lower", _boxes(view, *card.LOWER), can_place, view.bonus_fnargh, pending)
    entries = tuple(
        (words.entrant(entry, reader), entry, words.progress(entry), playing and entry.seat == view.seat)
        for entry in view.standings
    )
    yield draw("contest", "contest", entries, playing, view.full)


def _boxes(view: View, *categories: str) -> tuple[Box, ...]:
    return tuple(
        Box(
            category,
            words.NAMES[category],
            words.worth(category),
            card.UPPER.get(category),
            category in view.boxes,
            view.boxes.get(category, card.points(category, view.dice) if view.dice else None),
        )
        for category in categories
    )
