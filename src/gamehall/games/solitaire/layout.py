"""The board in text: stacks side by side in three widths, or in sentences for a screen reader."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from gamehall.games.solitaire import klondike, spider
from gamehall.games.solitaire.piles import FOUNDATIONS, WASTE, Board, Place
from gamehall.games.solitaire.rules import View, one_suit, variant
from gamehall.games.solitaire.settings import Display, Settings
from gamehall.kit.cards import RANK_NAMES, SUIT_NAMES, SUITS, Card, Cards, card_name
from gamehall.kit.text import Line, Lines, Messages, Phrase, Picture, Text, Voice
from gamehall.kit.words.phrases import COLOR_CODE, Joined, Series, Tint

_ = Messages(__package__)

SHORTEST_SPOKEN_RUN = 3


class Frame(Struct, frozen=True):
    """What is drawn round the three characters of a card."""

    left: str
    right: str
    back: str
    empty: str

    @property
    def column(self) -> int:
        return len(self.back) + 1


FRAMES: dict[Display, Frame] = {
    "narrow": Frame("", "", "###", " - "),
    "normal": Frame("[", "]", "[###]", "[   ]"),
    "wide": Frame("[ ", " ]", "[#####]", "[     ]"),
}


class Faces(Phrase, frozen=True):
    """Cards without the usual red and white, which would gainsay the colours that a player has chosen."""

    cards: tuple[Card, ...]
    one_suit: bool = False

    def say(self, voice: Voice) -> str:
        if self.one_suit and voice.spoken:
            return Series(tuple(RANK_NAMES[card[:-1]] for card in self.cards)).say(voice)
        return Cards(self.cards).say(replace(voice, color=False))


class Run(Phrase, frozen=True):
    """Cards that move as one. A long run is named by its ends, and a suit that they share is spoken once."""

    cards: tuple[Card, ...]
    one_suit: bool = False

    def say(self, voice: Voice) -> str:
        if len(self.cards) < SHORTEST_SPOKEN_RUN:
            return Faces(self.cards, self.one_suit).say(voice)
        shared = voice.spoken and len({card[-1] for card in self.cards}) == 1
        first, last = (Faces((card,), shared) for card in (self.cards[0], self.cards[-1]))
        run = _("{first} down to {last}", first=first, last=last)
        if shared and not self.one_suit:
            run = _("{run} of {suit}", run=run, suit=SUIT_NAMES[self.cards[0][-1]])
        return run.say(voice)


def show_board(view: View, voice: Voice) -> Lines:
    if voice.spoken:
        yield from piles_in_words(view)
        yield from (stack_in_words(view, place) for place, _stack in view.board.numbered())
    else:
        yield from _drawn(view, voice)


def _drawn(view: View, voice: Voice) -> Iterator[Line]:
    board, settings = view.board, view.settings
    frame = _frame(settings.display, len(board.stacks), voice.width)

    def cell(card: Card | None) -> str:
        return _cell(card, frame, settings, voice)

    if isinstance(view.rules, klondike.Rules):
        homes = [klondike.foundation(board, suit) for suit in SUITS]
        yield _row([str(board.stock), WASTE, "", *klondike.FOUNDATION_OF.values()], frame)
        stock = frame.back if board.stock else frame.empty
        yield _row([stock, cell(board.waste[-1] if board.waste else None), "", *map(cell, homes)], frame)
        yield Picture("")
    else:
        yield _sets_and_deals(board)
    yield _row([place for place, _stack in board.numbered()], frame)
    columns = [[frame.back] * stack.down + [*map(cell, stack.up or [None])] for stack in board.stacks]
    yield from (_row(cells, frame) for cells in zip_longest(*columns, fillvalue=""))


def _frame(display: Display, columns: int, width: int) -> Frame:
    """The chosen width, or the widest below it that the client has room for."""
    allowed = [frame for frame in FRAMES.values() if frame.column <= FRAMES[display].column]
    return next((frame for frame in reversed(allowed) if frame.column * columns <= width), allowed[0])


def _cell(card: Card | None, frame: Frame, settings: Settings, voice: Voice) -> str:
    if card is None:
        return frame.empty
    face = Tint(settings.color(card[-1]), Faces((card,)).say(voice).rjust(3))
    return frame.left + face.say(voice) + frame.right


def _row(cells: Sequence[str], frame: Frame) -> Picture:
    def centred(cell: str) -> str:
        room = frame.column - 1 - len(COLOR_CODE.sub("", cell))
        return " " * (room - room // 2) + cell + " " * (room // 2)

    return Picture(" ".join(map(centred, cells)).rstrip())


def _sets_and_deals(board: Board) -> Text:
    return _(
        "Sets: {sets} of {all}. Deals left: {deals}.",
        sets=len(board.foundations),
        all=spider.SETS,
        deals=spider.deals_left(board),
    )


def stack_in_words(view: View, place: Place) -> Text:
    """From the bottom up, so that the card which can be played on is heard last."""
    stack = view.board.at(place)
    if not stack.up:
        return _("Stack {stack} is empty.", stack=place)
    alike = one_suit(view.rules)
    runs: list[Line] = [Run(run, alike) for run in variant(view.rules).BUILDING.runs(stack)]
    if stack.down:
        runs.insert(0, _("{n} hidden", n=stack.down) if alike else _("{n} face down", n=stack.down))
    return _("Stack {stack}: {cards}.", stack=place, cards=Joined(tuple(runs), ", "))


def top_in_words(view: View, place: Place) -> Text:
    """Only what can be moved from a pile, or played on."""
    if not place.isdigit() or not view.board.at(place).up:
        return pile_in_words(view, place)
    *_under, run = variant(view.rules).BUILDING.runs(view.board.at(place))
    return _("Stack {stack} ends {cards}.", stack=place, cards=Run(run, one_suit(view.rules)))


def piles_in_words(view: View) -> Lines:
    """Everything but the stacks."""
    if isinstance(view.rules, spider.Rules):
        yield _sets_and_deals(view.board)
    else:
        yield stock_count(view.board)
        yield from (pile_in_words(view, place) for place in (WASTE, FOUNDATIONS))


def pile_in_words(view: View, place: Place) -> Text:
    board = view.board
    if place.isdigit():
        return stack_in_words(view, place)
    if place == WASTE:
        return _("Waste: {card}.", card=Faces(board.waste[-1:])) if board.waste else _("The waste is empty.")
    if not board.foundations:
        return _("The foundations are empty.")
    return _("Foundations: {cards}.", cards=Faces(board.foundations))


def foundation_in_words(suit: str, top: Card | None) -> Text:
    return _(
        "Foundation of {suit}: {card}.", suit=SUIT_NAMES[suit], card=card_name(top) if top else _("empty")
    )


def stock_count(board: Board) -> Text:
    return _.plural("The stock holds {n} card.", "The stock holds {n} cards.", n=board.stock)


def stock_in_words(view: View) -> Lines:
    board = view.board
    yield stock_count(board)
    if board.seen:
        yield _("You have seen them; they come in this order: {cards}.", cards=Faces(board.seen))
    if board.waste:
        yield _("The waste, from the top down: {cards}.", cards=Faces(board.waste[::-1]))


def tops_in_words(view: View) -> Lines:
    """The cards that can be played, or played on."""
    tops = tuple(
        _(
            "{card} on stack {stack}",
            stack=place,
            card=Faces(stack.up[-1:], one_suit(view.rules)) if stack.up else _("nothing"),
        )
        for place, stack in view.board.numbered()
    )
    yield _("Top cards: {cards}.", cards=Series(tops))
    if isinstance(view.rules, klondike.Rules):
        yield pile_in_words(view, WASTE)
