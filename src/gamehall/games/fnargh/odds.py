"""What the solved game says: the coach's advice, the cost of a mistake, and `odds fnargh`."""

from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np
from msgspec import Struct

from gamehall.games.fnargh import card, solver, words
from gamehall.games.fnargh.card import DICE, Dice
from gamehall.games.fnargh.rules import POSITIONS, REROLLS, Fill, Reroll, Rules, View
from gamehall.kit.chance import read_die
from gamehall.kit.study import Advice, Report, Study
from gamehall.kit.study.cache import cached
from gamehall.kit.text import Messages, Text, Unreadable
from gamehall.kit.words.phrases import Number, Series

_ = Messages(__package__)

NOTICEABLE = 0.05
"""A play that costs fewer points than this draws no remark."""


class Play(Struct, frozen=True):
    worth: float
    """The points still to come after it, its own included, under best play."""
    choice: str | Dice
    """A category to fill, or the faces to keep while the others are rerolled."""


@cache
def table() -> solver.Values:
    sources = [solver.__file__, card.__file__]
    return np.frombuffer(cached("fnargh", lambda: solver.solve().tobytes(), key=REROLLS, sources=sources))


@lru_cache(maxsize=256)
def _round(position: int) -> solver.Round:
    return solver.solve_round(np.array([position]), table())


def plays(boxes: card.Boxes, dice: Dice, rerolls_left: int) -> list[Play]:
    """Everything that can be done with these dice, the best first. Among equals, placing comes first."""
    solved, extra = _round(solver.position(boxes)), card.bonus_fnargh(boxes, dice)
    found = [
        Play(solved.entries.item(solver.ENTRY[category, card.points(category, dice)]) + extra, category)
        for category in card.CATEGORIES
        if category not in boxes
    ]
    if rerolls_left:
        keeps = solved.keeps[rerolls_left - 1]
        found += [Play(keeps.item(solver.ROW[kept]), kept) for kept in solver.keep_choices(dice)]
    return sorted(found, key=lambda play: -play.worth)


def command(play: Play, dice: Dice) -> str:
    if isinstance(play.choice, str):
        return f"place {play.choice}"
    wanted, rerolled = list(play.choice), []
    for at, face in zip(POSITIONS, dice, strict=True):
        if face in wanted:
            wanted.remove(face)
        else:
            rerolled.append(str(at))
    return " ".join(["reroll", *rerolled])


def _in_words(play: Play, dice: Dice) -> Text:
    if isinstance(play.choice, str):
        return _(
            "take {n} for {category}", n=card.points(play.choice, dice), category=words.NAMES[play.choice]
        )
    return _("keep {faces}", faces=Series(play.choice)) if play.choice else _("reroll all five")


def coach(view: View) -> str:
    if not view.dice:
        return "" if view.full else "roll"
    return command(plays(view.boxes, view.dice, view.rerolls_left)[0], view.dice)


def advise(view: View) -> Advice:
    if view.full:
        return Advice("", _("The card is full, so there is nothing left to choose."))
    if not view.dice:
        final = Number(view.score + table().item(solver.position(view.boxes)), 1)
        return Advice("roll", _("Roll. From here, best play ends on {final} points on average.", final=final))
    best, *others = plays(view.boxes, view.dice, view.rerolls_left)
    line, play = command(best, view.dice), _in_words(best, view.dice)
    if not others:
        return Advice(line, _('All you can do is {play} ("{line}").', play=play, line=line))
    text = _(
        'It is best to {play} ("{line}"), for a final {final} on average: {margin} more than if you {other}.',
        play=play,
        line=line,
        final=Number(view.score + best.worth, 1),
        margin=Number(best.worth - others[0].worth, 2),
        other=_in_words(others[0], view.dice),
    )
    return Advice(line, text)


def chosen(view: View, action: object) -> str | Dice | None:
    """An action as `Play.choice` has it, if it is a play."""
    if isinstance(action, Reroll):
        return tuple(sorted(view.dice[at - 1] for at in POSITIONS if at not in action.positions))
    return action.category if isinstance(action, Fill) else None


def remark(view: View, action: object) -> Text | None:
    if (choice := chosen(view, action)) is None:
        return None
    ranked = plays(view.boxes, view.dice, view.rerolls_left)
    cost = ranked[0].worth - next(play.worth for play in ranked if play.choice == choice)
    if cost < NOTICEABLE:
        return None
    return _(
        "That costs {cost} points on average; it was best to {play}.",
        cost=Number(cost, 2),
        play=_in_words(ranked[0], view.dice),
    )


def _read_dice(typed: str) -> Dice:
    try:
        dice = tuple(map(read_die, "".join(typed.replace(",", " ").split())))
    except ValueError:
        dice = ()
    if len(dice) != DICE:
        raise Unreadable(_('"{typed}" is not five dice; give five faces from 1 to 6.', typed=typed[:40]))
    return dice


def report(rules: Rules, options: Mapping[str, str]) -> Report:
    if "dice" not in options:
        mean = table().item(solver.position({}))
        line = _("Best play averages {mean} points a game.", mean=Number(mean, 4))
        return Report({"expected_score": mean}, (line,))
    dice = _read_dice(options["dice"])
    ranked = plays({}, dice, REROLLS)
    best = ranked[0]
    keep = sorted(dice if isinstance(best.choice, str) else best.choice)
    lines = (
        _(
            "The best plays of a first roll of {dice}, and the game's average after each:",
            dice=words.faces(dice),
        ),
        *(
            _("{mean} if you {play}.", mean=Number(play.worth, 4), play=_in_words(play, dice))
            for play in ranked[:5]
        ),
    )
    return Report({"expected_score": best.worth, "keep": keep}, lines)


STUDY = Study(advise=advise, remark=remark, report=report, options=("dice",), strategies={"coach": coach})
