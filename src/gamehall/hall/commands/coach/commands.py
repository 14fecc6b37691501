"""`coach`, `odds` and `drill`."""

from functools import partial

from gamehall.hall.commands.coach import advice, consulting, drills
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.commands.you.preferences import set_option
from gamehall.hall.state.change import Change
from gamehall.hall.state.outbox import Message
from gamehall.hall.tables import finding, refereed, seats
from gamehall.kit.commands import Command
from gamehall.kit.game import AnyGame
from gamehall.kit.study import Report, answers
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

LONGEST_NAME = 3
"""In words, as in `super pan 9`."""


def coach(c: Change, rest: str) -> None:
    if rest.lower() in ("on", "off"):
        set_option(c, f"coach {rest}")
        return
    game = finding.find_game(c, rest) if rest else finding.in_focus(c)
    if game is None:
        raise Refusal(_('The coach advises you at a table; "play GAME" sits you down.'))
    refereed.check_advice(c, game)
    answers.require_study(game)
    table = finding.table_for(c, game)
    if table is None or not table.seat_of(c.actor):
        raise Refusal(_('The coach advises only those who play; "help {game}" says how.', game=game.name))
    advice.advise(c, table, seats.view(c, table, c.actor))


def odds(c: Change, rest: str) -> None:
    game, typed = _game_meant(c, rest.split())
    refereed.check_advice(c, game, about_a_position=bool(typed))
    answers.require_study(game)
    table = finding.table_for(c, game)
    view = seats.view(c, table, c.actor) if table and table.seat_of(c.actor) else None
    c.work("think", partial(consulting.odds, game.name, finding.rules_for(c, game), typed, view), _show)


def _game_meant(c: Change, words: list[str]) -> tuple[AnyGame, str]:
    """The game that the line begins with, else the one in focus; and the rest of the line."""
    for length in range(min(LONGEST_NAME, len(words)), 0, -1):
        name = " ".join(words[:length]).lower()
        if game := finding.game_spelt(c, name):
            return game, " ".join(words[length:])
    if game := finding.in_focus(c):
        return game, " ".join(words)
    return finding.find_game(c, " ".join(words[:1])), " ".join(words[1:])


def _show(c: Change, report: Report) -> None:
    drawn = not c.session.client.textual
    c.outbox.messages.append(
        Message(None, "reply", answers.readable(report, c.voice, drawn), drawing=report.drawing)
    )


COMMANDS: tuple[HallCommand, ...] = (
    Command(
        "coach [GAME]",
        _('Ask for the best play now, and by how much. With "set coach on" the coach remarks on mistakes.'),
        coach,
    ),
    Command(
        "odds [GAME] [RULE=VALUE...] [OPTION VALUE...]",
        _('Show what each bet costs and how to play it, or ask as in "odds blackjack hand 10 6 up 10".'),
        odds,
    ),
    Command(
        "drill [NAME] [OPTION VALUE...]",
        _('Practise for no gold, as in "drill strategy" or "drill count pace 0.5". "drill" lists them.'),
        drills.drill,
        gives_way=True,
    ),
)
