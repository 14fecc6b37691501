"""The table in the browser, as parts for `table.html`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from gamehall.games.blackjack import rules, words
from gamehall.games.blackjack.play import view as seen
from gamehall.games.blackjack.play.view import View
from gamehall.games.blackjack.rules import INSURANCE_PAYS, SEATS
from gamehall.kit.banked import parts as banked
from gamehall.kit.banked.words import ratio
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.game import Offer
from gamehall.kit.text import Messages
from gamehall.kit.totals import total
from gamehall.kit.words.money import GOLD
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)
draw = Drawing(__package__)


def parts(view: View, reader: Reader) -> Iterator[Part]:
    offers = seen.offers(view)
    on_offer = banked.words_on_offer(offers)
    yield _felt(view.rules, reader.private and view.seat is not None)
    yield banked.placard(view, tuple(_("BJ") if each == "blackjack" else each for each in view.felt.recent))
    yield banked.shoe(view.cards_left)
    yield draw("dealer", "dealer", view.dealer, total([card for card in view.dealer if card]))
    yield from (_seat(view, reader, offers, number) for number in range(1, SEATS + 1))
    yield banked.notice(words.waiting(view, reader))
    if view.seat is not None:
        if "decline" in on_offer:
            yield _insurance(view, offers)
        else:
            yield draw(
                "plays", "plays", on_offer & {*rules.PLAYS}, view.rules.surrender != "none", view.current
            )
        yield banked.rack(view, offers)


def _insurance(view: View, offers: Sequence[Offer]) -> Part:
    hand, whole = seen.own_hand(view), [offer.line for offer in offers if not offer.high]
    assert hand
    most = max(offer.high for offer in offers)
    line, price = ("insure", hand.bet // 2) if "insure" in whole else (f"insure {most}", most * GOLD)
    even_money = next((line for line in whole if line not in ("insure", "decline")), "")
    return draw("plays", "insurance", line, price, most, even_money)


@lru_cache(maxsize=64)
def _felt(table: rules.Rules, tells_count: bool) -> Part:
    natural = rules.pays("blackjack", table)
    return draw(
        "felt",
        "felt",
        ratio(natural),
        words.dealer_rule(table),
        ratio(INSURANCE_PAYS),
        words.house_rules(table),
        tells_count,
    )


def _seat(view: View, reader: Reader, offers: Sequence[Offer], number: int) -> Part:
    own = [(hand, at == view.current) for at, hand in enumerate(view.hands) if hand.seat == number]
    hands = tuple(
        banked.Holding(hand.cards, hand.total, active, hand.outcome, words.OUTCOMES.get(hand.outcome or ""))
        for hand, active in own
    )
    staked = 0 if view.felt.open else sum(hand.bet + (hand.insurance or 0) for hand, _active in own)
    return banked.seat(view, reader, offers, number, hands, staked)
