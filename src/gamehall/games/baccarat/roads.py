"""The two scoreboards of a shoe: the bead plate and the big road."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from gamehall.games.baccarat.rules import Spot

ROWS = 6


class Mark(Struct, frozen=True):
    column: int
    row: int
    winner: Spot
    ties: int = 0
    """On the big road: the ties that are noted on this mark."""


def bead_plate(winners: Sequence[Spot]) -> list[Mark]:
    """A bead for every coup, down each column and then on to the next."""
    return [Mark(*divmod(number, ROWS), winner) for number, winner in enumerate(winners)]


def streaks(winners: Sequence[Spot]) -> list[tuple[Spot, int]]:
    """Each run of wins for one hand, with its length. A tie does not break a run."""
    return [(winner, len(list(run))) for winner, run in groupby(each for each in winners if each != "tie")]


def big_road(winners: Sequence[Spot]) -> list[Mark]:
    """A column for every streak. One that meets the bottom or an older mark turns right: the dragon's tail.

    A tie is noted on the mark before it, and ties that open the shoe on the first mark.
    """
    marks: list[Mark] = []
    taken: set[tuple[int, int]] = set()
    head = 0
    for winner, length in streaks(winners):
        while (head, 0) in taken:
            head += 1
        column, row = head, 0
        for _win in range(length):
            marks.append(Mark(column, row, winner))
            taken.add((column, row))
            if column == head and row + 1 < ROWS and (column, row + 1) not in taken:
                row += 1
            else:
                column += 1
    if not marks:
        return [Mark(0, 0, "tie", len(winners))] if winners else []
    wins = 0
    for winner in winners:
        if winner == "tie":
            at = max(wins - 1, 0)
            marks[at] = replace(marks[at], ties=marks[at].ties + 1)
        else:
            wins += 1
    return marks


def newest(marks: Sequence[Mark], columns: int) -> tuple[Mark, ...]:
    """A board that is full moves left, so that its latest columns stay in sight."""
    hidden = max([0, *(mark.column + 1 - columns for mark in marks)])
    return tuple(replace(mark, column=mark.column - hidden) for mark in marks if mark.column >= hidden)
