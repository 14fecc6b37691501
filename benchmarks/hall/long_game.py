"""A game of chess that goes on and on between two browsers: what a move costs at its start and at its end."""

import argparse
from pathlib import Path
from random import Random

import aiohttp
import chess

from benchmarks.hall.crowds import quiet
from benchmarks.hall.measuring import hall, megabytes
from benchmarks.hall.players import WebPlayer

PLIES, STRETCH = 2000, 200


def endless() -> list[str]:
    """No position comes twice, and a pawn moves or a piece is taken only to escape the fifty-move rule."""
    random, board, seen = Random(1), chess.Board(), set[str]()
    while board.ply() < PLIES:
        moves = [move for move in board.legal_moves if not (board.is_castling(move) or move.promotion)]
        random.shuffle(moves)
        moves.sort(
            key=lambda move: (board.is_zeroing(move) == (board.halfmove_clock < 80), board.is_capture(move))
        )
        for move in moves:
            board.push(move)
            if not board.is_check() and board.epd() not in seen and any(board.legal_moves):
                break
            board.pop()
        else:
            raise ValueError("the game has come to an end")
        seen.add(board.epd())
    return [move.uci() for move in board.move_stack]


async def play(source: Path, moves: list[str]) -> str:
    with hall(source) as server:
        async with aiohttp.ClientSession() as http:
            players = [await WebPlayer.connect(http, server.url) for _side in range(2)]
            await players[0].ask("chess start 'For ever' variant=standard", "is open to")
            if "You play White" in await players[1].ask("join 1", "You play"):
                players.reverse()
            marks = []
            for ply, move in enumerate(moves):
                if ply in (0, STRETCH, PLIES - STRETCH):
                    marks.append((await quiet(server), megabytes([server.process.pid])))
                await players[ply % 2].ask(f"chess move {move}", "You play")
            marks.append((await quiet(server), megabytes([server.process.pid])))
    first, last = (1000 * (marks[at + 1][0] - marks[at][0]) / STRETCH for at in (0, 2))
    return (
        f"{first:.1f} ms a move at first and {last:.1f} at last; {marks[0][1]:.0f} MB, then {marks[3][1]:.0f}"
    )


async def long_game(asked: argparse.Namespace) -> None:
    print(f"A game of chess of {PLIES:,} plies")
    moves = endless()
    for build, source in asked.builds.items():
        print(f"  {build:8} {await play(source, moves)}", flush=True)
