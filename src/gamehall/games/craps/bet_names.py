"""Bets by their names on the felt, in a rule book and at a table."""

import re

from gamehall.games.craps.rules import HORN_NUMBERS
from gamehall.kit.banked.commands import spot_first
from gamehall.kit.words.numbers import in_digits

_NUMBER = r"(4|5|6|8|9|10)"
SAID = {
    r"^don'?t[ -]?(pass|come)( line)?( bar)?": r"dont\1",
    r"^(pass ?)?line\b": "pass",
    r"^(any[ -]?7|big red)\b": "any7",
    r"^(any[ -])?craps\b": "anycraps",
    r"^lay[ -]odds": "layodds",
    r"^hard ?ways?": "hard",
    r"^(aces|snake[ -]eyes)\b": "two",
    r"^ace[ -]deuce\b": "three",
    r"^yo-(11|leven)\b": "yo",
    r"^(box ?cars|midnight)\b": "twelve",
    r"^(hard|place|buy|lay)(?=\d)": r"\1 ",
    r"^odds (zu|on|behind)( the)? (pass( line)?|come)\b": "odds",
    r"^odds (zu|on|behind)( the)? don'?t ?(pass|come)\b": "layodds",
    r"^zwei\b": "two",
    r"^drei\b": "three",
    r"^zwölf\b": "twelve",
    r"^(\w+)( bet)?( on)?( the)?(?= |$)": r"\1",
    r"^place (inside|across)\b": r"\1",
    rf"^{_NUMBER} hard ?way\b": r"hard \1",
    r"^(pass|take|free) odds\b": "odds",
    r"^dontpass odds\b": "layodds",
    rf"^come( {_NUMBER})? odds\b": r"odds\1",
    rf"^dontcome( {_NUMBER})? odds\b": r"layodds\1",
}
_HORN_WORDS = {*HORN_NUMBERS, "eleven"}


def as_typed(typed: str) -> str:
    """What follows `bet`, with the kind first, and the numbers in digits.

    >>> [as_typed(line) for line in ("hard six 5", "don't come 6 odds 30", "snake eyes 1", "eleven 1")]
    ['hard 6 5', 'layodds 6 30', 'two 1', 'yo 1']
    """
    line = " ".join(typed.lower().split())
    if hard := re.fullmatch(r"(\S+) the hard ?way (.+)", line):
        line = f"hard {hard[1]} {hard[2]}"
    elif bet := re.fullmatch(r"(\S+) on (.+)", line):
        line = f"{in_digits(bet[1])} on {bet[2]}"
    line = re.sub(r"^yo eleven\b", "yo", spot_first(line))
    first, space, rest = line.partition(" ")
    if first in _HORN_WORDS:  # These are names, although they are numbers too.
        line = first.replace("eleven", "yo") + space + in_digits(rest)
    else:
        line = in_digits(line)
    for said, kind in SAID.items():
        line = re.sub(said, kind, line)
    return line
