"""The best aim for a skill and a score: the coach's advice, the cost of a poor aim, and `odds darts`."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from gamehall.games.darts import parts, words
from gamehall.games.darts.board import TARGETS, Point, bed_at
from gamehall.games.darts.odds import heat, spread
from gamehall.games.darts.odds.solver import Position, can_bust, darts_after
from gamehall.games.darts.odds.spread import Floats
from gamehall.games.darts.rules import NEWCOMER_SIGMA, offers
from gamehall.games.darts.scoring import CRICKET, DARTS_A_TURN, STRIKES_TO_CLOSE, Rules
from gamehall.games.darts.state import Throw, View
from gamehall.kit.commands import read_number
from gamehall.kit.study import Advice, Report, Study
from gamehall.kit.text import Line, Messages, Refusal, Text, Unreadable
from gamehall.kit.words.phrases import Joined, Number

_ = Messages(__package__)

SIGMAS = (0.1, 500.0)
NOTICEABLE_POINTS = 1.0
NOTICEABLE_DARTS = 0.15
"""An aim that costs less draws no remark."""


class Outlook(NamedTuple):
    """What each aim is worth: in points, or, with a game to win, in darts saved, which is below zero."""

    grid: spread.Grid
    beds: Floats
    worth: Floats

    @property
    def best(self) -> int:
        return int(self.worth.argmax())

    @property
    def aim(self) -> Point:
        x, y = self.grid.point(self.best)
        return round(x, 1) + 0.0, round(y, 1) + 0.0


def outlook(sigma: float, position: Position | None) -> Outlook:
    grid = spread.grid(sigma)
    beds = -1 - darts_after(position, sigma) if position else spread.POINTS
    return Outlook(grid, beds, grid.chances @ beds)


@lru_cache(maxsize=8192)
def _best_aim(sigma: float, position: Position | None) -> Point:
    return outlook(sigma, position).aim


def _position(view: View) -> Position | None:
    """None where only points count: at the cork, in practice, and between games."""
    player = view.at(view.seat)
    if player is None or view.phase != "playing":
        return None
    if view.my_throw and can_bust(view.rules, view.left_before_turn):
        return Position(view.rules, player.left, view.left_before_turn, view.in_hand)
    left = max(player.left, 0)
    return Position(view.rules, left, left, strikes=player.strikes)


def _sigma(view: View) -> float:
    """To the nearest mm, so that one solution serves for many darts."""
    return float(round(view.sigma))


def throw_line(view: View, aim: Point) -> str:
    return f"{'cork' if view.phase == 'cork' else 'throw'} {round(aim[0])} {round(aim[1])}"


def coach(view: View) -> str:
    if view.my_throw:
        return throw_line(view, _best_aim(_sigma(view), _position(view)))
    return next((offer.line for offer in offers(view)), "")


def where(aim: Point) -> Text:
    bed = bed_at(*aim)
    return _("at {bed}", bed=words.bed_name(bed.name)) if bed.points else _("just outside the doubles")


def advise(view: View) -> Advice:
    if not view.my_throw:
        return Advice("", _("It is not your throw."))
    position = _position(view)
    found = outlook(_sigma(view), position)
    line, best = throw_line(view, found.aim), float(found.worth.max())
    # The margin is over the best aim at another part of the board, since the next point along is as good.
    rivals = {name: aim for name, aim in TARGETS.items() if math.dist(aim, found.aim) > 2 * view.sigma}
    worths = {name: found.worth.item(found.grid.nearest(aim)) for name, aim in rivals.items()}
    rival = max(worths, key=worths.__getitem__)
    values = {
        "where": where(found.aim),
        "line": line,
        "worth": Number(abs(best), 1),
        "margin": Number(best - worths[rival], 2),
        "rival": words.bed_name(rival),
    }
    if position:
        return Advice(
            line,
            _(
                'Aim {where} ("{line}"), to win in {worth} darts on average: {margin} fewer than by way of '
                "{rival}.",
                **values,
            ),
        )
    return Advice(
        line,
        _('Aim {where} ("{line}"), for {worth} points on average: {margin} more than at {rival}.', **values),
    )


def weigh_aim(view: View, aim: Point) -> tuple[Point, float]:
    """The best aim, and what this one costs: in darts, or in points where only those count."""
    found = outlook(_sigma(view), _position(view))
    return found.aim, float(found.worth.max() - spread.chances_at(_sigma(view), aim) @ found.beds)


def remark(view: View, action: object) -> Text | None:
    if not isinstance(action, Throw):
        return None
    position, (best, cost) = _position(view), weigh_aim(view, action.aim)
    if cost < (NOTICEABLE_DARTS if position else NOTICEABLE_POINTS):
        return None
    values = {"cost": Number(cost, 1), "where": where(best), "line": throw_line(view, best)}
    if position:
        return _('That aim costs {cost} darts on average; it was best to aim {where} ("{line}").', **values)
    return _('That aim costs {cost} points on average; it was best to aim {where} ("{line}").', **values)


def asks(view: View) -> dict[str, str]:
    options = {"sigma": f"{_sigma(view):g}"}
    if position := _position(view):
        if view.rules.game == "cricket":
            return options | {"strikes": "".join(map(str, position.strikes))}
        options |= {"score": str(position.left)}
        if position.in_hand < DARTS_A_TURN:
            options |= {"began": str(position.began), "darts": str(position.in_hand)}
    return options


def _read_sigma(typed: str) -> float:
    try:
        sigma = float(typed.replace(",", "."))
    except ValueError:
        sigma = math.nan
    if not SIGMAS[0] <= sigma <= SIGMAS[1]:
        low, high = Number(SIGMAS[0], 1), Number(SIGMAS[1])
        raise Unreadable(
            _(
                'sigma is an error in mm, from {low} to {high}, not "{typed}".',
                low=low,
                high=high,
                typed=typed[:40],
            )
        )
    return sigma


def _read_position(rules: Rules, options: Mapping[str, str]) -> Position | None:
    if not options.keys() - {"sigma"}:
        return None
    if rules.game == "cricket":
        strikes = tuple(
            read_number(made, 0, STRIKES_TO_CLOSE) for made in options.get("strikes", "").replace(" ", "")
        )
        if len(strikes) != len(CRICKET) or min(strikes) == STRIKES_TO_CLOSE:
            raise Refusal(
                _(
                    "Cricket has no score; give the strikes of an unfinished game on 20, 19, 18 and the "
                    "bull, as in 3100."
                )
            )
        return Position(rules, 0, 0, strikes=strikes)
    if "strikes" in options:
        raise Refusal(_("Only cricket has strikes; give a score."))
    left = read_number(
        options.get("score", str(rules.start)), 2 if rules.finish == "standard" else 0, rules.start
    )
    in_hand = read_number(options.get("darts", str(DARTS_A_TURN)), 1, DARTS_A_TURN)
    most = min(left + (DARTS_A_TURN - in_hand) * int(spread.POINTS.max()), rules.start)
    return Position(rules, left, read_number(options.get("began", str(left)), left, most), in_hand)


def report(rules: Rules, options: Mapping[str, str]) -> Report:
    sigma = _read_sigma(options["sigma"]) if "sigma" in options else NEWCOMER_SIGMA
    position = _read_position(rules, options)
    found = outlook(sigma, position)
    to_win = -float(
        (found if position else outlook(sigma, Position(rules, rules.start, rules.start))).worth.max()
    )
    (x, y), points = found.aim, float(found.grid.chances[found.best] @ spread.POINTS)
    best = _(
        'With an error of {sigma} mm it is best to aim {where} ("throw {x} {y}"), for {points} points a '
        "dart.",
        sigma=Number(sigma, 0 if sigma.is_integer() else 1),
        where=where(found.aim),
        x=round(x),
        y=round(y),
        points=Number(points, 2),
    )
    lines: tuple[Line, ...]
    if position:
        standing = words.standing(rules, position.left, position.strikes)
        lines = (
            Joined((standing, best)),
            _("From here it takes {n} darts to win, on average.", n=Number(to_win, 2)),
        )
    else:
        lines = (
            best,
            _(
                "It takes {n} darts to win at {game}, on average.",
                n=Number(to_win, 2),
                game=words.game_name(rules),
            ),
        )
    data = {"aim": bed_at(x, y).name, "expected_score": points, "x": x, "y": y, "darts_to_win": to_win}
    picture = parts.heat(
        heat.heat_map(found.grid, found.worth), spread.FARTHEST_AIM, found.aim, heat.SCALE, best
    )
    return Report(data, lines, drawing=picture)


STUDY = Study(
    advise=advise,
    remark=remark,
    report=report,
    options=("sigma", "score", "began", "darts", "strikes"),
    asks=asks,
    strategies={"coach": coach, "sensible": lambda view: "throw"},
    score=lambda view: view.players[0].darts,
    score_name="number of darts",
)
