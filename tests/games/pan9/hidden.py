from msgspec.structs import replace

from gamehall.kit.cards import DECK


def disguise(state, seat, chance):
    """The dealer's cards while they lie face down, and which cards the shoe holds."""
    dealer = state.dealer if state.felt.open else tuple(chance.random.choices(DECK, k=3))
    return replace(
        state, dealer=dealer, shoe=replace(state.shoe, cards=bytes(len(state.shoe.cards)), dealt=())
    )
