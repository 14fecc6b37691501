"""A line for a game: it finds its table and its command, and is played."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from gamehall.hall.commands.coach import advice
from gamehall.hall.output import lists, scenes
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import PERSONAL, usual_mode
from gamehall.hall.storage.records import Table
from gamehall.hall.tables import enrolment, finding, refereed, seating, seats, stepping
from gamehall.hall.tables.desk import HallDesk
from gamehall.kit.commands import Command, Typed, find, index, unknown
from gamehall.kit.engine.inputs import Act
from gamehall.kit.game import AnyGame, Question
from gamehall.kit.text import Line, Messages, Refusal, Unreadable
from gamehall.kit.words.narration import usages, you_can
from gamehall.kit.words.sections import Section

_ = Messages(__package__)


def words_of(game: AnyGame) -> dict[str, Command[Any]]:
    return game.words | index(game.lobby.commands) if game.lobby.commands else game.words


def manual(c: Change, game: AnyGame) -> list[Line]:
    """Under the rules of the player's own table, if there is one."""
    offered, table = c.settings.games[game.name], finding.table_for(c, game)
    if table is None:
        return game.manual(offered.rules, offered.clocks)
    lines = game.manual(table.rules, offered.clocks)
    return [
        replace(line, text=said) if isinstance(line, Section) else said
        for line, said in zip(lines, seats.said_at(table, lines), strict=True)
    ]


def obey(c: Change, game: AnyGame, typed: Typed) -> None:
    """A line without the game's name in front."""
    word, words, table = typed.word, words_of(game), finding.table_for(c, game)
    own = seating.seated_at(c, c.me, game)
    if table and own and not own.over and not table.seat_of(c.actor) and word not in index(game.questions):
        table = own  # only questions are about a game that one is watching
    if word not in words:
        if (
            table is None
            and usual_mode(game) == PERSONAL
            and not any(known.startswith(word) for known in words)
        ):
            table = finding.open_own(c, game)
        if table and try_bare(c, table, typed):
            return
        if game.lobby.bare and (c.named(word) or not any(known.startswith(word) for known in words)):
            game.lobby.bare(HallDesk(c, game), typed.keywords)
            return
    command = find(word, words)
    if command is None:
        raise unknown(word, words)
    if table:
        refereed.check_line(c, table, f"{command.word} {command.argument(typed)}")
    if command in game.lobby.commands:
        command.run(HallDesk(c, game), command.argument(typed))
        if command.word == "list":
            lists.attach_tables(c, enrolment.going(c, game))
        return
    if table is None and usual_mode(game) == PERSONAL:
        table = finding.open_own(c, game)
    if table is None:
        raise Refusal(
            _('You are not playing {title}; "play {game}" starts.', title=game.title, game=game.name)
        )
    at_table(c, table, typed if word in words else typed.meaning(command.word))


def reads_bare(c: Change, game: AnyGame, typed: Typed) -> bool:
    """Whether the line is a button's words, or a move such as `e2e4`."""
    table = finding.table_for(c, game)
    with suppress(Refusal):
        return bool(
            game.pressed(typed) or (table and game.bare(typed.keywords, seats.view(c, table, c.actor)))
        )
    return False


def try_bare(c: Change, table: Table, typed: Typed) -> bool:
    if c.game(table).bare(typed.keywords, seats.view(c, table, c.actor)) is None:
        return False
    at_table(c, table, typed)
    return True


def at_table(c: Change, table: Table, typed: Typed) -> None:
    scene = scenes.table_scene(c, table, c.actor, c.voice)
    game, view = scene.game, scene.view
    try:
        action = game.read(typed, view)
        if isinstance(action, Question):
            c.reply(*seats.said_at(table, action.answer(action.rest, view, scene.reader)))
            return
        if scene.seat is None:
            raise Refusal(_('You are only watching; "join {number}" takes a seat.', number=table.id))
        stepping.step(c, table.id, Act(scene.seat, action, typed.line))
    except Refusal as refusal:
        refusal.reason = seats.phrase_at(table, refusal.reason)
        if (
            not isinstance(refusal, Unreadable)
            and game.hints
            and scene.seat
            and (offers := game.offers(view))
        ):
            refusal.hints.append(you_can(usages(game, offers)))
        raise
    if c.me.options.coach and not table.refereed:
        advice.remark(c, table, view, action)
