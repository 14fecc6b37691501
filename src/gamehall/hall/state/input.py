"""What players type: made safe to show, and checked as public talk."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

_ESCAPES = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_SPACES = re.compile(r"[\t\r\n\xa0]")
WITH_PASSWORD = (
    r"^\W*(connect|login|create|register|password|code)\b|\bpassword=|\b(start|join|watch)\W*\s+\S+\s+\S"
)
"""A line that may hold a password, in any case. The page is given the same pattern."""


def clean(line: str) -> str:
    """A line with no escape sequence, control character or change of direction left in it."""
    if not (line.isascii() and line.isprintable()):
        line = unicodedata.normalize("NFC", _UNSEEN.sub("", _SPACES.sub(" ", _ESCAPES.sub("", line))))
    return line.strip()


def name_key(name: str) -> str:
    """Equal for two names that differ only in case or Unicode composition."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def check_words(text: str, barred: Iterable[str]) -> None:
    for word in filter(None, map(str.strip, barred)):
        if re.search(rf"(?<!\w){re.escape(name_key(word))}(?!\w)", name_key(text)):
            raise Refusal(_("That holds a word which is barred in this hall."))


def may_hold_password(line: str) -> bool:
    """Such a line is kept out of any history."""
    return bool(re.search(WITH_PASSWORD, line, re.IGNORECASE))
