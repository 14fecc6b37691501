"""What players type: made safe to show, and checked as a name or as public talk."""

import hashlib
import re
import unicodedata
from collections.abc import Container, Iterable

from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

_ESCAPES = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_SPACES = re.compile(r"[\t\r\n\xa0]")
_JAPANESE = ("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC")
_NOT_NAMES = re.compile(r"dealer|anonymous|anonym|guest\d*")
_WITH_PASSWORD = re.compile(
    r"(?i)^\s*(connect|login|create|register|password|code)\b|\bpassword=|\b(start|join)\s+\S+\s+\S"
)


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


def check_name(name: str, reserved: Container[str], barred: Iterable[str]) -> None:
    # Many scripts write their vowels as marks on a letter.
    written = all(
        c.isalpha() or c.isdecimal() or (n and unicodedata.category(c) in ("Mn", "Mc"))
        for n, c in enumerate(name)
    )
    if not 2 <= len(name) <= 20 or not written or any("VARIATION" in unicodedata.name(c, "") for c in name):
        raise Refusal(_("A name is 2 to 20 letters or digits."))
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in name if letter.isalpha()}
    if len({"CJK" if script in _JAPANESE else script for script in scripts}) > 1:
        raise Refusal(_("A name keeps to the letters of one script."))
    key = name_key(name)
    if key in reserved or _NOT_NAMES.fullmatch(key):
        raise Refusal(_('"{name}" is a word of the hall, so it cannot be a name.', name=name))
    check_words(name, barred)


def check_words(text: str, barred: Iterable[str]) -> None:
    for word in barred:
        if re.search(rf"(?<!\w){re.escape(name_key(word))}(?!\w)", name_key(text)):
            raise Refusal(_("That holds a word which is barred in this hall."))


def may_hold_password(line: str) -> bool:
    """Such a line is kept out of any history."""
    return bool(_WITH_PASSWORD.search(line))
