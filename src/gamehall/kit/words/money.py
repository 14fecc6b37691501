"""Gold: counted in integer hundredths, read as people type it, written as they read it."""

import re
import unicodedata
from fractions import Fraction

from gamehall.kit.text import Ambiguous, Messages, Phrase, Refusal, Unreadable, Voice
from gamehall.kit.words.phrases import localise

_ = Messages(__package__)

GOLD = 100
"""Hundredths in one gold."""

_AMOUNT = re.compile(
    r"\$? ?(?P<digits>[0-9.,' ]*[0-9]) ?(?P<scale>[km]?) ?(?:g|gold|\$|(?:gold )?(?:coins?|pieces?))?"
)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?P<mark>[.,' ])[0-9]{3}(?:(?P=mark)[0-9]{3})*")
_SCALES = {"": 1, "k": 1000, "m": 1_000_000}
_LONGEST = 24


class Gold(Phrase, frozen=True):
    """`1,250` or `12.50`; with `exact`, always two places."""

    hundredths: int
    exact: bool = False
    signed: bool = False

    def say(self, voice: Voice) -> str:
        whole, part = divmod(abs(self.hundredths), GOLD)
        sign = "-" if self.hundredths < 0 else "+" if self.signed and self.hundredths else ""
        return localise(f"{sign}{whole:,}.{part:02}" if part or self.exact else f"{sign}{whole:,}", voice)


def decimal(hundredths: int) -> str:
    """The form for programs: `10015.00`."""
    return Gold(hundredths, exact=True).say(Voice()).replace(",", "")


def read_amount(typed: str, everything: int) -> int:
    """The hundredths in `1000`, `1,000`, `1.000`, `1k`, `5M`, `$10` or `10g`; `all` is `everything`."""
    typed = " ".join(unicodedata.normalize("NFKC", typed).split())
    word = typed.lower()
    if word in ("all", "all gold"):
        if everything <= 0:
            raise Refusal(_("There is no gold to take that from."))
        return everything
    if not word:
        raise Unreadable(_("Name an amount, such as 10 or 1k."))
    if re.match(r"\$? ?[-−–] ?\$?[0-9.]", word):
        raise Refusal(_("An amount cannot be negative."))
    match = _AMOUNT.fullmatch(word.removeprefix("+"))
    if match and len(match["digits"]) > _LONGEST:
        raise Refusal(_("That amount is far too large."))
    value = _value(match["digits"], _SCALES[match["scale"]], typed) if match else None
    if value is None:
        raise Unreadable(_('"{typed}" is not an amount; try 10, 1,000 or 1k.', typed=typed[:40]))
    if value.denominator != 1:
        raise Refusal(_("Amounts are whole gold, and {typed} is not.", typed=typed))
    if not value:
        raise Refusal(_("An amount must be at least 1 gold."))
    return int(value) * GOLD


def _value(digits: str, scale: int, typed: str) -> Fraction | None:
    two_meanings = Ambiguous(_("{typed} could mean two amounts; write it in plain digits.", typed=typed))
    if digits.isdigit():
        return Fraction(int(digits) * scale)
    if grouped := _GROUPED.fullmatch(digits):
        if scale > 1 and grouped["mark"] in ".," and digits.count(grouped["mark"]) == 1:
            raise two_meanings  # 1.500k
        return Fraction(int(digits.replace(grouped["mark"], "")) * scale)
    parts = re.fullmatch(r"(.*)([.,])([0-9]+)", digits)
    if not parts:
        return None
    whole, mark, part = parts.groups()
    if (grouped := _GROUPED.fullmatch(whole)) and grouped["mark"] != mark:
        whole = whole.replace(grouped["mark"], "")
    elif whole and not whole.isdigit():
        return None
    elif scale == 1 and not int(part) and (mark == "," or len(part) > 2):
        raise two_meanings  # 1,00 or 1000.000
    return Fraction(f"{whole or 0}.{part}") * scale
