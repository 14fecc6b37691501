"""Alyrian chess, as the hall and the lab know it."""

from gamehall.games.chess import commands, manual, parts, rules, words
from gamehall.games.chess.computer import bot
from gamehall.games.chess.lobby.commands import LOBBY
from gamehall.games.chess.state import CLOCKS, SEATS, Rules, State, begun
from gamehall.kit.competition import Competition
from gamehall.kit.game import Bot, Game, Match, Rehearsal, Seating, on_demand
from gamehall.kit.text import Messages
from gamehall.kit.words.phrases import Tint

_ = Messages(__package__)


CHESS = Game(
    name="chess",
    title=_("Alyrian chess"),
    blurb=_("Chess from one of 960 starts, with castling of its own, against people or bots."),
    aliases=("alyrian chess",),
    seating=Seating(
        seats=len(SEATS),
        kind="carried",
        restart="close",
        absence="absence",
        lifetime="defunct",
        rated_a_day=5,
    ),
    rules=Rules,
    state=State,
    start=rules.start,
    join=rules.join,
    leave=rules.leave,
    act=rules.act,
    view=rules.view,
    offers=rules.offers,
    turn=lambda state: len(state.moves),
    over=lambda state: state.ending is not None,
    in_round=lambda state: begun(state) and state.ending is None,
    due=rules.due,
    clock=rules.clock,
    clocks=CLOCKS,
    expire=rules.expire,
    presence=rules.presence,
    close=rules.close,
    commands=commands.COMMANDS,
    bare=commands.bare,
    questions=commands.QUESTIONS,
    buttons={
        _("Castle long"): "castle queenside",
        _("Castle short"): "castle kingside",
        _("Offer draw"): "draw",
        _("Accept draw"): "draw accept",
        _("Withdraw draw"): "draw cancel",
        _("Decline draw"): "draw cancel",
        _("Flip board"): "board flip",
        _("Lock game"): "lock",
        _("Close game"): "stop",
        _("Resign"): "resign",
        _("New game"): "play",
        _("Rematch"): "rematch",
        _("Your past games"): "archive",
    },
    tell=words.tell,
    describe=words.describe,
    recap=words.recap,
    flag=lambda view: Tint("Y", "[TURN]") if view.options else "",
    explain=manual.explain,
    explain_clocks=manual.explain_clocks,
    parts=parts.parts,
    picture=parts.PICTURE,
    assets=(parts.draw.asset("table.css"), parts.draw.asset("table.js")),
    boards={"chess": _("Chess ratings")},
    bot=Bot(play=bot.play, pause=0.25, worker=True),
    lobby=LOBBY,
    analyst=on_demand(__package__, "computer.analyst:ANALYST"),
    match=Match(first=("take white",)),
    competition=Competition(together=lambda given: bool(given.clock), night={"clock": "2+1"}),
    rehearsal=Rehearsal(
        seats=len(SEATS),
        bots=lambda given: len(SEATS),
        opening=("take white",),
        outcome=rules.read_start,
    ),
)
