"""From a typed line to an action or an answer."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from gamehall.games.solitaire import finding, klondike, layout, words
from gamehall.games.solitaire.piles import FOUNDATIONS, WASTE, Order, Place
from gamehall.games.solitaire.rules import LAST_DEAL, Action, Choose, NewGame, PlayHint, View
from gamehall.games.solitaire.settings import COLOR_CODES, DARK_GREY
from gamehall.kit.cards import SUITS, SYMBOLS
from gamehall.kit.commands import Command, plain, read_number, split
from gamehall.kit.game import Question
from gamehall.kit.text import Lines, Messages, Refusal, Unreadable
from gamehall.kit.words.phrases import Series
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

T = TypeVar("T")

MOST_CARDS = 104
MOST_HINTS = 999

KLONDIKE_PLACES = {
    WASTE: WASTE,
    "waste": WASTE,
    FOUNDATIONS: FOUNDATIONS,
    "foundation": FOUNDATIONS,
    "foundations": FOUNDATIONS,
} | {place: place for place in klondike.FOUNDATION_OF.values()}
SUIT_WORDS = dict(zip(("spades", "hearts", "diamonds", "clubs"), SUITS, strict=True))


def read_choice(typed: str, choices: Mapping[str, T]) -> T:
    """One of `choices`, by its name or a beginning that only it has."""
    begun = [name for name in choices if typed and name.startswith(typed.lower())]
    if len(begun) == 1:
        return choices[begun[0]]
    known = Series(tuple(choices), either=True)
    if not typed:
        raise Unreadable(_("Add one of these: {choices}.", choices=known))
    raise Unreadable(_('"{typed}" is no choice here; type {choices}.', typed=typed[:40], choices=known))


def _place(typed: str, view: View) -> Place:
    places = {place: place for place, _stack in view.board.numbered()}
    stacks, is_klondike = len(places), isinstance(view.rules, klondike.Rules)
    if place := (places | KLONDIKE_PLACES if is_klondike else places).get(typed.lower()):
        return place
    if is_klondike:
        raise Unreadable(
            _(
                'There is no stack "{typed}"; the stacks are 1 to {n}, the waste is w and the foundations f.',
                typed=typed[:40],
                n=stacks,
            )
        )
    raise Unreadable(_('There is no stack "{typed}"; the stacks are 1 to {n}.', typed=typed[:40], n=stacks))


def _move(rest: str, view: View) -> Order | PlayHint:
    match [word for word in rest.split() if word.lower() != "to"]:
        case [hint] if hint.removeprefix("#").isdigit():
            return PlayHint(read_number(hint, 1, MOST_HINTS))
        case [source, target]:
            order = Order(_place(source, view), _place(target, view))
        case [count, source, target]:
            order = Order(_place(source, view), _place(target, view), read_number(count, 1, MOST_CARDS))
        case _:
            raise Unreadable(
                _('Type "move FROM TO", "move COUNT FROM TO", or "move" and the number of a hint.')
            )
    if order.target == WASTE:
        raise Refusal(_("No card can be moved onto the waste."))
    if order.source == order.target or order.source[0] == order.target[0] == FOUNDATIONS:
        raise Refusal(_("A move goes from one pile to another, and those are the same."))
    return order


def _new_game(rest: str, view: View) -> NewGame:
    return NewGame(read_number(rest, 1, LAST_DEAL) if rest else None)


def _setter(setting: str, *values: object) -> Callable[[str, View], Choose]:
    return lambda rest, view: Choose(setting, read_choice(rest, {str(value): value for value in values}))


def _toggle(setting: str) -> Callable[[str, View], Choose]:
    def read(rest: str, view: View) -> Choose:
        on = read_choice(rest, {"on": True, "off": False}) if rest else not getattr(view.settings, setting)
        return Choose(setting, on)

    return read


def _set_color(rest: str, view: View) -> Choose | Question:
    name, code = split(rest)
    if not name:
        return Question(lambda rest, view, reader: words.show_colors(view), "")
    code = DARK_GREY if code.upper() == DARK_GREY else code
    by_symbol = {symbol: suit for suit, symbol in SYMBOLS.items()}
    suit = by_symbol.get(name) or read_choice(name, SUIT_WORDS)
    if code not in [*COLOR_CODES, *COLOR_CODES.upper(), DARK_GREY]:
        raise Unreadable(words.color_codes())
    return Choose("colors", "".join(code if each == suit else view.settings.color(each) for each in SUITS))


def _stack(rest: str, view: View, reader: Reader) -> Lines:
    if not rest:
        raise Unreadable(_('Which stack? Type "stack 3", for example.'))
    return [layout.pile_in_words(view, _place(rest, view))]


COMMANDS: tuple[Command[Callable[[str, View], Action | Question]], ...] = (
    Command("move [COUNT] FROM TO", _('Move cards between stacks; "move 2" alone plays hint 2.'), _move),
    Command("deal", _("Deal from the stock."), plain("deal"), aliases=("draw",)),
    Command("undo", _("Take back the last move."), plain("undo")),
    Command("hint", _("List the moves that are worth making, numbered."), plain("hint"), aliases=("hints",)),
    Command(
        "newgame [DEAL]",
        _("Resign and start again; with a number, on the cards that everyone gets for it."),
        _new_game,
        exact=True,
    ),
    Command("resign", _("Give up, and record the score."), plain("resign"), exact=True),
    Command("setsuits 1|2|4", _("Choose Rakshasa's suits, from the next game."), _setter("suits", 1, 2, 4)),
    Command("setdraw 1|3", _("Choose how many Klondike draws, from the next game."), _setter("draw", 1, 3)),
    Command(
        "sethints off|list", _("List the hints with every board, or not."), _setter("hints", "off", "list")
    ),
    Command(
        "setdisplay narrow|normal|wide",
        _("Choose the width of cards in text; narrow fits 40 columns."),
        _setter("display", *layout.FRAMES),
    ),
    Command(
        "setcolor SUIT CODE",
        _("Colour a suit in text: r, g, y, b, m, c or w, a capital for bright, or D for dark grey."),
        _set_color,
        aliases=("setcolour",),
    ),
    Command(
        "autoview [on|off]", _("Switch showing the board after each move on or off."), _toggle("autoview")
    ),
    Command(
        "anonymous [on|off]",
        _("Switch on or off whether your new scores hide your name."),
        _toggle("anonymous"),
    ),
)

QUESTIONS: tuple[Command[Callable[[str, View, Reader], Lines]], ...] = (
    Command(
        "view", _("Show the board."), lambda rest, view, reader: words.describe(view, reader), ("board",)
    ),
    Command("stack N", _("Read one stack, from the bottom up."), _stack),
    Command(
        "find RANK",
        _('Say where a rank can be seen, as in "find 5" or "find QH".'),
        finding.find,
        gives_way=True,
    ),
    Command(
        "hand", _("Read the top card of each stack."), lambda rest, view, reader: layout.tops_in_words(view)
    ),
    Command(
        "stock",
        _("Count the stock, and read the cards of it that you have seen."),
        lambda rest, view, reader: layout.stock_in_words(view),
    ),
    Command("score", _("Say the score."), lambda rest, view, reader: [words.score(view)]),
    Command("turn", _("Say whether the game goes on."), lambda rest, view, reader: [words.standing(view)]),
    Command("settings", _("Show your settings."), lambda rest, view, reader: words.show_settings(view)),
)
