"""The bots: three levels of the built-in search, and a fourth that asks an engine."""

import time
from random import Random

from gamehall.games.chess.computer import engine
from gamehall.games.chess.computer.search import Strength, choose
from gamehall.games.chess.moves.board import set_up
from gamehall.games.chess.moves.notation import line_for
from gamehall.games.chess.rules import draw_offered
from gamehall.games.chess.state import View
from gamehall.kit.chance import Chance

STRENGTHS = {
    1: Strength(depth=1, nodes=500, noise=60, exchanges=False),
    2: Strength(depth=2, nodes=3_000, noise=20),
    3: Strength(depth=12, nodes=20_000),
}
ENGINE_LEVEL = 4
SECONDS = 1.6
"""With the pause before it, a move takes under two seconds."""
ENGINE_SECONDS = 1.1
"""If the engine has not answered by then, level 3 plays the move in the time that is left."""
LOSING = -150
LEVEL_GAME = 30
LONG_GAME = 60
"""A bot takes a draw when it is losing, or no better than level after this many half-moves."""


def levels() -> range:
    return range(1, ENGINE_LEVEL + 1 if engine.find() else ENGINE_LEVEL)


def play(view: View, level: int, chance: Chance) -> str | None:
    if not (view.options or draw_offered(view)):
        return None
    deadline = time.monotonic() + SECONDS
    board = set_up(view.start, view.variant, view.moves)
    random = Random(chance.random.getrandbits(64))
    if draw_offered(view):
        score = choose(board, STRENGTHS[2], random, deadline - time.monotonic()).score
        mine = score if view.to_move == view.side else -score
        content = mine <= (LEVEL_GAME if len(view.moves) >= LONG_GAME else LOSING)
        return "draw accept" if content else "draw cancel"
    move = engine.best_move(board, ENGINE_SECONDS) if level >= ENGINE_LEVEL else None
    if move is None:
        strength = STRENGTHS[min(level, max(STRENGTHS))]
        move = choose(board, strength, random, deadline - time.monotonic()).move
    return line_for(board, move)
