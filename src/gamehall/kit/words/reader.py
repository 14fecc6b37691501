"""Who a game's words and drawings are for."""

from collections.abc import Mapping

from msgspec import Struct

from gamehall.kit.text import Line, Messages, Voice

_ = Messages(__package__)


class Reader(Struct, frozen=True):
    voice: Voice
    seat: int | None
    """None for a watcher."""
    names: Mapping[int, Line]
    private: bool = False
    """The table is the players' own, with nothing at stake for anyone else, so it may help them to learn."""
    live: bool = True
    """False in a replay, which leaves out the table's terms and whatever asks the reader to act."""

    def name(self, seat: int) -> Line:
        return self.names.get(seat) or _("Seat {number}", number=seat)
