"""The map in text."""

from collections.abc import Sequence

from gamehall.kit.arena.ground import COMPASS, position, square
from gamehall.kit.arena.sight import Landmark, Scene
from gamehall.kit.text import Lines, Picture
from gamehall.kit.words.phrases import Tint
from gamehall.kit.words.reader import Reader

NEARBY = (3, 1)
"""The squares that the small map shows to each side, and above and below."""
ARROWS = {"north": "^", "south": "v", "east": ">", "west": "<"}
CELL = 4


def sketch(scene: Scene, reader: Reader, landmarks: Sequence[Landmark], whole: bool) -> Lines:
    chart = scene.chart
    columns, rows = range(chart.width), range(chart.height)
    if not whole:
        (x, y), (across, down) = position(scene.fighter.room), NEARBY
        columns, rows = columns[max(0, x - across) : x + across + 1], rows[max(0, y - down) : y + down + 1]
    marks = {landmark.room: Tint("Y", landmark.letter) for landmark in landmarks if landmark.letter}
    marks |= {seen.room: Tint("G", "&") for seen in scene.sightings if not scene.is_foe(seen.seat)}
    marks |= {seen.room: Tint("R", "!") for seen in scene.sightings if scene.is_foe(seen.seat)}
    marks |= {scene.me.room: Tint("W", "@")} if scene.me else {}

    # The canvas has a margin of one all round, for the exits that lead out of the picture.
    canvas = [[" "] * (CELL * len(columns) + 1) for _row in range(2 * len(rows) + 1)]
    for row, y in enumerate(rows):
        for column, x in enumerate(columns):
            name, line, middle = square(x, y), 2 * row + 1, CELL * column + 2
            room = chart.at.get(name)
            if room is None and name not in chart.entries and name not in marks:
                continue
            mark = reader.voice.say(marks.get(name) or (room.terrain.glyph if room else "?"))
            canvas[line][middle - 1 : middle + 2] = ["[", mark, "]"] if room else [" ", mark, " "]
            for exit in room.exits if room else ():
                if exit.direction in COMPASS:
                    east, south = COMPASS[exit.direction]
                    plain = "-" if east else "|"
                    link = (
                        ARROWS[exit.direction] if exit.way == "door" else plain if exit.way == "walk" else ":"
                    )
                    canvas[line + south][middle + 2 * east] = link
    yield Picture("    " + "   ".join(square(x, 0)[0] for x in columns))
    for line, cells in enumerate(canvas):
        if any(cell != " " for cell in cells):
            label = rows[line // 2] + 1 if line % 2 else ""
            yield Picture(f"{label:>2}{''.join(cells)}".rstrip())
