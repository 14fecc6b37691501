"""Keywords as manuals print them and keyboards make them: in quotes, and with other marks than ASCII's."""

import re

APOSTROPHES = "'‘’‚‛`´‹›＇"
DOUBLE_QUOTES = '"“”„‟«»＂「」『』'
QUOTES = APOSTROPHES + DOUBLE_QUOTES
_DASHES = "‐‑‒–—―−﹣"
_FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)}

_PLAIN = _FULL_WIDTH | str.maketrans(dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys(_DASHES, "-"))
_MARK = re.compile(f"[{QUOTES}{re.escape(''.join(map(chr, _PLAIN)))}]")


def _in_quotes(inside: str) -> str:
    """Languages differ in which mark opens and which closes, so any two of one family make a pair."""
    return "|".join(rf"[{family}]({inside})[{family}]" for family in (APOSTROPHES, DOUBLE_QUOTES))


_LINE = re.compile(_in_quotes(".*"))
_FIRST_WORD = re.compile(rf"(?:{_in_quotes(r' ?[^ ]+? ?')})(?:\s+|$)")
_PIECE = re.compile(rf"(?i)(?<!\S)(password=\S*)|(?<![^\s=])(?:{_in_quotes('.*?')})(?!\S)|{_MARK.pattern}")


def _inside(quoted: re.Match[str]) -> str:
    return quoted[quoted.lastindex or 0].strip()


def keywords(typed: str) -> str:
    """Without the quotes around any words, and with plain apostrophes and dashes. `password=` is spared.

    >>> keywords("„don’t pass“ '17–20' decks=«2» password='x–y'")
    "don't pass 17-20 decks=2 password='x–y'"
    """
    return _PIECE.sub(_plain, typed).strip() if _MARK.search(typed) else typed


def _plain(piece: re.Match[str]) -> str:
    return piece[1] or (keywords(_inside(piece)) if piece.lastindex else piece[0].translate(_PLAIN))


def first_keyword(line: str) -> tuple[str, str]:
    """The first word as a keyword, and the rest just as it was typed."""
    line = line.strip()
    if line[:1] in QUOTES and (quoted := _FIRST_WORD.match(line)):
        return keywords(_inside(quoted)), line[quoted.end() :]
    first, *rest = line.split(None, 1) or [""]
    return first if first.isalnum() and first.isascii() else keywords(first), rest[0] if rest else ""


def closing_marks(quoted: str) -> str:
    """Those that may end the quotation which a text begins with. A straight mark prefers its like."""
    opening = quoted[0]
    if opening in "'\"" and re.search(rf"{opening}(\s|$)", quoted[1:]):
        return opening
    if opening == "「":  # A form wraps a title in these, so that it may hold every other mark.
        return "」"
    return APOSTROPHES if opening in APOSTROPHES else DOUBLE_QUOTES


def unwrapped(line: str) -> str:
    """A line that was copied whole from a manual, less the quotes around it."""
    if line[:1] in QUOTES and not _FIRST_WORD.match(line) and (quoted := _LINE.fullmatch(line)):
        return _inside(quoted)
    return line
