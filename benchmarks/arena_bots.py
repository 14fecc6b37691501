"""Seeded matches between arena bots: is the flag arena fair, and does play count for more than level?

Usage: python -m benchmarks.arena_bots [flags|duels] [GAMES]
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from typing import Any

from msgspec.structs import replace

from gamehall import games
from gamehall.games.challenge.arenas import HUNTS
from gamehall.games.challenge.words import cue as duel_cue
from gamehall.games.ctf.cues import cue as flag_cue
from gamehall.kit.arena.model import SECOND
from gamehall.kit.chance import Chance
from gamehall.kit.events import Out
from gamehall.kit.game import AnyGame, Seat
from gamehall.kit.text import Voice
from gamehall.kit.words.reader import Reader

FAIR = 2
NOVICE = 0
"""In place of a skill: a player who does what `hint` says, once every `NOVICE_PACE` ticks."""
NOVICE_PACE = 6
CUES = {"challenge": duel_cue, "ctf": flag_cue}
TEAM_SIZES = range(2, 10)
DUELS = {
    "fair against fair": ((2, 61), (2, 61)),
    "fair against easy": ((2, 61), (1, 61)),
    "hard against fair": ((3, 61), (2, 61)),
    "hints against easy": ((NOVICE, 61), (1, 61)),
    "hints against fair": ((NOVICE, 61), (2, 61)),
    "hints against hard": ((NOVICE, 61), (3, 61)),
    "fair against fair, 30 levels up": ((2, 61), (2, 91)),
    "fair against easy, 30 levels up": ((2, 61), (1, 91)),
    "hard against easy, 30 levels up": ((3, 61), (1, 91)),
    "hard against fair, 30 levels up": ((3, 61), (2, 91)),
}


def match(name: str, seed: int, bots: Sequence[tuple[int, int]], **rules: Any) -> Iterator[tuple[Any, Out]]:
    """Each tick of a game between bots, given as (skill, level). They sit as people, to keep their levels."""
    game, chance = games.load(name), Chance(seed)
    seats = [Seat(number, f"Bot{number}", level) for number, (_skill, level) in enumerate(bots, 1)]
    state = game.start(replace(game.rules(), **rules), chance)
    for seat in seats:
        state, _out = game.join(state, seat, chance)
    assert game.bot
    while not game.over(state):
        for seat, (skill, _level) in zip(seats, bots, strict=True):
            if skill == NOVICE:
                state = follow_hint(game, state, seat, chance)
                continue
            while line := game.bot.play(view := game.view(state, seat), skill, chance):
                state, _out = game.act(state, seat, game.parse(line, view), chance)
        state, out = game.expire(state, chance)
        yield state, out


def follow_hint(game: AnyGame, state: Any, seat: Seat, chance: Chance) -> Any:
    if state.fight.tick % NOVICE_PACE or state.fight.fighters[seat.number].orders:
        return state
    view = game.view(state, seat)
    if line := CUES[game.name](view, Reader(Voice(), seat.number, {})).line:
        return game.act(state, seat, game.parse(line, view), chance)[0]
    return state


def final(ticks: Iterator[tuple[Any, Out]]) -> Any:
    for state, _out in ticks:  # noqa: B007
        pass
    return state


def flags(count: int) -> None:
    ends: dict[int, list[Any]] = {size: [] for size in TEAM_SIZES}
    for seed in range(count):
        size = TEAM_SIZES[seed % len(TEAM_SIZES)]
        ends[size].append(final(match("ctf", seed, [(FAIR, 61)] * 2 * size, players=size)))
    print("| a team | games | ended by captures | Red | Blue | draws | median minutes | deaths a minute |")
    print("|---|---|---|---|---|---|---|---|")
    for size, states in [*ends.items(), ("all", [state for some in ends.values() for state in some])]:
        wins = Counter(state.outcome.winner for state in states)
        minutes = [state.fight.tick / SECOND / 60 for state in states]
        deaths = sum(one.deaths for state in states for one in state.fight.fighters.values())
        print(
            f"| {size} | {len(states)} | {sum(state.outcome.ending == 'captures' for state in states)} "
            f"| {wins['red']} | {wins['blue']} | {wins['']} | {median(minutes):.1f} "
            f"| {deaths / sum(minutes):.1f} |"
        )


def duels(count: int) -> None:
    print("| match | the first wins | the second wins | draws | median seconds |\n|---|---|---|---|---|")
    for title, players in DUELS.items():
        kinds = list(HUNTS)
        states = [
            final(match("challenge", seed, players, arena=kinds[seed % len(kinds)])) for seed in range(count)
        ]
        wins = Counter(state.outcome.winner for state in states)
        seconds = median(state.fight.tick / SECOND for state in states)
        print(f"| {title} | {wins[1] / count:.0%} | {wins[2] / count:.0%} | {wins[0]} | {seconds:.0f} |")


if __name__ == "__main__":
    {"flags": flags, "duels": duels}[sys.argv[1] if sys.argv[1:] else "flags"](
        int(sys.argv[2]) if sys.argv[2:] else 200
    )
