"""Challenges and the open arenas, as the hall and the lab know them."""

from gamehall.games.challenge import commands, lobby, parts, rules, words
from gamehall.kit.arena.bot import hunt
from gamehall.kit.arena.commands import BUTTONS, no_stack
from gamehall.kit.arena.parts import STYLE
from gamehall.kit.arena.result_sheet import deaths
from gamehall.kit.arena.words import survey
from gamehall.kit.competition import Competition
from gamehall.kit.game import Bot, Game, Match, Rehearsal, Seating
from gamehall.kit.text import Messages

_ = Messages(__package__)

CHALLENGE: Game[rules.Rules, rules.State, rules.View] = Game(
    name="challenge",
    title=_("Challenge"),
    blurb=_("Hunt one rival through an arena that nobody has seen before."),
    aliases=("arena", "open arena", "combat"),
    seating=Seating(
        seats=rules.MOST_FIGHTERS, kind="arena", restart="void", absence="absence", cooldowns=(rules.WOUNDED,)
    ),
    rules=rules.Rules,
    state=rules.State,
    record=rules.Kills,
    start=rules.start,
    join=rules.join,
    leave=rules.leave,
    act=rules.act,
    view=rules.view,
    offers=rules.offers,
    over=lambda state: state.outcome is not None,
    clock=rules.clock,
    clocks=rules.CLOCKS,
    expire=rules.expire,
    commands=commands.COMMANDS,
    questions=commands.QUESTIONS,
    buttons={
        **BUTTONS,
        _("Explore"): "explore",
        _("Give chase"): "go foe",
        _("Accept"): "accept",
        _("Decline"): "decline",
    },
    tell=words.tell,
    describe=words.describe,
    recap=words.recap,
    hints=False,
    flag=survey.prompt,
    vitals=survey.vitals,
    explain=words.explain,
    parts=parts.parts,
    picture=parts.draw("picture", "picture"),
    assets=(STYLE, parts.draw.asset("table.css")),
    bot=Bot(play=lambda view, level, chance: hunt(view.scene, level, chance) if view.fighting else None),
    lobby=lobby.LOBBY,
    deeds=lambda state, out, names: deaths(state.fight, out, names),
    match=Match(),
    competition=Competition(rules=rules.as_hunt, night={"time": "4"}),
    rehearsal=Rehearsal(bots=lambda rules: 4 if rules.open else 2, outcome=no_stack),
)
