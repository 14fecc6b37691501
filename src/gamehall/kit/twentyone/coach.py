"""What the coach says, given each play's worth in first stakes. Of equal plays, the first is preferred."""

from collections.abc import Mapping

from gamehall.kit.text import Messages, Text
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Percent

_ = Messages(__package__)

TRIFLE = 0.00005
"""Less than this would be shown as 0.00%."""


def ranked(worths: Mapping[str, float]) -> list[str]:
    return sorted(worths, key=lambda play: -worths[play])


def best_play(worths: Mapping[str, float]) -> Text:
    best, second, *_others = ranked(worths)
    if (margin := worths[best] - worths[second]) < TRIFLE:
        return _('There is nothing to choose between "{best}" and "{second}".', best=best, second=second)
    return _(
        'The best play is "{best}": on average it beats "{second}" by {margin} of your bet.',
        best=best,
        second=second,
        margin=Percent(margin),
    )


def mistake(worths: Mapping[str, float], play: object, bet: int) -> Text | None:
    if not isinstance(play, str) or play not in worths:
        return None
    best = ranked(worths)[0]
    if (cost := worths[best] - worths[play]) < TRIFLE:
        return None
    return _(
        '"{best}" was better than "{play}", which costs you {cost} of your bet ({gold} gold) on average.',
        best=best,
        play=play,
        cost=Percent(cost),
        gold=Gold(round(bet * cost)),
    )


def outlook(edge: float) -> Text:
    """Before a hand."""
    if edge < 0:
        return _("With best play you win {edge} of each bet on average.", edge=Percent(-edge))
    return _(
        "With best play you lose {edge} of each bet on average, so small bets cost least.", edge=Percent(edge)
    )
