"""Lay out a solitaire in mid-game, or play one by its coach."""

from msgspec.structs import replace

from gamehall.games.solitaire.odds.study import advise
from gamehall.games.solitaire.piles import Board, Pack, Stack
from tests.support.sandbox import Table


def run(suit, high=13, low=1):
    """`run("S", 9, 7)` is `9S 8S 7S`."""
    names = {1: "A", 11: "J", 12: "Q", 13: "K"}
    return " ".join(f"{names.get(rank, rank)}{suit}" for rank in range(high, low - 1, -1))


def laid_out(state, *stacks, stock="", seen="", waste="", foundations=""):
    """Each stack is `FACE DOWN / FACE UP`, from the bottom up. The stacks that are left out are empty."""
    stacks += ("",) * (len(state.board.stacks) - len(stacks))
    halves = [[tuple(half.split()) for half in stack.rpartition("/")[::2]] for stack in stacks]
    board = Board(
        tuple(Stack(len(down), up) for down, up in halves),
        len(stock.split()),
        *(tuple(cards.split()) for cards in (seen, waste, foundations)),
    )
    return replace(state, board=board, pack=Pack(tuple(down for down, _up in halves), tuple(stock.split())))


def position(game, *stacks, rules=None, voice=None, **piles):
    table = Table(game, rules=rules, voice=voice)
    table.state = laid_out(table.state, *stacks, **piles)
    return table


def spider(*stacks, others="KC", **more):
    """The stacks that are left out each hold `others`."""
    return position("spider", *stacks, *[others] * (10 - len(stacks)), rules={"suits": 4}, **more)


def klondike(*stacks, draw=1, **more):
    """Stack 7 keeps a card face down, so that the game does not finish itself."""
    return position("klondike", *stacks, *[""] * (6 - len(stacks)), "9C / 4C", rules={"draw": draw}, **more)


def up(table, stack):
    return " ".join(table.view().board.at(str(stack)).up)


def coached(table):
    """Yield each line of the coach, once it is played, until the game is over."""
    while not table.view().outcome:
        line = advise(table.view()).line
        table.do(line)
        yield line


def winning_game(game, seed, **rules):
    """The pack of a deal that the coach wins, as a stack, and its moves."""
    table = Table(game, seed=seed, rules=rules)
    board, pack = table.state.board, table.state.pack
    piles = [under + stack.up for under, stack in zip(pack.under, board.stacks, strict=True)]
    rows = [pile[row] for row in range(max(map(len, piles))) for pile in piles if row < len(pile)]
    lines = list(coached(table))
    assert table.view().outcome == "win"
    return " ".join([*rows, *pack.stock]), lines
