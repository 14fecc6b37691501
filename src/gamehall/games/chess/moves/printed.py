"""Moves as books and sites print them, and as a German reader writes them."""

import re

from gamehall.games.chess.moves import names
from gamehall.kit.text import LANGUAGES, Phrase, Voice

_IN_GERMAN = str.maketrans("QRBN", "DTLS")
_FROM_GERMAN = str.maketrans("DTLStls", "QRBNRBN")
_SIGNS = str.maketrans("♔♕♖♗♘♚♛♜♝♞×", "KQRBNKQRBNx", "♙♟\ufe0e\ufe0f")
_NUMBER = re.compile(r"^(?:[1-9][0-9]{0,2}(?:[ .…]|(?=[A-Z]))|\.\.|…)[ .…]*")
_REMARKS = re.compile(
    r"(?:[ +#!?†‡:]|(?<=[36+ ])\(?(?:e\.? ?p\.?|en passant)\)?|ch|check|mate)+$", re.IGNORECASE
)
_PROMOTION = re.compile(r"(?<=[18]) ?(?:\((\w+)\)|/(\w+))$")
# In `D2 D4` and `DXE5`, the D is a file.
_GERMAN_LETTER = re.compile(r"^D(?=[a-hx])|^[TLStls](?=[a-hA-HxX1-8:])|(?<=[18=])[DTLStls]$")
_WORD = re.compile(r"[^\W\d]{4,}")


class San(Phrase, frozen=True):
    """`Nf3`, or in German `Sf3`. PGN keeps the English letters, since programs read it."""

    move: str

    def say(self, voice: Voice) -> str:
        return self.move.translate(_IN_GERMAN) if voice.language == "de" else self.move


def in_english(typed: str) -> str:
    """The move alone, with English letters.

    >>> [in_english(typed) for typed in ("12...♞f6!?", "exd6 e.p.", "a8(D)+", "Springer f3")]
    ['Nf6', 'exd6', 'a8=Q', 'knight f3']
    """
    move = _REMARKS.sub("", _NUMBER.sub("", " ".join(typed.split()).translate(_SIGNS)))
    move = _WORD.sub(_piece_word, _PROMOTION.sub(lambda piece: f"={piece[1] or piece[2]}", move))
    return _GERMAN_LETTER.sub(lambda letter: letter[0].translate(_FROM_GERMAN), move)


def _piece_word(word: re.Match[str]) -> str:
    typed = word[0].lower()
    if typed in names.PIECE:
        return word[0]
    for piece, name in names.PIECE.items():
        if any(typed == name.say(Voice(language)).lower() for language in LANGUAGES):
            return piece
    return word[0]
