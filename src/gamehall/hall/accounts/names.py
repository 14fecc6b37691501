"""What can be a player's name."""

import re
import unicodedata
from collections.abc import Container, Iterable

from gamehall.hall.state.change import Change
from gamehall.hall.state.input import check_words, name_key
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

_JAPANESE = ("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC")
_NOT_NAMES = re.compile(r"dealer|anonymous|anonym|guest\d*")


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


def check_free(c: Change, name: str, player: int = 0) -> None:
    """For the player who is acting, unless another is given."""
    owner = c.named(name)
    mine = owner is not None and owner.id == (player or c.actor)
    # A name that was taken before it became a command is still its owner's to register.
    check_name(name, () if mine else c.context.reserved, c.settings.barred_words)
    if owner and not mine:
        raise Refusal(_("The name {name} is taken.", name=name))
