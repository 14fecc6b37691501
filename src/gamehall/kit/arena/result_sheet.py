"""What a step of a fight adds to its result sheet."""

from collections.abc import Iterator, Mapping

from gamehall.kit.arena.events import Slain
from gamehall.kit.arena.model import SECOND, Fight
from gamehall.kit.engine.result_sheet import Deed
from gamehall.kit.events import Out


def deaths(fight: Fight, out: Out, names: Mapping[int, str]) -> Iterator[Deed]:
    for event in out:
        if isinstance(event, Slain):
            yield Deed(fight.tick // SECOND, "fell", names[event.seat], names.get(event.killer, ""))
