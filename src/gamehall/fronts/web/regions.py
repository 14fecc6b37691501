"""A region of the page as it is to look, and the patch that brings an earlier look up to it."""

from collections.abc import Iterable
from itertools import count
from typing import Any

import msgspec

from gamehall.fronts.web.painter import paint
from gamehall.kit.drawing import Part

encode = msgspec.json.Encoder().encode
_serials = count(1)


class Region:
    """Pages that show the same are given the same one, so that each patch is made once for them all."""

    __slots__ = ("_patches", "_style", "parts", "serial")

    def __init__(self, parts: Iterable[Part], language: str, root: str, chips: bool = False) -> None:
        self.parts = {part.id: part for part in parts}
        self.serial, self._style = next(_serials), (language, root, chips)
        self._patches: dict[int, msgspec.Raw | None] = {self.serial: None}

    def patch(self, before: "Region | None") -> msgspec.Raw | None:
        """`order` if the list of parts has changed, and `html` for each part that has; or None."""
        since = before.serial if before else 0
        if since not in self._patches:
            old, patch = before.parts if before else {}, dict[str, Any]()
            if before is None or list(old) != list(self.parts):
                patch["order"] = list(self.parts)
            if html := {
                id: (part.macro, paint(part, *self._style))
                for id, part in self.parts.items()
                if (known := old.get(id)) is not part and known != part
            }:
                patch["html"] = html
            self._patches[since] = msgspec.Raw(encode(patch)) if patch else None
        return self._patches[since]
