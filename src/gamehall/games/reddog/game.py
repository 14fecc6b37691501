"""Red dog, as the hall and the lab know it."""

from gamehall.games.reddog import bot, commands, parts, rules, words
from gamehall.kit.banked.commands import CARD_BUTTONS
from gamehall.kit.banked.competition import competition
from gamehall.kit.banked.game import SHOE, dealer_fields
from gamehall.kit.banked.parts import ASSETS
from gamehall.kit.game import Bot, Game, on_demand
from gamehall.kit.text import Messages

_ = Messages(__package__)


REDDOG = Game(
    name="reddog",
    title=_("Red Dog"),
    blurb=_("Will the third card fall between the first two?"),
    aliases=("red dog", "red-dog"),
    rules=rules.Rules,
    state=rules.State,
    start=rules.start,
    **dealer_fields(rules.DEALER, rules.SEATS),
    view=rules.view,
    offers=rules.offers,
    commands=commands.COMMANDS,
    questions=commands.QUESTIONS,
    buttons={**CARD_BUTTONS, _("Raise"): "raise", _("Stand"): "stand"},
    tell=words.tell,
    describe=words.describe,
    explain=words.explain,
    parts=parts.parts,
    picture=parts.draw("picture", "picture"),
    assets=(*ASSETS, parts.draw.asset("table.css")),
    bot=Bot(play=bot.play, companion=True),
    competition=competition(rules.DEALER, rules.offers),
    study=on_demand(__package__, "odds:STUDY"),
    analyst=on_demand(__package__, "analyst:ANALYST"),
    tally=SHOE,
)
