"""The table in the browser, as parts for `table.html`."""

from collections.abc import Iterator

from gamehall.games.blackjack import rules, words
from gamehall.games.blackjack.rules import BLACKJACK_PAYS, INSURANCE_PAYS, SEATS, View
from gamehall.kit.banked import parts as banked
from gamehall.kit.banked.felt import MAIN
from gamehall.kit.banked.words import ratio
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.reader import Reader
from gamehall.kit.totals import total

draw = Drawing(__package__)


def parts(view: View, reader: Reader) -> Iterator[Part]:
    offers = rules.offers(view)
    on_offer = banked.words_on_offer(offers)
    seen = [card for card in view.dealer if card]
    yield draw(
        "felt",
        "felt",
        ratio(BLACKJACK_PAYS),
        words.dealer_rule(view.rules),
        ratio(INSURANCE_PAYS),
    )
    yield banked.placard(view)
    yield draw("shoe", "shoe", view.cards_left)
    yield draw("dealer", "dealer", view.dealer, total(seen))
    for number in range(1, SEATS + 1):
        yield _seat(view, reader, number, "bet" in on_offer)
    yield banked.notice(words.waiting(view, reader))
    if view.seat is not None:
        yield draw("plays", "plays", on_offer & {*rules.PLAYS, "insure", "decline"})
        yield banked.rack(view, offers)


def _seat(view: View, reader: Reader, number: int, can_bet: bool) -> Part:
    # The viewer sits in the middle, and play goes round from right to left.
    place, position = view.felt.at(number), (SEATS // 2 + (view.seat or 1) - number) % SEATS + 1
    if place is None:
        return draw(f"seat-{number}", "empty_seat", position)
    # The last round's cards make way for the next bet.
    swept = view.phase == "betting" and place.bets
    hands = tuple(
        (hand, at == view.current, words.OUTCOMES.get(hand.outcome or ""))
        for at, hand in enumerate(view.hands)
        if hand.seat == number and not swept
    )
    if view.phase == "betting":
        bet = place.on(MAIN)
    else:
        bet = sum(hand.bet + (hand.insurance or 0) for hand, _active, _outcome in hands)
    mine = number == view.seat
    add = view.rules.min_bet * 5 if mine and can_bet else 0
    return draw(
        f"seat-{number}", "seat", position, reader.name(number), mine, hands, bet, place.ready, place.net, add
    )
