"""Finding a board: hanging one, joining a game that is gathering, and calling bots."""

from collections.abc import Iterator

from gamehall.games.darts import parts, words
from gamehall.games.darts.commands import PRACTICE, QUIT
from gamehall.games.darts.rules import BOTS, SEATS
from gamehall.games.darts.scoring import Rules
from gamehall.games.darts.state import View
from gamehall.kit import lobby
from gamehall.kit.commands import Command, read_number
from gamehall.kit.drawing import Part
from gamehall.kit.lobby import Enrolment, Lobby
from gamehall.kit.text import Messages, Refusal, Text, Unreadable
from gamehall.kit.words.options import amend
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)

Desk = lobby.Desk[Rules, View]
Listing = lobby.Listing[Rules, View]

_RULE_OF = {"cricket": "game", "301": "game", "501": "game", "house": "finish", "standard": "finish"}


def _busy(table: Listing) -> Text | None:
    return (
        _('You are in a game; "darts quit" gives it up.') if table.view.phase in ("cork", "playing") else None
    )


def _hang_board(desk: Desk, rules: Rules) -> Listing:
    if "darts" not in desk.me.flags:
        raise Refusal(_('There is no dartboard here; "play darts" takes you to one.'))
    return desk.host(rules)


def _my_board(desk: Desk) -> Listing:
    if table := desk.mine():
        return table
    raise Refusal(_('You are at no board; "darts start" hangs one.'))


def _invitation(table: Listing) -> Text:
    names = Series(tuple(person.name for person in table.seats.values()))
    return _("Join {names}: {game}", names=names, game=words.game_name(table.rules))


def _start(desk: Desk, rest: str) -> None:
    rules = desk.rules
    bots = []
    for word in rest.lower().split():
        value = word.rpartition("=")[2]
        if value in _RULE_OF:
            rules = amend(rules, {_RULE_OF[value]: value})
        elif word in BOTS:
            bots.append(BOTS[word])
        else:
            known = Series((*_RULE_OF, *BOTS), either=True)
            raise Unreadable(
                _('"{word}" is no game, finish or bot; choose {known}.', word=word[:40], known=known)
            )
    if len(bots) >= SEATS:
        raise Refusal(_("A board takes at most {n} players.", n=SEATS))
    table = _hang_board(desk, rules)
    for level in bots:
        table.seat_bot(level)
    if bots:
        table.act("begin")
        return
    game = words.game_name(rules)
    mine = _(
        'You hang a board for {game}. Once all are here, "begin" begins; "addbot" calls a bot.', game=game
    )
    news = _('{name} hangs a board for darts ({game}); "darts join" joins.', name=desk.me.name, game=game)
    desk.tell(None, lambda reader: [mine if reader.seat else news], table.id)


def _join(desk: Desk, rest: str) -> None:
    """A table's number, as in a link, reaches it from any room."""
    if rest.removeprefix("#").isdigit():
        table = desk.table(read_number(rest, 1, 10**12))
    else:
        table = _waiting_for(desk, rest.lower())
    desk.enrol(table.id)


def _waiting_for(desk: Desk, name: str) -> Listing:
    for table in desk.gathering():
        if name in ("", *(person.name.lower() for person in table.seats.values())):
            return table
    raise Refusal(_('No such game is waiting for players here; "darts start" hangs a board.'))


def _add_bot(desk: Desk, rest: str) -> None:
    level = BOTS.get(rest.lower() or "regular")
    if level is None:
        raise Unreadable(_("A bot is a {levels}.", levels=Series(tuple(BOTS), either=True)))
    _my_board(desk).seat_bot(level)


def _practice(desk: Desk, rest: str) -> None:
    _hang_board(desk, desk.rules).act("practice")


def _menu(desk: Desk, rest: str) -> None:
    if table := desk.mine():
        if reason := _busy(table):
            raise Refusal(reason)
        table.leave()
    desk.play()


def _quit(desk: Desk, rest: str) -> None:
    _my_board(desk).leave()


def _play(desk: Desk) -> None:
    game = desk.rules.game
    desk.reply(
        _("Play a bot now, or wait for people?"),
        choices=[
            *((_invitation(table), f"darts join {table.id}") for table in desk.gathering()),
            *((parts.AGAINST[level], f"darts start {game} {bot}") for bot, level in BOTS.items()),
            (_("Wait for people"), f"darts start {game}"),
            (_("Practise"), "darts practice"),
        ],
    )


def _page(desk: Desk) -> Iterator[Part]:
    return parts.lobby(desk.rules, tuple((_invitation(table), table.id) for table in desk.gathering()))


LOBBY = Lobby(
    commands=(
        Command(
            "start [cricket|301|501] [house|standard] [BOT...]",
            _("Hang a board and wait for players. With bots named, the game begins at once."),
            _start,
        ),
        Command("join [PLAYER|TABLE]", _("Join a game in this room that has not begun."), _join),
        Command(
            "addbot [novice|regular|champion]", _("Call a bot to your board."), _add_bot, aliases=("bot",)
        ),
        Command("menu", _("Step away from the board, and list the ways to play."), _menu),
        PRACTICE.run_by(_practice),
        QUIT.run_by(_quit),
    ),
    play=_play,
    page=_page,
    enrolment=Enrolment(open=lambda table: table.view.phase == "gathering", local=True, busy=_busy),
)
