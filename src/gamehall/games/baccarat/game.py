"""Baccarat, as the hall and the lab know it."""

from gamehall.games.baccarat import bot, commands, parts, rules, words
from gamehall.games.baccarat.rules import DEALER
from gamehall.kit.banked.dealer import CLOCKS
from gamehall.kit.banked.parts import STYLE
from gamehall.kit.game import Bot, Game, Seating
from gamehall.kit.study import Study
from gamehall.kit.text import Messages

_ = Messages(__package__)


def _study() -> Study[rules.Rules, rules.View]:
    from gamehall.games.baccarat.odds import STUDY

    return STUDY


BACCARAT = Game(
    name="baccarat",
    title=_("Baccarat"),
    blurb=_("Back the player, the banker or a tie, and watch the roads grow."),
    aliases=("punto banco", "baccara"),
    seating=Seating(seats=rules.SEATS, absence="absence"),
    rules=rules.Rules,
    state=rules.State,
    start=rules.start,
    join=DEALER.join,
    leave=DEALER.leave,
    act=DEALER.act,
    view=rules.view,
    offers=rules.offers,
    turn=DEALER.turn,
    clock=DEALER.clock,
    clocks=CLOCKS,
    expire=DEALER.expire,
    commands=commands.COMMANDS,
    questions=commands.QUESTIONS,
    tell=words.tell,
    describe=words.describe,
    explain=words.explain,
    parts=parts.parts,
    picture=parts.draw("picture", "picture"),
    assets=(STYLE, parts.draw.asset("table.css"), parts.draw.asset("table.js")),
    bot=Bot(play=bot.play, companion=True),
    study=_study,
)
