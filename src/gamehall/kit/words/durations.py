"""Lengths of time as people type them (`10m`, `2 hours`, `1d12h`), and how long ago something was."""

import re

from gamehall.kit.text import Messages, Phrase, Unreadable, Voice
from gamehall.kit.words.keywords import first_keyword, keywords

_ = Messages(__package__)

_UNITS = {
    name: seconds
    for seconds, names in (
        (1, "s sec secs second seconds"),
        (60, "m min mins minute minutes"),
        (3600, "h hr hrs hour hours"),
        (86_400, "d day days"),
        (604_800, "w week weeks"),
    )
    for name in names.split()
}
_PART = re.compile(rf"([0-9]{{1,6}}) ?({'|'.join(_UNITS)})(?![a-z])", re.IGNORECASE | re.ASCII)
_LEADING = re.compile(rf"(?:{_PART.pattern} ?)+(?:(?<= )|$)", re.IGNORECASE | re.ASCII)


def take_duration(typed: str) -> tuple[int, str]:
    """The seconds that a line begins with, and the rest of it. With no number at its front, 0 and all of it.

    >>> take_duration("1h 30m spam"), take_duration("spam")
    ((5400, 'spam'), (0, 'spam'))
    >>> take_duration("for 2 days spam"), take_duration("for 2 insults")
    ((172800, 'spam'), (0, 'for 2 insults'))
    """
    word, more = first_keyword(typed)
    if word.lower() == "for" and _LEADING.match(keywords(more)):
        typed = more
    plain = keywords(typed)
    if not re.match(r"[-+.]?\d", plain):
        return 0, typed
    found = _LEADING.match(plain)
    seconds = sum(int(n) * _UNITS[unit.lower()] for n, unit in _PART.findall(found[0])) if found else 0
    if not (found and seconds):
        raise Unreadable(
            _('"{typed}" is not a length of time; try 10m, 2h or 3d.', typed=plain.split()[0][:40])
        )
    words = len(found[0].split())
    return seconds, "".join(typed.split(None, words)[words:])


class Ago(Phrase, frozen=True):
    """How long ago, roughly. Unlike a time of day, it needs no knowledge of the reader's zone."""

    seconds: float

    def say(self, voice: Voice) -> str:
        minutes = int(self.seconds // 60)
        if minutes < 1:
            return _("just now").say(voice)
        if minutes < 60:
            return _.plural("{n} minute ago", "{n} minutes ago", n=minutes).say(voice)
        if minutes < 24 * 60:
            return _.plural("{n} hour ago", "{n} hours ago", n=minutes // 60).say(voice)
        return _.plural("{n} day ago", "{n} days ago", n=minutes // (24 * 60)).say(voice)
