"""`drill`: problems one after another, for no gold, with each player's progress kept."""

from functools import partial
from typing import Any, NamedTuple

from gamehall import games
from gamehall.hall.commands.coach import consulting
from gamehall.hall.commands.replays import mistakes
from gamehall.hall.state import progress as kept
from gamehall.hall.state.change import Ask, Change
from gamehall.hall.state.outbox import Message
from gamehall.hall.tables import finding
from gamehall.kit.commands import split
from gamehall.kit.study.drills import Offered, Turn
from gamehall.kit.text import Line, Messages, Unreadable
from gamehall.kit.words.phrases import Joined

_ = Messages(__package__)

LEAD_SECONDS = 2.0
"""Before the first of the lines that come at a pace."""
READING_SECONDS = 8.0
"""The same after a wrong answer, whose verdict has to be read first."""


class Sitting(NamedTuple):
    game: str
    name: str
    rules: Any


def _offered(c: Change) -> dict[str, tuple[str, Offered]]:
    return {name: (game.name, drill) for game in c.settings.offered for name, drill in game.drills.items()}


def drill(c: Change, rest: str) -> None:
    (name, rest), offered = split(rest), _offered(c)
    if not name:
        _list(c)
        return
    if name == "mistakes":
        mistakes.drill(c, rest)
        return
    if name not in offered:
        raise Unreadable(_('There is no drill "{name}"; "drill" lists them.', name=name[:40]))
    game = games.load(offered[name][0])
    sitting = Sitting(game.name, name, finding.rules_for(c, game))
    word, answered = split(rest)
    if word == "answer":  # A browser's buttons send this, with the problem's ticket and the answer.
        _take_turn(c, sitting, answered=split(answered))
    else:
        _take_turn(c, sitting, options=rest)


def _list(c: Change) -> None:
    for name, (_game, offered) in _offered(c).items():
        line = _('"drill {name}": {title}.', name=name, title=offered.title)
        so_far = kept.progress(c, name)
        c.reply(Joined((line, so_far.score)) if so_far.asked else line)
    c.reply(_('"drill mistakes [GAME]": your own costly positions.'))


def _take_turn(
    c: Change, sitting: Sitting, options: str = "", answered: tuple[str, str] | None = None
) -> None:
    job = partial(consulting.drill, *sitting, kept.progress(c, sitting.name), options, answered)
    c.work("think", job, partial(_put, sitting))


def _put(sitting: Sitting, c: Change, turn: Turn) -> None:
    kept.keep(c, sitting.name, turn.progress)
    if not c.session.client.textual:
        c.outbox.messages.append(Message(None, "reply", (), drawing=turn.drawing))
        return
    c.reply(turn.verdict or _('"stop" ends the drill.'), turn.problem.text)
    asked = _ask(c, sitting, turn)
    if turn.problem.paced:
        lead = READING_SECONDS if turn.verdict and not turn.progress.streak else LEAD_SECONDS
        c.later = lead, partial(_go_on, asked, turn.problem.paced, turn.problem.pace)


def _ask(c: Change, sitting: Sitting, turn: Turn) -> Ask:
    def heard(c: Change, line: str) -> None:
        if line.strip().lower() in mistakes.ENDINGS:
            c.reply(_("The drill is over."), kept.progress(c, sitting.name).score)
        elif (answer := turn.problem.read(line)) is None:
            c.reply(turn.problem.how_to_answer, _('"stop" ends the drill.'))
            c.asking = asked
        else:
            _take_turn(c, sitting, answered=(turn.problem.ticket, answer))

    c.asking = asked = Ask(turn.problem.prompt, heard, secret=False)
    return asked


def _go_on(asked: Ask, lines: tuple[Line, ...], pace: float, c: Change) -> None:
    """The next of the paced lines, unless the player has answered or gone meanwhile."""
    if c.context.questions.get(c.session) is asked:
        c.reply(lines[0])
        if lines[1:]:
            c.later = pace, partial(_go_on, asked, lines[1:], pace)
