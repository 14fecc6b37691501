"""A seed deals what it dealt in every earlier release, and every key keeps its value."""

import gzip
import json
from pathlib import Path

import pytest

import gamehall
from tests.lab.transcripts import plain, simulated
from tests.support.released import holds

RELEASED = json.loads(gzip.decompress((Path(__file__).with_name("released") / "1.json.gz").read_bytes()))


@pytest.mark.parametrize(
    ("game", "options", "steps"), RELEASED["sandbox"], ids=[table[0] for table in RELEASED["sandbox"]]
)
def test_the_sandbox_answers_as_it_did(game, options, steps):
    """Only the wording may improve, and more lines may be on offer."""
    table = gamehall.Sandbox(game, **options)
    for seat, line, then in steps:
        now = plain(table.play(line, seat))
        assert set(now["legal"]) >= set(then["legal"]), line
        for key in then.keys() - {"text", "legal"}:
            assert holds(now[key], then[key]), (line, key)


@pytest.mark.parametrize("game", RELEASED["simulator"])
def test_the_simulator_answers_as_it_did(game):
    assert holds(simulated(game), RELEASED["simulator"][game])
