import pytest

from gamehall.games.craps.rules import SPOTS
from gamehall.games.craps.words import spot_name
from gamehall.kit.banked.betting import Bet, Remove
from gamehall.kit.text import LANGUAGES, Voice
from tests.support.sandbox import Table

TABLE = Table("craps")


def read(line):
    return TABLE.game.parse(line, TABLE.view())


@pytest.mark.parametrize(
    ("spot", "names"),
    [
        ("hard 6", ["hard six", "Hard Way 6", "six the hard way", "6 the hard way"]),
        ("place 9", ["place nine", "place the 9", "place bet on nine"]),
        ("pass", ["pass line", "the line", "pass line bet"]),
        ("dontpass", ["don’t pass bar", "dont pass line"]),
        ("odds", ["pass odds", "pass line odds", "odds on the pass line", "free odds"]),
        ("layodds 4", ["lay odds four", "don't come odds 4"]),
        ("any7", ["any seven", "big red"]),
        ("two", ["two", "aces", "snake eyes"]),
        ("three", ["ace-deuce"]),
        ("yo", ["yo", "eleven", "yo eleven", "yo-leven"]),
        ("twelve", ["twelve", "boxcars", "midnight"]),
    ],
)
def test_a_bet_goes_by_its_name(spot, names):
    for name in names:
        for line in (f"bet {name} 5", f"bet 5 on {name}", f"bet five on {name}", f"bet {name} five"):
            assert read(line) == Bet(spot, 500), line


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_the_table_calls_a_spot_can_be_typed(language):
    for spot in SPOTS:
        name = Voice(language).say(spot_name(spot))
        assert (read(f"bet {name} 11"), read(f"remove {name}")) == (Bet(spot, 1100), Remove(spot)), name
