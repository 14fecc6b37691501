"""The simulator plays any game for one, whether or not it has a coach or is installed."""

from dataclasses import replace

import pytest

from gamehall import Refusal, StrategyError, games, simulate
from gamehall.kit.events import Pay, Result, Score, Stake
from tests.support.cup import CUP, State, after


def shake_and_lift(view):
    return "lift" if view.shaken else "shake"


def ending(result):
    """The cup, with `result(face)` in place of its own when it is lifted."""

    def change(state, out, seat, chance):
        return state, result(out[0].face) if out[0].face else out

    return replace(CUP, **after(change))


def test_a_game_given_as_itself_plays_as_by_its_name():
    by_name, itself = (simulate(game, rounds=300, seed=1) for game in ("craps", games.load("craps")))
    assert itself.curve == by_name.curve


def test_hangman_is_played_by_a_strategy_of_ones_own():
    def commonest_letter(view):
        return "guess " + next(one for one in "eairnsotldcugpmhbyfvkwzxjq" if one not in view.letters)

    played = simulate("hangman", strategy=commonest_letter, rounds=60, seed=1)
    assert 0 < played.win_rate < 0.5 and played.mean_score > 0


@pytest.mark.parametrize(
    ("result", "mean"),
    [
        (lambda face: [Result(1, "done", scores=(Score("cup", face),))], 3.5),
        (lambda face: [Result(1, "win" if face > 4 else "draw" if face == 4 else "loss")], 2.5 / 6),
    ],
)
def test_without_a_score_in_its_view_a_game_is_scored_by_its_result(result, mean):
    played = simulate(ending(result), strategy=shake_and_lift, rounds=1000, seed=1)
    assert played.edge is None and abs(played.mean_score - mean) < 4 * played.error


@pytest.mark.parametrize("over", [lambda state: False, lambda state: state.notes == "lifted"])
def test_a_game_that_takes_stakes_has_an_edge_even_if_each_round_ends_it(over):
    def five_for_a_six(state, out, seat, chance):
        if not out[0].face:
            return state, out
        paid = 500 * (out[0].face == 6)
        return State(notes="lifted"), [Stake(1, 100), Pay(1, 100, paid), Result(1, "done", 100, paid)]

    def act(state, seat, action, chance):
        if over(state):
            raise Refusal(CUP.title)
        return after(five_for_a_six)["act"](state, seat, action, chance)

    played = simulate(replace(CUP, act=act, over=over), strategy=shake_and_lift, rounds=3000, seed=1)
    assert abs(played.edge - 1 / 6) < 4 * played.error < 1 / 6


def test_what_cannot_be_simulated_says_why():
    with pytest.raises(Refusal, match="cup has no coach"):
        simulate(CUP)
    with pytest.raises(StrategyError, match="cup has no coach"):
        simulate(CUP, strategy=lambda view: "coach")
    with pytest.raises(Refusal, match="must be installed"):
        simulate(CUP, strategy=shake_and_lift, jobs=2)
    for name in ("chess", "challenge"):
        with pytest.raises(Refusal, match="more than one player"):
            simulate(name, strategy=shake_and_lift)
