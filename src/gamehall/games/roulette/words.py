"""Roulette in sentences."""

from gamehall.games.roulette.rules import (
    EVEN_CHANCES,
    NUMBERS,
    PAYS,
    SPOTS,
    WHEELS,
    ZEROS,
    BoughtIn,
    Halved,
    Landed,
    NoMoreBets,
    Rules,
    Swept,
    View,
    Won,
    colour,
)
from gamehall.kit.banked import words as banked
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Phrase, Picture, Text, Voice
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Joined, Series, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

KINDS = {
    "straight": _("one number"),
    "split": _("split"),
    "street": _("street"),
    "corner": _("corner"),
    "five": _("five numbers"),
    "line": _("six numbers"),
    "column": _("column"),
    "dozen": _("dozen"),
    "red": _("red"),
    "black": _("black"),
    "odd": _("odd"),
    "even": _("even"),
    "low": _("low"),
    "high": _("high"),
}
CHIP_COLOURS = (
    _("blue"),
    _("yellow"),
    _("pink"),
    _("orange"),
    _("purple"),
    _("white"),
    _("teal"),
    _("brown"),
)
"""By seat. The kit's `spots.css` has the same order."""
TINTS = {"red": "R", "black": "W", "green": "G"}


class Pockets(Phrase, frozen=True):
    """`00-2-3`, or in speech, where 00 would sound like 0, `double zero, 2 and 3`."""

    pockets: tuple[str, ...]

    def say(self, voice: Voice) -> str:
        if not voice.spoken:
            return "-".join(self.pockets)
        return Series(tuple(_("double zero") if one == "00" else one for one in self.pockets)).say(voice)


def pocket_name(pocket: str) -> Line:
    name = Pockets((pocket,))
    return Tint(TINTS[colour(pocket)], name if pocket in ZEROS else Joined((name, KINDS[colour(pocket)])))


def spot_name(name: str) -> Line:
    spot = SPOTS[name]
    if spot.kind == "straight":
        return Pockets(spot.pockets)
    if spot.kind in EVEN_CHANCES:
        return KINDS[spot.kind]
    if spot.kind in ("column", "dozen"):
        return Joined((KINDS[spot.kind], name[-1]))
    if spot.kind == "line":
        return _("six numbers {first} to {last}", first=spot.pockets[0], last=spot.pockets[-1])
    return Joined((KINDS[spot.kind], Pockets(spot.pockets)))


def spot_pays(name: str) -> Text:
    return _("{spot} pays {ratio}", spot=spot_name(name), ratio=banked.ratio((PAYS[SPOTS[name].kind], 1)))


def call(pocket: str) -> Line:
    """`17, black, odd, low`."""
    chances = [KINDS[kind] for kind in EVEN_CHANCES if pocket in SPOTS[kind].pockets]
    return Joined((Pockets((pocket,)), *(chances or [_("green")])), ", ")


def tell(event: Event, reader: Reader) -> Lines:
    match event:
        case BoughtIn(seat, worth) if seat == reader.seat:
            yield _own_chips(seat, worth)
        case BoughtIn(seat, worth) if not reader.voice.brief:
            yield _others_chips(seat, worth, reader)
        case NoMoreBets():
            yield _('The dealer calls "No more bets."')
            if not (reader.voice.brief or reader.voice.spoken):
                yield _("The ball runs against the wheel, slows, and drops.")
        case Landed(pocket):
            yield _("The dealer marks {number}.", number=Tint(TINTS[colour(pocket)], call(pocket)))
        case Swept(seat, amount) if seat == reader.seat and not (reader.voice.brief or reader.voice.spoken):
            yield _("Your losing chips are swept away: {gold} gold.", gold=Gold(amount))
        case Won(seat, chips, won) if seat == reader.seat:
            gold, spot = Gold(chips.amount), spot_name(chips.spot)
            yield _("Your {gold} gold on {spot} is paid {won}.", gold=gold, spot=spot, won=Gold(won))
        case Halved(seat, chips) if seat == reader.seat:
            gold, spot = Gold(chips.amount), spot_name(chips.spot)
            yield _("Half of your {gold} gold on {spot} is returned.", gold=gold, spot=spot)
        case _:
            yield from banked.tell_banked(event, reader, spot_name)


def _own_chips(seat: int, worth: int) -> Text:
    return _(
        "Your chips are {colour}, and worth {gold} gold each.",
        colour=CHIP_COLOURS[seat - 1],
        gold=Gold(worth),
    )


def _others_chips(seat: int, worth: int, reader: Reader) -> Text:
    name, shade = reader.name(seat), CHIP_COLOURS[seat - 1]
    return _("{name} plays {colour}, at {gold} gold a chip.", name=name, colour=shade, gold=Gold(worth))


def own_chips(view: View) -> Lines:
    if view.seat in view.worth:
        yield _own_chips(view.seat, view.worth[view.seat])


def waiting(view: View, reader: Reader) -> Text:
    return banked.betting_prompt(view, _("Spin when you are ready."))


def paid_here(rules: Rules) -> dict[str, int]:
    """Each kind of bet that this table's layout has, and what it pays."""
    here = {spot.kind for spot in WHEELS[rules.wheel].spots.values()}
    return {kind: pays for kind, pays in PAYS.items() if kind in here}


def paytable(rules: Rules) -> Line:
    paid = paid_here(rules)
    kinds = {pays: tuple(KINDS[kind] for kind in paid if paid[kind] == pays) for pays in paid.values()}
    rows = tuple(Joined((Series(names), banked.ratio((pays, 1)))) for pays, names in kinds.items())
    table = _("The table pays: {rows}.", rows=Joined(rows, "; "))
    return Joined((table, _("0 returns half of a bet that pays 1 to 1."))) if rules.partage else table


def describe(view: View, reader: Reader) -> Lines:
    if not reader.voice.spoken:
        yield from _layout(WHEELS[view.rules.wheel].zeros, view.pocket, reader.voice)
    if reader.live:
        yield banked.describe_limits(view.rules)
    if reader.live and not reader.voice.brief:
        yield _("To hear the payouts, type pays.") if reader.voice.spoken else paytable(view.rules)
    yield from own_chips(view)
    yield from (_others_chips(seat, worth, reader) for seat, worth in view.worth.items() if seat != view.seat)
    yield from banked.describe_record(view.felt, reader, pocket_name)
    yield from banked.describe_bets(view.felt, reader, spot_name)
    if reader.live:
        yield waiting(view, reader)
        yield from banked.first_steps(view, "red", "spin")


def _layout(zeros: tuple[str, ...], marked: str | None, voice: Voice) -> Lines:
    """The numbers as they touch, with the last one in brackets. A narrow client gets them upright."""

    def cell(pocket: str) -> str:
        if not pocket:
            return " " * 5
        name = f"{pocket:>2}{'r' if colour(pocket) == 'red' else ' '}"
        return voice.say(Tint(TINTS[colour(pocket)], f"[{name}]" if pocket == marked else f" {name} "))

    rows = [
        (zeros[0], "", zeros[1]) if zeros[1:] else ("", zeros[0], ""),
        *[(str(n), str(n + 1), str(n + 2)) for n in NUMBERS[::3]],
    ]
    if voice.width >= 5 * len(rows) + 2:
        rows = list(zip(*rows, strict=True))[::-1]
    edge = Picture(f"+{'-' * 5 * len(rows[0])}+")
    yield edge
    yield from (Picture(f"|{''.join(map(cell, row))}|") for row in rows)
    yield edge


def explain(rules: Rules) -> Lines:
    wheel = WHEELS[rules.wheel]
    yield _(
        "The wheel has {n} pockets: {zeros}, and 1 to 36 in red and black. Put chips on the layout and spin. "
        "The dealer calls no more bets, marks the number that the ball finds, sweeps the losers and pays the "
        "winners, whose stakes go back to the purse too.",
        n=len(wheel.pockets),
        zeros=", ".join(wheel.zeros),
    )
    yield _(
        "Each seat has chips of its own colour, worth 1 gold each unless you say otherwise with buyin, which "
        "you can do whenever you have none on the layout. Amounts in a bet are chips; the limits are in gold."
    )
    yield _(
        "The layout has twelve rows of three, from 1-2-3 to 34-35-36. Bet on one number (bet 17 5), a split "
        "of two that touch (17-20), a street of one row (16-17-18), a corner of four (16-17-19-20), or the "
        "six numbers of two rows (line 16). Numbers may come in any order."
    )
    if rules.wheel == "european":
        yield _(
            "The zero makes the splits 0-1, 0-2 and 0-3, the streets 0-1-2 and 0-2-3, and the corner 0-1-2-3."
        )
    else:
        yield _(
            "The zeros make the splits 0-00, 0-1, 0-2, 00-2 and 00-3, the streets 0-1-2, 0-00-2 and 00-2-3, "
            "and with the first row, the five numbers (five)."
        )
    yield _(
        "The outside bets are column 1 to 3 (bet column 2 5), dozen 1 to 3, red, black, odd, even, low (1 to "
        "18) and high (19 to 36). {zero}",
        zero=_("A zero wins none of them.") if rules.partage else _("A zero loses them all."),
    )
    yield _("The red numbers are {numbers}.", numbers=Series(SPOTS["red"].pockets))
    yield paytable(rules)
    yield banked.describe_limits(rules)
