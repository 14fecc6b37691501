"""The tavern table in the browser, as parts for `table.html`."""

from collections.abc import Iterator

from gamehall.games.tavern import words
from gamehall.games.tavern.rules import View, offers, plays
from gamehall.kit.banked.felt import MAIN
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Messages
from gamehall.kit.twentyone import parts as solo
from gamehall.kit.twentyone.table import SEAT
from gamehall.kit.words.money import GOLD
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)
draw = Drawing(__package__)

COINS = (10, 100, 1000)
"""The stakes that one tap gives, in smallest bets."""


def parts(view: View, reader: Reader) -> Iterator[Part]:
    rules, place, playing = view.rules, view.felt.at(SEAT), not view.felt.open
    yield draw(
        "slate", "slate", words.natural_pays(rules), rules.turns == "alternate", rules.min_bet, rules.max_bet
    )
    yield draw("props", "props")
    yield solo.hand("dealer", _("Dealer"), view.dealer, _("stays") if view.stayed and playing else "")
    yield solo.verdict(view, words.ending(view) or words.waiting(view, reader))
    yield solo.hand("player", reader.name(SEAT), view.hand, _("doubled") if view.doubled else "")
    yield draw("stake", "stake", place.on(MAIN) if place else 0)
    yield solo.record(view, reader)
    if view.seat is not None:
        yield draw("calls", "calls", plays(view))
        yield _gifts(view)


def _gifts(view: View) -> Part:
    rules, offered = view.rules, {offer.line: offer.high for offer in offers(view)}
    amounts = tuple(times * rules.min_bet for times in COINS if times * rules.min_bet <= rules.max_bet)
    voucher = view.voucher, "give voucher dealer" in offered
    last = view.stake // GOLD
    # Not the purse itself, or the part would be drawn anew at every change of it.
    usable = frozenset(amount for amount in (*amounts, last) if 0 < amount <= offered.get("bet", 0))
    return draw("gifts", "gifts", amounts, last, usable, "bet" in offered, *voucher)
