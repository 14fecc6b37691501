"""CSV that a spreadsheet opens as it was meant: accents intact, and no text taken for a formula."""

import csv
from collections.abc import Iterable
from decimal import Decimal
from typing import TextIO

ENCODING = "utf-8-sig"
"""Without the byte-order mark, Excel reads UTF-8 as the system's code page."""

Cell = str | int | float | Decimal | None

_MARKED = ("=", "+", "-", "@", "\t", "\r", "'")


def as_text(text: str) -> str:
    """An apostrophe in front is a spreadsheet's own mark for text.

    Text that begins with one gets another, so dropping a first apostrophe always gives back what was typed.

    >>> as_text("=1+1"), as_text("Zoë")
    ("'=1+1", 'Zoë')
    """
    return f"'{text}" if text.startswith(_MARKED) else text


def write(stream: TextIO, rows: Iterable[Iterable[Cell]]) -> None:
    """Pass figures as numbers, so that a negative one stays a number."""
    writer = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
