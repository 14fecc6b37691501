"""`replay`, `share` and `analyse`."""

import secrets
from collections.abc import Callable
from functools import partial

from gamehall.hall.commands.command import HallCommand
from gamehall.hall.replays import lines, watching
from gamehall.hall.replays.keeping import EVERYONE
from gamehall.hall.replays.watching import Replay, Showing
from gamehall.hall.state.change import Change
from gamehall.hall.storage import rounds
from gamehall.hall.storage.reads import Reads
from gamehall.kit.analysis import Analysis
from gamehall.kit.analysis.rounds import require_analyst
from gamehall.kit.analysis.words import report
from gamehall.kit.commands import Command
from gamehall.kit.text import ForChips, Line, Lines, Messages, Phrase, Refusal, Unreadable, Voice
from gamehall.kit.words.phrases import Joined

_ = Messages(__package__)

MOVES = ("next", "back", "end", "all")
STEPS_AT_ONCE = 150
KEY_BYTES = 12

HOW_TO_MOVE = _('"replay next", "replay back", "replay end" and "replay all" move through it.')


def _number(typed: str) -> int:
    """0 stands for the player's last round."""
    digits = typed.removeprefix("#")
    if typed and not (digits.isascii() and digits.isdigit() and len(digits) < 16 and int(digits)):
        raise Unreadable(
            _('"{typed}" is not the number of a round; "history" lists yours.', typed=typed[:40])
        )
    return int(digits or 0)


def _finder(c: Change, number: int) -> Callable[[Reads], Showing]:
    player = c.actor
    return lambda reads: watching.find(reads, number or watching.last_round(reads, player), player)


def _address(c: Change, showing: Showing) -> str:
    return f"{c.context.url}/round/{showing.round.id}"


def replay(c: Change, rest: str) -> None:
    typed, _space, move = rest.lower().rpartition(" ")
    if move not in MOVES:
        typed, move = rest, ""
    number, step = c.session.replaying if move and not typed else (_number(typed.strip()), 0)

    def found(c: Change, showing: Showing) -> None:
        if showing.is_fight:
            c.reply(*_heading(showing, c.voice), *_sheet(showing))
        else:
            c.work("replay", partial(watching.watch, showing), partial(_show, showing, move, step))

    c.read(_finder(c, number), found)


def _heading(showing: Showing, voice: Voice) -> list[Line]:
    if showing.seat is None or not showing.results:
        round = showing.round
        return [Joined((f"#{round.id} {lines.when(round.at)}", showing.game.title), ", ")]
    return [lines.in_full(result, voice.spoken) for result in showing.results]


def _sheet(showing: Showing) -> list[Line]:
    told: list[Line] = [
        _("At {time}: {deed}", time=deed.when, deed=deed.words) for deed in watching.deeds(showing)
    ]
    return told or [_("Nobody fell, and nothing was captured.")]


def _of_the_table(told: Lines, voice: Voice) -> list[Line]:
    return [ForChips(line) if voice.chips and isinstance(line, Phrase) else line for line in told]


def _steps(replay: Replay, move: str, step: int) -> list[int]:
    """Those that a move shows. It passes over any that tell nothing, as when a player has logged in."""
    last = len(replay.sights) - 1
    telling = [at for at, sight in enumerate(replay.sights) if sight.events or at in (0, last)]
    later = [at for at in telling if at > step]
    if move == "all":
        return (later if STEPS_AT_ONCE <= step < last else telling[1:])[:STEPS_AT_ONCE]
    if move == "back":
        return [at for at in telling if at < step][-1:]
    return {"next": later[:1], "end": [last]}.get(move, [0])


def _show(showing: Showing, move: str, step: int, c: Change, replay: Replay) -> None:
    game, voice, last = showing.game, watching.voice_for(showing, c.voice), len(replay.sights) - 1
    if move == "next" and step >= last:
        c.reply(_('That was the last step; "replay back" goes back.'))
        return
    if move == "back" and not step:
        c.reply(_('This is the start; "replay next" goes on.'))
        return
    steps = _steps(replay, move, step)
    if not move:
        c.reply(*_heading(showing, voice))
    step = steps[-1] if steps else 0
    for at in steps:
        c.reply(_("Step {step} of {last}.", step=at, last=last) if at else _("Before the first step."))
        c.reply(*_of_the_table(replay.sights[at].told(game, voice), voice))
    sight = replay.sights[step]
    # Before a deal, what lies on a shared table is the round before.
    leftovers = not step and game.seating.kind == "table"
    if move == "next":
        c.reply(*_of_the_table(game.recap(sight.view, sight.events, sight.reader(voice)), voice))
    elif not (leftovers or (move == "all" and voice.spoken)):
        c.reply(*_of_the_table(game.describe(sight.view, sight.reader(voice)), voice))
    if step == last:
        c.reply(*lines.ending(showing, replay))
    elif move == "all":
        c.reply(_('"replay all" goes on from here.'))
    elif not move:
        c.reply(HOW_TO_MOVE)
    if not move and not c.session.client.textual:
        c.reply(_("On its own table: {link}", link=_address(c, showing)))
    c.session.replaying = showing.round.id, step


def share(c: Change, rest: str) -> None:
    if not c.context.url:
        raise Refusal(_("This hall has no web address, so there is no link to give."))
    find, player, most = _finder(c, _number(rest)), c.actor, c.settings.limits.shares

    def read(reads: Reads) -> tuple[Showing, str]:
        round = (showing := find(reads)).round
        if round.event and not reads.rounds.unsealed(round.event, EVERYONE):
            raise Refusal(
                _("That round cannot be shared yet: others can still play it, or its tournament is private.")
            )
        if not showing.own:
            raise Refusal(_("Only its players can share a round, but anyone can open this one already."))
        key = reads.rounds.key(round.id, player)
        if not key and reads.rounds.shared_by(player) >= most:
            raise Refusal(_("The limit is {n} shared rounds for one player.", n=most))
        return showing, key

    def reply(c: Change, found: tuple[Showing, str]) -> None:
        showing, key = found
        if not key:
            key = secrets.token_hex(KEY_BYTES)
            c.writes.statements += rounds.sharing(showing.round.id, key, player, showing.seat or 0)
        c.reply(
            _("Anyone with this link can watch round #{number} from your seat:", number=showing.round.id),
            f"{_address(c, showing)}?key={key}",
        )

    c.read(read, reply)


def analyse(c: Change, rest: str) -> None:
    def found(c: Change, showing: Showing) -> None:
        require_analyst(showing.game)
        if showing.seat is None:
            raise Refusal(_("An analysis is of your own decisions, and you did not play that round."))
        c.work("analysis", partial(watching.analyse, showing.round, showing.seat), partial(reply, showing))

    def reply(showing: Showing, c: Change, analysis: Analysis) -> None:
        c.reply(
            *_heading(showing, c.voice),
            *_of_the_table(report(analysis), watching.voice_for(showing, c.voice)),
        )
        if analysis.findings.chances and c.context.url:
            c.reply(_("The graph is on the round's page: {link}", link=_address(c, showing)))

    c.read(_finder(c, _number(rest)), found)


COMMANDS: tuple[HallCommand, ...] = (
    Command(
        "replay [N]",
        _('Watch a round again. "replay next", "back", "end" and "all" move through it.'),
        replay,
        gives_way=True,
    ),
    Command(
        "share [N]",
        _("Get a link with which anyone can watch one of your rounds."),
        share,
        exact=True,
        gives_way=True,
    ),
    Command(
        "analyse [N]",
        _("Go through your decisions in a round, and see how much of it was luck."),
        analyse,
        ("analyze",),
        gives_way=True,
    ),
)
