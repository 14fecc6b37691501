"""Each table's timers. They follow from its record, so none is stored, and downtime counts on none."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from gamehall.hall.state import downtime
from gamehall.hall.state.change import Change, Task
from gamehall.hall.state.clock import Cancellable, Time
from gamehall.hall.state.modes import mode_of
from gamehall.hall.state.updates import Deadline
from gamehall.hall.storage.records import Table
from gamehall.hall.tables import seating, seats, stand_ins, stepping
from gamehall.hall.tables.driver import bots
from gamehall.kit.chance import Chance
from gamehall.kit.engine.inputs import Expire
from gamehall.kit.game import Clock

SLOW = 3
LINGER = 600
"""Seconds that a finished game stays on its players' screens."""


class Wanted(NamedTuple):
    token: Hashable
    """While it stays the same, the timer runs on."""
    seconds: float
    task: Task
    of_the_game: bool = False


class Running(NamedTuple):
    token: Hashable
    deadline: Deadline
    handle: Cancellable


class Timers:
    def __init__(self, time: Time, run: Callable[[Task], object]) -> None:
        self._time, self._run = time, run
        self._running: dict[tuple[int, str], Running] = {}
        self._lateness = 0.0
        """How late the timer is that is firing, so that a chain of ticks does not drift."""

    def follow(self, c: Change, id: int) -> None:
        table = c.find_table(id)
        for kind, want in (("clock", _clock), ("bot", _bot), ("end", _end)):
            wanted, running = want(c, table) if table else None, self._running.get((id, kind))
            if running and wanted and running.token == wanted.token:
                continue
            if running:
                self._running.pop((id, kind)).handle.cancel()
            if wanted:
                delay = max(0.0, wanted.seconds - min(self._lateness, wanted.seconds / 2))
                handle = self._time.call_later(delay, partial(self._fire, (id, kind), wanted.task))
                deadline = Deadline(c.now + delay, wanted.seconds, wanted.of_the_game)
                self._running[id, kind] = Running(wanted.token, deadline, handle)
        if clock := self._running.get((id, "clock")):
            c.memory.deadlines[id] = clock.deadline
        else:
            c.memory.deadlines.pop(id, None)

    def _fire(self, key: tuple[int, str], task: Task) -> None:
        self._lateness = max(0.0, self._time.now() - self._running.pop(key).deadline.due)
        try:
            self._run(task)
        finally:
            self._lateness = 0.0

    def cancel_all(self) -> None:
        while self._running:
            self._running.popitem()[1].handle.cancel()


def _stand_in(c: Change, table: Table) -> Wanted | None:
    if not (number := stand_ins.waited_for(c, table)):
        return None
    seconds, player = stand_ins.patience(c, table, number), table.seats[number].player
    seconds *= SLOW if seconds > stand_ins.PAUSE and c.online(player) and c.player(player).options.slow else 1
    # Going and coming back does not start it afresh, or one player could hold up the table for ever.
    token = (number, c.game(table).turn(table.state), table.seats[number].idle)
    return Wanted(token, seconds / c.settings.clock.speed, partial(stand_ins.take_turn, table.id, number))


def _clock(c: Change, table: Table) -> Wanted | None:
    if table.refereed == "chips":
        return _stand_in(c, table)
    game = c.game(table)
    clock = None if table.over else game.clock(table.state)
    seated = table.people()
    if clock and clock.seconds is not None:
        seconds = clock.seconds / c.settings.clock.speed
        return Wanted((clock.name, clock.turn), seconds, partial(_expire, table.id, clock), of_the_game=True)
    if clock is None or not clock.runs(number for player, number in seated.items() if c.online(player)):
        return None
    asked = {number for player, number in seated.items() if c.player(player).options.slow}
    slow = asked.intersection(clock.waits_on) or (clock.paced and asked and len(asked) == len(seated))
    seconds = c.seconds(game.name, clock.name) * (SLOW if slow else 1) / c.settings.clock.speed
    if clock.since is not None:
        seconds = max(0.0, max(clock.since, c.memory.started) + seconds - c.now)
    return Wanted((clock.name, clock.turn, clock.since), seconds, partial(_expire, table.id, clock))


def _expire(id: int, clock: Clock, c: Change) -> None:
    table = c.table(id)
    now = c.game(table).clock(table.state)
    if now and (now.name, now.turn) == (clock.name, clock.turn):
        stepping.step(c, id, Expire())


def _bot(c: Change, table: Table) -> Wanted | None:
    game = c.game(table)
    if game.bot is None or not (game.bot.pause or game.bot.worker) or table.id in c.memory.thinking:
        return None
    for number in bots(table):
        if game.due(game.view(table.state, seats.seat(c, table, number))):
            seconds = game.bot.pause / c.settings.clock.speed
            return Wanted((number, game.turn(table.state)), seconds, partial(_wake_bot, table.id, number))
    return None


def _wake_bot(id: int, number: int, c: Change) -> None:
    table = c.table(id)
    game, sitting = c.game(table), seats.seat(c, table, number)
    assert game.bot
    if not game.bot.worker:
        stepping.bot_step(c, id, number)
        return

    def play(c: Change, line: str | None) -> None:
        now = c.find_table(id)
        if now and now.state == table.state and line and stepping.bot_step(c, id, number, line):
            return
        if now and now.state == table.state:
            raise ValueError(f"the bot is due, and its answer {line!r} was not played")
        c.touched.add(id)

    chance = Chance(c.context.bot_chance.random.getrandbits(64))
    job = partial(game.bot.play, game.view(table.state, sitting), sitting.bot, chance)
    c.work("bot", job, play, table=id, wanted=partial(_in_play, id))


def _in_play(id: int, c: Change) -> bool:
    table = c.find_table(id)
    return table is not None and not table.over


def _end(c: Change, table: Table) -> Wanted | None:
    """The sooner of the table's lifetime and the grace of a player who is away."""
    rules, mode, speed = c.game(table).seating, mode_of(table), c.settings.clock.speed
    ends: list[tuple[float, int]] = []
    if table.over and mode.lapses:
        ends.append((table.moved + LINGER, 0))
    elif rules.lifetime and mode.lapses and not mode.refereed:
        lifetime = c.seconds(table.game, rules.lifetime) / speed
        ends.append((table.moved + downtime.since(c, table.moved) + lifetime, 0))
    if rules.absence and not mode.bound:
        for player, number in table.people().items():
            # Someone who dropped in the middle of a hand finds it as it was.
            keeps_hand = rules.restart == "resume" and table.seats[number].held.total
            if not c.online(player) and not keeps_hand:
                since = max(c.player(player).seen, c.memory.started)
                ends.append((since + c.seconds(table.game, rules.absence) / speed, player))
    if not ends:
        return None
    due, player = min(ends)
    return Wanted((due, player), max(0.0, due - c.now), partial(_lapse, table.id, player))


def _lapse(id: int, player: int, c: Change) -> None:
    if player:
        stepping.presence(c, id, player, present=False)
        if id in c.player(player).tables:
            seating.stand(c, player, id)
    else:
        stepping.close(c, id, "lapsed")
