"""The table in the browser, as parts for `table.html`."""

from collections.abc import Iterator

from gamehall.games.pan9 import rules, words
from gamehall.games.pan9.rules import DEALER_DRAWS_UP_TO, SEATS, View
from gamehall.kit.banked import parts as banked
from gamehall.kit.banked.felt import MAIN, Place
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.reader import Reader
from gamehall.kit.totals import last_digit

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
        place = view.felt.at(number)
        yield _seat(view, reader, place, "bet" in on_offer) if place else banked.empty_seat(number)
    yield banked.notice(words.waiting(view, reader))
    if view.seat is not None:
        yield from (draw("plays", "plays", "draw" in on_offer), banked.rack(view, offers))


def _seat(view: View, reader: Reader, place: Place, can_bet: bool) -> Part:
    hand = rules.hand_of(view, place.seat)
    # A person's last cards make way for their next bet. A companion bets again at once, so its cards stay.
    if view.felt.open and place.bets and not place.bot:
        hand = None
    return draw(
        f"seat-{place.seat}",
        "seat",
        banked.POSITIONS[place.seat - 1],
        reader.name(place.seat),
        place.net,
        place.ready,
        place.on(MAIN),
        ((hand, last_digit(hand.cards), words.OUTCOMES.get(hand.outcome or "")),) if hand else (),
        (view.rules.min_bet, can_bet) if place.seat == view.seat else None,
    )
