"""The duel in the browser, as parts for `table.html`."""

from collections.abc import Iterator

from gamehall.games.duel import words
from gamehall.games.duel.rules import CREDIT, STEP, View, offers
from gamehall.kit.banked.parts import words_on_offer
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Messages, Text
from gamehall.kit.totals import total
from gamehall.kit.twentyone import parts as solo
from gamehall.kit.twentyone.table import SEAT
from gamehall.kit.words.money import GOLD
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)
draw = Drawing(__package__)


def parts(view: View, reader: Reader) -> Iterator[Part]:
    on_offer, playing, seated = words_on_offer(offers(view)), not view.felt.open, view.seat is not None
    # With credit gone there is no next hand, and that matters more than how the last one ended.
    ended = view.case and (on_offer or not seated)
    yield draw("corner", "corner", not (seated and playing))
    yield solo.hand("dealer", _("Dealer"), view.dealer)
    yield draw("pot", "pot", 2 * view.bet if playing else 0)
    yield solo.verdict(
        view, words.VERDICTS[view.case] if view.case and ended else words.waiting(view, reader)
    )
    yield solo.hand("player", reader.name(SEAT), view.hand, _seen_by_him(view) if seated and playing else "")
    if seated:
        yield draw("account", "account", view.purse - view.tab, CREDIT - view.tab if view.tab else None)
        limits = view.rules.min_bet * GOLD, view.rules.max_bet * GOLD
        yield draw("stake", "stake", view.bet, STEP, *limits, "less" in on_offer, "more" in on_offer)
        yield draw("deal", "deal", "deal" in on_offer)
    yield draw("pack", "pack", seated, "draw" in on_offer)
    yield solo.record(view, reader)


def _seen_by_him(view: View) -> Text:
    first, _hidden, *drawn = [card for card in view.hand if card]
    return _("he sees {total}", total=total([first, *drawn]))
