"""Each check finds the fault that it is there for, and names it."""

import random
from dataclasses import replace as with_fields
from typing import Any

import pytest
from msgspec import Struct
from msgspec.structs import replace

from gamehall import games
from gamehall.kit.chance import read_die
from gamehall.kit.commands import Command, plain
from gamehall.kit.drawing import Drawing
from gamehall.kit.events import Event, Pay, Result, Stake, Vacate
from gamehall.kit.game import Game, Offer, Rehearsal, Seating
from gamehall.kit.text import Messages, Refusal
from gamehall.testing import check_game

_ = Messages("gamehall.testing")
draw = Drawing("gamehall.kit")


class Rules(Struct, frozen=True):
    pass


class State(Struct, frozen=True):
    under_the_cup: int = 0
    notes: Any = None


class View(Struct, frozen=True):
    shaken: int


class Shaken(Event, frozen=True):
    face: int = 0


def act(state, seat, action, chance):
    if action == "shake":
        return State(chance.die()), [Shaken()]
    if not state.under_the_cup:
        raise Refusal(_("Shake first."))
    return State(), [Shaken(state.under_the_cup), Result(seat.number, "done")]


CUP = Game(
    name="cup",
    title=_("Cup"),
    blurb=_("One die, face down."),
    seating=Seating(seats=1),
    rules=Rules,
    state=State,
    start=lambda rules, chance: State(),
    join=lambda state, seat, chance: (state, []),
    leave=lambda state, seat, chance: (state, [Vacate(seat.number)]),
    act=act,
    view=lambda state, seat: View(int(state.under_the_cup > 0)),
    offers=lambda view: [Offer("lift" if view.shaken else "shake")],
    commands=[Command(word, _("Do it."), plain(word)) for word in ("shake", "lift")],
    tell=lambda event, reader: ["It rattles."],
    describe=lambda view, reader: ["A cup."],
    explain=lambda rules: ["Shake, then lift."],
    parts=lambda view, reader: [draw("cup", "die", 1)],
    picture=draw("picture", "die", 6),
    rehearsal=Rehearsal(outcome=read_die),
)


def disguise(state, seat, chance):
    return replace(state, under_the_cup=state.under_the_cup and chance.die())


def after(change, game=CUP):
    """`act`, with `change(state, out, seat, chance)` done to what it returns."""
    return {
        "act": lambda state, seat, action, chance: change(
            *game.act(state, seat, action, chance), seat, chance
        )
    }


def drawing_first(state, seat, action, chance):
    chance.die()
    return act(state, seat, action, chance)


FAULTS = {
    '"play": "lift" is on offer, but was refused: Shake first.': {"offers": lambda view: [Offer("lift")]},
    '"play": no move was ever on offer': {"offers": lambda view: []},
    '"refusals": "lift" was refused only after chance had been drawn': {"act": drawing_first},
    '"refusals": "shake .*" raised ValueError': {
        "commands": [
            Command("shake", _("Do it."), lambda rest, view: (int(rest or 1) and "shake") or "shake"),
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
