"""Count the positions that Alyrian chess reaches, and compare each count with Fairy-Stockfish's.

Usage: python -m benchmarks.chess_perft [--depth 4] [FEN...]
"""

import argparse
import time

from gamehall.games.chess.computer import engine
from gamehall.games.chess.moves.board import perft, set_up

POSITIONS = (
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w HAha - 0 1",
    "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1",
    "2rkr3/2ppp3/8/8/8/8/2PPP3/1NRKR3 w ECec - 0 1",
    "5k2/8/8/8/8/8/8/rR3K1R w HB - 0 1",
    "2k4r/8/8/7b/8/8/8/R1K4R w HAh - 0 1",
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--depth", type=int, default=4)
    parser.add_argument("fen", nargs="*", default=POSITIONS)
    options, disagreements = parser.parse_args(), 0
    for fen in options.fen:
        board, began = set_up(fen, "alyrian"), time.process_time()
        ours = perft(board, options.depth)
        seconds = time.process_time() - began
        theirs = engine.ask([*engine.setting(board), f"go perft {options.depth}"], "Nodes searched:", 600)
        disagreements += theirs not in (None, str(ours))
        print(f"{fen}\n  {ours} in {seconds:.1f} CPU s; engine: {theirs or 'no answer'}")
    return 1 if disagreements else 0


if __name__ == "__main__":
    raise SystemExit(main())
