"""The commands of the solitaire set that reach beyond its table."""

from collections.abc import Iterator

from msgspec.structs import replace

from gamehall.games.solitaire import words
from gamehall.games.solitaire.commands import read_choice
from gamehall.games.solitaire.rules import Rules, View
from gamehall.games.solitaire.settings import Settings
from gamehall.kit.commands import Command
from gamehall.kit.lobby import Desk, Lobby, Scores, read_scores
from gamehall.kit.text import Line, Messages, Refusal, Unreadable
from gamehall.kit.words.phrases import Series
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

VARIANTS = {"rakshasa": "spider", "spider": "spider", "klondike": "klondike"}
BOARDS = {
    "1suit": _("Rakshasa, one suit"),
    "2suits": _("Rakshasa, two suits"),
    "4suits": _("Rakshasa, four suits"),
    "klondike": _("Klondike"),
    "wins": _("Solitaire wins"),
}


def _set_variant(desk: Desk[Rules, View], rest: str) -> None:
    desk.play(read_choice(rest, VARIANTS))


def _show(desk: Desk[Rules, View], rest: str) -> None:
    if not rest:
        raise Unreadable(_('Show the board to whom? Type "show" and a name.'))
    table, me = desk.mine(), desk.me
    if table is None:
        raise Refusal(_('You have no game to show; "play solitaire" starts one.'))
    other = desk.person(rest, here=True)
    if other.id == me.id:
        raise Refusal(_('"view" shows you your own board.'))
    # They read it in their own width and colours.
    view = replace(table.view, settings=desk.record(Settings, other))

    def shown(reader: Reader) -> Iterator[Line]:
        yield _("{name} shows you a game of solitaire.", name=me.name)
        yield from words.whole_board(view, reader)

    desk.tell(other, shown)
    desk.reply(_("You show your board to {name}.", name=other.name))


def lobby(game: str) -> Lobby[Rules, View]:
    def high_scores(desk: Desk[Rules, View], rest: str) -> None:
        if rest:
            desk.show_scores(Scores(game, "rewards") if rest.lower() == "rewards" else read_scores(rest))
            return
        types = Series((*BOARDS, "rewards"), either=True)
        desk.reply(_('"highscores TYPE" shows more: {types}. Your own scores:', types=types))
        desk.show_scores(Scores(game, "mine"))

    return Lobby(
        commands=(
            Command(
                "setvariant rakshasa|klondike",
                _("Change to the other variant. The game that you leave waits for you."),
                _set_variant,
            ),
            Command("show PLAYER", _("Show your board to someone in the room."), _show),
            Command(
                "highscores [1suit|2suits|4suits|klondike|wins|rewards]",
                _("Show your best score and rank on each board, or one board, or the rewards."),
                high_scores,
                aliases=("highscore",),
            ),
        )
    )
