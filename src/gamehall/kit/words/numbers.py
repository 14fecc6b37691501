"""Small numbers as people say them."""

import re

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBERS = {word: n for n, word in enumerate(f"{_UNITS} sixteen seventeen eighteen nineteen twenty".split())}
_NUMBERS |= {"thirty": 30}
_SAID = re.compile(
    rf"\b(?:(twenty|thirty)[ -]?(?=(?:{'|'.join(_UNITS.split()[1:10])})\b))?({'|'.join(_NUMBERS)})\b"
)


def in_digits(typed: str) -> str:
    """Of a line in lower case.

    >>> in_digits("hard six, twenty-one, thirty")
    'hard 6, 21, 30'
    """
    return _SAID.sub(lambda said: str(_NUMBERS.get(said[1], 0) + _NUMBERS[said[2]]), typed)
