"""A player's own costly positions, put to them again at growing intervals."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from gamehall import games
from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import DAY
from gamehall.hall.storage import luck
from gamehall.hall.storage.luck import Drill, Habit, Luck
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import RoundRow
from gamehall.kit.analysis import Decision, rounds
from gamehall.kit.engine import journal, replay
from gamehall.kit.engine.replay import Sight
from gamehall.kit.game import Question
from gamehall.kit.text import Line, Messages, Refusal, Text
from gamehall.kit.words.phrases import Duration, Joined

_ = Messages(__package__)

AFTER_A_MISS = 60.0
AFTER_A_HIT = DAY
GROWTH = 3
"""Each further right answer in a row puts a position off for so many times as long."""


class Exercise(NamedTuple):
    habit: str
    round: RoundRow
    seat: int
    step: int
    streak: int


class Due(NamedTuple):
    exercises: list[Exercise]
    """Those never asked first, and among them the dearest."""
    next_at: float | None
    """When the first of the others is due."""

    def excuse(self, now: float) -> Text:
        """For when there is nothing to ask."""
        if self.next_at:
            return _("No position is due. The next comes back in {time}.", time=Duration(self.next_at - now))
        return _("None of your kept rounds has a costly play to go back to.")


def _schedule(habit: Habit, drill: Drill | None) -> Drill:
    """A mistake that is made again at the table starts from the beginning."""
    return drill if drill and drill.round == habit.round else Drill(habit.round, 0, 0.0)


def _exercises(player: int, lucks: Mapping[str, Luck], reads: Reads) -> Iterator[tuple[float, Exercise]]:
    for game, own in lucks.items():
        drills = reads.lucks.drills(player, game)
        for name, habit in own.habits.items() if own.drilled else ():
            if round := reads.rounds.find(habit.round):
                drill = _schedule(habit, drills.get(name))
                yield drill.due, Exercise(name, round, habit.seat, habit.step, drill.streak)


def due(player: int, lucks: Mapping[str, Luck], now: float, reads: Reads) -> Due:
    found = sorted(_exercises(player, lucks, reads), key=lambda entry: entry[0])
    later = (at for at, _exercise in found if at > now)
    return Due([exercise for at, exercise in found if at <= now], next(later, None))


def position(exercise: Exercise) -> Sight | None:
    """For a worker. None if the round can no longer be followed so far."""
    game = games.load(exercise.round.game)
    try:
        frames = replay.followed(game, journal.unpack(game, exercise.round.journal))[: exercise.step + 1]
    except ValueError:
        return None
    if len(frames) <= exercise.step:
        return None
    view = rounds.moments(game, frames, exercise.seat)[-1].before
    return Sight(view, [], exercise.seat, replay.sights(game, frames, exercise.seat)[-1].names)


def grade(name: str, view: Any, line: str) -> Decision:
    """For a worker process. It refuses a line that is no play here."""
    game = games.load(name)
    judge, action = rounds.require_analyst(game)().judge, game.parse(line, view)
    if judge is None or isinstance(action, Question) or (decision := judge(view, action)) is None:
        raise Refusal(_("That is not one of the plays here."))
    return decision


def record(c: Change, exercise: Exercise, answer: Decision) -> Line:
    """Returns the verdict."""
    right = not answer.mark
    wait: float = AFTER_A_HIT * GROWTH**exercise.streak if right else AFTER_A_MISS
    drill = Drill(exercise.round.id, exercise.streak + 1 if right else 0, c.now + wait)
    c.writes.statements.append(luck.scheduling(c.actor, exercise.round.game, exercise.habit, drill))
    verdict = _("Right.") if right else _("Not yet.")
    return Joined((verdict, answer.text, _("It comes back in {time}.", time=Duration(wait))))
