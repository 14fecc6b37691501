from msgspec.structs import replace

from gamehall.kit.cards import DECK


def disguise(state, seat, chance):
    """The dealer's second card during a hand, and which cards the pack holds."""
    if state.felt.open:
        return state
    up, _hidden, *drawn = state.dealer
    return replace(state, dealer=(up, chance.random.choice(DECK), *drawn), pack=bytes(len(state.pack)))
