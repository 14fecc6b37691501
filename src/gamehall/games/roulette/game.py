"""Roulette, as the hall and the lab know it."""

from gamehall.games.roulette import bot, commands, parts, rules, words
from gamehall.games.roulette.house_rules import HOUSE_RULES
from gamehall.kit.analysis.tally import Tally
from gamehall.kit.banked.commands import CHIP_BUTTONS
from gamehall.kit.banked.competition import competition
from gamehall.kit.banked.game import dealer_fields
from gamehall.kit.banked.parts import ASSETS, SPOTS_STYLE
from gamehall.kit.game import Bot, Game, Rehearsal, on_demand
from gamehall.kit.text import Messages

_ = Messages(__package__)


ROULETTE = Game(
    name="roulette",
    title=_("Roulette"),
    blurb=_("Thirty-eight pockets, one ball, and chips in your own colour."),
    rules=rules.Rules,
    state=rules.State,
    start=rules.start,
    **dealer_fields(rules.DEALER, rules.SEATS),
    view=rules.view,
    offers=rules.offers,
    too_late=_("No more bets: the ball is running."),
    commands=commands.COMMANDS,
    questions=commands.QUESTIONS,
    buttons={**CHIP_BUTTONS, _("Spin"): "spin"},
    tell=words.tell,
    describe=words.describe,
    explain=words.explain,
    parts=parts.parts,
    picture=parts.PICTURE,
    assets=(*ASSETS, SPOTS_STYLE, parts.draw.asset("table.css"), parts.draw.asset("table.js")),
    bot=Bot(play=bot.play, companion=True),
    competition=competition(rules.DEALER, rules.offers, "red"),
    study=on_demand(__package__, "odds:STUDY"),
    house_rules=HOUSE_RULES,
    analyst=on_demand(__package__, "analyst:ANALYST"),
    tally=Tally[rules.Rules]("pockets", lambda house: rules.WHEELS[house.wheel].pockets),
    rehearsal=Rehearsal(outcome=rules.WHEELS["american"].read_pocket),
)
