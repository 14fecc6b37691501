from msgspec.structs import replace

from gamehall.kit.cards import DECK


def disguise(state, seat, chance):
    """Each side's second card while it lies face down, and which cards the pack holds."""

    def changed(cards):
        return (cards[0], chance.random.choice(DECK), *cards[2:]) if cards else ()

    hand = state.hand if seat or state.felt.open else changed(state.hand)
    dealer = state.dealer if state.shown else changed(state.dealer)
    return replace(state, hand=hand, dealer=dealer, pack=bytes(len(state.pack)))
