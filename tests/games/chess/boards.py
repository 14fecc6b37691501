"""Sandbox tables and positions that the chess tests share."""

import pytest

from gamehall.games.chess.computer import engine
from tests.support.sandbox import Table

FOOLS_MATE = ("f3", "e5", "g4", "Qh4")

needs_engine = pytest.mark.skipif(engine.find() is None, reason="Fairy-Stockfish is not installed")


def board(fen="", variant="alyrian", **options):
    """A table at `fen`, or else at the standard start."""
    return Table("chess", stack="518", rules={"fen": fen, "variant": variant}, **options)


def play(table, *moves):
    """Make each move for whoever is to move. Returns the last reply."""
    for move in moves:
        view = table.view()
        reply = table.do(f"{view.seats[view.to_move]}: {move}")
    return reply


def placement(table):
    return table.view().fen.split()[0]
