"""Neither a view nor an event shows what is hidden."""

import copy

from gamehall.kit.cards import Card
from gamehall.kit.chance import Chance
from gamehall.kit.words.narration import visible
from gamehall.lab.sandbox import Sandbox
from gamehall.testing.play import Disguise, Subject, require

DRAWS_CHANGED = 8


def check_secrets(subject: Subject) -> None:
    if subject.disguise:
        _check_views(subject, subject.disguise)
    _check_events(subject)


def _viewers(table: Sandbox) -> list[int]:
    return [0, *sorted(table.seated)[:3]]


def _who(viewer: int) -> str:
    return f"seat {viewer}" if viewer else "a watcher"


def _check_views(subject: Subject, disguise: Disguise) -> None:
    chance, disguised = Chance(0), False
    for table, _seat, _line in subject.moves():
        for viewer in _viewers(table):
            twin = copy.copy(table)
            twin.state = disguise(table.state, viewer or None, chance)
            disguised |= twin.state != table.state
            if (seen := table.view(viewer)) != (other := twin.view(viewer)):
                raise AssertionError(f"{_who(viewer)} sees what is hidden: {seen}, but in disguise {other}")
    require(disguised, "disguise never changed a state")


class _OneDrawOff(Chance):
    """Draws what `chance` would have drawn, except for one card or die."""

    def __init__(self, chance: Chance, which: int) -> None:
        super().__init__(0)
        self.random, self.which = copy.deepcopy(chance.random), which

    def card(self, cards: bytes, dealers: bool = False) -> tuple[Card, bytes]:
        self.which -= 1
        return super().card(cards[::-1] if self.which == -1 else cards)

    def die(self, *position: int) -> int:
        self.which -= 1
        face = super().die()
        return face % 6 + 1 if self.which == -1 else face


def _check_events(subject: Subject) -> None:
    """Where another card leaves someone's view as it was, it must leave their events as they were."""
    for move in subject.moves((1, 2)):
        played = move.forked().play()
        for which in range(DRAWS_CHANGED):
            other = move.forked()
            other.table.chance = chance = _OneDrawOff(move.table.chance, which)
            changed = other.play()
            if chance.which >= 0:
                break
            for viewer in _viewers(move.table):
                told, retold = (visible(table.out, viewer or None) for table in (played, changed))
                if changed.view(viewer) == played.view(viewer) and told != retold:
                    raise AssertionError(f"{_who(viewer)} is told what their view hides: {told}, or {retold}")
