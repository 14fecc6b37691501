"""Craps in sentences."""

from collections.abc import Mapping

from gamehall.games.craps import rules
from gamehall.games.craps.round import Called, Decided, DicePassed, Rolled, Travelled, View
from gamehall.games.craps.rules import (
    BARRED,
    CRAPS,
    EVENS,
    FEE_PERCENT,
    FLAT_BET,
    HORN_NUMBERS,
    KINDS,
    NATURALS,
    ON_A_NUMBER,
    ONE_ROLL,
    POINTS,
    SPOTS,
    Dice,
    Ratio,
    Rules,
)
from gamehall.kit.banked import words as banked
from gamehall.kit.banked.betting import Placed
from gamehall.kit.banked.felt import LeftUp, Settled
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Picture, Text
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Joined, Percent, Series, Tint
from gamehall.kit.words.reader import Reader
from gamehall.kit.words.sections import Section

_ = Messages(__package__)

NAMES = {
    "pass": _("pass"),
    "dontpass": _("don't pass"),
    "come": _("come"),
    "dontcome": _("don't come"),
    "field": _("field"),
    "any7": _("any seven"),
    "anycraps": _("any craps"),
    "horn": _("horn"),
    "two": _("two"),
    "three": _("three"),
    "yo": _("yo"),
    "twelve": _("twelve"),
    "hard": _("hard"),
    "place": _("place"),
    "buy": _("buy"),
    "lay": _("lay"),
}


def spot_name(spot: str) -> Line:
    if spot in FLAT_BET:
        return _("{flat} odds", flat=spot_name(FLAT_BET[spot]))
    kind, number = SPOTS[spot]
    return Joined((NAMES[kind], number)) if number else NAMES[kind]


def call(dice: Dice, point: int | None) -> Text:
    """What the stickman says of a roll."""
    total = sum(dice)
    if point is None and total in POINTS:
        return _("The point is {total}.", total=total)
    if point is None and total in NATURALS:
        return _("A natural: the pass line wins.")
    if point is None:
        if total == BARRED:
            return _("Craps: the pass line loses, and don't pass is returned.")
        return _("Craps: the pass line loses.")
    if total == 7:
        return _("Seven out.")
    if total == point:
        return _("The point is made: the pass line wins.")
    return _("The point is still {point}.", point=point)


def thrown(dice: Dice) -> Text:
    total = sum(dice)
    if total in ON_A_NUMBER["hard"] and dice[0] == dice[1]:
        return _("{one} and {other}: {total} the hard way", one=dice[0], other=dice[1], total=total)
    return _("{one} and {other}: {total}", one=dice[0], other=dice[1], total=total)


def tell(event: Event, reader: Reader) -> Lines:
    if reader.voice.spoken and (short := _shortly(event, reader)) is not None:
        yield from short
        return
    match event:
        case Rolled(shooter, dice, point):
            yield Joined((_roll(shooter, Tint("W", thrown(dice)), reader), call(dice, point)))
        case Decided(seat) if seat == reader.seat:
            yield _with_its_fate(event, _decided(event))
        case Travelled(seat, chips) if seat == reader.seat:
            kind, number = SPOTS[chips.spot]
            gold = Gold(chips.amount)
            yield _("Your {gold} on {spot} moves to the {n}.", gold=gold, spot=NAMES[kind], n=number)
        case LeftUp(seat, chips) if seat == reader.seat and chips.fee:
            yield _("It stays up, for a new fee of {fee}.", fee=Gold(chips.fee))
        case LeftUp(seat) if seat == reader.seat:
            yield _("It stays up.")
        case Called(seat, working) if seat == reader.seat:
            yield own_call(working)
        case DicePassed(seat) if seat == reader.seat:
            yield _("You have the dice for the next come-out.")
        case DicePassed(seat):
            yield _("The dice pass to {name}.", name=reader.name(seat))
        case _:
            yield from banked.tell_banked(event, reader, spot_name)


def _shortly(event: Event, reader: Reader) -> list[Line] | None:
    """For a listener, each bet's fate is told once: not in the stickman's call too, nor again as a sum."""
    match event:
        case Rolled(shooter, dice, point):
            return [Joined((_roll(shooter, thrown(dice), reader), *_news(sum(dice), point)))]
        case Placed(seat, chips, total) if seat == reader.seat and total == chips.amount and not chips.fee:
            return [_("You bet {gold} on {spot}.", gold=Gold(total), spot=spot_name(chips.spot))]
        case Decided(seat, chips, "win", won, 0) if seat == reader.seat:
            return [_with_its_fate(event, _("{spot} wins {won}.", spot=spot_name(chips.spot), won=Gold(won)))]
        case Decided(seat, chips, "lose") if seat == reader.seat:
            return [_("{spot} loses {gold}.", spot=spot_name(chips.spot), gold=Gold(chips.amount))]
        case Settled(seat) if seat == reader.seat:
            return []
        case DicePassed(seat) if seat == reader.seat:
            return [_("You have the dice.")]
    return None


def _news(total: int, point: int | None) -> Lines:
    if point is None:
        yield puck(total) if total in POINTS else _("A natural.") if total in NATURALS else _("Craps.")
    elif total in (7, point):
        yield _("Seven out.") if total == 7 else _("The point is made.")


def _with_its_fate(event: Decided, result: Line) -> Line:
    return Joined((result, _("It comes down."))) if event.comes_down else result


def _roll(shooter: int | None, dice: Line, reader: Reader) -> Text:
    if shooter is None:
        return _("The dealer rolls {dice}.", dice=dice)
    if shooter == reader.seat:
        return _("You roll {dice}.", dice=dice)
    return _("{name} rolls {dice}.", name=reader.name(shooter), dice=dice)


def _decided(event: Decided) -> Text:
    gold, spot = Gold(event.chips.amount), spot_name(event.chips.spot)
    if event.fee:
        won, fee = Gold(event.won), Gold(event.fee)
        return _(
            "Your {gold} on {spot} wins {won}, less a fee of {fee}.", gold=gold, spot=spot, won=won, fee=fee
        )
    if event.outcome == "win":
        return _("Your {gold} on {spot} wins {won}.", gold=gold, spot=spot, won=Gold(event.won))
    if event.outcome == "push":
        return _("Your {gold} on {spot} is returned.", gold=gold, spot=spot)
    return _("Your {gold} on {spot} loses.", gold=gold, spot=spot)


def puck(point: int | None) -> Text:
    return (
        _("The point is {total}.", total=point) if point else _("The puck is off: next is a come-out roll.")
    )


def own_call(working: bool) -> Text:
    if working:
        return _("All your bets work on a come-out roll.")
    return _("Your place and buy bets and your come odds are off on a come-out roll.")


def is_off(spot: str, seat: int, view: View) -> bool:
    """Whether a seat's bet can neither win nor lose on the next roll, not even on a seven."""
    on_a_seven = rules.ruling(spot, view.point, (3, 4), view.rules, seat in view.working)
    return SPOTS[spot][1] is not None and on_a_seven in (None, rules.PUSH)


def own_bets(view: View) -> Lines:
    yield banked.describe_own_bets(view, spot_name)
    place = view.felt.at(view.seat)
    if place and (off := tuple(spot_name(c.spot) for c in place.bets if is_off(c.spot, place.seat, view))):
        yield _("Off for the come-out: {bets}.", bets=Series(off))
    if view.seat in view.working:
        yield own_call(working=True)


def waiting(view: View) -> Text:
    return banked.betting_prompt(view, _("Roll when you are ready."))


def turn(view: View, reader: Reader) -> Line:
    if view.shooter is None:
        return waiting(view)
    name = reader.name(view.shooter)
    dice = _("You have the dice.") if view.shooter == view.seat else _("{name} has the dice.", name=name)
    return Joined((dice, waiting(view)))


def describe(view: View, reader: Reader) -> Lines:
    if not reader.voice.spoken:
        yield from _boxes(view.point)
    yield puck(view.point)
    if reader.live:
        yield banked.describe_limits(view.rules)
    if reader.live and not reader.voice.brief:
        yield from [_("To hear the payouts, type pays.")] if reader.voice.spoken else paytable(view.rules)
    yield from banked.describe_record(view.felt, reader)
    yield from banked.describe_bets(view.felt, reader, spot_name)
    if reader.live:
        yield turn(view, reader)
        yield from banked.first_steps(view, "come" if view.point else "pass", "roll")


def _boxes(point: int | None) -> Lines:
    edge = Picture("      +" + "----+" * len(POINTS))
    yield edge
    yield Picture("      |" + "".join(f"{number:^4}|" for number in POINTS))
    pucks = "".join("(ON)|" if number == point else "    |" for number in POINTS)
    yield Picture(f"{'' if point else '(OFF)':6}|{pucks}")
    yield edge


def _by_number(pays: Mapping[int, Ratio]) -> Line:
    """`9 to 5 on 4 and 10; 7 to 5 on 5 and 9`."""
    groups = [
        _("{ratio} on {numbers}", ratio=banked.ratio(ratio), numbers=Series(numbers))
        for ratio, numbers in _grouped(pays)
    ]
    return Joined(tuple(groups), "; ")


def _grouped(table: Mapping[int, Ratio]) -> list[tuple[Ratio, tuple[int, ...]]]:
    return [
        (value, tuple(number for number in table if table[number] == value))
        for value in dict.fromkeys(table.values())
    ]


def kind_pays(kind: str, house: Rules) -> Line:
    table = rules.one_roll_pays(kind, house) if kind in ONE_ROLL else ON_A_NUMBER.get(kind)
    return _by_number(table) if table else banked.ratio(EVENS)


def spot_pays(spot: str, point: int | None, house: Rules) -> Text:
    """What one spot pays, for someone who points at it."""
    kind, number = SPOTS[spot]
    number = number or point
    pays = (
        banked.ratio(ON_A_NUMBER[kind][number]) if kind in ON_A_NUMBER and number else kind_pays(kind, house)
    )
    return _("{spot} pays {pays}{terms}", spot=spot_name(spot), pays=pays, terms=_terms(kind, house))


def _terms(kind: str, house: Rules) -> Line:
    fee = Percent(FEE_PERCENT / 100, 0)
    when = _(", paid only on a win") if house.fee == "win" else ""
    terms: dict[str, Line] = {
        "horn": _(", for the quarter on that number"),
        "buy": Joined((_(", for a fee of {fee} of the bet", fee=fee), when), ""),
        "lay": Joined((_(", for a fee of {fee} of the possible win", fee=fee), when), ""),
    }
    stays = _("; it stays up when it wins") if house.winners == "up" and kind in rules.MAY_STAY_UP else ""
    return Joined((terms.get(kind, ""), stays), "")


def paytable(house: Rules) -> Lines:
    """Each kind goes by the word that is typed for it."""
    flat = tuple(kind for kind in KINDS if kind not in ONE_ROLL | ON_A_NUMBER)
    yield _("{kinds} pay {ratio}.", kinds=Series(flat), ratio=banked.ratio(EVENS))
    for kind in ONE_ROLL | ON_A_NUMBER:
        if kind not in HORN_NUMBERS:
            yield _(
                "{kind} pays {pays}{terms}.",
                kind=kind,
                pays=kind_pays(kind, house),
                terms=_terms(kind, house),
            )
    yield _("{kinds} pay as they do in the horn.", kinds=Series(tuple(HORN_NUMBERS)))


def _most_odds(house: Rules) -> Text:
    if house.odds != "3-4-5":
        return _(
            "They are at most {times} times the flat bet. Behind a don't bet they are called layodds, and "
            "may win as much.",
            times=house.odds,
        )
    return _(
        "They are at most {times} times the flat bet on {points} in turn. Behind a don't bet they are called "
        "layodds, and are at most {laid} times.",
        times=Series(tuple(rules.most_odds("odds", number, house) for number in POINTS)),
        points=Series(POINTS),
        laid=rules.most_odds("layodds", POINTS[0], house),
    )


def _winners(house: Rules) -> Text:
    if house.winners == "down":
        return _("A bet that wins comes back to your purse with its winnings.")
    return _(
        "A place, buy, lay or hard bet that wins stays up, and its winnings come to your purse, less any "
        "fee. Any other bet that wins comes back with its winnings."
    )


def explain(house: Rules) -> Lines:
    yield _(
        "The shooter rolls two dice. On a come-out roll, {naturals} wins for pass and {craps} (craps) loses. "
        "Any other total becomes the point, which the puck marks. Then pass wins if the point is rolled "
        "again before a 7. If the 7 comes first, pass loses and the dice go to the next seat.",
        naturals=Series(NATURALS, either=True),
        craps=Series(CRAPS, either=True),
    )
    yield _(
        "Don't pass (dontpass) is the opposite, except that a come-out {barred} only returns its stake. Both "
        "are bet before a come-out. While a point is on, come and dontcome play in the same way, each with a "
        "point of its own.",
        barred=BARRED,
    )
    yield Section(
        "odds",
        _(
            "Once a bet has its point you may put odds behind it, which win and lose with it: bet odds 30 "
            "behind pass, or bet odds 6 30 behind a come bet on 6. {most}",
            most=_most_odds(house),
        ),
    )
    yield Section(
        "bets",
        _(
            "Place and buy win if their number comes before a 7, and lay wins if the 7 comes first. A "
            "hard bet needs its number as a pair, before a 7 and before that number is rolled any other "
            "way. Field, any7, anycraps, horn, two, three, yo (11) and twelve last one roll. A horn is "
            "bet in fours, and its other three quarters lose: bet horn 20, or bet horn 5 each."
        ),
        ("hardways", "horn", "field"),
    )
    yield Section(
        "bets",
        _(
            "bet inside 6 places 6 gold on each of 5, 6, 8 and 9, and bet across 6 on all six numbers. "
            "press 8 doubles your place bet on 8."
        ),
    )
    yield from (Section("payouts", line) for line in paytable(house))
    yield Section(
        "working",
        _(
            "On a come-out roll place, buy and the odds behind come bets are off: they neither win nor "
            'lose, and such odds are returned when their come bet is decided. After "working on", yours '
            "work there too. Hard, lay and layodds always work."
        ),
    )
    yield Section(
        "winners",
        _(
            "{winners} Pass and come must stay once they have a point. Any other bet can be removed at "
            "any time, and takes its odds and its fee with it. If you leave you get those back, and the "
            "dealer rolls out the rest.",
            winners=_winners(house),
        ),
    )
    yield banked.describe_limits(house)
