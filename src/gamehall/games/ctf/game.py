"""Capture the flag, as the hall and the lab know it."""

from gamehall.games.ctf import bot, commands, enrolment, lobby, parts, result_sheet, rules, words
from gamehall.games.ctf.state import CLOCKS, LARGEST_TEAM, Rules, State, View, view
from gamehall.kit.arena.commands import BUTTONS, no_stack
from gamehall.kit.arena.parts import STYLE
from gamehall.kit.arena.words import survey
from gamehall.kit.game import Bot, Game, Rehearsal, Seating
from gamehall.kit.text import Messages

_ = Messages(__package__)

CTF: Game[Rules, State, View] = Game(
    name="ctf",
    title=_("Capture the flag"),
    blurb=_("Two keeps, two teams: steal their flag and bring it home."),
    aliases=("capture the flag",),
    seating=Seating(seats=2 * LARGEST_TEAM, kind="arena", restart="void", absence="absence"),
    rules=Rules,
    state=State,
    start=rules.start,
    join=enrolment.join,
    leave=rules.leave,
    act=rules.act,
    view=view,
    offers=rules.offers,
    over=lambda state: state.outcome is not None,
    clock=rules.clock,
    clocks=CLOCKS,
    expire=rules.expire,
    presence=rules.presence,
    commands=commands.COMMANDS,
    questions=commands.QUESTIONS,
    buttons={
        **BUTTONS,
        _("Get flag"): "get flag",
        _("Drop flag"): "drop flag",
        _("To their flag"): "go flag",
        _("To our flag"): "go ours",
        _("Go home"): "go home",
        _("Ride"): "ride",
        _("Dismount"): "dismount",
        _("Call team"): "call",
        _("Fill up with bots"): "bots",
        _("Call the game off"): "cancel",
        _("Play now, with bots"): lobby.BOT_GAME.removeprefix("ctf "),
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
    bot=Bot(play=bot.play),
    lobby=lobby.LOBBY,
    deeds=result_sheet.deeds,
    rehearsal=Rehearsal(bots=lambda rules: 2 * rules.players, outcome=no_stack),
)
