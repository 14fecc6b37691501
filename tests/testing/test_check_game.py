"""Each check finds the fault that it is there for, and names it."""

import random
from dataclasses import replace as with_fields

import pytest
from msgspec.structs import replace

from gamehall import games
from gamehall.kit.commands import Command
from gamehall.kit.events import Pay, Result, Stake
from gamehall.kit.game import Offer
from gamehall.testing import check_game
from tests.support.cup import CUP, Shaken, View, _, act, after, draw


def disguise(state, seat, chance):
    return replace(state, under_the_cup=state.under_the_cup and chance.die())


def drawing_first(state, seat, action, chance):
    chance.die()
    return act(state, seat, action, chance)


FAULTS = {
    '"play": "lift" is on offer, but was refused: Shake first.': {"offers": lambda view: [Offer("lift")]},
    '"play": no move was ever on offer': {"offers": lambda view: []},
    '"refusals": "lift" was refused only after chance had been drawn': {"act": drawing_first},
    '"refusals": "shake .*" raised ValueError': {
        "commands": [
            Command("shake [N]", _("Do it."), lambda rest, view: (int(rest or 1) and "shake") or "shake"),
            CUP.commands[1],
        ]
    },
    '"gold": .* is reported, but .* is paid': after(
        lambda state, out, seat, chance: (state, [*out, Stake(1, 1), Pay(1, 1, 1000)])
    ),
    '"gold": all have left': after(lambda state, out, seat, chance: (state, [*out, Stake(1, 1)])),
    '"saving": its state cannot be stored': after(
        lambda state, out, seat, chance: (replace(state, notes=object), out)
    ),
    '"secrets": (a watcher|seat 1) sees what is hidden': {
        "view": lambda state, seat: View(state.under_the_cup)
    },
    '"secrets": a watcher is told what their view hides': after(
        lambda state, out, seat, chance: (state, [*out, Shaken(state.under_the_cup)])
    ),
    '"rendering": a value is missing': {"describe": lambda view, reader: [_("A {thing}.")]},
    '"rendering": a screen reader cannot speak': {"tell": lambda event, reader: ["|*|"]},
    '"rendering": AttributeError.*saucer': {"parts": lambda view, reader: [draw("cup", "saucer")]},
}


def test_a_sound_game_passes():
    check_game(CUP, disguise=disguise)


@pytest.mark.parametrize("complaint", FAULTS)
def test_a_fault_is_named_with_the_table_that_shows_it(complaint):
    with pytest.raises(AssertionError, match=rf"^cup fails the check {complaint}.*\nIn Sandbox\(game, "):
        check_game(with_fields(CUP, **FAULTS[complaint]), disguise=disguise)


def test_chance_from_elsewhere_spoils_the_replay():
    loaded = random.Random(1)
    fields = after(lambda state, out, seat, chance: (replace(state, notes=loaded.random()), out))
    with pytest.raises(AssertionError, match="all chance must come from `chance`"):
        check_game(
            with_fields(CUP, **fields, view=lambda state, seat: state, offers=lambda view: [Offer("shake")]),
            only="replay",
        )


def test_a_check_that_does_not_exist_is_no_pass():
    with pytest.raises(ValueError, match="the checks are play, refusals"):
        check_game(CUP, only="everything")


@pytest.mark.parametrize(
    ("name", "also_reports", "complaint"),
    [("roulette", False, "is reported"), ("ctf", False, "is reported"), ("ctf", True, "come to zero")],
)
def test_a_game_that_pays_a_thousand_times_over_breaks_the_contract(name, also_reports, complaint):
    def inflated(effect):
        if isinstance(effect, Pay):
            return replace(effect, amount=1000 * effect.amount)
        if isinstance(effect, Result) and also_reports:
            return replace(effect, paid=1000 * effect.paid)
        return effect

    def generous(rule):
        def step(*arguments):
            state, out = rule(*arguments)
            return state, [inflated(effect) for effect in out]

        return step

    game = games.load(name)
    steps = {rule: generous(getattr(game, rule)) for rule in ("act", "leave", "expire")}
    with pytest.raises(AssertionError, match=complaint):
        check_game(with_fields(game, **steps), rules={"cost": 100} if name == "ctf" else {}, only="gold")
