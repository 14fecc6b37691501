"""Super Pan 9, as the hall and the lab know it."""

from gamehall.games.pan9 import bot, commands, parts, rules, words
from gamehall.kit.analysis import Analyst
from gamehall.kit.analysis.tally import Tally
from gamehall.kit.banked.commands import CARD_BUTTONS
from gamehall.kit.banked.competition import competition
from gamehall.kit.banked.game import dealer_fields
from gamehall.kit.banked.parts import ASSETS
from gamehall.kit.banked.tally import SHOE
from gamehall.kit.game import Bot, Game
from gamehall.kit.study import Study
from gamehall.kit.text import Messages

_ = Messages(__package__)


def _study() -> Study[rules.Rules, rules.View]:
    from gamehall.games.pan9.odds import STUDY

    return STUDY


def _analyst() -> Analyst[rules.View]:
    from gamehall.games.pan9.analyst import ANALYST

    return ANALYST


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
    study=_study,
    analyst=_analyst,
    tally=Tally("ranks", rules.ranks, shuffle=SHOE.shuffle),
)
