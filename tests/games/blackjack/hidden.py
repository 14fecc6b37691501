from msgspec.structs import replace

from gamehall.kit.cards import DECK


def disguise(state, seat, chance):
    """Other seats' unshown first cards, the dealer's second card, and which cards the shoe holds."""

    def cards(count):
        return tuple(chance.random.choices(DECK, k=count))

    hands = tuple(
        hand if hand.shown or hand.seat == seat else replace(hand, cards=cards(2) + hand.cards[2:])
        for hand in state.hands
    )
    dealer = state.dealer if state.phase == "betting" else state.dealer[:1] + cards(1)
    shoe = replace(state.shoe, cards=bytes(len(state.shoe.cards)), dealt=())
    return replace(state, hands=hands, dealer=dealer, shoe=shoe)
