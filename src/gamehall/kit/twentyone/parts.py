"""The drawn parts of a table for one."""

from gamehall.kit.banked.felt import BankedView
from gamehall.kit.banked.parts import SCRIPT
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Line
from gamehall.kit.totals import count
from gamehall.kit.twentyone.table import SEAT, Seen
from gamehall.kit.twentyone.words import RESULTS
from gamehall.kit.words.reader import Reader

draw = Drawing(__package__)

ASSETS = (draw.asset("table.css"), SCRIPT)


def hand(id: str, name: Line, cards: Seen, note: Line = "") -> Part:
    """With a card face down, the total shown is that of the others."""
    points, soft = count([card for card in cards if card])
    return draw(id, "solo_hand", name, cards, points, soft and points < 21, note)


def verdict(view: BankedView, text: Line) -> Part:
    """What the table waits for; or between hands, why the last one ended and what it won or lost."""
    place = view.felt.at(SEAT)
    gain = place.gain if place and view.felt.open and view.felt.recent else None
    return draw("verdict", "solo_verdict", text, gain)


def record(view: BankedView, reader: Reader) -> Part:
    place = view.felt.at(SEAT)
    results = tuple((result, RESULTS[result]) for result in view.felt.recent)
    name, mine = reader.name(SEAT), view.seat is not None
    return draw("record", "solo_record", name, mine, place.net if place else 0, results)
