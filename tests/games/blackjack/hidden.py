from msgspec.structs import replace

from gamehall.games.blackjack.rules import is_shown
from gamehall.kit.cards import DECK
from gamehall.kit.totals import count


def disguise(state, seat, chance):
    """Other seats' unshown first cards, the dealer's second card, and which cards the shoe holds."""

    def cards(many):
        return tuple(chance.random.choices(DECK, k=many))

    def redealt(hand):
        other = cards(2) + hand.cards[2:]
        points, soft = count(other)
        return replace(hand, cards=other, total=points, soft=soft)

    hands = tuple(hand if is_shown(hand) or hand.seat == seat else redealt(hand) for hand in state.hands)
    dealer = state.dealer if state.phase == "betting" else state.dealer[:1] + cards(len(state.dealer) - 1)
    shoe = replace(state.shoe, cards=bytes(len(state.shoe.cards)), dealt=())
    return replace(state, hands=hands, dealer=dealer, shoe=shoe)
