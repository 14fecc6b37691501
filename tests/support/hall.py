"""A real hall, with SQLite and every front, on a thread of its own and with a clock that the test moves."""

import asyncio
import heapq
import itertools
import logging
import threading

from gamehall import games
from gamehall.fronts.server.listeners import Listeners, bind
from gamehall.hall.accounts import login, passwords
from gamehall.hall.running.hall import Hall
from gamehall.hall.settings import load_settings
from gamehall.hall.storage import schema
from gamehall.hall.storage.audit import audit
from gamehall.hall.tables import seats
from gamehall.kit.chance import Chance
from gamehall.kit.text import Voice
from gamehall.kit.words.money import decimal
from tests.support.telnet import Telnet

PASSWORD = "open sesame"
_HASH = passwords.hashed(PASSWORD)


class _Timer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class StillTime:
    def __init__(self):
        self.seconds, self.timers, self.order = 1_800_000_000.0, [], itertools.count()

    def now(self):
        return self.seconds

    def call_later(self, seconds, callback):
        timer = _Timer(callback)
        heapq.heappush(self.timers, (self.seconds + seconds, next(self.order), timer))
        return timer

    def fire_next(self, until):
        if not self.timers or self.timers[0][0] > until + 1e-6:
            return False
        due, _order, timer = heapq.heappop(self.timers)
        self.seconds = max(self.seconds, due)
        if timer.callback:
            timer.callback()
        return True


class Client:
    """A text client, straight on the hall."""

    draws, textual = False, True

    def __init__(self, hall, first=login.greet, address="127.0.0.1", token="", **voice):
        self.hall, self.updates, self._read = hall, [], 0
        local = address == "127.0.0.1"
        self.session = hall.call(
            lambda: hall.hall.connections.connect(self, address, local, Voice(**voice), token, first)
        )
        self.id = self.session.player

    def deliver(self, updates):
        self.updates += updates

    def heard(self):
        """What has come since the last `heard`, `do` or `refused`."""
        self.hall.call(lambda: None, workers=False)
        updates, self._read = self.updates[self._read :], len(self.updates)
        return "\n".join(line.text for update in updates for line in update.lines)

    def send(self, line, workers=True):
        """Whether the line was accepted. With `workers`, bots and the coach finish thinking first."""
        self.hall.call(lambda: self.hall.hall.connections.hear(self.session, line), workers)
        self.id = self.session.player or self.id
        return next(update for update in reversed(self.updates) if update.reply).ok

    def do(self, *lines):
        """Lines that must be accepted. Returns all that they brought."""
        self.heard()
        for line in lines:
            assert self.send(line), f"{line!r} was refused: {self.heard()}"
        return self.heard()

    def refused(self, line):
        """A line that must be refused and change nothing. Returns the reason."""
        self.heard()
        memory = self.hall.memory
        before = dict(memory.players), dict(memory.tables)
        assert not self.send(line), f"{line!r} was accepted: {self.heard()}"
        assert (memory.players, memory.tables) == before
        return self.heard()

    @property
    def record(self):
        return self.hall.memory.players[self.id]

    @property
    def purse(self):
        return decimal(self.record.funds.purse)

    @property
    def prompt(self):
        return self.updates[-1].prompt

    @property
    def closed(self):
        return any(update.closing for update in self.updates)

    @property
    def table(self):
        """The record of the table in focus."""
        return self.hall.memory.tables.get(self.record.focus_table)

    @property
    def view(self):
        """Of the table in focus."""
        return seats.view(self.hall.hall.change(), self.table, self.id)

    @property
    def offers(self):
        table = self.table
        return [offer.example for offer in games.load(table.game).offers(self.view)] if table else []

    def drop(self):
        self.hall.call(lambda: self.hall.hall.connections.disconnect(self.session))


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


class LiveHall:
    """An error in the hall's log fails the test, unless the test takes it with `errors()`."""

    def __init__(self, folder, settings=None):
        self.folder, self.time, self.chance = folder, StillTime(), Chance(0)
        self.settings = {"limits.enabled": False, **(settings or {})}
        self.ports = {"web": 0, "telnet": 0, "ssh": 0}
        self.sockets = []
        self.loop = asyncio.new_event_loop()
        self._errors, self.listeners = _Errors(), None
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self._wait(self._open())
        for name in ("gamehall", "asyncio", "aiohttp"):
            logging.getLogger(name).addHandler(self._errors)

    def _wait(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(200)

    async def _open(self):
        self.hall = Hall(self.folder, load_settings(None, self.settings), self.time, self.chance, Chance(2))
        self.hall.connections.cold.clear()  # Else each test in a browser would start a coach's process.
        sockets = {front: bind(front, "127.0.0.1", port) for front, port in self.ports.items()}
        self.listeners = Listeners(self.hall, sockets, "127.0.0.1")
        await self.listeners.open()
        await self.hall.settle()
        self.ports, self.url = self.listeners.ports, self.listeners.web_url

    async def _settle(self, workers=True):
        while workers and self.hall.jobs.workers.running:
            await asyncio.sleep(0.002)
        await self.hall.settle()

    def call(self, function, workers=True):
        """Call a function on the hall's thread, and wait until all that follows from it is told."""

        async def call():
            result = function()
            await self._settle(workers)
            return result

        return self._wait(call())

    @property
    def memory(self):
        return self.hall.context.memory

    def change(self, command):
        """Make a change as the hall itself: `hall.change(lambda c: c.amend(ann.id, level=20))`."""
        self.call(lambda: self.hall.run(command))

    def client(self, **options):
        """A connection at the door."""
        return Client(self, **options)

    def guest(self, **options):
        return Client(self, login.guest, **options)

    def player(self, name, **options):
        """A new connection of a registered player, made if need be. Options are fields of `Voice`."""

        def enter(c):
            known = c.named(name)
            login.enter(c, known.id if known else login.new_player(c, name, _HASH))

        return Client(self, enter, **options)

    def telnet(self, **options):
        return Telnet(self.ports["telnet"], **options)

    def stack(self, outcomes):
        self.chance.stack.extend(outcomes.split())

    def advance(self, seconds, workers=True):
        async def advance():
            until = self.time.seconds + seconds
            while self.time.fire_next(until):
                if workers and self.hall.jobs.workers.running:
                    await self._settle()
            self.time.seconds = max(until, self.time.seconds)
            await self._settle(workers)

        self._wait(advance())

    def stop(self):
        self._wait(self.listeners.close())
        self.listeners = None

    def start(self):
        self._wait(self._open())

    def restart(self, downtime=0, **settings):
        """Every client is gone; `player(NAME)` comes back."""
        self.stop()
        self.time.seconds += downtime
        self.settings |= settings
        self.start()

    def audit(self):
        self.call(lambda: None, workers=False)
        assert audit(self.folder / schema.FILE).faults == []

    def errors(self):
        seen, self._errors.seen = self._errors.seen, []
        return seen

    def close(self):
        for socket in self.sockets:
            socket.close()
        if self.listeners:
            self._wait(self.listeners.close())
        self.loop.call_soon_threadsafe(self.loop.stop)
        for name in ("gamehall", "asyncio", "aiohttp"):
            logging.getLogger(name).removeHandler(self._errors)
        assert self.errors() == []
        assert audit(self.folder / schema.FILE).faults == []
