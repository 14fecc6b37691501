"""Rakshasa and Klondike, as the hall and the lab know them."""

from typing import Any

from gamehall.games.solitaire import commands, klondike, lobby, manual, parts, rules, spider, words
from gamehall.games.solitaire.competition import COMPETITION
from gamehall.games.solitaire.rules import State, View
from gamehall.games.solitaire.settings import Settings
from gamehall.kit.game import Game, Seating, on_demand
from gamehall.kit.text import Messages, Text

_ = Messages(__package__)


def _solitaire(
    name: str, title: Text, blurb: Text, table_rules: type[rules.Rules], aliases: tuple[str, ...] = ()
) -> Game[Any, State, View, rules.Action, Settings]:
    return Game(
        name=name,
        title=title,
        blurb=blurb,
        aliases=aliases,
        family="solitaire",
        seating=Seating(seats=1, kind="carried", item="solitaire"),
        rules=table_rules,
        state=State,
        start=rules.start,
        join=rules.join,
        leave=rules.leave,
        act=rules.act,
        view=rules.view,
        offers=rules.offers,
        turn=lambda state: state.turn,
        over=lambda state: state.outcome is not None,
        in_round=lambda state: state.outcome is None and state.undo != "start",
        record=Settings,
        commands=commands.COMMANDS,
        questions=commands.QUESTIONS,
        buttons={
            _("New game"): "newgame",
            _("Play again"): "newgame",
            _("Record the score"): "resign",
            _("Resign"): "resign",
            _("Deal"): "deal",
            _("Undo"): "undo",
            _("Hint"): "hint",
            _("Always hint"): "sethints list",
            _("Anonymous scores"): "anonymous",
            _("Rewards"): "highscores rewards",
        },
        tell=words.tell,
        describe=words.describe,
        recap=words.recap,
        hints=False,
        explain=manual.explain,
        parts=parts.parts,
        picture=parts.draw("picture", f"{name}_picture"),
        assets=(parts.draw.asset("table.css"), parts.draw.asset("table.js")),
        boards=lobby.BOARDS,
        lobby=lobby.lobby(name),
        competition=COMPETITION,
        study=on_demand(__package__, "odds.study:STUDY"),
    )


SPIDER = _solitaire(
    "spider",
    _("Rakshasa"),
    _("Spider solitaire in one, two or four suits: feed the Rakshasa eight sets."),
    spider.Rules,
    aliases=("rakshasa", "rakshasa solitaire"),
)
KLONDIKE = _solitaire(
    "klondike",
    _("Klondike"),
    _("The classic patience: take every suit home, from ace to king."),
    klondike.Rules,
)
