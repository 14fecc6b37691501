"""The parts of a long manual."""

from gamehall.kit.text import Line, Phrase, Voice


class Section(Phrase, frozen=True):
    """A paragraph that `help GAME` only names, and `help GAME PART` reads. `rules` reads them all."""

    part: str
    text: Line
    terms: tuple[str, ...] = ()
    """Other words that `help` answers with it."""

    def say(self, voice: Voice) -> str:
        return voice.say(self.text)

    def explains(self, word: str) -> bool:
        return any(word.removesuffix("s") == term.removesuffix("s") for term in (self.part, *self.terms))
