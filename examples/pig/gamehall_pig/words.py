"""Pig in sentences, and in the parts that a browser draws. Both are made from events and views alone."""

from collections.abc import Iterator

from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.events import Event
from gamehall.kit.text import Messages, Text
from gamehall.kit.words.reader import Reader
from gamehall_pig.rules import Held, Rolled, Rules, Turn, View, Won

_ = Messages(__package__)
draw = Drawing(__package__)


def explain(rules: Rules) -> Iterator[Text]:
    yield _("In your turn, roll the die as often as you dare, and then hold to keep the sum.")
    yield _("A 1 loses that sum, and ends your turn. The first to hold {goal} wins.", goal=rules.goal)


def tell(event: Event, reader: Reader) -> Iterator[Text]:
    match event:
        case Rolled(seat=seat, die=1):
            yield _("{name} rolls a 1, and loses the turn.", name=reader.name(seat))
        case Rolled(seat=seat, die=die, risked=risked):
            yield _("{name} rolls a {die}: {n} at risk.", name=reader.name(seat), die=die, n=risked)
        case Held(seat=seat, points=points):
            yield _("{name} holds, and has {n}.", name=reader.name(seat), n=points)
        case Turn(seat=seat):
            yield _turn(seat, reader)
        case Won(seat=seat):
            yield _won(seat, reader)


def _turn(seat: int, reader: Reader) -> Text:
    return _("It is your turn.") if seat == reader.seat else _("{name} is to roll.", name=reader.name(seat))


def _won(seat: int, reader: Reader) -> Text:
    return _("You win!") if seat == reader.seat else _("{name} wins.", name=reader.name(seat))


def _status(view: View, reader: Reader) -> Text:
    if view.winner is not None:
        return _won(view.winner, reader)
    if view.roller is None:
        return _('Pig takes two: "invite" a friend, or "addbot".')
    return _turn(view.roller, reader)


def describe(view: View, reader: Reader) -> Iterator[Text]:
    for seat, points in view.held.items():
        yield _("{name} has {n} of {goal}.", name=reader.name(seat), n=points, goal=view.goal)
    yield _status(view, reader)
    if view.risked:
        yield _("At risk: {n}", n=view.risked)


def parts(view: View, reader: Reader) -> Iterator[Part]:
    """Only a part whose arguments have changed is sent again, so they must be hashable."""
    lanes = tuple((reader.name(seat), points, seat == view.roller) for seat, points in view.held.items())
    yield draw("race", "race", lanes, view.risked, view.goal)
    yield draw("throw", "throw", view.die, view.risked, _status(view, reader))
    if view.seat is None:
        return
    if view.winner is not None:
        yield draw("moves", "again")
    elif view.roller is None:
        yield draw("moves", "gather")
    else:
        yield draw("moves", "moves", view.mine, view.risked > 0)
