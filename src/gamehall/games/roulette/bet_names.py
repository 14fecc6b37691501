"""Bets by their names on the felt and in a rule book."""

import re
from functools import cache, lru_cache

from gamehall.games.roulette import words
from gamehall.kit.banked.commands import spot_first
from gamehall.kit.text import LANGUAGES, Voice
from gamehall.kit.words.numbers import in_digits

SIZES = {"straight": 1, "split": 2, "street": 3, "corner": 4, "five": 5, "line": 6}
"""How many numbers each inside bet covers."""

_ORDINALS = {"1st": 1, "first": 1, "2nd": 2, "second": 2, "middle": 2, "3rd": 3, "third": 3, "last": 3}
_ORDINAL = re.compile(rf"\b({'|'.join(_ORDINALS)}) ?(12|twelve|dozen|column)\b")
_OTHER_NAMES = {
    "00": "double[ -]zero|doppelnull",
    "straight": "straight[ -]up|en plein|single number|single(?! zero)",
    "street": "trio",
    "corner": "square",
    "five": "top line|basket|first five",
    "line": "(six|6)[ -]?line|double street",
    "red": "rouge",
    "black": "noir",
    "odd": "impair",
    "even": "pair",
    "low": "manque",
    "high": "passe",
}
_RANGES = {(1, 18): "low", (19, 36): "high", (1, 12): "dozen 1", (13, 24): "dozen 2", (25, 36): "dozen 3"}
_RANGE = re.compile(r"(?<![\d-])(\d\d?)( to | bis | ?- ?)(\d\d?)(?![\d-])")
_FIVE = re.compile(r"^five(?! on )\b|(?<=on )five$|(?<=on the )five$")


@lru_cache(maxsize=256)
def as_typed(typed: str) -> str:
    """What follows `bet`, with the spot first, its kind as `SPOTS` has it, and every number in digits.

    >>> [as_typed(typed) for typed in ("1 to 18 5", "5 on 2nd 12", "split seventeen and 20 5", "five five")]
    ['low 5', 'dozen 2 5', 'split 17 20 5', 'five 5']
    """
    line = _ORDINAL.sub(_by_place, " ".join(typed.lower().split()))
    for kind, said in _names().items():
        line = said.sub(kind, line)
    # `five` is the bet on five numbers where a spot is named, and a number anywhere else.
    line = "five".join(map(in_digits, _FIVE.split(line)))
    line = re.sub(r"(?<=\d)(, | and | und | & )(?=\d)", " ", re.sub(r"(?<=\d)/(?=\d)", "-", line))
    return spot_first(_RANGE.sub(_by_range, line))


def _by_place(said: re.Match[str]) -> str:
    return f"{'column' if said[2] == 'column' else 'dozen'} {_ORDINALS[said[1]]}"


def _by_range(said: re.Match[str]) -> str:
    first, last = int(said[1]), int(said[3])
    if (first, last) in _RANGES:
        return _RANGES[first, last]
    if "-" in said[2] or not 0 < last - first < SIZES["line"]:
        return said[0]
    return "-".join(map(str, range(first, last + 1)))


@cache
def _names() -> dict[str, re.Pattern[str]]:
    """For each kind, its other names and what the table calls it in any language."""
    names = {kind: [said] for kind, said in _OTHER_NAMES.items()}
    for kind, name in words.KINDS.items():
        names.setdefault(kind, []).extend(re.escape(name.say(Voice(tongue)).lower()) for tongue in LANGUAGES)
    return {kind: re.compile(rf"\b(?:{'|'.join(said)})\b") for kind, said in names.items()}
