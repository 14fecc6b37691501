"""Seeded random play, which every check watches."""

import copy
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from gamehall.kit.chance import Chance
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Refusal
from gamehall.lab.sandbox import Sandbox

STEPS = 120
SEEDS = (0, 1, 2)

Disguise = Callable[[Any, int | None, Chance], Any]


def require(holds: object, cause: str) -> None:
    """An `assert` would be skipped under `python -O`."""
    if not holds:
        raise AssertionError(cause)


class Move(NamedTuple):
    """A line that is about to be played."""

    table: Sandbox
    seat: int
    line: str

    def play(self) -> Sandbox:
        reply = self.table.play(self.line, self.seat)
        require(reply.ok, f'"{self.line}" is on offer, but was refused: {reply.text}')
        return self.table

    def forked(self) -> "Move":
        """The same move at a copy of the table."""
        twin, table = copy.copy(self.table), self.table
        twin.chance, twin.records, twin.seated = (
            copy.deepcopy(table.chance),
            {**table.records},
            {*table.seated},
        )
        return self._replace(table=twin)


@dataclass
class Subject:
    """A game under one check."""

    game: AnyGame
    rules: Mapping[str, object]
    disguise: Disguise | None
    _table: str = ""
    _lines: list[str] = field(default_factory=list)

    def moves(self, seeds: Sequence[int] = SEEDS, kind: type[Sandbox] = Sandbox) -> Iterator[Move]:
        """Each is played once the loop's body has seen it. A game that ends is followed by another."""
        for seed in seeds:
            random, table = Random(seed), self._sit_down(seed, kind)
            for step in range(STEPS):
                if self.game.over(table.state) or not people(table):
                    table = self._sit_down(seed + 6 * (step + 1), kind)
                seat = random.choice(people(table))
                move = Move(table, seat, _choose(table, seat, random))
                self._lines.append(f"{seat}: {move.line}")
                yield move
                move.play()

    def where(self) -> str:
        """Enough to play up to the fault in a sandbox."""
        if not self._table:
            return "No table had been opened."
        return f"In {self._table}, at the last of these lines: {self._lines}"

    def _sit_down(self, seed: int, kind: type[Sandbox]) -> Sandbox:
        seating, usual = self.game.seating, self.game.rehearsal.seats
        seats = 1 if seating.item else min(seating.seats, max(usual, 1 + seed % 3))
        try:
            return self._open(kind, seats, seed)
        except Refusal:  # A game may seat fewer under some rules than its table holds.
            return self._open(kind, usual, seed)

    def _open(self, kind: type[Sandbox], seats: int, seed: int) -> Sandbox:
        purse = (10_000, 300)[seed % 2]
        self._table = f"Sandbox(game, rules={dict(self.rules)}, seats={seats}, purse={purse}, seed={seed})"
        self._lines = []
        return kind(self.game, rules=self.rules, seats=seats, seed=seed, purse=purse)


def people(table: Sandbox) -> list[int]:
    return sorted(table.seated - table.bots)


def _choose(table: Sandbox, seat: int, random: Random) -> str:
    """A word first, so that a hundred bets do not crowd out the one roll."""
    offers = table.game.offers(table.view(seat))
    if not offers or random.random() <= (0.5 if table.game.seating.kind == "arena" else 0.1):
        return "wait"
    word = random.choice(sorted({offer.line.split()[0] for offer in offers}))
    offer = random.choice([offer for offer in offers if offer.line.split()[0] == word])
    amount = random.choice([offer.low, offer.low, min(offer.high, offer.low + 9 * offer.step), offer.high])
    return f"{offer.line} {amount}" if offer.high else offer.line
