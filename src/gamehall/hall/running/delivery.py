"""Handing committed updates to their connections: the players' at once, the onlookers' as time allows.

What gathers for an onlooker meanwhile is drawn as one frame. No line is lost, and none changes its place.
"""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Iterable

from gamehall.hall.output.compose import Updates
from gamehall.hall.state.session import Session
from gamehall.hall.state.updates import Overview, TableScene, Update

log = logging.getLogger(__name__)

LATE = 0.025
"""Seconds. When a change has waited as long to be told, the hall is in a hurry."""
SLICE = 0.002
"""Seconds for which onlookers are served before the players are listened to again."""
PAUSE = 0.03
"""Seconds between such slices in a hurry."""


def _only_watches(update: Update) -> bool:
    scene = update.scene
    watches = isinstance(scene, Overview) or (isinstance(scene, TableScene) and scene.seat is None)
    return watches and not (update.reply or update.closing)


def _sits_by(update: Update) -> bool:
    """It shows another player's move, which gives this one nothing new to do."""
    scene = update.scene
    if update.reply or update.closing or not isinstance(scene, TableScene):
        return False
    return not (scene.new_turn and scene.offers)


def _take_picture(update: Update) -> Update:
    picture = Update(update.voice, update.player, events=update.events, scene=update.scene)
    update.events, update.scene = (), None
    return picture


class Delivery:
    def __init__(self, sessions: set[Session]) -> None:
        self._sessions, self._loop = sessions, asyncio.get_running_loop()
        self.held = OrderedDict[Session, list[Update]]()
        self._timer: asyncio.TimerHandle | None = None
        self._hurried = False
        """At any time since the onlookers' next slice was set."""

    def deliver(self, changes: Iterable[Updates], waited: float) -> None:
        gathered: dict[Session, list[Update]] = {}
        for change in changes:
            for session, update in change.items():
                gathered.setdefault(session, []).append(update)
        hurried = waited > LATE
        self._hurried |= hurried
        for session, updates in gathered.items():
            if all(map(_only_watches, updates)):
                self.held.setdefault(session, []).extend(updates)
            elif hurried and self._can_wait_for_picture(session, updates):
                self.held.setdefault(session, []).extend(map(_take_picture, updates))
                self._hand_over(session, updates)
            else:
                self._hand_over(session, [*self.held.pop(session, ()), *updates])
        self._come_back()

    def _can_wait_for_picture(self, session: Session, updates: list[Update]) -> bool:
        if session.client.textual or any(update.lines for update in self.held.get(session, ())):
            return False
        return all(map(_sits_by, updates))

    def _come_back(self) -> None:
        if self._timer is None:
            if self.held:
                self._timer = self._loop.call_later(PAUSE if self._hurried else 0, self._serve_onlookers)
            self._hurried = False

    def _serve_onlookers(self) -> None:
        """Whoever has waited longest is first."""
        ends, self._timer = self._loop.time() + SLICE, None
        while self.held and self._loop.time() <= ends:
            self._hand_over(*self.held.popitem(last=False))
        self._come_back()

    def _hand_over(self, session: Session, updates: list[Update]) -> None:
        if session not in self._sessions:
            return
        try:
            for update in updates:
                for read in update.later:
                    update.lines += read()
            session.client.deliver(updates)
        except Exception:
            log.exception("an update could not be delivered")
