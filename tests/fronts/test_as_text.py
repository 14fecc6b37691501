import unicodedata

import pytest

from gamehall.fronts.as_text import wrap
from gamehall.kit.words.phrases import COLOR_CODE


def wide(line):
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in COLOR_CODE.sub("", line))


@pytest.mark.parametrize(
    "talk",
    ["こんにちは、元気ですか。" * 5, "こんにちは 元気ですか " * 5 + "ok", "\x1b[96m" + "漢" * 45 + "\x1b[0m"],
)
def test_width_is_counted_in_columns_and_nothing_is_lost(talk):
    lines = wrap(f"Ann says: {talk}", 40)
    assert 30 < max(map(wide, lines)) <= 40
    assert "".join(lines).replace(" ", "") == f"Annsays:{talk}".replace(" ", "")


def test_a_link_is_never_broken():
    link = "http://example.org/" + "x" * 40
    assert wrap(f"See {link} now", 40) == ["See", link, "now"]
