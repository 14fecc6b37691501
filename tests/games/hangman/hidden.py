from msgspec.structs import replace

from gamehall.games.hangman.rules import ALPHABET


def disguise(state, seat, chance):
    """The letters that have not been found."""
    if state.phase != "guessing":
        return state
    untried = [letter for letter in ALPHABET if letter not in state.guesses]
    word = [letter if letter in state.guesses else chance.random.choice(untried) for letter in state.word]
    return replace(state, word="".join(word))
