"""The server's log, which one fault that repeats must not flood."""

import logging
import sys
import traceback
from collections.abc import Hashable

QUIET_SECONDS = 60


class Repeats(logging.Filter):
    """Lets an exception from one place through once a minute, and says how many were held back."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: dict[Hashable, tuple[float, int]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if not record.exc_info or (error := record.exc_info[1]) is None:
            return True
        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        fault = (type(error), *places[-1:])
        shown, held = self._seen.get(fault, (0.0, 0))
        if 0 <= record.created - shown < QUIET_SECONDS:
            self._seen[fault] = (shown, held + 1)
            return False
        self._seen[fault] = (record.created, 0)
        if held:
            record.msg = f"(after {held} more like the last) {record.msg}"
        return True


def start(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.addFilter(Repeats())
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING, handlers=[handler]
    )
    logging.getLogger("gamehall").setLevel(level.upper())
