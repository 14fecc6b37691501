"""Baccarat in sentences."""

from collections.abc import Sequence

from gamehall.games.baccarat import roads
from gamehall.games.baccarat.roads import Mark
from gamehall.games.baccarat.rules import (
    BANKER_DRAWS,
    COMMISSION,
    DRAWS_UP_TO,
    NATURAL,
    PAYS,
    SPOTS,
    Coup,
    Dealt,
    Decided,
    Rules,
    Spot,
    View,
    gain,
    is_natural,
)
from gamehall.kit.banked import words as banked
from gamehall.kit.banked.felt import Chips
from gamehall.kit.cards import Card, Cards
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Picture, Text, Voice
from gamehall.kit.totals import last_digit
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Joined, Percent, Series, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

NAMES = {"player": _("Player"), "banker": _("Banker"), "tie": _("Tie")}
LETTERS = {"player": _("P"), "banker": _("B"), "tie": _("T")}
COLORS = {"player": "B", "banker": "R", "tie": "G"}
STREAKS_SPOKEN = 8


def spot_name(spot: str) -> Text:
    return NAMES[spot]


def result_name(result: str, names: dict[str, Text] = NAMES) -> Line:
    winner, total = result.split()
    return Joined((names[winner], total))


def pays(spot: str) -> Text:
    ratio = banked.ratio((PAYS[spot], 1))
    if not COMMISSION[spot]:
        return ratio
    return _("{ratio}, less {commission}", ratio=ratio, commission=Percent(COMMISSION[spot] / 100, 0))


def tell(event: Event, reader: Reader) -> Lines:
    match event:
        case Dealt(coup) if reader.voice.brief:
            yield from _hands(coup)
            yield verdict(coup)
        case Dealt(coup):
            yield from _call(coup)
            yield Tint(COLORS[coup.winner], verdict(coup))
        case Decided(seat, bets, winner) if seat == reader.seat and not reader.voice.brief:
            # The seat's result follows, and says all there is about one bet that simply won or lost.
            if len(bets) > 1 or _needs_explaining(bets[0].spot, winner):
                yield from (_decided(chips, winner) for chips in bets)
        case _:
            yield from banked.tell_banked(event, reader, spot_name)


def _call(coup: Coup) -> Lines:
    """The coup card by card, as the dealer calls it."""
    player, banker = coup.player[:2], coup.banker[:2]
    yield from _hands(Coup(player, banker))
    if is_natural(last_digit(player), last_digit(banker)):
        yield _("A natural {total}: nobody draws.", total=max(last_digit(player), last_digit(banker)))
    else:
        yield _third_card(NAMES["player"], coup.player)
        yield _third_card(NAMES["banker"], coup.banker)


def _hands(coup: Coup) -> Lines:
    for hand, cards in ((NAMES["player"], coup.player), (NAMES["banker"], coup.banker)):
        yield _("{hand} has {cards}, for {total}.", hand=hand, cards=Cards(cards), total=last_digit(cards))


def _third_card(hand: Text, cards: tuple[Card, ...]) -> Text:
    if len(cards) == 2:
        return _("{hand} stands.", hand=hand)
    return _("{hand} draws {card}, for {total}.", hand=hand, card=Cards(cards[2:]), total=last_digit(cards))


def verdict(coup: Coup) -> Text:
    low, high = sorted((last_digit(coup.player), last_digit(coup.banker)))
    if coup.winner == "tie":
        return _("A tie at {total}.", total=high)
    return _("{hand} wins, {high} to {low}.", hand=NAMES[coup.winner], high=high, low=low)


def _needs_explaining(spot: str, winner: Spot) -> bool:
    return bool(COMMISSION[spot]) if spot == winner else winner == "tie"


def _decided(chips: Chips, winner: Spot) -> Text:
    won = gain(chips.spot, chips.amount, winner)
    bet = _("Your bet of {gold} on {spot}", gold=Gold(chips.amount), spot=NAMES[chips.spot])
    if won <= 0:
        return _("{bet} loses.", bet=bet) if won else _("{bet} is returned.", bet=bet)
    if kept := chips.amount * PAYS[chips.spot] - won:
        return _("{bet} wins {gold}, after {kept} commission.", bet=bet, gold=Gold(won), kept=Gold(kept))
    return _("{bet} wins {gold}.", bet=bet, gold=Gold(won))


def last_coup(view: View) -> Lines:
    if view.coup is None:
        yield _("No cards have been dealt yet.")
    else:
        yield from _hands(view.coup)
        yield verdict(view.coup)


def tally(winners: Sequence[Spot]) -> Text:
    if not winners:
        return _("The shoe is fresh, and the roads are empty.")
    counts = tuple(Joined((NAMES[spot], winners.count(spot))) for spot in SPOTS)
    return _("This shoe: {counts}.", counts=Joined(counts, ", "))


def latest_streaks(winners: Sequence[Spot]) -> Line:
    """The big road for the ear; empty until a hand has won."""
    runs = tuple(
        _.plural("{hand} once", "{hand} {n} times", n=length, hand=NAMES[winner])
        for winner, length in roads.streaks(winners)[-STREAKS_SPOKEN:]
    )
    return _("The latest streaks, newest last: {streaks}.", streaks=Joined(runs, ", ")) if runs else ""


def describe_roads(winners: Sequence[Spot], voice: Voice) -> Lines:
    yield tally(winners)
    if voice.spoken:
        yield from filter(None, [latest_streaks(winners)])
    elif winners:
        yield _("Bead plate:")
        yield from _board(roads.bead_plate(winners), voice)
        yield _("Big road (a small letter marks a tie):")
        yield from _board(roads.big_road(winners), voice)


def _board(marks: Sequence[Mark], voice: Voice) -> Lines:
    cells = {(mark.column, mark.row): mark for mark in roads.newest(marks, min(voice.width, 80) // 2)}
    columns, rows = (1 + max(axis) for axis in zip(*cells, strict=True))
    for row in range(rows):
        yield Picture(" ".join(_cell(cells.get((column, row)), voice) for column in range(columns)))


def _cell(mark: Mark | None, voice: Voice) -> str:
    if mark is None:
        return "·" if voice.unicode else "."
    letter = voice.say(LETTERS[mark.winner])
    return Tint(COLORS[mark.winner], letter.lower() if mark.ties else letter).say(voice)


def paytable() -> Line:
    return Joined(tuple(_("{spot} pays {pays}.", spot=NAMES[spot], pays=pays(spot)) for spot in SPOTS))


def describe(view: View, reader: Reader) -> Lines:
    if reader.live:
        yield banked.describe_limits(view.rules)
        yield paytable()
    yield from banked.describe_record(view.felt, reader, result_name)
    if view.coup:
        yield from describe_roads(view.winners, reader.voice)
        yield from last_coup(view)
    yield from banked.describe_bets(view.felt, reader, spot_name)
    if reader.live:
        yield banked.waiting(view, reader)
        yield from banked.first_steps(view, "banker", "deal")


def _banker_rule(totals: Sequence[int], thirds: tuple[int, ...]) -> Text:
    on = Series(tuple(totals), either=True)
    others = tuple(value for value in range(10) if value not in thirds)
    if not thirds:
        return _("On {totals} it stands.", totals=on)
    if not others:
        return _("On {totals} it always draws.", totals=on)
    if len(others) == 1:
        return _("On {totals} it draws, except against {value}.", totals=on, value=others[0])
    return _("On {totals} it draws against {values}.", totals=on, values=Series(thirds, either=True))


def explain(rules: Rules) -> Lines:
    yield _(
        "Two hands are dealt, called Player and Banker, and you bet on which comes nearer to 9, or on a tie. "
        "An ace counts 1, two to nine their pips, tens and courts 0. A total is the last digit of the sum, "
        "so 7 and 8 make 5."
    )
    yield _(
        "Each hand gets two cards, one at a time, Player first. If either has {natural} or more, a natural, "
        "nobody draws. Otherwise Player draws a third card on 0 to {most}. If Player stood, Banker also "
        "draws on 0 to {most}.",
        natural=NATURAL,
        most=DRAWS_UP_TO,
    )
    rows = tuple(
        _banker_rule([total for total, same in BANKER_DRAWS.items() if same == thirds], thirds)
        for thirds in dict.fromkeys(BANKER_DRAWS.values())
    )
    yield Joined((_("If Player drew, Banker goes by its own total and the value of that card."), *rows))
    yield Joined((paytable(), _("On a tie, bets on Player and Banker are returned.")))
    yield _(
        "The bead plate lists the shoe's results in order, down each column. The big road gives each streak "
        "a column, and notes a tie on the win before it. Neither says anything about the next round."
    )
    yield banked.explain_shoe(rules.decks, rules.penetration)
    yield banked.describe_limits(rules)
