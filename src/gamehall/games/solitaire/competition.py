"""The solitaires as daily deals and in tournaments."""

from gamehall.games.solitaire.rules import Rules, State, View, variant
from gamehall.kit.competition import Competition, Duplicate


def _progress(view: View) -> float:
    """The share of the face-down cards that has been turned up."""
    heights = variant(view.rules).HEIGHTS
    return 1 - sum(stack.down for stack in view.board.stacks) / (sum(heights) - len(heights))


COMPETITION = Competition[Rules, State, View](
    duplicate=Duplicate(
        score=lambda view: view.score, progress=_progress, daily=True, won=lambda view: view.outcome == "win"
    ),
    barred=("newgame", "show"),
    night={},
)
