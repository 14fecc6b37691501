"""A table survives being stored at any step, and a round's journal gives the views that there were."""

from collections.abc import Sequence
from typing import Any

from gamehall.kit.engine import journal
from gamehall.kit.engine.inputs import Input
from gamehall.kit.events import Result
from gamehall.kit.plugins import require_storable, require_storable_step
from gamehall.lab.sandbox import Sandbox
from gamehall.testing.play import Subject, require

REPLAY_EVERY = 20


def check_saving(subject: Subject) -> None:
    game = subject.game
    for move in subject.moves():
        table, seat, played = move.table, move.seat, move.forked().play()
        require_storable_step(game, played.state, played.out)
        require_storable("rules", table.rules, game.rules)
        if game.record:
            require_storable("record", table.records[seat], game.record)
        # Play goes on from the copy, as it does after a restart.
        table.state = require_storable("state", table.state, game.state)


def check_replay(subject: Subject) -> None:
    game, live = subject.game, list[dict[int, Any]]()

    class Watched(Sandbox):
        def _advance(self, given: Input) -> None:
            self._keeps_journal = True
            super()._advance(given)

        def _finish(
            self, finished: Sequence[Result], written: journal.Journal | None, round_over: bool
        ) -> None:
            if written:
                del live[: len(live) - len(written.entries) + 1]
                live.append({viewer: self.view(viewer) for viewer in (0, *self.seated)})
                if finished or len(live) % REPLAY_EVERY == 1:
                    compare(written)

    def compare(written: journal.Journal) -> None:
        _first, *frames = journal.frames(game, journal.unpack(game, journal.pack(written)))
        again = [{viewer: frame.view(game, viewer) for viewer in (0, *frame.seats)} for frame in frames]
        for had, replayed in zip(live, again, strict=True):
            require(
                had == replayed,
                f"the views were {had}, but the replay gives {replayed}; all chance must come from `chance`",
            )

    for _move in subject.moves((1, 2), Watched):
        pass
