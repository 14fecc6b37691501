"""What a plug-in gets of the hall, and what is left of it once it is uninstalled."""

import json
import re
import shutil

import pytest

from tests.support.hall import PASSWORD
from tests.support.plugins import lay_out
from tests.support.web import Socket, get

SECRET = "s" * 32
BEARER = {"Authorization": f"Bearer {SECRET}"}

STAKING = [
    ("import Event,", "import Event, Stake,"),
    ("    return state, [Told(state)]", "    return state, [Told(state), Stake(seat.number, 500)]"),
]
DUPLICATE = [
    ("_ = Messages", "from gamehall.kit.competition import Competition, Duplicate\n_ = Messages"),
    ("return State(state.goal), ", "return state, "),
    (
        "rules=Rules,",
        "rules=Rules, over=lambda state: state.held >= state.goal,"
        "competition=Competition(duplicate=Duplicate(score=lambda view: view.held, daily=True)),",
    ),
]


def log_in(hall, name):
    """So that `BEARER` is this player's."""
    socket = Socket(hall, **BEARER)
    assert socket.do(f"connect {name} {PASSWORD}")["player"]["name"] == name


def win_a_knockout(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("tournament create pig knockout goal=6 fee=10", "tournament join")
    bob.do("tournament join 1")
    ann.do("tournament begin")
    for player in (ann, bob):
        player.do("tournament play")
    first = ann if ann.table.seat_of(ann.id) == 1 else bob
    hall.stack("6")
    first.do("roll", "hold")
    return first


def play_alone(player):
    """The dice that it took."""
    dice = []
    while not player.table.over:
        dice += re.findall(r"Die (\d)", told := player.do("roll"))
        if " 0 at risk" not in told:
            player.do("hold")
    return dice


def test_the_example_is_played_as_a_knockout_and_has_its_replay(installed, example, open_hall):
    installed(example)
    hall = open_hall()
    winner = win_a_knockout(hall)
    standings = json.loads(get(hall, "/tournament/1.json").content_text)
    assert (standings["state"], standings["standings"][0]["name"]) == ("over", winner.record.name)
    assert winner.purse == "10010.00" and winner.record.name in winner.do("highscores pig")

    number = re.search(r"#(\d+)", winner.do("history"))[1]
    log_in(hall, winner.record.name)
    replay = json.loads(get(hall, f"/round/{number}.json", **BEARER).content_text)
    assert [frame["view"]["risked"] for frame in replay["frames"]][-2:] == [6, 0]
    assert "lane rolling" in get(hall, f"/round/{number}", **BEARER).content_text


def test_a_game_that_says_so_is_played_in_duplicate_and_as_a_daily_deal(installed, tmp_path, open_hall):
    lay_out(tmp_path, "hog", DUPLICATE)
    installed(tmp_path)
    hall = open_hall({"hog.goal": 15})
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("tournament create hog duplicate", "tournament join")
    bob.do("tournament join 1")
    ann.do("tournament begin")
    for start in ("tournament play", "daily hog"):
        ann.do(start), bob.do(start)
        assert play_alone(ann) == play_alone(bob) != []
    assert re.findall(r"(?m)^1\. (\w+)", ann.do("tournament standings 1")) == ["Ann", "Bob"]


def test_a_plugins_word_that_the_hall_has_too_is_the_games_while_it_is_in_focus(
    installed, tmp_path, open_hall
):
    lay_out(tmp_path, "sow", [('Command("roll"', 'Command("share"'), ('Command("hold"', 'Command("leave"')])
    installed(tmp_path)
    ann = open_hall().player("Ann")
    assert "at risk" in ann.do("play sow", "share") and "10,000.00" in ann.do("balance")
    ann.do("leave")
    assert ann.table is None and "at risk" not in ann.refused("share")


def test_play_opens_another_table_when_a_game_takes_no_latecomers(installed, tmp_path, open_hall):
    closed = "def join(state, seat, chance):\n    if state.risked:\n        raise Refusal(_('Begun.'))\n"
    changes = [
        ("Seating(seats=1)", "Seating(seats=4)"),
        ("join=lambda state, seat, chance: (state, [])", "join=join"),
        ("def score(", f"{closed}    return state, []\ndef score("),
    ]
    lay_out(tmp_path, "sow", changes)
    installed(tmp_path)
    hall = open_hall()
    ann, bob, cat = map(hall.player, ("Ann", "Bob", "Cat"))
    hall.stack("5")
    ann.do("play sow"), bob.do("play sow", "roll"), cat.do("play sow")
    assert (ann.table.id, bob.table.id, cat.table.id) == (1, 1, 2)


def test_a_newcomer_does_not_end_a_game_by_taking_the_seat_of_its_bot(
    installed, example, tmp_path, open_hall
):
    package = shutil.copytree(example, tmp_path / "for two") / "gamehall_pig/__init__.py"
    package.write_text(package.read_text(encoding="utf-8").replace("seats=6", "seats=2"), encoding="utf-8")
    installed(tmp_path / "for two")
    hall = open_hall()
    ann, bob = hall.player("Ann"), hall.player("Bob")
    hall.stack("5")
    ann.do("play pig", "addbot", "roll")
    bob.refused("join 1"), bob.do("play pig")
    assert (ann.table.over, bob.table.id) == (False, 2)


def late(change):
    """A fault that shows only under rules of a table's own, so no trial at the start can find it."""
    return [
        ("import Event,", "import Event, Score, Stake,"),
        ("rules=Rules,", 'rules=Rules, boards={"sow": _("Sow")},'),
        (
            "    return state, [Told(state)]",
            "    if state.goal == 7 and action == 'hold':\n"
            f"        return {change}\n"
            "    return state, [Told(state), Stake(seat.number, 500)]",
        ),
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("replace(state, die=chance), []", "its state cannot be stored"),
        ("replace(state, held=1.5), []", "its state cannot be stored"),
        ("state, [Result(1, 'done', detail=_('Pig'))]", "its Result cannot be stored"),
        (
            "state, [Result(1, 'done', scores=(Score('sow', 1),), rated=True)]",
            'it scores on the board "sow", which holds its ratings',
        ),
        ("state, [Stake(1, 5 / 2)]", "its Stake cannot be stored"),
        (
            "state, [Result(1, 'done', scores=(Score('wins', 1, adds=True),))]",
            'it scores on the board "wins"',
        ),
    ],
)
def test_what_cannot_be_stored_in_the_middle_of_play_costs_only_that_round(
    installed, tmp_path, open_hall, change, cause
):
    lay_out(tmp_path, "sow", late(change))
    installed(tmp_path)
    hall = open_hall({"sow.goal": 7})
    ann = hall.player("Ann")
    hall.stack("3")
    assert "9,995.00" in ann.do("play sow", "roll", "balance")
    assert not ann.send("hold") and "The round is void" in ann.heard() and ann.purse == "10000.00"
    (logged,) = hall.errors()
    assert f'The plug-in "sow" is at fault: {cause}' in logged
    hall.restart()
    assert "at risk" in hall.player("Ann").do("roll")


COMMANDS = (
    *(
        "history",
        "stats",
        "stats Bob",
        "finger Bob",
        "highscores",
        "highscores mine",
        "who",
        "games",
        "tables",
    ),
    *("tournaments", "daily", "look", "balance", "help", "members", "mistakes", "analyse", "replay", "time"),
    *(f"{word} {n}" for word in ("tournament standings", "replay", "analyse", "share") for n in (1, 2, 3)),
    *("tournament play 2", "tournament join 2", "history pig", "stats pig", "play pig", "daily hog", "roll"),
)
PAGES = (
    *(
        "/",
        "/history",
        "/stats",
        "/fairness",
        "/scores",
        "/player/Ann",
        "/daily",
        "/tournaments",
        "/play/pig",
    ),
    *("/history?game=pig", "/stats?game=pig", "/scores?game=pig", "/table/1"),
    *(f"/tournament/{n}{form}" for n in (1, 2, 3) for form in ("", ".json", ".csv")),
    *(f"/round/{n}{form}" for n in (1, 2) for form in ("", ".json")),
)


def test_uninstalling_returns_stakes_and_fees_keeps_history_and_breaks_nothing(
    installed, example, tmp_path, open_hall
):
    lay_out(tmp_path, "sow", STAKING)
    lay_out(tmp_path, "hog", DUPLICATE)
    installed(example, tmp_path)
    hall = open_hall({"players.bank": 0})
    win_a_knockout(hall)
    ann, bob, cat = hall.player("Ann"), hall.player("Bob"), hall.player("Cat")
    ann.do("daily hog"), play_alone(ann), bob.do("daily hog")
    purses = ann.purse, bob.purse
    ann.do("tournament create pig league fee=50", "tournament join 2", "night create pig hangman")
    bob.do("tournament join 2")
    ann.do("tournament begin 2", "tournament play 2"), bob.do("tournament play 2")
    assert "9,990.00" in cat.do("play sow", "roll", "roll", "balance")

    hall.stop()
    installed()
    hall.start()
    ann, bob, cat = hall.player("Ann"), hall.player("Bob"), hall.player("Cat")
    assert (ann.purse, bob.purse, cat.purse) == (*purses, "10000.00") and not hall.memory.tables
    assert (
        "pig" in ann.do("history") and "pig" in ann.do("stats") and "Ann" in ann.do("tournament standings 1")
    )
    for line in COMMANDS:
        ann.send(line)
    log_in(hall, "Ann")
    assert {path: status for path in PAGES if (status := get(hall, path, **BEARER).status) >= 500} == {}
    assert hall.errors() == []

    hall.stop()
    installed(example)
    hall.start()
    log_in(hall, "Ann")
    assert get(hall, "/round/1.json", **BEARER).status == 200


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        (
            [],
            [
                ("    goal: int\n", "    goal: int\n    new: int\n"),
                ("State(rules.goal", "State(rules.goal, 0"),
            ],
            "new",
        ),
        ([("rules=Rules,", "rules=Rules, upgrades=[dict],")], [], "a newer version stored it"),
    ],
)
def test_a_table_that_its_plugin_can_no_longer_read_is_closed(
    installed, tmp_path, open_hall, caplog, before, after, cause
):
    lay_out(tmp_path / "old", "sow", STAKING + before)
    lay_out(tmp_path / "new", "sow", STAKING + after)
    installed(tmp_path / "old")
    hall = open_hall()
    assert "9,995.00" in hall.player("Ann").do("play sow", "roll", "balance")
    hall.stop()
    installed(tmp_path / "new")
    hall.start()
    assert re.search(f'"sow" cannot read its table 1: .*{cause}', caplog.text)
    assert hall.player("Ann").purse == "10000.00" and "at risk" in hall.player("Ann").do("play sow", "roll")
