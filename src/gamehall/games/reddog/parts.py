"""The table in the browser, as parts for `table.html`."""

from collections.abc import Iterator

from gamehall.games.reddog import rules, words
from gamehall.games.reddog.rules import CONSECUTIVE, ORDER, PAIR, SEATS, SPREADS, View, heights, pays
from gamehall.kit.banked import parts as banked
from gamehall.kit.banked.felt import MAIN, Place
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Line, Messages
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)
draw = Drawing(__package__)

SHORT = {"consecutive": _("Cons."), "pair": _("Pair"), "three": _("Three")}


def parts(view: View, reader: Reader) -> Iterator[Part]:
    offers = rules.offers(view)
    on_offer = banked.words_on_offer(offers)
    yield banked.placard(view, tuple(map(_short, view.felt.recent)))
    yield draw(
        "dealer",
        "dealer",
        view.cards,
        _winning_ranks(view),
        view.outcome,
        words.OUTCOMES.get(view.outcome or ""),
    )
    yield banked.shoe(view.cards_left)
    scale = tuple((gap, pays(gap, view.rules)) for gap in SPREADS)
    yield draw("felt", "felt", CONSECUTIVE, (PAIR, pays(PAIR, view.rules)), scale, view.spread)
    own = banked.tap(view, offers), "raise" in on_offer
    for number in range(1, SEATS + 1):
        place = view.felt.at(number)
        yield _seat(view, reader, place, own) if place else banked.empty_seat(number)
    yield banked.notice(words.waiting(view, reader))
    if view.seat is not None:
        yield draw("plays", "plays", "raise" in on_offer, "stand" in on_offer)
        yield banked.rack(view, offers)


def _short(result: str) -> Line:
    outcome, _space, gap = result.partition(" ")
    return f"{gap}{'✓' if outcome == 'between' else '✗'}" if gap else SHORT[outcome]


def _winning_ranks(view: View) -> tuple[str, ...]:
    """While the third card is still to come."""
    if not view.undecided:
        return ()
    low, high = sorted(heights(view.cards))
    return ORDER[low + 1 : high]


def _seat(view: View, reader: Reader, place: Place, own: tuple[int, bool]) -> Part:
    mine, bet = place.seat == view.seat, place.on(MAIN)
    raised = bet // 2 if place.seat in view.raised and not view.felt.open else 0
    return draw(
        f"seat-{place.seat}",
        "seat",
        place.seat,
        reader.name(place.seat),
        place.net,
        place.ready or bool(bet and not view.felt.open and place.seat not in view.undecided),
        bet - raised,
        raised,
        _last_result(view, place),
        own if mine else None,
    )


def _last_result(view: View, place: Place) -> int | None:
    """What the hand on the table brought this seat, with 0 for a bet that rides, until it bets again."""
    if not view.felt.open or (place.placed and not place.bot):
        return None
    return place.gain or (0 if place.bets and not place.placed else None)
