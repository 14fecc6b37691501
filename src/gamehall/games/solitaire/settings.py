"""How a player likes their solitaire set. Both variants share this record."""

from typing import Literal

from msgspec import Struct

from gamehall.kit.cards import RED, SUITS

Display = Literal["narrow", "normal", "wide"]

COLOR_CODES = "rgybmcw"
DARK_GREY = "D"


class Settings(Struct, frozen=True):
    suits: Literal[1, 2, 4] | None = None
    """For the next game of Rakshasa. Until the player chooses, the table's rule holds."""
    draw: Literal[1, 3] | None = None
    """The same for Klondike."""
    display: Display = "normal"
    colors: str = "".join("R" if suit in RED else "W" for suit in SUITS)
    """A letter for each of `SUITS`."""
    autoview: bool = True
    hints: Literal["off", "list"] = "off"
    anonymous: bool = False

    def color(self, suit: str) -> str:
        return self.colors[SUITS.index(suit)]
