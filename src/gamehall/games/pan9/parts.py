"""The table in the browser, as parts for `table.html`."""

from collections.abc import Iterator

from gamehall.games.pan9 import rules, words
from gamehall.games.pan9.rules import DEALER_DRAWS_UP_TO, SEATS, Hand, View
from gamehall.kit.banked import parts as banked
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.totals import last_digit
from gamehall.kit.words.reader import Reader

draw = Drawing(__package__)


def parts(view: View, reader: Reader) -> Iterator[Part]:
    offers = rules.offers(view)
    on_offer = banked.words_on_offer(offers)
    shown = words.shown(view)
    yield banked.placard(view)
    yield draw("dealer", "dealer", view.dealer, last_digit(shown) if shown else None)
    yield banked.shoe(view.cards_left)
    yield draw("felt", "felt", words.pays(view.rules), DEALER_DRAWS_UP_TO)
    for number in range(1, SEATS + 1):
        hands = tuple(_holding(hand) for hand in view.hands if hand.seat == number)
        yield banked.seat(view, reader, offers, number, hands)
    yield banked.notice(words.waiting(view, reader))
    if view.seat is not None:
        yield from (draw("plays", "plays", "draw" in on_offer), banked.rack(view, offers))


def _holding(hand: Hand) -> banked.Holding:
    verdict = words.OUTCOMES.get(hand.outcome or "")
    return banked.Holding(hand.cards, last_digit(hand.cards), not hand.play, hand.outcome, verdict)
