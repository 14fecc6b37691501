from msgspec.structs import replace

from gamehall.games.solitaire.piles import Pack
from gamehall.kit.cards import DECK


def disguise(state, seat, chance):
    """Every card that was dealt face down, on the stacks or in the stock."""

    def others(cards):
        return tuple(chance.random.choices(DECK, k=len(cards)))

    return replace(state, pack=Pack(tuple(map(others, state.pack.under)), others(state.pack.stock)))
