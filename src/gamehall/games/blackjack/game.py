"""Casino blackjack, as the hall and the lab know it."""

from gamehall.games.blackjack import bot, commands, parts, rules, words
from gamehall.games.blackjack.rules import DEALER
from gamehall.kit.banked.dealer import CLOCKS
from gamehall.kit.banked.parts import STYLE
from gamehall.kit.game import Bot, Game, Seating
from gamehall.kit.study import Study
from gamehall.kit.text import Messages

_ = Messages(__package__)


def _study() -> Study[rules.Rules, rules.View]:
    from gamehall.games.blackjack.odds.study import STUDY

    return STUDY


BLACKJACK = Game(
    name="blackjack",
    title=_("Blackjack"),
    blurb=_("Beat the dealer to 21, with up to six friends."),
    aliases=("casino blackjack",),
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
    assets=(STYLE, parts.draw.asset("table.css"), parts.draw.asset("odds/chart.css")),
    bot=Bot(play=bot.play, companion=True),
    study=_study,
)
