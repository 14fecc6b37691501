"""A game's own table on a page with an address: what `viewer.html` needs to draw it."""

from collections.abc import Sequence
from typing import Any

import msgspec
from markupsafe import Markup

from gamehall.fronts.web import assets, guards
from gamehall.fronts.web.painter import paint
from gamehall.hall.api import Settings
from gamehall.kit.drawing import Part
from gamehall.kit.engine.replay import Sight
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Voice

STYLES = (
    *(f"fronts/web/static/{name}.css" for name in ("base", "pieces")),
    *(f"fronts/web/pages/rounds/{name}.css" for name in ("viewer", "charts")),
)
_IN_A_SCRIPT = str.maketrans({"<": "\\u003c"})
"""So that nothing in a page's data can end the element that holds it."""


def drawn(game: AnyGame, sights: Sequence[Sight], voice: Voice, settings: Settings) -> dict[str, Any]:
    """Each part is sent once, however many frames it lies in."""
    places: dict[Part, int] = {}
    frames = [
        [places.setdefault(part, len(places)) for part in game.parts(sight.view, sight.reader(voice))]
        for sight in sights
    ]
    parts = [
        (part.id, part.macro, paint(part, voice.language, guards.root(settings), voice.chips))
        for part in places
    ]
    table = msgspec.json.encode({"parts": parts, "frames": frames}).decode().translate(_IN_A_SCRIPT)
    return {
        "game": game.name,
        "table": Markup(table),
        "styles": (*STYLES, *assets.styles_of([game.name])),
    }
