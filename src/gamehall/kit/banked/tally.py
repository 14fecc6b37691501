"""What a shoe adds to a hall's figures of fairness."""

from gamehall.kit.analysis.tally import Tally
from gamehall.kit.banked.shoe import Shuffled
from gamehall.kit.cards import RANKS

SHOE = Tally[object]("ranks", lambda rules: RANKS, shuffle=Shuffled())
"""Of whole decks, whose cards all lie face up by the end of their round."""
