"""The smallest game with a secret, for tests that give it faults or other endings."""

from typing import Any

from msgspec import Struct

from gamehall.kit.chance import read_die
from gamehall.kit.commands import Command, plain
from gamehall.kit.drawing import Drawing
from gamehall.kit.events import Event, Result, Vacate
from gamehall.kit.game import Game, Offer, Rehearsal, Seating
from gamehall.kit.text import Messages, Refusal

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


def after(change, game=CUP):
    """`act`, with `change(state, out, seat, chance)` done to what it returns."""
    return {
        "act": lambda state, seat, action, chance: change(
            *game.act(state, seat, action, chance), seat, chance
        )
    }
