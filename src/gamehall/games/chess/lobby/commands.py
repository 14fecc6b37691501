"""The commands that find, open, lock and look back on games. A `#` left out means one's own game."""

import re
from collections.abc import Callable, Iterator

from gamehall.games.chess import commands, parts, words
from gamehall.games.chess.computer import bot
from gamehall.games.chess.lobby import archive, challenges, listing
from gamehall.games.chess.lobby.listing import Desk, Listing
from gamehall.games.chess.moves.board import other
from gamehall.games.chess.state import SEATS, Rules
from gamehall.kit.commands import Command, command_line, read_number, refuse_extra, split
from gamehall.kit.drawing import Part
from gamehall.kit.lobby import Admission, Enrolment, Invited, Lobby, Person
from gamehall.kit.text import Ambiguous, Messages, Refusal, Text, Unreadable
from gamehall.kit.words.keywords import QUOTES, closing_marks, keywords
from gamehall.kit.words.options import amend
from gamehall.kit.words.paging import one_page, read_page
from gamehall.kit.words.phrases import Duration

_ = Messages(__package__)

HIGHEST_NUMBER = 10**12
USUAL_LEVEL = 2
REMATCH_SECONDS = 600

_RULE = re.compile(
    r"(?:^|\s)(?:variant=(?P<variant>\S*)|clock=(?P<clock>\S*)|fen=(?P<fen>.*?)(?=\s(?:variant|clock)=|$))",
    re.IGNORECASE,
)


def _number(typed: str) -> int:
    if not (typed.removeprefix("#").isascii() and typed.removeprefix("#").isdigit()):
        raise Unreadable(_('Give the number of a game, as "chess list" shows it.'))
    return read_number(typed, 0, HIGHEST_NUMBER)


def _chosen(desk: Desk, rest: str) -> tuple[Listing, str]:
    """The game that a line names, else one's own, else the one being watched; and the rest of the line."""
    word, after = split(rest)
    if word.removeprefix("#").isdigit():
        return desk.table(_number(word)), after
    if table := _going(desk) or desk.mine(or_watched=True):
        return table, rest
    raise Refusal(_('You have no game of chess; give a number from "chess list", or start one.'))


def _own(desk: Desk) -> Listing:
    if (table := _going(desk)) is None:
        raise Refusal(_('You have no game of chess going; "chess list" shows those that you can join.'))
    return table


def _going(desk: Desk) -> Listing | None:
    table = desk.mine()
    return table if table and not table.over else None


def _busy(table: Listing) -> Text | None:
    if table.over:
        return None
    way_out = "chess resign" if table.view.begun else "chess stop"
    return _(
        'You can have one game at a time, and are in game {n}; "{line}" ends it.', n=table.id, line=way_out
    )


def _rules_in(desk: Desk, rest: str) -> tuple[Rules, str]:
    """Take `variant=NAME`, `clock=5+3` and `fen=POSITION` out of a line."""
    found = [match.groupdict() for match in _RULE.finditer(rest)]
    given = {
        name: keywords(value).strip(QUOTES + " ")
        for one in found
        for name, value in one.items()
        if value is not None
    }
    return amend(desk.rules, given), _RULE.sub("", rest).strip()


def _list(desk: Desk, rest: str) -> None:
    tables, more = one_page(desk.tables(), read_page(rest), "chess list")
    lines = [*(listing.line(listing.entry(table)) for table in tables), *more]
    desk.reply(
        *lines or [_('There are no games. "chess start \'TITLE\'" opens one, and "chess bot" plays now.')]
    )


def _title_and_password(typed: str) -> tuple[str, str]:
    quote = typed[:1]
    if not quote or quote not in QUOTES:
        pieces = [typed, ""] if typed and " " not in typed else []
    else:
        pieces = re.split(rf"[{closing_marks(typed)}](?:\s+|$)", typed[1:])
    if len(pieces) > 2:
        # A wrong guess would show the password in the list of games.
        raise Ambiguous(
            _(
                "The title could end at more than one {quote}. Leave the password without quotes, or put "
                "the title in the other kind.",
                quote=quote,
            )
        )
    if len(pieces) < 2:
        raise Unreadable(
            _("Put the title in quotes, and any password after it: chess start 'Anyone for chess?'")
        )
    return pieces[0].strip(), pieces[1]


def _start(desk: Desk, rest: str) -> None:
    rules, rest = _rules_in(desk, rest)
    title, password = _title_and_password(rest)
    table = desk.host(rules, title=title, password=password).id
    if password:
        desk.reply(_('Game {n} is open to whoever types "chess join {n}" and the password.', n=table))
    else:
        desk.reply(_('Game {n} is open to whoever types "chess join {n}".', n=table))


def _join(desk: Desk, rest: str) -> None:
    word, password = split(rest)
    desk.enrol(_number(word), password)


def _admit(desk: Desk, table: Listing, password: str) -> Admission:
    if table.over:
        raise Refusal(_("That game is over."))
    if listing.is_challenged(desk, table):
        return challenges.admit(desk, table)
    if table.locked:
        raise Refusal(_('Game {n} is locked to its two players; "chess watch {n}" follows it.', n=table.id))
    if len(table.seats) == len(SEATS):
        raise Refusal(_('Game {n} has two players; "chess watch {n}" follows it.', n=table.id))
    view = table.view
    former = [view.seats[side] for side, one in view.players.items() if one and one.name == desk.me.name]
    return Admission(password, next((n for n in former if n not in table.seats), 0))


def _stop(desk: Desk, rest: str) -> None:
    table = _own_or_named(desk, rest)
    if table.view.begun:
        raise Refusal(_('Someone has joined this game, so it cannot be stopped; "chess resign" gives it up.'))
    table.close()


def _lock(desk: Desk, rest: str) -> None:
    table = _own_or_named(desk, rest)
    if table.locked:
        raise Refusal(_("The game is locked already."))
    if len(table.seats) < len(SEATS):
        raise Refusal(_("A game can be locked only once it has two players."))
    _bind(table)


def _own_or_named(desk: Desk, rest: str) -> Listing:
    table = _own(desk)
    if rest and _number(rest) != table.id:
        raise Refusal(_("That is not your game; yours is game {n}.", n=table.id))
    return table


def _bind(table: Listing) -> None:
    table.lock()
    table.act("lock")


def _watch(desk: Desk, rest: str) -> None:
    desk.table(_number(rest)).watch()


def _bot(desk: Desk, rest: str) -> None:
    rules, rest = _rules_in(desk, rest)
    level = read_number(rest, 1, bot.ENGINE_LEVEL) if rest else USUAL_LEVEL
    if level not in bot.levels():
        raise Refusal(
            _("Level 4 needs Fairy-Stockfish, which is not installed here; levels 1 to 3 are built in.")
        )
    desk.host(rules, locked=True).seat_bot(level)


def _challenge(desk: Desk, rest: str) -> None:
    rules, name = _rules_in(desk, rest)
    if name.lower() == "accept":
        desk.enrol(challenges.waiting(desk).id)
    elif name.lower() == "decline":
        challenges.decline(desk)
    else:
        challenges.issue(desk, name, rules)


def _rematch(desk: Desk, rest: str) -> None:
    last = desk.mine()
    if last and (reason := _busy(last)):
        raise Refusal(reason)
    if last is None or (side := last.view.side) is None:
        raise Refusal(_("You have no finished game to play again."))
    opponent = last.seats.get(last.view.seats[other(side)])
    if opponent is None or not (opponent.online or opponent.bot):
        raise Refusal(_("Your opponent has left, so there can be no rematch."))
    if any(table.seat_of(opponent) for table in desk.tables()):
        raise Refusal(_("{name} is in another game by now.", name=opponent.name))
    if opponent.bot or _offered(desk.invitation("rematch", take=True), last):
        _play_again(desk, last, (opponent, desk.me) if side == "white" else (desk.me, opponent))
    elif _offered(desk.invitation("rematch", opponent), last):
        raise Refusal(_("You have offered {name} a rematch already.", name=opponent.name))
    else:
        text = _("{name} offers a rematch, with the colours swapped.", name=desk.me.name)
        desk.invite(opponent, "rematch", text, [(_("Accept"), "chess rematch")], REMATCH_SECONDS, last.id)
        desk.reply(_("You offer {name} a rematch, with the colours swapped.", name=opponent.name))


def _offered(invited: Invited | None, last: Listing) -> bool:
    return invited is not None and invited.table == last.id


def _play_again(desk: Desk, last: Listing, players: tuple[Person, Person]) -> None:
    # The password is not known here, so a lock keeps strangers out instead.
    against_bot, closed = any(one.bot for one in players), last.locked or last.has_password
    table = desk.start_match(last.rules, players, title=last.title, locked=against_bot)
    if closed and not against_bot:
        _bind(table)


def _ask(question: commands.Asking) -> Callable[[Desk, str], None]:
    def answer(desk: Desk, rest: str) -> None:
        table, rest = _chosen(desk, rest)
        desk.reply(
            *question.run(question.argument(command_line(question.word, rest)), table.view, table.reader)
        )

    return answer


def _info(desk: Desk, rest: str) -> None:
    table, rest = _chosen(desk, rest)
    refuse_extra(rest)
    view = table.view
    entry, idle = listing.entry(table), Duration(table.idle)
    desk.reply(
        _("Game {number}, {title}: {notes}.", number=table.id, title=entry.title, notes=entry.notes),
        *words.info(view, table.reader),
        _("Time since the last move: {time}.", time=idle) if view.moves else _("Open for {time}.", time=idle),
    )


def _pgn(desk: Desk, rest: str) -> None:
    if rest and _number(rest) not in [
        table.id for table in (*desk.tables(), desk.mine(or_watched=True)) if table
    ]:
        return _archive(desk, rest)
    table, rest = _chosen(desk, rest)
    return desk.reply(*words.score_sheet(table.view, desk.voice))


def _archive(desk: Desk, rest: str) -> None:
    number, voice = _number(rest) if rest else None, desk.voice
    desk.archive(lambda past: archive.shelf(past) if number is None else archive.moves(past, number, voice))


def _play(desk: Desk) -> None:
    waiting = [entry for table in desk.tables() if (entry := listing.entry(table)).joinable]
    joins = [
        (_("Join {players}", players=entry.players), f"chess join {entry.number}")
        for entry in waiting[:3]
        if entry.stage == "open" and not entry.has_password
    ]
    bots = [(_("Bot, level {n}", n=level), f"chess bot {level}") for level in bot.levels()]
    wait = (_("Wait for a person"), "chess start ''")
    desk.reply(_("Play a bot now, or wait for a person?"), choices=[*bots, *joins, wait])


def _page(desk: Desk) -> Iterator[Part]:
    invited = desk.invitation("challenge")
    challenger = invited.by.name if invited and challenges.open_table(desk, invited.table) else ""
    return parts.lobby(bot.levels(), desk.rules.variant, challenger)


def _about_a_game(
    usage: str, question: commands.Asking, run: Callable[[Desk, str], None] | None = None
) -> Command[Callable[[Desk, str], None]]:
    return Command(usage, question.summary, run or _ask(question))


LOBBY = Lobby(
    commands=(
        Command("list [page N]", _("List all games: open, in play and suspended."), _list),
        Command(
            "start 'TITLE' [PASSWORD]",
            _("Open a game. You can add clock=5+3, variant=chess960, variant=standard or fen=POSITION."),
            _start,
        ),
        Command("join # [PASSWORD]", _("Take the empty side of a game."), _join),
        Command(
            "bot [LEVEL]", _("Start a locked game against a bot of level 1 to 3, or 4 with an engine."), _bot
        ),
        Command(
            "challenge PLAYER",
            _('Offer a game to one person. They answer "chess challenge accept", or "decline".'),
            _challenge,
            gives_way=True,
        ),
        Command("stop [#]", _("Close your game, if nobody has joined it."), _stop),
        Command("lock [#]", _("Save the game, and bind it to its two players."), _lock),
        Command("watch #", _("Follow a game."), _watch),
        Command("rematch", _("Offer or accept another game, with the colours swapped."), _rematch),
        Command("archive [#]", _("List your past games, or show the moves of one."), _archive),
        _about_a_game("info [#]", commands.INFO, _info),
        _about_a_game("board [#] [flip]", commands.BOARD),
        _about_a_game("pieces [#] [white|black] [KIND]", commands.PIECES),
        _about_a_game("history [#]", commands.HISTORY),
        _about_a_game("square [#] SQUARE", commands.SQUARE),
        _about_a_game("pgn [#]", commands.PGN, _pgn),
    ),
    play=_play,
    page=_page,
    listed=lambda tables: [parts.games([listing.entry(table) for table in tables])],
    enrolment=Enrolment(open=lambda table: not table.locked, busy=_busy, admit=_admit),
)
