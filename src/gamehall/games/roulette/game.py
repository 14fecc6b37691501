"""Roulette, as the hall and the lab know it."""

from gamehall.games.roulette import bot, commands, parts, rules, words
from gamehall.games.roulette.house import HOUSE_RULES
from gamehall.kit.analysis import Analyst
from gamehall.kit.analysis.tally import Tally
from gamehall.kit.banked.commands import CHIP_BUTTONS
from gamehall.kit.banked.competition import competition
from gamehall.kit.banked.game import dealer_fields
from gamehall.kit.banked.parts import ASSETS, SPOTS_STYLE
from gamehall.kit.game import Bot, Game, Rehearsal
from gamehall.kit.study import Study
from gamehall.kit.text import Messages

_ = Messages(__package__)


def _study() -> Study[rules.Rules, rules.View]:
    from gamehall.games.roulette.odds import STUDY

    return STUDY


def _analyst() -> Analyst[rules.View]:
    from gamehall.games.roulette.analyst import ANALYST

    return ANALYST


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
    study=_study,
    house_rules=HOUSE_RULES,
    analyst=_analyst,
    tally=Tally[rules.Rules]("pockets", lambda house: rules.WHEELS[house.wheel].pockets),
    rehearsal=Rehearsal(outcome=rules.WHEELS["american"].read_pocket),
)
