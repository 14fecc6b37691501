import json
import subprocess
import sys

import pytest

import gamehall

BLACKJACK = ("sandbox", "blackjack", "--json")


def test_it_prints_a_line_at_the_start_and_one_for_each_input_line(run):
    lines = run(*BLACKJACK, "--stack", "AS 9D KH 7C", given="bet 10\n\ndeal\n").lines
    assert [list(line) for line in lines] == [["ok", "text", "purse", "legal", "over", "view"]] * 4
    assert [line["purse"] for line in lines] == ["10000.00", "9990.00", "9990.00", "10015.00"]
    assert not any(line["over"] for line in lines)


def test_each_answer_is_flushed_before_the_next_line_is_read():
    command = [sys.executable, "-m", "gamehall", *BLACKJACK]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as sandbox:
        assert json.loads(sandbox.stdout.readline())["legal"] == ["bet 1"]
        sandbox.stdin.write(b"bet 10\n")
        assert json.loads(sandbox.stdout.readline())["purse"] == "9990.00"
    assert sandbox.returncode == 0


def test_without_json_it_prints_the_text(run):
    assert "You bet 10 gold." in run("sandbox", "blackjack", given="bet 10\n").out


def test_a_refusal_gives_the_reason_and_changes_nothing(run):
    start, refused = run(*BLACKJACK, "--purse", 5, given="bet 10\n").lines
    assert refused == start | {"ok": False, "text": "That takes 10 gold, and your purse holds 5."}


def test_the_help_that_an_unknown_command_points_to_is_there(run):
    _, unknown, listed = run(*BLACKJACK, given="dance\nhelp\n").lines
    assert '"help" lists them' in unknown["text"]
    assert listed["ok"] and "\ninsure [AMOUNT]: " in listed["text"] and '"wait"' in listed["text"]


def test_look_changes_nothing(run):
    played = run(*BLACKJACK, given="bet 10\ndeal\nhit\n").lines
    assert run(*BLACKJACK, given="look\nbet 10\nlook\ndeal\nlook\nhit\n").lines[::2] == played


def test_the_same_arguments_give_the_same_output_and_another_seed_does_not(run):
    first, again, other = (run(*BLACKJACK, "--seed", seed, given="bet 10\ndeal\n").out for seed in (7, 7, 8))
    assert first == again != other


def test_a_line_speaks_for_the_seat_in_front_of_it_and_is_answered_as_that_seat_sees_it(run):
    given = "bet 10\n2: bet 20\ndeal\n2:deal\n0: look\n0: hit\n3: look\n"
    *_, second, watcher, meddler, nobody = run(
        *BLACKJACK, "--seats", 2, "--stack", "2S 3S 4S 5S 6S 7S", given=given
    ).lines
    assert [hand["cards"] for hand in second["view"]["hands"]] == [[None, None], ["3S", "6S"]]
    assert second["purse"] == "9980.00"
    assert [hand["cards"] for hand in watcher["view"]["hands"]] == [[None, None]] * 2
    assert (watcher["ok"], watcher["legal"], meddler["ok"], nobody["ok"]) == (True, [], False, False)
    assert "7S" not in json.dumps([second, watcher])


def test_wait_lets_the_running_clock_expire(run):
    lines = run(
        *BLACKJACK, "--seats", 2, "--stack", "2S 3S 4S 5S 6S 7S", given="bet 1\n2: bet 1\ndeal\nwait\n"
    ).lines
    assert [line["view"]["phase"] for line in lines[-2:]] == ["betting", "playing"]


def test_ten_is_10_or_t_and_the_seed_takes_over_after_the_stack(run):
    view = run(*BLACKJACK, "--stack", "TH 9d 10S", given="bet 1\ndeal\n").lines[-1]["view"]
    assert (view["hands"][0]["cards"], view["dealer"], view["cards_left"]) == (
        ["10H", "10S"],
        ["9D", None],
        308,
    )


def test_a_stacked_card_leaves_the_shoe_and_may_recur_after_a_shuffle(run):
    one_deck = (*BLACKJACK, "--rule", "decks=1", "--stack", "AS 9D KH 7C " * 2)
    twice = "bet 10\ndeal\n" * 2
    assert "AS is not among the cards" in run(*one_deck, given=twice).mistake
    assert run(*one_deck, "--rule", "penetration=0", given=twice).lines[-1]["purse"] == "10030.00"


def test_any_bytes_get_an_answer(run):
    lines = run(*BLACKJACK, given=b"\xef\xbb\xbfbet 1\r\n\xff\x00\n" + b"9" * 5000 + b": hit\nbet 1").lines
    assert [line["ok"] for line in lines] == [True, True, False, False, True]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["blackjak"], 'did you mean "blackjack"'),
        (["poker"], "the games are blackjack"),
        ([], "GAME"),
        (["blackjack", "--seats", "8"], "seats for 1 to 7"),
        (["blackjack", "--seats", "0"], "seats for 1 to 7"),
        (["duel", "--seats", "2"], "duel has only one seat"),
        (["blackjack", "--purse", "-1"], "--purse"),
        (["blackjack", "--seed", "x"], "--seed"),
        (["blackjack", "--stack", "1X"], "1X is not a card"),
        (["craps", "--stack", "7"], "7 is not the face of a die"),
        (["blackjack", "--rule", "decks"], "NAME=VALUE"),
        (["blackjack", "--rule", "decks=3"], "decks must be"),
        (["blackjack", "--rule", "deks=2"], 'did you mean "decks"'),
        (["blackjack", "--fast"], "--fast"),
    ],
)
def test_a_wrong_call_exits_2_with_one_line_that_names_the_cause(run, arguments, cause):
    assert cause in run("sandbox", *arguments).mistake


@pytest.mark.parametrize("game", gamehall.GAMES)
def test_every_game_has_begun_and_takes_the_first_line_that_it_offers(run, game):
    start = run("sandbox", game, "--json").json
    assert (start["ok"], start["over"], start["purse"][-3]) == (True, False, ".")
    assert run("sandbox", game, "--json", given=start["legal"][0]).lines[-1]["ok"]


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        *((game, {"score"}) for game in ("fnargh", "spider", "klondike", "hangman")),
        ("darts", {"scores", "winner"}),
        ("chess", {"fen", "result"}),
    ],
)
def test_a_view_has_the_keys_that_scripts_rely_on(run, game, keys):
    assert run("sandbox", game, "--json").json["view"].keys() >= keys


def test_coach_and_odds_are_answered_under_the_rules_in_force(run):
    given = "odds\nodds hand 10 6 up 10\nodds 10 6\nbet 1\ndeal\ncoach\n"
    _, edge, hand, wrong, *_, coach = run(
        *BLACKJACK, "--rule", "decks=1", "--stack", "JS 6D KS 9C", given=given
    ).lines
    assert "0.0087%" in edge["text"]
    assert 'The best play is "hit".' in hand["text"]
    assert (wrong["ok"], wrong["text"]) == (
        False,
        'The odds of blackjack take hand, up and removed, not "10".',
    )
    assert 'The best play is "stand"' in coach["text"]
