"""The table in the browser, as parts for `table.html`."""

from collections.abc import Iterator

from gamehall.games.baccarat import roads, rules, words
from gamehall.games.baccarat.rules import SEATS, SPOTS, View
from gamehall.kit.banked import parts as banked
from gamehall.kit.banked.words import waiting
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Line, Messages
from gamehall.kit.totals import last_digit
from gamehall.kit.words.phrases import Joined
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)
draw = Drawing(__package__)

BEAD_COLUMNS = 14
ROAD_COLUMNS = 28
LETTERS = tuple(words.LETTERS.items())


def parts(view: View, reader: Reader) -> Iterator[Part]:
    offers = rules.offers(view)
    lines = {offer.line for offer in offers}
    yield banked.placard(view, tuple(words.result_name(each, words.LETTERS) for each in view.felt.recent))
    yield banked.shoe(view.cards_left)
    yield _coup(view)
    yield banked.notice(_notice(view, reader))
    for spot in ("player", "tie", "banker"):
        yield _area(view, spot, f"bet {spot}" in lines)
    if view.seat is not None:
        yield banked.rack(view, offers, ("deal", _("Deal")))
    for number in range(1, SEATS + 1):
        yield _seat(view, reader, number)
    yield draw(
        "roads",
        "roads",
        roads.newest(roads.bead_plate(view.winners), BEAD_COLUMNS),
        roads.newest(roads.big_road(view.winners), ROAD_COLUMNS),
        (BEAD_COLUMNS, ROAD_COLUMNS, roads.ROWS),
        LETTERS,
        tuple((spot, words.NAMES[spot], view.winners.count(spot)) for spot in SPOTS),
        (words.tally(view.winners), words.latest_streaks(view.winners)),
    )


def _coup(view: View) -> Part:
    coup = view.coup
    hands = (("player", coup.player if coup else ()), ("banker", coup.banker if coup else ()))
    drawn = tuple((spot, words.NAMES[spot], cards, last_digit(cards)) for spot, cards in hands)
    return draw("dealer", "coup", drawn, coup and coup.winner)


def _notice(view: View, reader: Reader) -> Line:
    place = view.felt.at(view.seat)
    if view.coup and not (place and place.bets):
        return Joined((words.verdict(view.coup), waiting(view, reader)))
    return waiting(view, reader)


def _area(view: View, spot: str, can_bet: bool) -> Part:
    place = view.felt.at(view.seat)
    own = place.on(spot) if place else 0
    others = sum(each.on(spot) for each in view.felt.places) - own
    won = bool(view.coup and view.coup.winner == spot and not (place and place.bets))
    return draw(spot, "area", spot, words.NAMES[spot], words.pays(spot), own, others, can_bet, won)


def _seat(view: View, reader: Reader, number: int) -> Part:
    if (place := view.felt.at(number)) is None:
        return draw(f"seat-{number}", "vacant", number)
    bets = tuple(
        (spot, words.NAMES[spot], words.LETTERS[spot], place.on(spot)) for spot in SPOTS if place.on(spot)
    )
    gain = 0 if place.bets and not place.bot else place.gain
    mine = number == view.seat
    return draw(f"seat-{number}", "seat", reader.name(number), mine, place.net, place.ready, bets, gain)
