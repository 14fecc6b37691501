"""What the parts of the running hall may ask of it, and the alarms that they set."""

from collections.abc import Callable, Hashable, Iterable
from typing import Protocol, TypeVar

from gamehall.hall.state.change import Change, Context, Task
from gamehall.hall.state.clock import Cancellable, Time
from gamehall.hall.state.session import Session
from gamehall.hall.storage.reads import Reads
from gamehall.kit.text import Phrase

T = TypeVar("T")


class Alarms:
    """The hall's own timers. Setting one again replaces it."""

    def __init__(self, time: Time) -> None:
        self._time = time
        self._set: dict[Hashable, Cancellable] = {}
        self._stopped = False

    def __contains__(self, key: Hashable) -> bool:
        return key in self._set

    def set(self, key: Hashable, seconds: float, callback: Callable[[], object]) -> None:
        def fire() -> None:
            del self._set[key]
            callback()

        self.cancel(key)
        if not self._stopped:
            self._set[key] = self._time.call_later(seconds, fire)

    def cancel(self, key: Hashable) -> None:
        if handle := self._set.pop(key, None):
            handle.cancel()

    def stop(self) -> None:
        self._stopped = True
        for key in list(self._set):
            self.cancel(key)


class Runner(Protocol):
    context: Context
    time: Time
    alarms: Alarms

    def change(self, session: Session | None = None) -> Change: ...

    async def read(self, query: Callable[[Reads], T]) -> T: ...

    def refusal(self, session: Session, reason: Phrase, *hints: Phrase) -> Change: ...

    def run(self, task: Task, session: Session | None = None, replies: bool = True) -> bool: ...

    def install(
        self, c: Change, replies: bool = True, answers: bool = True, also: Iterable[Session] = ()
    ) -> None: ...
