"""`drill mistakes`: one position after another, each answered with the game's own command."""

from functools import partial

from msgspec.structs import replace

from gamehall import games
from gamehall.hall.replays import catching_up, drilling
from gamehall.hall.replays.catching_up import Standing
from gamehall.hall.replays.drilling import Due, Exercise
from gamehall.hall.state.change import Change
from gamehall.hall.storage.reads import Reads
from gamehall.hall.tables import finding
from gamehall.kit.analysis import Decision
from gamehall.kit.analysis.rounds import require_analyst
from gamehall.kit.commands import split
from gamehall.kit.engine.replay import Sight
from gamehall.kit.text import Line, Messages, Phrase, Refusal
from gamehall.kit.words.narration import usages, you_can
from gamehall.kit.words.phrases import Joined

_ = Messages(__package__)

ENDINGS = ("", "stop", "quit")


def drill(c: Change, rest: str) -> None:
    if (words := split(rest))[0] == "answer":
        _answer(c, words[1])
        return
    if rest:
        require_analyst(game := finding.find_game(c, rest))
    names = [game.name] if rest else catching_up.analysed_games(c.me.stats)

    def caught_up(c: Change, standing: Standing) -> None:
        c.read(partial(drilling.due, c.actor, standing.lucks, c.now), _begin)

    catching_up.for_asker(c, names, caught_up)


def _begin(c: Change, due: Due) -> None:
    if due.exercises:
        _next(c, due.exercises, ())
    else:
        c.reply(due.excuse(c.now))


def _next(c: Change, exercises: list[Exercise], said: tuple[Line, ...]) -> None:
    """`said` is the verdict on the last answer, which goes out with the next position."""

    def found(c: Change, sight: Sight | None) -> None:
        if sight:
            _put(c, exercises, sight, said)
        else:
            _next(c, exercises[1:], said)

    if exercises:
        c.work("replay", partial(drilling.position, exercises[0]), found)
    else:
        c.reply(*said, _("That is all for now."))


def _put(c: Change, exercises: list[Exercise], sight: Sight, said: tuple[Line, ...]) -> None:
    round = exercises[0].round
    game = games.load(round.game)
    heading = _("{game}, from your round #{number}:", game=game.title, number=round.id)
    plays = you_can(usages(game, game.offers(sight.view)))
    if c.session.client.textual:
        c.reply(*said, heading, *game.describe(sight.view, sight.reader(c.voice)), plays)
        _ask(c, exercises, sight, ())
    else:
        # A browser asks in a dialog, where only sentences fit.
        table = game.describe(sight.view, sight.reader(replace(c.voice, spoken=True)))
        _ask(c, exercises, sight, (*said, heading, *table, plays))


def _ask(c: Change, exercises: list[Exercise], sight: Sight, before: tuple[Line, ...]) -> None:
    def heard(c: Change, line: str) -> None:
        if line.lower() in ENDINGS:
            c.reply(_("The drill is over."))
        else:
            c.work("analysis", partial(_graded, exercises[0].round.game, sight.view, line), graded)

    def graded(c: Change, answer: Decision | Phrase) -> None:
        if isinstance(answer, Phrase):
            _put(c, exercises, sight, (answer,))
        else:
            _next(c, exercises[1:], (drilling.record(c, exercises[0], answer),))

    c.ask(Joined((*before, _('Your play, or "stop"'))), heard)


def _graded(game: str, view: object, line: str) -> Decision | Phrase:
    try:
        return drilling.grade(game, view, line)
    except Refusal as refusal:
        return refusal.reason


def _answer(c: Change, rest: str) -> None:
    """`ROUND STEP PLAY`, as the drill's page sends it."""
    number, rest = split(rest)
    step, line = split(rest)
    player, now, names = c.actor, c.now, catching_up.analysed_games(c.me.stats)
    gone = Refusal(_('That position is not being asked; "drill mistakes" gives the next.'))

    def asked(reads: Reads) -> Exercise:
        lucks = {name: reads.lucks.of(player, name) for name in names}
        for exercise in drilling.due(player, lucks, now, reads).exercises:
            if (str(exercise.round.id), str(exercise.step)) == (number, step):
                return exercise
        raise gone

    def found(c: Change, exercise: Exercise) -> None:
        c.work("replay", partial(drilling.position, exercise), partial(grade, exercise))

    def grade(exercise: Exercise, c: Change, sight: Sight | None) -> None:
        if sight is None:
            raise gone
        job = partial(drilling.grade, exercise.round.game, sight.view, line)
        c.work("analysis", job, lambda c, decision: c.reply(drilling.record(c, exercise, decision)))

    c.read(asked, found)
