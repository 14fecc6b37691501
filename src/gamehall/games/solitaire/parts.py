"""The table in the browser, as parts for `table.html`."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from gamehall.games.solitaire import klondike, layout, spider, words
from gamehall.games.solitaire.piles import WASTE, Move, Place
from gamehall.games.solitaire.rules import View, is_stuck, listing, next_rules, variant
from gamehall.kit.cards import SUITS, Card
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.words.reader import Reader

draw = Drawing(__package__)


class Face(Struct, frozen=True):
    """A card that lies face up."""

    card: Card
    free: bool
    """It can be picked up, with all that lie on it."""
    targets: tuple[Place, ...]
    """Where it can go, the most promising first."""
    moved: bool


def parts(view: View, reader: Reader) -> Iterator[Part]:
    game, board = variant(view.rules), view.board
    playing = view.seat is not None and not view.outcome
    moves = game.moves(board) if playing else []
    can_deal = playing and game.bars_deal(board) is None

    yield draw("status", "status", words.title(view.rules), view.deal_number, view.score, view.moves)
    if view.seat is not None:
        yield draw(
            "plays", "plays", playing, can_deal, view.last is not None, isinstance(view.rules, klondike.Rules)
        )
        yield _settings(view)
    if isinstance(view.rules, spider.Rules):
        yield draw("stock", "deals", spider.deals_left(board), playing)
        yield draw("sets", "sets", board.foundations, spider.SETS, spider.SET_POINTS, spider.MOVE_COST)
    else:
        yield from _klondike_piles(view, view.rules.draw, moves, playing)
    for place, stack in board.numbered():
        faces = _faces(view, place, stack.up, len(game.BUILDING.run(stack)) if playing else 0, moves)
        yield draw(
            f"stack-{place}", "stack", place, stack.down, faces, layout.stack_in_words(view, place), playing
        )
    if view.outcome or is_stuck(view.rules, board):
        yield draw("ending", "ending", view.outcome, words.standing(view), view.score, view.seat is not None)
    if view.seat is not None:
        yield _hints(view)


def _faces(
    view: View, place: Place, cards: Sequence[Card], free: int, moves: Sequence[Move]
) -> tuple[Face, ...]:
    last = view.last
    arrived = last is not None and last.target in (place, place.rstrip("shdc"))
    return tuple(
        Face(
            card,
            count <= free,
            tuple(move.target for move in moves if move.source == place and len(move.cards) == count),
            last is not None and arrived and count <= len(last.cards) and card in last.cards,
        )
        for count, card in zip(range(len(cards), 0, -1), cards, strict=True)
    )


def _klondike_piles(view: View, fanned: int, moves: Sequence[Move], playing: bool) -> Iterator[Part]:
    board = view.board
    yield draw("stock", "stock", board.stock, bool(board.waste), playing)
    # One more than is fanned, so that a card is there when the top one is dragged away.
    waste = _faces(view, WASTE, board.waste[-fanned - 1 :], int(playing), moves)
    yield draw("waste", "waste", waste, fanned, layout.pile_in_words(view, WASTE), playing)
    for suit in SUITS:
        place, top = klondike.FOUNDATION_OF[suit], klondike.foundation(board, suit)
        faces = _faces(view, place, [top] if top else [], int(playing), moves)
        label = layout.foundation_in_words(suit, top)
        yield draw(f"foundation-{place}", "foundation", place, suit, faces, label, playing)
    yield draw("seen", "seen", board.seen)


def _hints(view: View) -> Part:
    if not view.hints_listed:
        return draw("hints", "hints", (), None, not view.outcome)
    listed = listing(view.rules, view.board)
    hints = tuple((move, words.move_in_short(move), words.move_in_words(move)) for move in listed.hints)
    return draw("hints", "hints", hints, None if hints else words.OUTLOOKS[listed.outlook], True)


def _settings(view: View) -> Part:
    settings, coming = view.settings, next_rules(view.rules, view.settings)
    is_spider = isinstance(coming, spider.Rules)
    chosen = coming.suits if isinstance(coming, spider.Rules) else coming.draw
    begun = view.moves > 0 and not view.outcome
    return draw(
        "settings", "settings", is_spider, chosen, settings.hints == "list", settings.anonymous, begun
    )
