"""Record what the sandbox and the simulator make of fixed seeds, for later releases to be held to.

    python -m tests.lab.transcripts FILE.json.gz

A released file is never written again.
"""

import gzip
import json
import sys
from pathlib import Path
from random import Random

import msgspec

import gamehall

STEPS = 60
TABLES = [
    *((game, {"seed": 1}) for game in gamehall.GAMES),
    *((game, {"seed": 2, "seats": 3}) for game in ("blackjack", "craps", "pan9", "darts", "fnargh", "ctf")),
    ("challenge", {"seed": 3, "rules": {"arena": "quarry"}}),
]
ROUNDS = dict.fromkeys(("blackjack", "baccarat", "craps", "roulette", "reddog", "pan9"), 2000) | {
    "duel": 60,
    "tavern": 60,
    "fnargh": 2,
    "klondike": 1,
}


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def played(game, options):
    """Each seat that spoke, its line and the reply."""
    table, random, steps = gamehall.Sandbox(game, **options), Random(game), []
    for _step in range(STEPS):
        seat = random.randint(1, options.get("seats", 2 if game == "chess" else 1))
        legal = [line for line in table.play("look", seat).legal if line not in ("quit", "resign", "draw")]
        line = "wait"
        if legal and random.random() > (0.6 if game in ("challenge", "ctf") else 0.1):
            word = random.choice(sorted({line.split()[0] for line in legal}))
            line = random.choice([line for line in legal if line.split()[0] == word])
        steps.append((seat, line, plain(table.play(line, seat))))
    return steps


def simulated(game):
    result = plain(gamehall.simulate(game, rounds=ROUNDS[game], seed=7))
    return {key: value for key, value in result.items() if key != "seconds"}


if __name__ == "__main__":
    recorded = {
        "sandbox": [(game, options, played(game, options)) for game, options in TABLES],
        "simulator": {game: simulated(game) for game in ROUNDS},
    }
    Path(sys.argv[1]).write_bytes(gzip.compress(json.dumps(recorded).encode(), mtime=0))
