"""From a journal to its analysis. The hall, the sandbox and the library all come through here."""

from collections.abc import Callable
from typing import Any

from gamehall.kit.analysis import Analysis, Analyst, Moment
from gamehall.kit.engine import replay
from gamehall.kit.engine.inputs import Act, Expire, Leave
from gamehall.kit.engine.journal import Frame, Journal
from gamehall.kit.game import AnyGame, Seat
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.money import GOLD
from gamehall.kit.words.narration import visible

_ = Messages(__package__)


def require_analyst(game: AnyGame) -> Callable[[], Analyst[Any]]:
    """Imports nothing, so it is quick."""
    if game.analyst is None:
        raise Refusal(_("There is no analysis of {game}.", game=game.title))
    return game.analyst


def moments(game: AnyGame, round: list[Frame], seat: int) -> list[Moment[Any]]:
    gone = Seat(seat, record=game.record() if game.record else None)

    def view(frame: Frame) -> Any:
        """One who has stood up is still the player of the hand that they left."""
        return game.view(frame.state, frame.seats.get(seat, gone))

    first = replay.sat_from(round, seat)
    found, before = [], view(round[first])
    for step, frame in enumerate(round[first + 1 :], first + 1):
        given, action, after = frame.given, None, view(frame)
        if isinstance(given, Act) and given.seat.number == seat:
            # The purse can have changed since the last step, and with it what was on offer.
            action, before = given.action, game.view(round[step - 1].state, given.seat)
        passed = isinstance(given, Expire) or (isinstance(given, Leave) and given.seat.number == seat)
        found.append(Moment(step, before, after, visible(frame.out, seat), action, passed))
        before = after
    return found


def analyse(game: AnyGame, journal: Journal, seat: int) -> Analysis:
    analyst, round = require_analyst(game)(), replay.followed(game, journal)
    if len(round) <= len(journal.entries):
        raise Refusal(_("The rules have been corrected since that round, so it cannot be analysed."))
    findings = analyst.review(moments(game, round, seat))
    won = sum(result.paid - result.staked for result in replay.results(round[-1], seat)) / GOLD
    return Analysis(analyst.unit, won if analyst.unit == "gold" else findings.score, findings)
