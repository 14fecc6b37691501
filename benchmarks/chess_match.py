"""Play each chess bot against the level below: random Alyrian starts, each once with either colour.

Usage: python -m benchmarks.chess_match [--starts 5] [--seed 1] [--pgn FILE] [LEVEL...]
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from statistics import median

from gamehall.games.chess import rules
from gamehall.games.chess.computer import bot
from gamehall.games.chess.game import CHESS
from gamehall.games.chess.moves import pgn
from gamehall.games.chess.moves.board import SIDES, Side
from gamehall.games.chess.state import Rules, View
from gamehall.kit.chance import Chance
from gamehall.kit.game import Seat


def play(levels: dict[Side, int], seed: str, seconds: dict[int, list[float]]) -> View:
    chance = Chance(seed)
    seats = {side: Seat(n, f"Level {levels[side]}", bot=levels[side]) for n, side in enumerate(SIDES, 1)}
    state = rules.start(Rules(), chance)
    for seat in seats.values():
        state, _out = rules.join(state, seat, chance)
    state, _out = rules.act(state, seats["white"], "take white", chance)
    while not state.ending:
        seat = seats[rules.to_move(state)]
        view, began = rules.view(state, seat), time.monotonic()
        line = bot.play(view, seat.bot, chance)
        seconds[seat.bot].append(time.monotonic() - began)
        state, _out = CHESS.act(state, seat, CHESS.parse(line or "", view), chance)
    return rules.view(state, None)


def match(level: int, starts: int, seed: int) -> list[View]:
    seconds: dict[int, list[float]] = {level: [], level - 1: []}
    games, tally = [], Counter[str]()
    for start in range(starts):
        for side, levels in zip(SIDES, ((level, level - 1), (level - 1, level)), strict=True):
            game = play(dict(zip(SIDES, levels, strict=True)), f"{seed} {start}", seconds)
            winner = rules.winner_of(game.result)
            tally["drawn" if winner is None else "won" if winner == side else "lost"] += 1
            games.append(game)
    print(
        f"level {level} against {level - 1}: won {tally['won']}, drawn {tally['drawn']}, lost {tally['lost']}"
    )
    print("  endings:", dict(Counter(game.ending for game in games)))
    for one, taken in seconds.items():
        print(f"  level {one}: {len(taken)} moves, median {median(taken):.3f} s, longest {max(taken):.3f} s")
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pgn", type=Path)
    parser.add_argument("levels", nargs="*", type=int, default=bot.levels()[1:])
    options = parser.parse_args()
    if missing := set(options.levels) - set(bot.levels()[1:]):
        parser.error(f"there is no match for level {min(missing)} here")
    games = [game for level in options.levels for game in match(level, options.starts, options.seed)]
    if options.pgn:
        options.pgn.write_text("".join(pgn.export(rules.sheet(game)) + "\n\n" for game in games), "utf-8")


if __name__ == "__main__":
    main()
