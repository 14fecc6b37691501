"""The board and the chalkboard in the browser, as parts for `table.html`."""

from collections.abc import Iterator

from msgspec import Struct

from gamehall.games.darts import words
from gamehall.games.darts.aim import sensible
from gamehall.games.darts.board import BEDS, NUMBERS, RINGS, SECTOR, TARGETS, Point, Ring, bed_in, point_at
from gamehall.games.darts.rules import BOTS, SEATS
from gamehall.games.darts.scoring import CRICKET, Rules, needs_double_in
from gamehall.games.darts.state import Thrower, View
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Line, Messages, Text
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

draw = Drawing(__package__)

AGAINST = {
    BOTS["novice"]: _("Play a novice"),
    BOTS["regular"]: _("Play a regular"),
    BOTS["champion"]: _("Play a champion"),
}
_NUMBER_RADIUS = 192


class Face(Struct, frozen=True, cache_hash=True):
    """The board as SVG, whose y runs downward."""

    beds: tuple[tuple[str, Text, str, str], ...]
    """Each bed's name, its name in words, its style and its outline."""
    numbers: tuple[tuple[int, str, str], ...]


def _at(radius: float, degrees: float) -> tuple[str, str]:
    x, y = point_at(radius, degrees)
    return f"{x:.1f}", f"{-y:.1f}"


def _outline(ring: Ring, sector: int) -> str:
    inner, outer = ring.inner, ring.outer
    if ring.bull:
        return f"M0 {outer}a{outer} {outer} 0 0 1 0 {-2 * outer}a{outer} {outer} 0 0 1 0 {2 * outer}"
    a, b, c, d = (
        " ".join(_at(radius, (sector + side) * SECTOR))
        for radius, side in ((outer, -0.5), (outer, 0.5), (inner, 0.5), (inner, -0.5))
    )
    return f"M{a}A{outer} {outer} 0 0 1 {b}L{c}A{inner} {inner} 0 0 0 {d}Z"


def _face() -> Face:
    beds = []
    # From the outside in, since the bulls are discs.
    for ring in reversed(RINGS[:-1]):
        for sector in range(1 if ring.bull else len(NUMBERS)):
            if ring.bull:
                style = "black" if ring.times == 2 else "red"
            else:
                style = (("black", "white") if ring.times == 1 else ("red", "green"))[sector % 2]
            name = bed_in(ring, sector).name
            beds.append((name, words.bed_name(name), style, _outline(ring, sector)))
    numbers = tuple((number, *_at(_NUMBER_RADIUS, sector * SECTOR)) for sector, number in enumerate(NUMBERS))
    return Face(tuple(beds), numbers)


FACE = _face()
PICTURE = draw("picture", "picture", FACE)
_BOARD = draw("board", "board", FACE)
_TARGETS = tuple(
    (name, words.bed_name(name))
    for name in sorted(TARGETS, key=lambda name: (-BEDS[name].number, -BEDS[name].times))
)


def parts(view: View, reader: Reader) -> Iterator[Part]:
    word, target = "cork" if view.phase == "cork" else "throw", sensible(view)
    yield _BOARD
    yield draw("darts", "darts", view.board)
    yield draw("title", "title", words.title(view), words.status(view, reader))
    cricket = view.rules.game == "cricket" and view.phase != "practice"
    heads = tuple(map(words.cricket_name, CRICKET)) if cricket else ()
    rows = tuple(_row(view, player, reader) for player in view.players)
    yield draw("scores", "scores", heads, view.phase == "practice", rows)
    if view.seat is None:
        return
    if view.phase in ("gathering", "over"):
        bots = tuple((bot, words.BOT_NAMES[level]) for bot, level in BOTS.items())
        room = sum(not player.gone for player in view.players) < SEATS
        yield draw("controls", "between_games", view.phase == "over", bots, room)
        return
    yield draw("sight", "sight", word, view.my_throw, view.sigma, TARGETS[target])
    in_hand = 0 if not view.my_throw else 1 if view.phase == "cork" else view.in_hand
    yield draw("controls", "throwing", word, in_hand, target, words.bed_name(target))
    steadiness = words.steadiness(view.sigma)
    yield draw("targets", "targets", word, view.my_throw, _TARGETS, steadiness, view.phase == "practice")


def _row(view: View, player: Thrower, reader: Reader) -> tuple[Thrower, Line, Line, str]:
    note: Line = words.BOT_NAMES.get(player.bot, "")
    if player.gone:
        note = _("gone")
    elif view.phase == "playing" and needs_double_in(view.rules, player.left):
        note = _("a double opens")
    elif view.phase == "playing" and player.left <= 0:
        note = _("a double wins")
    mark = "up" if player.seat == view.current else "winner" if player.seat == view.winner else ""
    return player, words.name_of(player, reader), note, mark


def lobby(rules: Rules, waiting: tuple[tuple[Text, int], ...]) -> Iterator[Part]:
    yield _BOARD
    bots = tuple((bot, AGAINST[level]) for bot, level in BOTS.items())
    yield draw("choices", "choices", rules, bots, waiting)


def heat(image: str, reach: int, best: Point, scale: tuple[tuple[int, int, int], ...], label: Text) -> Part:
    return draw("heat", "heat", FACE, image, reach, best, scale, label)
