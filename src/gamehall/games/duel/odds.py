"""The duel's exact edge, and a coach who knows how this dealer thinks but sees only what the player does."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

import numpy as np

from gamehall.games.duel import solver
from gamehall.games.duel.rules import Rules, View, offers
from gamehall.games.duel.showdown import strength
from gamehall.kit.study import Advice, Edge, Study
from gamehall.kit.study.cache import cached
from gamehall.kit.text import Messages, Text
from gamehall.kit.totals import VALUE
from gamehall.kit.twentyone import coach, lattice
from gamehall.kit.words.phrases import Percent

_ = Messages(__package__)


@lru_cache(maxsize=30)
def solved(up: int, instinct: float) -> solver.Chances:
    """Kept on disk, so that a new worker does not pause at each face-up card that it meets."""

    def work_out() -> bytes:
        found, packed = solver.solve(up, instinct), BytesIO()
        np.savez_compressed(packed, stand=found.stand, draw=found.draw, overall=found.overall)
        return packed.getvalue()

    here = Path(__file__)
    beside = map(here.with_name, ("solver.py", "dealer.py", "showdown.py"))
    stored = cached(f"duel-{up}", work_out, key=instinct, sources=[here, *beside, lattice.__file__])
    with np.load(BytesIO(stored)) as arrays:
        return solver.Chances(arrays["stand"], arrays["draw"], float(arrays["overall"]))


def edge(instinct: float) -> float:
    """Against a player who makes the very most of this dealer's habits."""
    return solver.edge([solved(up, instinct) for up in lattice.VALUES])


def chances(view: View) -> dict[str, float]:
    """The chance of winning by each play on offer, with the best play after it."""
    if view.seat is None or view.felt.open:
        return {}
    first, hidden, *drawn = hand = [card for card in view.hand if card]
    (up,) = [VALUE[card] - 1 for card in view.dealer if card]
    table, row = solved(up, view.rules.instinct), lattice.lattice(1).row[lattice.tally([first, *drawn])]
    last = VALUE[drawn[-1]] - 1 if drawn else solver.NO_DRAW
    stand = 1.0 if strength(hand).pure else table.stand[row, last, VALUE[hidden] - 1]
    return {"stand": max(0.0, float(stand)), "draw": float(table.draw[row, VALUE[hidden] - 1])}


def advise(view: View) -> Advice:
    found = chances(view)
    if not found:
        line = "deal" if offers(view) else ""
        return Advice(line, coach.outlook(edge(view.rules.instinct)))
    stand, draw = Percent(found["stand"], 1), Percent(found["draw"], 1)
    if coach.ranked(found)[0] == "draw":
        text = _(
            "Draw: you then win {draw} of the time, and only {stand} if you stand.", draw=draw, stand=stand
        )
        return Advice("draw", text)
    return Advice(
        "stand", _("Stand: you then win {stand} of the time, and {draw} if you draw.", stand=stand, draw=draw)
    )


def remark(view: View, action: object) -> Text | None:
    # A hand that is won rather than lost makes a difference of two bets.
    return coach.mistake({play: 2 * chance for play, chance in chances(view).items()}, action, view.bet)


def by_coach(view: View) -> str:
    return "deal" if view.felt.open else coach.ranked(chances(view))[0]


STUDY = Study[Rules, View](
    advise=advise,
    remark=remark,
    edges=lambda rules: {"main": Edge(edge(rules.instinct), exact=True)},
    strategies={"coach": by_coach},
)
