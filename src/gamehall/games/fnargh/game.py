"""Fnargh, as the hall and the lab know it."""

from gamehall.games.fnargh import commands, lobby, parts, rules, words
from gamehall.games.fnargh.competition import COMPETITION
from gamehall.kit.analysis.tally import DICE
from gamehall.kit.chance import read_die
from gamehall.kit.game import Game, Rehearsal, Seating, on_demand
from gamehall.kit.text import Messages

_ = Messages(__package__)


FNARGH = Game(
    name="fnargh",
    title=_("Fnargh"),
    blurb=_("Five dice, three throws, thirteen boxes to fill."),
    seating=Seating(seats=rules.SEATS, kind="carried", item="fnargh"),
    rules=rules.Rules,
    state=rules.State,
    start=rules.start,
    join=rules.join,
    leave=rules.leave,
    act=rules.act,
    view=rules.view,
    offers=rules.offers,
    turn=rules.turn,
    over=rules.over,
    in_round=rules.in_round,
    clock=rules.clock,
    clocks=rules.CLOCKS,
    expire=rules.expire,
    commands=commands.COMMANDS,
    bare=commands.bare,
    questions=commands.QUESTIONS,
    buttons=commands.BUTTONS,
    tell=words.tell,
    describe=words.describe,
    recap=words.recap,
    explain=words.explain,
    explain_clocks=words.explain_clocks,
    parts=parts.parts,
    picture=parts.draw("picture", "picture"),
    assets=(parts.draw.asset("table.css"),),
    boards={"fnargh": _("Fnargh")},
    lobby=lobby.LOBBY,
    competition=COMPETITION,
    study=on_demand(__package__, "odds:STUDY"),
    analyst=on_demand(__package__, "analyst:ANALYST"),
    tally=DICE,
    rehearsal=Rehearsal(outcome=read_die),
)
