import random
import statistics
import subprocess
import sys
import tracemalloc
from itertools import cycle

import pytest
from msgspec.structs import replace

import gamehall
from gamehall.lab.simulation import plan
from gamehall.lab.simulation.tally import Round, Tally

RED = 'def strategy(view):\n    return "spin" if view.felt.at(1).bets else "bet red 1"\n'
FICKLE = """
import random

spins = 0

def strategy(view):
    global spins
    if not view.felt.at(1).bets:
        return f"bet {random.choice(['red', '17'])} {1 + spins % 7}"
    spins += 1
    return "spin"
"""


def timeless(simulation):
    return replace(simulation, seconds=0)


@pytest.fixture
def file(tmp_path):
    def write(source):
        (path := tmp_path / "mine.py").write_text(source)
        return path

    return write


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr(plan, "ROUNDS_IN_A_BLOCK", 50)


def replayed(game, rounds, strategy, between_rounds):
    """The gold that the simulator's first block wins, when the same lines are typed into a sandbox."""
    table, lines = gamehall.Sandbox(game, seed="1/1/0", purse=10**6), []
    played = gamehall.simulate(
        game, rounds=rounds, seed=1, strategy=lambda view: lines.append(strategy(view)) or lines[-1]
    )
    assert all(table.play(line).ok for line in lines)
    assert sum(map(between_rounds, lines)) == rounds
    return played, float(table.play("leave").purse) - 10**6


@pytest.mark.parametrize(
    ("game", "name", "begins"),
    [
        ("blackjack", "coach", "deal"),
        ("reddog", "coach", "deal"),
        ("tavern", "coach", "bet 1"),
        ("duel", "coach", "deal"),
    ],
)
def test_the_edge_is_the_gold_lost_for_each_first_stake_and_a_round_is_a_deal(game, name, begins):
    table = gamehall.Sandbox(game)
    played, gold = replayed(game, 200, table.game.study().strategies[name], begins.__eq__)
    assert played.curve[-1] == (200, gold)
    assert played.edge == pytest.approx(-gold / (200 * table.rules.min_bet))


def test_at_craps_a_round_is_a_roll_and_the_edge_is_for_each_decided_bet():
    bets = []

    def pass_line(view):
        if view.felt.at(1).bets:
            return "roll"
        bets.append(1)
        return "bet pass 1"

    played, gold = replayed("craps", 301, pass_line, "roll".__eq__)
    assert played.edge == pytest.approx(-gold / len(bets))


def test_a_fee_is_a_loss_and_no_part_of_the_stake():
    def buy(view):
        return "roll" if view.felt.at(1).bets else "bet lay 4 40"

    edges = {gamehall.simulate("craps", rounds=1, seed=seed, strategy=buy).edge for seed in range(40)}
    assert edges == {0, (40 + 1) / 40, -(20 - 1) / 40}


def test_a_line_whose_meaning_depends_on_the_table_is_read_each_time():
    lines = cycle(["buyin 1", "bet red 1", "spin", "buyin 5", "bet red 1", "spin"])
    played, gold = replayed("roulette", 100, lambda view: next(lines), "spin".__eq__)
    assert played.edge == pytest.approx(-gold / 300)


def test_the_error_is_the_standard_error_of_the_mean_however_the_rounds_are_grouped():
    gains = [random.Random(n).randrange(-300, 300) for n in range(100)]
    rounds = [Round(gain, 100, gain > 0) for gain in gains]
    tally = Tally.of(rounds[:30]) + Tally.of(rounds[30:])
    assert tally == Tally.of(rounds)
    assert tally.error == pytest.approx(statistics.stdev(gains) / 100 / len(gains) ** 0.5)
    assert Tally.of(rounds[:1]).error is None


def test_the_error_at_craps_is_the_spread_between_seeds():
    runs = [gamehall.simulate("craps", rounds=300, strategy="pass-odds-place", seed=n) for n in range(100)]
    spread = statistics.stdev(run.edge for run in runs)
    assert statistics.mean(run.error for run in runs) == pytest.approx(spread, rel=0.2)


def test_the_same_seed_gives_the_same_result_whatever_the_jobs(file, small_blocks):
    """Even for a strategy that keeps count and calls `random`."""
    alone, shared, other = (
        timeless(gamehall.simulate("roulette", rounds=420, strategy=file(FICKLE), seed=seed, jobs=jobs))
        for seed, jobs in ((1, 1), (1, 2), (2, 1))
    )
    assert alone == shared
    assert alone.edge != other.edge


def test_without_a_seed_one_is_chosen_that_repeats_the_run():
    first = gamehall.simulate("roulette", rounds=200)
    assert timeless(gamehall.simulate("roulette", rounds=200, seed=first.seed)) == timeless(first)


def test_the_callers_random_numbers_are_left_alone():
    before = random.getstate()
    gamehall.simulate("roulette", rounds=1)
    assert random.getstate() == before


def test_memory_does_not_grow_with_the_rounds(small_blocks):
    def peak(rounds):
        tracemalloc.start()
        gamehall.simulate("roulette", rounds=rounds, seed=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(1000)
    # The interpreter now and then grows a table of its own, which is not the simulator's doing.
    assert min(peak(6000), peak(6000)) < 1.5 * peak(1000)


def test_progress_is_reported_up_to_the_last_round(small_blocks):
    seen = []
    gamehall.simulate("roulette", rounds=120, progress=lambda *done: seen.append(done))
    assert seen == [(50, 120), (100, 120), (120, 120)]


def test_a_strategy_that_raises_stops_the_run_with_the_round_the_view_and_the_cause():
    def tires(view):
        return 1 / 0 if len(view.felt.recent) == 2 else "spin" if view.felt.at(1).bets else "bet red 1"

    with pytest.raises(gamehall.StrategyError, match=r"round 3: it raised ZeroDivisionError") as stopped:
        gamehall.simulate("roulette", strategy=tires)
    assert (stopped.value.round, len(stopped.value.view.felt.recent)) == (3, 2)
    assert isinstance(stopped.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return view.wheel.x", "(mine.py, line 2)"),
        ("raise SystemExit(0)", "it raised SystemExit"),
        ("return 'spin'", '"spin" was refused. Place a bet first.'),
        ("return 'dance'", 'no command "dance"'),
        ("return None", "it returned None, which is not a command"),
        ("return ''", "not a command"),
        ("return ['spin']", "not a command"),
        ("return 'bets'", "a question, not a move"),
        ("return 'clear' if view.felt.at(1).bets else 'bet red 1'", "without ending the round"),
    ],
)
def test_a_failing_strategy_exits_2_with_one_line(run, file, body, cause):
    said = run("simulate", "roulette", "--strategy", file(f"def strategy(view):\n    {body}")).mistake
    assert "round 1" in said and cause in said and "The view was View(" in said


def test_a_failure_in_another_process_is_the_same_failure(run, file, small_blocks):
    unlucky = file(RED.replace("return", 'return "weep" if view.felt.recent[-2:] == ("0", "00") else'))
    alone, shared = (
        run("simulate", "roulette", "--strategy", unlucky, "--seed", 1, "--jobs", jobs).mistake
        for jobs in (1, 2)
    )
    assert alone == shared


def test_a_process_that_dies_is_reported(run, file, small_blocks):
    dies = file("import os\ndef strategy(view): os._exit(1)")
    assert "died" in run("simulate", "roulette", "--strategy", dies, "--jobs", 2).mistake


def test_the_jobs_end_with_a_run_that_is_killed(file):
    endless = file("print('begun', flush=True)\n" + RED)
    call = ["simulate", "roulette", "--strategy", endless, "--jobs", "2", "--rounds", str(10**9)]
    with subprocess.Popen([sys.executable, "-m", "gamehall", *call], stderr=subprocess.PIPE) as run:
        assert run.stderr.readline().startswith(b"begun")
        run.kill()
        run.communicate(timeout=60)  # The pipe closes only when every process that holds it has gone.


def test_a_function_that_cannot_reach_another_process_is_refused():
    with pytest.raises(gamehall.Refusal, match="a name, a file or a module's function"):
        gamehall.simulate("roulette", strategy=lambda view: "spin", jobs=2)


@pytest.mark.parametrize("name", ["strategy", "play", "always_red"])
def test_a_file_names_its_function_strategy_or_play_or_has_only_one(run, file, name):
    source = "from random import choice\n" + RED.replace("strategy", name)
    assert (
        run("simulate", "roulette", "--rounds", 9, "--strategy", file(source), "--json").json["rounds"] == 9
    )


def test_a_file_may_come_from_windows_and_import_its_neighbours(run, tmp_path):
    (tmp_path / "my_bets.py").write_text(RED)
    (path := tmp_path / "MINE.PY").write_bytes(b"\xef\xbb\xbffrom my_bets import strategy\r\n")
    assert run("simulate", "roulette", "--rounds", 9, "--strategy", path, "--json").json["rounds"] == 9
    assert str(tmp_path) not in sys.path


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def (", "SyntaxError"),
        ("import nowhere", "ModuleNotFoundError"),
        ("strategy = 3", "must define a function"),
        ("def a(view): ...\ndef b(view): ...", "must define a function"),
    ],
)
def test_a_file_that_is_no_strategy_is_refused(run, file, source, cause):
    assert cause in run("simulate", "roulette", "--strategy", file(source)).mistake


def test_what_a_strategy_prints_stays_out_of_the_json(run, file):
    ran = run("simulate", "roulette", "--rounds", 1, "--strategy", file("print('hello')\n" + RED), "--json")
    assert (ran.err, ran.out[:12]) == ("hello\n", '{"rounds":1,')


def test_json_has_an_edge_or_else_a_mean_score(run):
    shared = {"rounds", "error", "seconds", "seed", "win_rate", "engine"}
    craps = run("simulate", "craps", "--rounds", 50, "--strategy", "pass", "--seed", 1, "--json").json
    assert craps.keys() == shared | {"edge", "mean", "sd"} | ({"n0", "score"} if craps["mean"] > 0 else set())
    fnargh = run("simulate", "fnargh", "--rounds", 40, "--seed", 1, "--json").json
    assert fnargh.keys() == shared | {"mean_score"}
    assert abs(fnargh["mean_score"] - 253.97) < 4 * fnargh["error"]


def test_an_empty_line_gives_a_game_up():
    played = gamehall.simulate("fnargh", rounds=3, strategy=lambda view: "")
    assert (played.mean_score, played.edge, played.win_rate) == (0, None, 0)


@pytest.mark.parametrize("game", ["spider", "klondike", "darts"])
def test_the_coach_plays_whole_games_that_have_no_bets(run, game):
    assert run("simulate", game, "--rounds", 1, "--seed", 1).out.startswith("Mean ")


def test_in_words_it_gives_the_edge_the_error_the_gold_and_the_seed(run):
    edge, gold, mean, doubt, *counts, rounds = run(
        "simulate", "blackjack", "--rounds", 2000, "--strategy", "dealer", "--seed", 3
    ).out.splitlines()
    assert edge.startswith("House edge ") and "standard error 2." in edge
    assert gold.startswith("The player lost ")
    assert mean.startswith("A round gains -0.0") and doubt.startswith("The mean may be off by ")
    assert counts[0].split()[:3] == ["True", "count", "Frequency"]
    assert rounds.startswith("Rounds: 2,000, in ") and rounds.endswith("with seed 3.")


def test_a_terminal_is_shown_a_progress_bar(run, monkeypatch):
    monkeypatch.setattr(type(sys.stderr), "isatty", lambda stream: True)
    monkeypatch.setenv("TERM", "xterm")
    assert "Playing" in run("simulate", "roulette", "--rounds", 10).err


@pytest.mark.parametrize(
    ("game", "name", "magic"), [("craps", "a.png", b"\x89PNG"), ("fnargh", "a.svg", b"<?xml")]
)
def test_the_bankroll_is_plotted(run, tmp_path, game, name, magic):
    assert run("simulate", game, "--rounds", 5, "--plot", tmp_path / name).code == 0
    assert (tmp_path / name).read_bytes().startswith(magic)


def test_a_plot_without_matplotlib_is_refused_before_the_run(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    ran = run("simulate", "craps", "--plot", tmp_path / "a.png")
    assert 'extra "plot"' in ran.mistake and not ran.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hangman"], "hangman has no coach, so it needs a strategy of your own"),
        (["craps", "--rounds", "0"], "--rounds"),
        (["craps", "--jobs", "0"], "--jobs"),
        (["craps", "--strategy", "luck"], "use coach, pass, pass-odds-place or FILE.py"),
        (["craps", "--strategy", "nowhere.py"], "no file nowhere.py"),
        (["craps", "--rule", "decks=1"], 'no option "decks"'),
        (["craps", "--plot", "a.txt"], "must end in .png"),
        (["craps", "--plot", "nowhere/a.png"], "no folder nowhere"),
    ],
)
def test_a_wrong_call_exits_2_with_one_line_that_names_the_cause(run, arguments, cause):
    assert cause in run("simulate", *arguments).mistake
