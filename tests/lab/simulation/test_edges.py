import pytest

import gamehall
from benchmarks.simulator_edges import cases, compare
from gamehall import games


@pytest.mark.parametrize("case", list(cases()), ids=str)
def test_a_seeded_simulation_of_the_real_game_agrees_with_the_exact_edge(case):
    exact, played = compare(case, rounds=1000 if case.game == "duel" else 4000)
    assert abs(played.edge - exact) < 4 * played.error


def test_no_game_with_an_edge_is_left_out():
    studies = {name: games.load(name).study for name in gamehall.GAMES}
    assert {case.game for case in cases()} == {
        name for name, study in studies.items() if study and study().edges
    }
