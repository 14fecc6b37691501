"""The rules of both variants, as a player reads them."""

from gamehall.games.solitaire import klondike, spider
from gamehall.games.solitaire.rules import Rules
from gamehall.kit.text import Line, Lines, Messages

_ = Messages(__package__)


def _spider(rules: spider.Rules) -> Lines:
    yield _(
        "Rakshasa is spider solitaire, as the followers of Uath play it. Its 104 cards make eight runs from "
        "king to ace: in spades, in spades and hearts, or in all four suits. You play with {n} until you "
        'choose with "setsuits". Ten stacks are dealt, with only their top cards face up, and 50 cards '
        "wait.",
        n=_.plural("{n} suit", "{n} suits", n=rules.suits),
    )
    yield _(
        "A card, or a descending run in one suit, moves onto a card one rank higher of any suit, or onto an "
        'empty stack. Aces are low, and an uncovered card turns up. "move 3 5" moves the part of the run on '
        'stack 3 that fits on stack 5, and to an empty stack the whole run; "move 2 3 5" moves just two '
        "cards."
    )
    yield _(
        "King down to ace in one suit is a set, and the Rakshasa, the ace, devours it. Eight sets win. "
        '"deal" puts a card on each stack, five times a game, but not while a stack is empty, unless fewer '
        "than ten cards are left on the board."
    )
    yield _(
        '"hint" lists moves at no cost, less those to an empty stack and those of part of a run onto its '
        'own suit; "move 2" plays the second. "undo" takes back the last move, once in a row, but never a '
        "deal or a move that completed a set."
    )
    yield _(
        "The score starts at {start}, falls by {cost} for each move and each undo, and rises by {set} for "
        "each set. A game without a set ranks below any game with one.",
        start=spider.OPENING_SCORE,
        cost=spider.MOVE_COST,
        set=spider.SET_POINTS,
    )
    yield _ABOUT_SCORES


def _klondike(rules: klondike.Rules) -> Lines:
    yield _(
        "Take all 52 cards home to the four foundations, each suit from ace up to king. The seven stacks "
        "are built down in alternating colours, a run moves as one, and only a king goes to an empty stack. "
        "An uncovered card turns up."
    )
    yield _(
        '"deal" draws from the stock onto the waste, whose top card can be played: {n} at a time, until you '
        'choose with "setdraw". When the stock is used up, "deal" turns the waste over, as often as you '
        'like. Cards that you have seen stay known, and "stock" lists them.',
        n=rules.draw,
    )
    yield _(
        '"move 3 5" moves what fits from stack 3 to stack 5. The waste is w and the foundations are f, as '
        'in "move w 3" and "move 3 f"; fs, fh, fd and fc name one suit\'s. "hint" lists the moves that make '
        'progress, and "move 2" plays the second. The game finishes itself once every card lies face up: '
        "none is face down on a stack, and the stock is dealt out."
    )
    yield _(
        "A card scores {home} on a foundation, {waste} from the waste to a stack and {turned} when it turns "
        'up, and costs {back} to take back from a foundation. "undo" takes back the last move and its '
        "points, once in a row, but never a deal.",
        home=klondike.TO_FOUNDATION,
        waste=klondike.FROM_WASTE,
        turned=klondike.TURNED_UP,
        back=-klondike.FROM_FOUNDATION,
    )
    yield _ABOUT_SCORES


_ABOUT_SCORES: Line = _(
    'A win or "resign" records your score, and so does "newgame" once you have moved. "newgame 7" gives '
    "everyone the same cards; such a deal, like a game in which the coach advised, is not entered."
)


def explain(rules: Rules) -> Lines:
    return _spider(rules) if isinstance(rules, spider.Rules) else _klondike(rules)
