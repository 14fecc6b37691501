import pytest

from gamehall.hall.errors import StartError
from gamehall.hall.settings import load_settings

FILE = """name = "Zum Löwen"
world = "mine.toml"
[limits]
connections = 7
[blackjack]
decks = 2
clocks.decision = 45
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_however_it_was_saved_and_set_wins_over_it(tmp_path, encoding):
    (file := tmp_path / "hall.toml").write_bytes(FILE.replace("\n", "\r\n").encode(encoding))
    settings = load_settings(file, {"limits.connections": "9", "limits.enabled": "false"})
    assert (settings.name, settings.limits.connections, settings.limits.enabled) == ("Zum Löwen", 9, False)
    assert settings.world == str(tmp_path / "mine.toml")
    assert (settings.games["blackjack"].rules.decks, settings.games["blackjack"].clocks["decision"]) == (
        2,
        45,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[limits]\nconections = 7", 'no setting "limits.conections"; did you mean "limits.connections"'),
        ("speed = 2", 'did you mean "clock.speed"'),
        (
            'registration = "clsed"',
            'registration must be closed, code or open, not "clsed"; did you mean "closed"',
        ),
        ("[players]\nlevel = 300", "players.level must be a whole number from 1 to 241"),
        ("[blackjack]\nmin_bet = 9000", "min_bet cannot be above max_bet"),
        ('games = ["ches"]', 'did you mean "chess"'),
        ('registration = "code"', "needs a registration_code"),
        ('network.proxies = ["proxy"]', "addresses and networks"),
        ("name = \n", "line 1"),
    ],
)
def test_a_wrong_key_or_value_is_named_with_the_nearest_right_one(tmp_path, text, cause):
    (file := tmp_path / "hall.toml").write_text(text)
    with pytest.raises(StartError) as error:
        load_settings(file)
    assert str(error.value).startswith(str(file)) and cause in str(error.value)


def test_a_hall_offers_only_the_games_that_it_names(open_hall):
    ann = open_hall({"games": "chess,craps"}).guest()
    assert "Blackjack" not in ann.do("games")
    assert "no game" in ann.refused("play blackjack")
