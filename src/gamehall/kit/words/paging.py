"""A list that anyone can make long is shown a page at a time."""

import re
from collections.abc import Sequence
from typing import TypeVar

from gamehall.kit.commands import refuse_extra
from gamehall.kit.text import Line, Messages, Refusal

_ = Messages(__package__)

T = TypeVar("T")

PAGE_LENGTH = 40


def split_page(typed: str) -> tuple[str, int]:
    """A line without the `page 2` at its end, and that page. A number by itself is a page too."""
    found = re.search(r"(?:^|(?:^|\s)page\s+)([0-9]{1,9})$", typed, re.IGNORECASE)
    return (typed[: found.start()], int(found[1])) if found else (typed, 1)


def read_page(typed: str) -> int:
    """For a command that takes nothing but a page."""
    extra, page = split_page(typed)
    refuse_extra(extra)
    return page


def one_page(
    items: Sequence[T], page: int, line: str, length: int = PAGE_LENGTH
) -> tuple[Sequence[T], list[Line]]:
    """The page's items, and what to say after them. `line` is the command that lists them."""
    pages = max(1, -(-len(items) // length))
    if not 1 <= page <= pages:
        raise Refusal(_.plural("There is only one page.", "The pages are 1 to {n}.", n=pages))
    onward = f"{line} page {page + 1}"
    more = _('Page {page} of {n}; "{line}" shows the next.', page=page, n=pages, line=onward)
    return items[(page - 1) * length : page * length], [more] * (page < pages)
