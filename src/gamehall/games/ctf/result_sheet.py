"""What a step of a flag game adds to its result sheet."""

from collections.abc import Iterator, Mapping

from gamehall.games.ctf.flags import FlagNews
from gamehall.games.ctf.state import State
from gamehall.kit.arena.model import SECOND
from gamehall.kit.arena.result_sheet import deaths
from gamehall.kit.engine.result_sheet import Deed
from gamehall.kit.events import Out


def deeds(state: State, out: Out, names: Mapping[int, str]) -> Iterator[Deed]:
    yield from deaths(state.fight, out, names)
    for event in out:
        if isinstance(event, FlagNews) and event.what == "captured":
            yield Deed(state.fight.tick // SECOND, "captured", names[event.seat])
