"""Craps, as the hall and the lab know it."""

from gamehall.games.craps import bot, commands, parts, rules, words
from gamehall.games.craps.house_rules import HOUSE_RULES
from gamehall.games.craps.round import DEALER, State, offers, start, view
from gamehall.kit.analysis.tally import DICE
from gamehall.kit.banked.commands import CHIP_BUTTONS
from gamehall.kit.banked.competition import competition
from gamehall.kit.banked.game import dealer_fields
from gamehall.kit.banked.parts import ASSETS, SPOTS_STYLE
from gamehall.kit.chance import read_die
from gamehall.kit.game import Bot, Game, Rehearsal, on_demand
from gamehall.kit.text import Messages

_ = Messages(__package__)


CRAPS = Game(
    name="craps",
    title=_("Craps"),
    blurb=_("Two dice, one point, and a whole table cheering for it."),
    rules=rules.Rules,
    state=State,
    start=start,
    **dealer_fields(DEALER, rules.SEATS),
    view=view,
    offers=offers,
    too_late=_("No more bets: the dice are out."),
    commands=commands.COMMANDS,
    questions=commands.QUESTIONS,
    buttons={**CHIP_BUTTONS, _("Roll"): "roll"},
    tell=words.tell,
    describe=words.describe,
    explain=words.explain,
    parts=parts.parts,
    picture=parts.draw("picture", "picture"),
    assets=(*ASSETS, SPOTS_STYLE, parts.draw.asset("table.css"), parts.draw.asset("table.js")),
    bot=Bot(play=bot.play, companion=True),
    competition=competition(DEALER, offers, "pass"),
    study=on_demand(__package__, "odds:STUDY"),
    house_rules=HOUSE_RULES,
    analyst=on_demand(__package__, "analyst:ANALYST"),
    tally=DICE,
    rehearsal=Rehearsal(outcome=read_die),
)
