"""Fairy-Stockfish, started afresh for each move, so that nothing it does can outlast that move."""

import logging
import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO

import chess

from gamehall.games.chess.moves.board import AlyrianBoard, FischerBoard

log = logging.getLogger(__name__)

PROGRAM = "fairy-stockfish"
DEBIAN_GAMES = "/usr/games"
"""Where Debian installs it, which is not on a service's `PATH`."""
NODES = 100_000
THINKING_SHARE = 0.5
"""Of the time allowed. The rest is for starting up on a busy machine."""
NODES_TO_JUDGE = 40_000
SECONDS_TO_JUDGE = 10
"""For each position. It is far more than is needed, since a judgment gets only the CPU time that is left."""
MATE = 10_000
_VERDICT = re.compile(r"score (cp|mate) (-?\d+)(?:(?!score ).)*?^bestmove (\S+)", re.DOTALL | re.MULTILINE)


def find() -> str | None:
    return shutil.which(PROGRAM) or shutil.which(PROGRAM, path=DEBIAN_GAMES)


def variants() -> str:
    """Its castling squares are fixed for a variant, so each file of the king gets a variant of its own."""
    return "".join(
        f"[alyrian{name}:chess]\nchess960 = true\n"
        f"castlingKingsideFile = {chess.FILE_NAMES[min(file + 2, 7)]}\n"
        f"castlingQueensideFile = {chess.FILE_NAMES[max(file - 2, 0)]}\n\n"
        for file, name in enumerate(chess.FILE_NAMES)
    )


def setting(board: FischerBoard) -> list[str]:
    """The UCI commands that give the engine this position, with the moves that might yet be repeated."""
    root, moves = board.copy(), list[str]()
    while root.move_stack:
        move = root.pop()
        if root.is_irreversible(move):
            root.push(move)
            break
        moves.insert(0, move.uci())
    castler = board.turn if board.has_castling_rights(board.turn) else not board.turn
    king = chess.lsb(board.pieces_mask(chess.KING, castler))
    alyrian = isinstance(board, AlyrianBoard)
    variant = f"alyrian{chess.FILE_NAMES[chess.square_file(king)]}" if alyrian else "chess"
    return [
        "uci",
        f"setoption name UCI_Variant value {variant}",
        "setoption name UCI_Chess960 value true",
        " ".join(["position fen", root.shredder_fen(), "moves", *moves]),
    ]


def ask(commands: Sequence[str], answer: str, seconds: float) -> str | None:
    """What follows `answer` on the first line that begins with it; None if the engine gives none in time."""
    program = find()
    if program is None:
        return None
    try:
        with _with_variants(program) as call:
            return _converse(call, commands, answer, seconds)
    except (OSError, Empty):
        return None


@contextmanager
def _with_variants(program: str) -> Iterator[list[str]]:
    with TemporaryDirectory(prefix="gamehall-", ignore_cleanup_errors=True) as folder:
        file = Path(folder) / "variants.ini"
        file.write_text(variants(), encoding="utf-8")
        yield [program, "load", os.fspath(file)]


def _converse(program: Sequence[str], commands: Sequence[str], answer: str, seconds: float) -> str | None:
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        program, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, encoding="ascii", errors="replace"
    )
    assert process.stdin and process.stdout
    heard: SimpleQueue[str | None] = SimpleQueue()
    try:
        # A pipe cannot be read with a time limit on every system, but a queue can.
        Thread(target=_listen, args=(process.stdout, answer, heard), daemon=True).start()
        print(*commands, sep="\n", file=process.stdin, flush=True)
        return heard.get(timeout=seconds)
    finally:
        process.kill()
        process.wait()
        with suppress(OSError):
            process.stdin.close()


def _listen(output: IO[str], answer: str, heard: SimpleQueue[str | None]) -> None:
    with output:
        heard.put(
            next((line.removeprefix(answer).strip() for line in output if line.startswith(answer)), None)
        )


def best_move(board: FischerBoard, seconds: float) -> chess.Move | None:
    """The engine's move, or None if it is missing, hangs, dies or names no legal move."""
    go = f"go nodes {NODES} movetime {round(seconds * THINKING_SHARE * 1000)}"
    reply = ask([*setting(board), go], "bestmove", seconds) or ""
    move = next((move for move in board.legal_moves if [move.uci()] == reply.split()[:1]), None)
    if move is None:
        log.warning("%s gave no legal move in %s", PROGRAM, board.shredder_fen())
    return move


def evaluate(boards: Sequence[FischerBoard]) -> list[tuple[int, chess.Move]] | None:
    """Each position's worth to the side to move, in hundredths of a pawn, and its best move.

    None if the engine is missing, hangs, dies or names no legal move.
    """
    if (program := find()) is None:
        return None
    # A new game waits for the search before it, and forgets it, so that no verdict depends on another.
    commands = [
        line for board in boards for line in (*setting(board), f"go nodes {NODES_TO_JUDGE}", "ucinewgame")
    ]
    try:
        with _with_variants(program) as call:
            said = subprocess.run(
                call,
                input="\n".join([*commands, "quit\n"]),
                capture_output=True,
                encoding="ascii",
                errors="replace",
                timeout=SECONDS_TO_JUDGE * len(boards),
            ).stdout
        return [
            (int(score) if kind == "cp" else MATE if int(score) > 0 else -MATE, board.parse_uci(move))
            for board, (kind, score, move) in zip(boards, _VERDICT.findall(said), strict=True)
        ]
    except (OSError, subprocess.TimeoutExpired, ValueError) as error:
        log.warning("%s could not judge a game: %s", PROGRAM, error)
        return None
