"""Pig, as the hall knows it. The entry point in `pyproject.toml` names `PIG`."""

from gamehall.kit.chance import read_die
from gamehall.kit.commands import Command, plain
from gamehall.kit.competition import Competition
from gamehall.kit.game import Bot, Game, Match, Rehearsal, Seating
from gamehall.kit.text import Messages
from gamehall_pig import rules, words

_ = Messages(__package__)

PIG: Game[rules.Rules, rules.State, rules.View, rules.Action] = Game(
    name="pig",
    title=_("Pig"),
    blurb=_("One die, and a race to 100. Roll on, or hold?"),
    seating=Seating(seats=6, absence="absence"),
    rules=rules.Rules,
    state=rules.State,
    start=rules.start,
    join=rules.join,
    leave=rules.leave,
    act=rules.act,
    view=rules.view,
    offers=rules.offers,
    turn=lambda state: state.moves,
    over=lambda state: state.winner is not None,
    in_round=lambda state: state.in_play,
    due=lambda view: view.mine,
    clock=rules.clock,
    clocks={"turn": 60, "absence": 300},
    expire=rules.expire,
    commands=[
        Command("roll", _("Roll the die."), plain("roll")),
        Command("hold", _("Keep what you have rolled, and pass the die on."), plain("hold")),
    ],
    tell=words.tell,
    describe=words.describe,
    explain=words.explain,
    parts=words.parts,
    picture=words.draw("picture", "picture"),
    assets=(words.draw.asset("table.css"), words.draw.asset("table.js")),
    boards={"pig": _("Pig: most wins")},
    bot=Bot(play=rules.bot, pause=0.8, companion=True),
    match=Match(),
    competition=Competition(night={"goal": "50"}),
    rehearsal=Rehearsal(bots=lambda rules: 2, outcome=read_die),
)
