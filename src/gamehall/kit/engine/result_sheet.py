"""A fight is too quick for a journal. It keeps a result sheet: who captured, who slew whom, and when."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec import Struct

from gamehall.kit.text import Messages, Text
from gamehall.kit.words.phrases import Clockface

_ = Messages(__package__)

MOST_DEEDS = 500
"""An arena that stands open for long keeps only the latest."""


class Deed(Struct, frozen=True, array_like=True):
    seconds: int
    """Since the fight began."""
    what: Literal["captured", "fell"]
    who: str
    by: str = ""
    """Who slew them, unless the arena did."""

    @property
    def when(self) -> Clockface:
        return Clockface(self.seconds)

    @property
    def words(self) -> Text:
        if self.what == "captured":
            return _("{name} captures the flag.", name=self.who)
        if self.by:
            return _("{killer} slays {name}.", killer=self.by, name=self.who)
        return _("The arena kills {name}.", name=self.who)


def pack(sheet: Sequence[Deed]) -> bytes:
    return msgspec.json.encode(sheet)


def unpack(packed: bytes) -> list[Deed]:
    """Raises `ValueError` if it is damaged."""
    return msgspec.json.decode(packed, type=list[Deed])
