"""Fnargh in sentences, and its dice and card in text."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from gamehall.games.fnargh.card import (
    BONUS_FNARGH,
    CATEGORIES,
    FIXED_POINTS,
    LOWER,
    UPPER,
    UPPER_BONUS,
    UPPER_TARGET,
    Dice,
    bonus_fnargh,
    points,
    upper_total,
)
from gamehall.games.fnargh.rules import (
    POSITIONS,
    Decided,
    Entered,
    Finished,
    Forfeited,
    Held,
    Placed,
    Restarted,
    Rolled,
    Rules,
    Standing,
    View,
)
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Picture, Text
from gamehall.kit.words.phrases import Duration, Joined, Series, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

NAMES = {
    "ones": _("Ones"),
    "twos": _("Twos"),
    "threes": _("Threes"),
    "fours": _("Fours"),
    "fives": _("Fives"),
    "sixes": _("Sixes"),
    "threekind": _("Three of a kind"),
    "fourkind": _("Four of a kind"),
    "fullhouse": _("Full house"),
    "smallstraight": _("Small straight"),
    "largestraight": _("Large straight"),
    "fnargh": _("Fnargh"),
    "chance": _("Chance"),
}
NEEDS = {
    "threekind": _("at least three alike"),
    "fourkind": _("at least four alike"),
    "fullhouse": _("three of one face and two of another"),
    "smallstraight": _("four in a row"),
    "largestraight": _("five in a row"),
    "fnargh": _("five alike"),
    "chance": _("any dice"),
}
_COLUMN = 23


def faces(dice: Dice) -> Joined:
    return Joined(dice, ", ")


def tell(event: Event, reader: Reader) -> Lines:
    match event:
        case Entered(seat) if seat == reader.seat:
            yield _("You enter the Fnargh contest, on a fresh card.")
        case Entered(seat):
            yield _("{name} enters the Fnargh contest.", name=reader.name(seat))
        case Rolled(seat, dice, left) if seat == reader.seat:
            yield Joined((_("Your dice: {dice}.", dice=faces(dice)), _rerolls(left)))
        case Rolled(seat, dice) if not reader.voice.brief:
            yield _("{name} rolls {dice}.", name=reader.name(seat), dice=faces(dice))
        case Held(seat, positions) if seat == reader.seat:
            yield _holding(positions)
        case Placed():
            yield from _placed(event, reader)
        case Finished(seat, score) if seat == reader.seat:
            yield Tint("Y", _("Your card is full. Your final score is {score}.", score=score))
        case Finished(seat, score):
            yield _("{name} finishes with {score}.", name=reader.name(seat), score=score)
        case Restarted():
            yield _("A new game of Fnargh begins, on a fresh card.")
        case Forfeited(seat) if seat == reader.seat:
            yield (
                _("You idled too long, and forfeit.")
                if event.why == "idle"
                else _("You forfeit the contest.")
            )
        case Forfeited(name=name):
            yield _("{name} forfeits the contest.", name=name)
        case Decided(table):
            yield Tint("Y", verdict(table, reader))
            yield from standings(table, reader)


def _rerolls(left: int) -> Text:
    return _.plural("{n} reroll left.", "{n} rerolls left.", n=left) if left else _("No reroll left.")


def _holding(positions: tuple[int, ...]) -> Text:
    if not positions:
        return _("You hold no dice.")
    return _.plural("You hold die {at}.", "You hold dice {at}.", n=len(positions), at=Series(positions))


def _placed(event: Placed, reader: Reader) -> Lines:
    values = {"points": event.points, "category": NAMES[event.category], "score": event.score}
    if event.seat != reader.seat:
        if not reader.voice.brief:
            yield _(
                "{name} takes {points} for {category}, and has {score}.",
                name=reader.name(event.seat),
                **values,
            )
        return
    if event.bonus_fnargh:
        yield Tint("G", _("BonusFnargh! That adds {n}.", n=event.bonus_fnargh))
    if event.upper_bonus:
        yield Tint("G", _("The upper bonus is yours. That adds {n}.", n=event.upper_bonus))
    yield _("You take {points} for {category}. Your score is {score}.", **values)


def recap(view: View, events: Sequence[Event], reader: Reader) -> Lines:
    if reader.voice.brief:
        return
    for event in events:
        if isinstance(event, Rolled) and event.seat == reader.seat and view.dice:
            yield from _dice_picture(view, reader)
            yield _prospects(view, reader)
        elif isinstance(event, Finished) and event.seat == reader.seat and not reader.voice.spoken:
            yield from card(view, reader)


def _dice_picture(view: View, reader: Reader) -> Lines:
    if reader.voice.spoken:
        return
    top, side, bottom = ("┌───┐", "│", "└───┘") if reader.voice.unicode else (".---.", "|", "'---'")
    yield Picture(" ".join([top] * len(view.dice)))
    yield Picture(" ".join(f"{side} {reader.voice.say(Tint('W', face))} {side}" for face in view.dice))
    yield Picture(" ".join([bottom] * len(view.dice)))
    yield Picture(" ".join(f" #{at}  " for at in POSITIONS).rstrip())


def _prospects(view: View, reader: Reader) -> Line:
    """In writing it names categories as they are typed, which a screen reader could not pronounce."""
    names: dict[str, Line] = {one: NAMES[one] if reader.voice.spoken else one for one in view.empty}
    scoring = tuple(Joined((name, n)) for one, name in names.items() if (n := points(one, view.dice)))
    if scoring:
        line = _("They would score: {choices}.", choices=Joined(scoring, ", "))
    else:
        line = _("They fit nothing that is empty: {empty}.", empty=Joined(tuple(names.values()), ", "))
    if extra := bonus_fnargh(view.boxes, view.dice):
        return Joined((line, _("Wherever they go, a BonusFnargh adds {n}.", n=extra)))
    if "fnargh" in view.empty and points("fnargh", view.dice):
        # Alone, this one category's name is the game's, and brings its help.
        return Joined((line, Tint("G", _('Fnargh! "place fnargh" takes it.'))))
    return line


def hand(view: View, reader: Reader) -> Lines:
    if not view.dice:
        yield _("No dice have been rolled.")
        return
    yield Joined((_("The dice: {dice}.", dice=faces(view.dice)), _rerolls(view.rerolls_left)))
    yield from _dice_picture(view, reader)
    if view.held and view.rerolls_left and view.seat:
        yield _holding(view.held)
    yield _prospects(view, reader)


def status(view: View) -> Line:
    if view.full:
        return _("The card is full, with {score} points.", score=view.score)
    this_round = _("Round {n} of {rounds}.", n=view.round, rounds=len(CATEGORIES))
    if view.seat is None:
        return this_round
    if not view.dice:
        return Joined((this_round, _("Roll the dice.")))
    if view.rerolls_left:
        return Joined((this_round, _("Reroll, or choose a category.")))
    return Joined((this_round, _("Choose a category.")))


def card(view: View, reader: Reader) -> Lines:
    return _spoken_card(view) if reader.voice.spoken else _drawn_card(view, reader)


def _spoken_card(view: View) -> Lines:
    yield _("The score is {score}.", score=view.score)
    if view.boxes:
        filled = tuple(Joined((NAMES[name], view.boxes[name])) for name in CATEGORIES if name in view.boxes)
        yield _("Filled: {boxes}.", boxes=Joined(filled, ", "))
    if view.empty:
        yield _("Empty: {categories}.", categories=Joined(tuple(NAMES[name] for name in view.empty), ", "))
    yield _(
        "Upper total {total} of {target}, bonus {bonus}. BonusFnargh {extra}.",
        total=upper_total(view.boxes),
        target=UPPER_TARGET,
        bonus=view.upper_bonus,
        extra=view.bonus_fnargh,
    )


def _drawn_card(view: View, reader: Reader) -> Lines:
    def row(label: Line, value: object) -> str:
        return f"{reader.voice.say(label):<{_COLUMN - 7}}{value!s:>7}"

    left = [row(name, view.boxes.get(name, "-")) for name in UPPER]
    left += [row(_("Upper total"), f"{upper_total(view.boxes)}/{UPPER_TARGET}")]
    left += [row(_("Upper bonus"), view.upper_bonus)]
    right = [row(name, view.boxes.get(name, "-")) for name in LOWER]
    right += [row(_("BonusFnargh"), view.bonus_fnargh)]
    rows = ["    ".join(pair) for pair in zip_longest(left, right, fillvalue="")]
    if len(rows[0]) > reader.voice.width:
        rows = left + right
    yield from map(Picture, rows)
    yield Picture(("─" if reader.voice.unicode else "-") * len(rows[0]))
    yield Picture(row(_("Total"), view.score))


def shown_card(view: View, name: str, reader: Reader) -> Lines:
    yield _("{name} holds up a Fnargh card.", name=name)
    yield from card(view, reader)


def entrant(entry: Standing, reader: Reader) -> Line:
    return reader.name(entry.seat) if entry.seat else entry.name


def verdict(table: Sequence[Standing], reader: Reader) -> Text:
    winners = tuple(entrant(entry, reader) for entry in table if entry.winner)
    if not winners:
        return _("The contest ends with no winner.")
    return _.plural(
        "{names} wins the contest.", "{names} share the contest.", n=len(winners), names=Series(winners)
    )


def progress(entry: Standing) -> Text:
    if entry.forfeited:
        return _("forfeited")
    if entry.filled == len(CATEGORIES):
        return _("finished")
    return _("in round {n}", n=entry.filled + 1)


def standings(table: Sequence[Standing], reader: Reader) -> Lines:
    if not table:
        yield _('This is no contest; "fnargh group" opens one.')
    for entry in table:
        yield _(
            "{name}: {score}, {progress}.",
            name=entrant(entry, reader),
            score=entry.score,
            progress=progress(entry),
        )


def describe(view: View, reader: Reader) -> Lines:
    if view.owner and view.seat is None:
        yield _("You look at the card of {name}.", name=reader.name(view.owner))
    yield from card(view, reader)
    if view.standings:
        yield from standings(view.standings, reader)
    if view.dice:
        yield from hand(view, reader)
    if reader.live:
        yield status(view)


def worth(category: str) -> Text:
    if face := UPPER.get(category):
        return _("the sum of the dice that show {face}", face=face)
    if category in FIXED_POINTS:
        return _("{needs}, for {n}", needs=NEEDS[category], n=FIXED_POINTS[category])
    return _("{needs}, for the sum of all dice", needs=NEEDS[category])


def categories() -> Lines:
    for category in CATEGORIES:
        yield _("{category}: {worth}.", category=category, worth=worth(category))
    yield _(
        "Upper bonus: {target} or more from ones to sixes adds {bonus}.",
        target=UPPER_TARGET,
        bonus=UPPER_BONUS,
    )
    yield _(
        "BonusFnargh: once fnargh holds {n}, every later five alike adds {bonus}. It still fills an empty "
        "category at that category's usual value.",
        n=FIXED_POINTS["fnargh"],
        bonus=BONUS_FNARGH,
    )


def explain(rules: Rules) -> Lines:
    yield _(
        "Score as much as you can in thirteen rounds. In each you roll five dice, reroll any of them at most "
        "twice, and place the result in an empty category, for 0 if it does not fit. Dice go by their "
        'positions, 1 to 5 from the left: "reroll 4 5" rolls the last two again.'
    )
    yield from categories()


def explain_clocks(clocks: Mapping[str, float]) -> Lines:
    yield _(
        '"fnargh group" opens a contest in the room, and "fnargh join" enters it. Everyone plays a fresh '
        "card at their own pace, all see the standings, and the highest score wins. Restarting, leaving or "
        "idling for {idle} forfeits, and the coach gives no advice. Your own game waits for you meanwhile.",
        idle=Duration(clocks["idle"]),
    )
