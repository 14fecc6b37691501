"""Rounds enter the statistics later than they are played: when their player asks, or in the background."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from gamehall import games
from gamehall.hall.replays.adding import Account, Added, add_up
from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import DAY
from gamehall.hall.storage import luck, rounds
from gamehall.hall.storage.luck import Luck, Unjudged
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import KeyValue, Player

BATCH = 200
"""Rounds. The hall starts no worker by itself for fewer, unless their journals are due to be pruned."""
MOST_TRIES = 10
"""Batches that someone who asks is made to wait for."""
BETWEEN_PRUNINGS = 0.5
"""Seconds, so that few of the players' commits have to wait for one."""
JUDGED = "judged round"
"""Names the number up to which every round is in the statistics."""


class Backlog(NamedTuple):
    lucks: dict[Account, Luck]
    rounds: list[Unjudged]


class Standing(NamedTuple):
    lucks: dict[str, Luck]
    """By game."""
    behind: bool
    """Some rounds are not in them yet."""


def analysed_games(names: Iterable[str]) -> list[str]:
    return [name for name in names if name in games.NAMES and games.load(name).analyst]


def judged(c: Change) -> int:
    return int(found.value) if (found := c.value(JUDGED)) else 0


def backlog_of(player: int, names: Sequence[str], through: int, reads: Reads) -> Backlog:
    lucks = {(player, name): reads.lucks.of(player, name) for name in names}
    waiting = [
        one
        for (_player, name), own in lucks.items()
        for one in reads.lucks.unjudged_of(player, name, max(own.through, through), BATCH)
    ]
    return Backlog(lucks, sorted(waiting))


def standing(backlog: Backlog) -> Standing:
    return Standing({name: own for (_player, name), own in backlog.lucks.items()}, bool(backlog.rounds))


def save(c: Change, added: Added) -> None:
    c.writes.statements += [
        luck.saving(player, game, own)
        for (player, game), own in added.lucks.items()
        if c.find(Player, player)
    ]


def for_asker(
    c: Change, names: Sequence[str], then: Callable[[Change, Standing], None], tries: int = MOST_TRIES
) -> None:
    """Bring the player's statistics of these games up to date, and then reply."""

    def look(c: Change, backlog: Backlog) -> None:
        if backlog.rounds and tries:
            c.work("analysis", partial(add_up, *backlog), go_on)
        else:
            then(c, standing(backlog))

    def go_on(c: Change, added: Added) -> None:
        save(c, added)
        for_asker(c, names, then, tries - 1)

    c.read(partial(backlog_of, c.actor, names, judged(c)), look)


def if_behind(c: Change) -> None:
    last = c.value("last round")
    if last and int(last.value) - judged(c) >= BATCH:
        tend(c)


def tend(c: Change) -> None:
    """One small piece of analysing or pruning, which leads to the next. No round is pruned unanalysed."""
    through, before = judged(c), c.now - c.settings.players.replay_days * DAY

    def read(reads: Reads) -> tuple[Backlog, int] | None:
        if 0 < (lapsed := reads.rounds.oldest_lapsed(before)) <= through:
            return None
        unjudged, count, last = reads.lucks.unjudged(through, BATCH)
        names = analysed_games({one.game for one in unjudged})
        waiting = [one for one in unjudged if one.game in names]
        lucks = {account: reads.lucks.of(*account) for account in {(one.player, one.game) for one in waiting}}
        return (Backlog(lucks, waiting), last) if lapsed or count == BATCH else (Backlog({}, []), through)

    def look(c: Change, found: tuple[Backlog, int] | None) -> None:
        if found is None:
            c.writes.statements.append(rounds.pruning(before, through))
            c.later = BETWEEN_PRUNINGS, tend
        elif found[0].rounds:
            c.work("background", partial(add_up, *found[0]), partial(go_on, found[1]), waits=False)
        elif found[1] > through:
            go_on(found[1], c, Added({}, None))

    def go_on(last: int, c: Change, added: Added) -> None:
        # If the mark has moved, an earlier call is still at work, and one is enough.
        if judged(c) == through:
            save(c, added)
            c.put(KeyValue(JUDGED, str(added.stopped_at - 1 if added.stopped_at else last)))
            tend(c)

    if c.value("last round"):
        c.read(read, look, waits=False)
