import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from gamehall import Refusal, Sandbox, games
from gamehall.kit.engine.journal import frames
from tests.support.parties import choose, moves

STORED = Path(__file__).with_name("saved")


def replays(table):
    journals = [*table._last_round.values(), *([table._writing.journal] if table._writing else [])]
    return [[frame.state for frame in frames(table.game, journal)] for journal in journals]


@pytest.mark.parametrize("name", games.BUILT_IN)
def test_a_table_that_is_saved_and_loaded_at_every_line_plays_as_one_that_never_was(name):
    kept, random = Sandbox(name, seed=3), Random(1)
    text = kept.save()
    for step in range(24):
        seat = sorted(kept.seated - kept.bots or {0})[step % len(kept.seated - kept.bots or {0})]
        legal = moves(name, kept.play("look", seat).legal)
        line = choose(random, legal) if legal and step % 6 < 5 else "wait"
        loaded = Sandbox.load(text)
        assert loaded.play(line, seat) == kept.play(line, seat)
        assert replays(loaded) == replays(kept)
        text = loaded.save()


def test_stacked_cards_and_a_bet_on_the_table_are_saved():
    table = Sandbox("blackjack", stack="AS 9D KH 7C", purse=50, rules={"decks": 1})
    table.play("bet 10")
    loaded = Sandbox.load(table.save().encode())
    assert (loaded.play("deal").purse, loaded.rules.decks) == ("65.00", 1)


def test_without_a_seed_what_is_saved_does_not_foretell_the_dice():
    text = Sandbox("fnargh", seed=None).save()
    assert len({Sandbox.load(text).play("roll").view.dice for _again in range(6)}) > 1


def test_a_game_that_is_not_installed_is_given_to_load():
    mine = replace(games.load("fnargh"), name="mine")
    text = Sandbox(mine).save()
    assert Sandbox.load(text, mine).play("roll").ok
    with pytest.raises(Refusal, match='no game "mine"'):
        Sandbox.load(text)
    with pytest.raises(Refusal, match="saved game of mine, not of craps"):
        Sandbox.load(text, games.load("craps"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer version"),
        ({"version": 99}, "newer version"),
        ({"state": {"cards": 3}}, "not a saved sandbox.*cards"),
        ({"round": "AAAA"}, "not a saved sandbox.*damaged"),
        ({"chance": {"generator": [3, [1, 2], None], "stack": []}}, "not a saved sandbox"),
    ],
)
def test_a_save_that_cannot_be_read_is_refused_with_the_cause(change, cause):
    with pytest.raises(Refusal, match=cause):
        Sandbox.load(json.dumps(json.loads(Sandbox("fnargh").save()) | change))
    with pytest.raises(Refusal, match="not a saved sandbox"):
        Sandbox.load("")


def test_the_first_format_still_loads_in_the_middle_of_a_hand():
    table = Sandbox.load((STORED / "1.json").read_bytes())
    assert table.view().hands[0].cards == ("6S", "5H")
    assert table.play("double").purse == "10020.00"


def test_a_game_without_a_coach_has_no_best_line():
    assert Sandbox("chess").best() == ""
