"""Kill a hall full of players at random moments, and check after each that nothing was lost.

Usage: python -m benchmarks.crash [--kills 100] [--seed 0]

tests/support/crash.py plays and checks.
"""

import argparse
import tempfile
from pathlib import Path

from tests.support.crash import crash
from tests.support.server import Server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            tally = crash(server, asked.kills, asked.seed, lambda tally: print(".", end="", flush=True))
        finally:
            server.kill()
    print("\nNothing was lost.")
    for what, count in sorted(tally.items()):
        print(f"{count:8,}  {what}")


if __name__ == "__main__":
    main()
