"""Casino blackjack, as the hall and the lab know it."""

from gamehall.games.blackjack import bot, commands, parts, rules, words
from gamehall.games.blackjack.drills.listing import DRILLS
from gamehall.games.blackjack.house_rules import HOUSE_RULES
from gamehall.games.blackjack.play.round import DEALER
from gamehall.games.blackjack.play.state import State, start
from gamehall.games.blackjack.play.view import offers, view
from gamehall.kit.banked.commands import CARD_BUTTONS
from gamehall.kit.banked.competition import competition
from gamehall.kit.banked.game import SHOE, dealer_fields
from gamehall.kit.banked.parts import ASSETS
from gamehall.kit.game import Bot, Game, on_demand
from gamehall.kit.text import Messages

_ = Messages(__package__)


BLACKJACK = Game(
    name="blackjack",
    title=_("Blackjack"),
    blurb=_("Beat the dealer to 21, with up to six friends."),
    aliases=("casino blackjack",),
    rules=rules.Rules,
    state=State,
    start=start,
    **dealer_fields(DEALER, rules.SEATS),
    view=view,
    offers=offers,
    commands=commands.COMMANDS,
    questions=commands.QUESTIONS,
    buttons={
        **CARD_BUTTONS,
        _("Hit"): "hit",
        _("Stand"): "stand",
        _("Double"): "double",
        _("Split"): "split",
        _("Surrender"): "surrender",
        _("Insure"): "insure",
        _("No insurance"): "decline",
        _("Even money"): "even money",
        _("The count"): "count",
    },
    tell=words.tell,
    describe=words.describe,
    explain=words.explain,
    parts=parts.parts,
    picture=parts.draw("picture", "picture"),
    assets=(
        *ASSETS,
        parts.draw.asset("table.css"),
        parts.draw.asset("odds/chart.css"),
        parts.draw.asset("drills/drills.css"),
    ),
    bot=Bot(play=bot.play, companion=True),
    competition=competition(DEALER, offers, daily=True),
    study=on_demand(__package__, "odds.study:STUDY"),
    drills=DRILLS,
    house_rules=HOUSE_RULES,
    analyst=on_demand(__package__, "odds.analyst:ANALYST"),
    tally=SHOE,
)
