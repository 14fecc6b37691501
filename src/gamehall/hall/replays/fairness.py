"""How often each die face, pocket and rank has come up in this hall, and whether that is ordinary."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from gamehall import games
from gamehall.hall.state.change import Change
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import Table
from gamehall.kit.engine.journal import Journal
from gamehall.kit.events import Out
from gamehall.kit.text import Messages, Text
from gamehall.kit.words.phrases import Number, Percent

_ = Messages(__package__)

FEWEST_EACH = 5
"""With fewer than this to be expected of a face, the test says nothing."""
UNUSUAL, SUSPICIOUS = 0.01, 0.0001

SCOPE = _("Only finished rounds count, and no card of a shoe that is still in play.")
NOTHING_YET = _("No dice, spins or cards have been counted yet.")


def count(c: Change, table: Table, journal: Journal, out: Out) -> dict[str, int]:
    """A round is over. Returns the faces that are held back, since their shoe is still in play."""
    tally = c.game(table).tally
    # A keyed table repeats its chance for every entrant, and must not give it away to the next.
    if tally is None or table.chance:
        return {}
    drawn = [outcome for entry in journal.entries for outcome in entry.outcomes][: tally.first]
    faces = Counter(table.dealt) + Counter(map(tally.face, drawn))
    if tally.shuffle and tally.shuffle not in out:
        return dict(faces)
    enter(c, table, faces)
    return {}


def enter(c: Change, table: Table, faces: dict[str, int]) -> None:
    if faces and table.game in games.NAMES and (tally := c.game(table).tally):
        every = " ".join(tally.faces(table.rules))
        c.writes.tallies += [(tally.kind, every, face, times) for face, times in faces.items()]


class Spread(NamedTuple):
    """One source of chance, whose faces are all equally likely."""

    kind: str
    counts: dict[str, int]

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def expected(self) -> float:
        return self.total / len(self.counts)

    @property
    def chance(self) -> float:
        """That a fair source is at least this uneven, by Pearson's test.

        Cards leave their shoe, which evens them out, so for them it errs towards calling things ordinary.
        """
        misfit = sum((count - self.expected) ** 2 for count in self.counts.values()) / self.expected
        return chi_squared_tail(misfit, len(self.counts) - 1)

    @property
    def flagged(self) -> bool:
        return self.expected >= FEWEST_EACH and self.chance < SUSPICIOUS

    @property
    def title(self) -> Text:
        total, size = Number(self.total), len(self.counts)
        if self.kind == "dice":
            return _("Dice: {total} thrown", total=total)
        if self.kind == "pockets":
            return _("The wheel of {size} pockets: {total} spun", size=size, total=total)
        return _("Packs of {size} ranks: {total} dealt", size=size, total=total)

    @property
    def verdict(self) -> Text:
        if self.expected < FEWEST_EACH:
            return _("That is too few to judge by.")
        if self.flagged:
            return _(
                "This is not ordinary: fair chance is so uneven less than once in {many} times, and the host "
                "should look into it.",
                many=Number(1 / SUSPICIOUS),
            )
        if self.chance < UNUSUAL:
            return _(
                "This is unusual, but it happens: fair chance is so uneven about once in {many} times.",
                many=Number(1 / self.chance),
            )
        return _(
            "The differences are ordinary: fair chance is at least this uneven {often} of the time.",
            often=Percent(self.chance, 0),
        )


def chi_squared_tail(value: float, freedom: int) -> float:
    """Exact for whole degrees of freedom: each two more add one term to those of one or two."""
    half = value / 2
    if half <= 0:
        return 1.0
    tail = math.erfc(math.sqrt(half)) if freedom % 2 else 0.0
    powers = [(freedom % 2) / 2 + step for step in range(freedom // 2)]
    return tail + sum(math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)


def _in_order(faces: str) -> list[str]:
    listed = faces.split()
    return (
        sorted(listed, key=lambda face: (int(face), len(face)))
        if faces.replace(" ", "").isdigit()
        else listed
    )


def spreads(reads: Reads) -> Iterator[Spread]:
    found = defaultdict[tuple[str, str], Counter[str]](Counter)
    for kind, faces, face, times in reads.rounds.tallies():
        found[kind, faces][face] = times
    for (kind, faces), counts in sorted(found.items()):
        yield Spread(kind, {face: counts[face] for face in _in_order(faces)})
