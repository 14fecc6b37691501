"""Handing committed updates to their connections: the players' at once, the onlookers' as time allows."""

import asyncio
import logging
import time
from collections.abc import Iterable

from gamehall.hall.output.compose import Updates
from gamehall.hall.state.session import Session
from gamehall.hall.state.updates import Overview, TableScene, Update

log = logging.getLogger(__name__)

ONLOOKERS_SHARE = 1 / 3
"""Of the hall's time. What gathers for a browser meanwhile is drawn as one frame, and no line is lost."""

Gathered = dict[Session, list[Update]]


def _only_looks(update: Update) -> bool:
    scene = update.scene
    watches = isinstance(scene, Overview) or (isinstance(scene, TableScene) and scene.seat is None)
    return watches and not (update.reply or update.closing)


class Delivery:
    def __init__(self, sessions: set[Session]) -> None:
        self._sessions, self._loop = sessions, asyncio.get_running_loop()
        self.held: Gathered = {}
        self._next_turn = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def deliver(self, changes: Iterable[Updates]) -> None:
        urgent: Gathered = {}
        for updates in changes:
            for session, update in updates.items():
                if session in urgent:
                    urgent[session].append(update)
                elif _only_looks(update):
                    self.held.setdefault(session, []).append(update)
                else:
                    urgent[session] = [*self.held.pop(session, ()), update]
        self._hand_over(urgent)
        if self.held and self._timer is None:
            self._timer = self._loop.call_at(self._next_turn, self._serve_onlookers)

    def _serve_onlookers(self) -> None:
        held, self.held, self._timer = self.held, {}, None
        began, used = self._loop.time(), time.thread_time()
        self._hand_over(held)
        self._next_turn = began + (time.thread_time() - used) / ONLOOKERS_SHARE

    def _hand_over(self, gathered: Gathered) -> None:
        for session, updates in gathered.items():
            if session not in self._sessions:
                continue
            try:
                for update in updates:
                    for read in update.later:
                        update.lines += read()
                session.client.deliver(updates)
            except Exception:
                log.exception("an update could not be delivered")
