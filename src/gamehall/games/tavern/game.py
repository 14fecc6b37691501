"""Tavern blackjack, as the hall and the lab know it."""

from gamehall.games.tavern import commands, parts, rules, words
from gamehall.kit.analysis.tally import FACE_UP_DEAL
from gamehall.kit.banked.game import ABSENCE
from gamehall.kit.game import Game, Seating, on_demand
from gamehall.kit.text import Messages
from gamehall.kit.twentyone.parts import ASSETS

_ = Messages(__package__)


TAVERN = Game(
    name="tavern",
    title=_("Tavern blackjack"),
    blurb=_("Hand the dealer your gold, and take turns with him."),
    family="blackjack",
    aliases=("tavern blackjack",),
    seating=Seating(seats=1, absence="absence", overheard=True, daily_winnings=50_000),
    rules=rules.Rules,
    state=rules.State,
    start=rules.start,
    join=rules.join,
    leave=rules.leave,
    act=rules.act,
    view=rules.view,
    offers=rules.offers,
    turn=lambda state: state.felt.turn,
    in_round=lambda state: not state.felt.open,
    clocks=ABSENCE,
    commands=commands.COMMANDS,
    questions=commands.QUESTIONS,
    buttons={
        _("Hit"): "hit",
        _("Stay"): "stay",
        _("Double down"): "double down",
        _("Same again"): "bet again",
    },
    tell=words.tell,
    describe=words.describe,
    explain=words.explain,
    parts=parts.parts,
    picture=parts.draw("picture", "picture"),
    assets=(*ASSETS, parts.draw.asset("table.css")),
    study=on_demand(__package__, "odds:STUDY"),
    analyst=on_demand(__package__, "analyst:ANALYST"),
    tally=FACE_UP_DEAL,
)
