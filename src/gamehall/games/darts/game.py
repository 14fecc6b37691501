"""Darts, as the hall and the lab know it."""

from gamehall.games.darts import aim, commands, lobby, parts, rules, words
from gamehall.games.darts.board import read_bed
from gamehall.games.darts.scoring import Rules
from gamehall.games.darts.state import Skill, State
from gamehall.kit.competition import Competition
from gamehall.kit.game import Bot, Game, Match, Rehearsal, Seating, on_demand
from gamehall.kit.text import Messages

_ = Messages(__package__)


DARTS = Game(
    name="darts",
    title=_("Darts"),
    blurb=_("Cricket, 301 and 501, against friends or bots."),
    aliases=("dartboard",),
    seating=Seating(seats=rules.SEATS, absence="absence", lifetime="idle"),
    rules=Rules,
    state=State,
    start=rules.start,
    join=rules.join,
    leave=rules.leave,
    act=rules.act,
    view=rules.view,
    offers=rules.offers,
    turn=lambda state: state.darts_thrown,
    over=rules.over,
    in_round=rules.under_way,
    due=lambda view: view.my_throw,
    clock=rules.clock,
    clocks=rules.CLOCKS,
    expire=rules.expire,
    record=Skill,
    commands=commands.COMMANDS,
    bare=commands.bare,
    questions=commands.QUESTIONS,
    buttons={
        _("Begin"): "begin",
        _("Play again"): "begin",
        _("Another game"): "menu",
        _("Play a game"): "menu",
        _("Throw"): "throw",
        _("Heat map"): "odds",
        _("Practise"): "practice",
        _("Wait for people"): "start",
    },
    tell=words.tell,
    describe=words.describe,
    recap=words.recap,
    explain=words.explain,
    explain_clocks=words.explain_clocks,
    parts=parts.parts,
    picture=parts.PICTURE,
    assets=(parts.draw.asset("table.css"), parts.draw.asset("table.js")),
    boards={"darts": _("Darts ratings")},
    bot=Bot(play=aim.play, pause=0.9, companion=True),
    lobby=lobby.LOBBY,
    match=Match(begin=("begin",)),
    competition=Competition(night={"game": "301"}),
    study=on_demand(__package__, "odds.study:STUDY"),
    analyst=on_demand(__package__, "odds.analyst:ANALYST"),
    rehearsal=Rehearsal(opening=("begin",), outcome=read_bed),
)
