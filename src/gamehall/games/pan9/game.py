"""Super Pan 9, as the hall and the lab know it."""

from gamehall.games.pan9 import bot, commands, parts, rules, words
from gamehall.kit.analysis.tally import Tally
from gamehall.kit.banked.commands import CARD_BUTTONS
from gamehall.kit.banked.competition import competition
from gamehall.kit.banked.game import SHOE, dealer_fields
from gamehall.kit.banked.parts import ASSETS
from gamehall.kit.game import Bot, Game, on_demand
from gamehall.kit.text import Messages

_ = Messages(__package__)


PAN9 = Game(
    name="pan9",
    title=_("Super Pan 9"),
    blurb=_("Three cards, one more if you dare, and the nearest to 9 wins."),
    aliases=("super pan 9", "pan 9", "superpan9"),
    rules=rules.Rules,
    state=rules.State,
    start=rules.start,
    **dealer_fields(rules.DEALER, rules.SEATS),
    view=rules.view,
    offers=rules.offers,
    commands=commands.COMMANDS,
    questions=commands.QUESTIONS,
    buttons={**CARD_BUTTONS, _("Draw"): "draw", _("Stand"): "stand"},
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
    tally=Tally("ranks", rules.ranks, shuffle=SHOE.shuffle),
)
