import pytest

from gamehall.games.roulette.rules import WHEELS
from gamehall.games.roulette.words import spot_name
from gamehall.kit.banked.betting import Bet, Remove
from gamehall.kit.text import LANGUAGES, Voice
from tests.support.sandbox import Table


@pytest.mark.parametrize(
    ("spot", "names"),
    [
        ("low", ["1 to 18", "1-18", "1–18", "one to eighteen", "manque"]),
        ("high", ["19 to 36", "19 - 36"]),
        ("dozen 2", ["2nd 12", "second dozen", "13 to 24", "dozen two"]),
        ("column 1", ["1st column", "first column"]),
        ("17", ["straight 17", "straight up 17", "seventeen", "Plein 17"]),
        ("21", ["twenty-one", "twenty one"]),
        ("0", ["zero"]),
        ("00", ["double zero"]),
        ("17-20", ["split 17 20", "split 20/17", "split 17 and 20"]),
        ("16-17-18", ["street 16", "street 16 17 18", "16 to 18"]),
        ("16-17-19-20", ["corner 16 17 19 20", "square 16, 17, 19, 20"]),
        ("line 16", ["line 16", "six line 16", "double street 16 to 21", "line 16 17 18 19 20 21"]),
        ("five", ["five", "top line", "five numbers"]),
    ],
)
def test_a_bet_goes_by_its_name(spot, names):
    table = Table("roulette")
    for name in names:
        for line in (f"bet {name} 5", f"bet 5 on {name}", f"bet five on {name}"):
            assert table.game.parse(line, table.view()) == Bet(spot, 500), line
        assert table.game.parse(f"remove {name}", table.view()) == Remove(spot)


@pytest.mark.parametrize("wheel", WHEELS)
@pytest.mark.parametrize(
    "voice", [Voice(language, spoken) for language in LANGUAGES for spoken in (False, True)]
)
def test_what_the_table_calls_a_spot_can_be_typed(wheel, voice):
    table = Table("roulette", rules={"wheel": wheel})
    for spot in WHEELS[wheel].spots:
        line = f"bet {voice.say(spot_name(spot))} 7"
        assert table.game.parse(line, table.view()) == Bet(spot, 700), line


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("bet split 17 20", "then the chips"),
        ("bet split 17 5", "do not touch"),
        ("bet split 16-17-18 5", '"split 33-36"'),
        ("bet corner 17 5", "Name the numbers"),
        ("bet street 17 5", "Name the numbers"),
        ("bet straight 37 5", "no 37"),
        ("bet 2 to 1 5", "Name"),
    ],
)
def test_a_name_that_does_not_fit_its_numbers_is_refused(line, reason):
    assert reason in Table("roulette").refused(line)
