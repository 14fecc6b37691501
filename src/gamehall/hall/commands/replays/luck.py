"""`stats GAME` and `fairness`."""

from collections.abc import Iterator
from functools import partial

from gamehall.hall.commands.command import HallCommand
from gamehall.hall.replays import catching_up, fairness, statistics
from gamehall.hall.replays.catching_up import Standing
from gamehall.hall.state.change import Change
from gamehall.hall.storage.reads import Reads
from gamehall.kit.cards import RANK_NAMES
from gamehall.kit.commands import Command, refuse_extra
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Line, Messages
from gamehall.kit.words.phrases import Joined, Number

_ = Messages(__package__)


def of_game(c: Change, game: AnyGame, totals: Line) -> None:
    def reply(c: Change, standing: Standing) -> None:
        c.reply(totals)
        for luck in standing.lucks.values():
            if said := tuple(statistics.sentences(luck)):
                c.reply(Joined(said))
            if habits := statistics.dearest(luck):
                c.reply(_("Your dearest habits:"), *(statistics.habit_line(habit, luck) for habit in habits))
            if habits and luck.drilled:
                c.reply(_('"drill mistakes {game}" puts them before you again.', game=game.name))
        if standing.behind:
            c.reply(statistics.BEHIND)

    catching_up.for_asker(c, catching_up.analysed_games([game.name]), reply)


def _fairness(spoken: bool, reads: Reads) -> Iterator[Line]:
    spreads = list(fairness.spreads(reads))
    for spread in spreads:
        yield _(
            "{title}. Chance predicts {each} of each.", title=spread.title, each=Number(spread.expected, 1)
        )
        names = RANK_NAMES if spoken and spread.kind == "ranks" else {}
        counts = [
            Joined((names.get(face, face), Number(count)), ": ") for face, count in spread.counts.items()
        ]
        yield Joined(tuple(counts), "; ")
        yield spread.verdict
    if not spreads:
        yield fairness.NOTHING_YET
    yield fairness.SCOPE


def show_fairness(c: Change, rest: str) -> None:
    refuse_extra(rest)
    c.outbox.lookups.append(partial(_fairness, c.voice.spoken))


COMMANDS: tuple[HallCommand, ...] = (
    Command(
        "fairness",
        _("Show how often each die face, pocket and rank has come up here, beside what chance predicts."),
        show_fairness,
        gives_way=True,
    ),
)
