"""A finished game of chess: each move beside the engine's, by the winning chances that it gave away."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple

import chess

from gamehall.games.chess.computer import engine, search
from gamehall.games.chess.moves.board import SIDES, FischerBoard, Side, Variant, set_up
from gamehall.games.chess.moves.notation import Castle, Wish, line_for, resolve
from gamehall.games.chess.moves.position import Ply, play
from gamehall.games.chess.moves.printed import San
from gamehall.games.chess.state import DRAW, View
from gamehall.games.chess.words import in_words
from gamehall.kit.analysis import Analyst, Decision, Findings, Mark, Moment
from gamehall.kit.text import Line, Messages, Phrase, Voice
from gamehall.kit.words.phrases import Number, Percent

_ = Messages(__package__)

OWN_SEARCH = search.Strength(depth=4, nodes=2_500)
STEEPNESS = 0.00368
"""Of the logistic curve from hundredths of a pawn to winning chances: a pawn ahead is 59 of 100."""
HALVED_BY = 16
"""A move that gives away so many points of winning chances has an accuracy of one half."""
FALLS: tuple[tuple[int, Mark], ...] = ((15, "blunder"), (10, "mistake"), (5, "inaccuracy"))
MARKS = {"blunder": _("a blunder"), "mistake": _("a mistake"), "inaccuracy": _("an inaccuracy")}
HABITS = {
    "king": _("going wrong with the king"),
    "queen": _("going wrong with the queen"),
    "rook": _("going wrong with a rook"),
    "bishop": _("going wrong with a bishop"),
    "knight": _("going wrong with a knight"),
    "pawn": _("going wrong with a pawn"),
}

Moves = tuple[str, ...]


class Outlook(NamedTuple):
    chances: float
    """Of the side to move, out of 100."""
    best: chess.Move | None


class Written(Phrase, frozen=True):
    ply: Ply

    def say(self, voice: Voice) -> str:
        ply = self.ply
        dots = "." if ply.side == "white" else "..."
        return voice.say(in_words(ply)) if voice.spoken else f"{ply.number}{dots}{San(ply.san).say(voice)}"


def _chances(score: int) -> float:
    return 100 / (1 + math.exp(-STEEPNESS * max(-3000, min(score, 3000))))


@lru_cache(maxsize=8)
def _outlooks(start: str, variant: Variant, lines: tuple[Moves, ...]) -> tuple[dict[Moves, Outlook], bool]:
    """The position after each line of moves, and whether it was the engine that judged them."""
    boards = {moves: set_up(start, variant, moves) for moves in lines}
    found = {
        moves: Outlook(0 if board.is_check() else 50, None)
        for moves, board in boards.items()
        if not any(board.legal_moves)
    }
    live = {moves: board for moves, board in boards.items() if moves not in found}
    asked = engine.evaluate(list(live.values()))
    for moves, (score, move) in zip(live, asked or map(_searched, live.values()), strict=True):
        found[moves] = Outlook(_chances(score), move)
    return found, asked is not None


def _searched(board: FischerBoard) -> tuple[int, chess.Move]:
    choice = search.choose(board, OWN_SEARCH, Random(0), math.inf)
    return choice.score, choice.move


def _decision(view: View, san: str, before: Outlook, after: float, step: int = 0) -> Decision:
    """`after` is the mover's chances once `san` is played."""
    board = set_up(view.start, view.variant, view.moves)
    move = board.parse_san(san)
    best = before.best or move
    lines = line_for(board, move), line_for(board, best)
    played, better = play(board.copy(), move), Written(play(board.copy(), best))
    if move == best:
        return Decision(*lines, 0.0, _("{move} is the engine's move too.", move=Written(played)), step=step)
    fall = max(0.0, before.chances - after)
    mark: Mark = next((mark for least, mark in FALLS if fall >= least), "")
    values = {"move": Written(played), "fall": Number(fall, 1), "best": better}
    if not mark:
        text = _("{move} gives away {fall} points of winning chances. The engine plays {best}.", **values)
        return Decision(*lines, fall, text, step=step)
    text = _(
        "{move} is {mark}: it gives away {fall} points of winning chances. The engine plays {best}.",
        mark=MARKS[mark],
        **values,
    )
    return Decision(*lines, fall, text, HABITS[played.piece], mark, step)


def judge(view: View, action: object) -> Decision | None:
    if not (isinstance(action, Wish | Castle) and view.options):
        return None
    board = set_up(view.start, view.variant, view.moves)
    longer = (*view.moves, board.san(resolve(board, action)))
    found, _by_engine = _outlooks(view.start, view.variant, (view.moves, longer))
    return _decision(view, longer[-1], found[view.moves], 100 - found[longer].chances)


def review(moments: Sequence[Moment[View]]) -> Findings:
    plies = [moment for moment in moments if len(moment.after.moves) == len(moment.before.moves) + 1]
    if not plies:
        return Findings()
    first = plies[0].before
    lines = tuple(dict.fromkeys(view.moves for moment in plies for view in (moment.before, moment.after)))
    found, by_engine = _outlooks(first.start, first.variant, lines)
    own: Side = next((moment.before.side for moment in reversed(moments) if moment.before.side), "white")
    judged: dict[Side, list[Decision]] = {side: [] for side in SIDES}
    opening = found[first.moves].chances
    graph = [(plies[0].step - 1, opening if first.to_move == own else 100 - opening)]
    for moment in plies:
        before, after = moment.before, moment.after
        chances = 50.0 if after.result == DRAW else 100 - found[after.moves].chances
        judged[before.to_move].append(
            _decision(before, after.moves[-1], found[before.moves], chances, moment.step)
        )
        graph.append((moment.step, chances if before.to_move == own else 100 - chances))
    notes = (
        _("Accuracy: White {white}, Black {black}.", **{side: _accuracy(judged[side]) for side in SIDES}),
        _("The engine is Fairy-Stockfish.")
        if by_engine
        else _("The engine is the hall's own search, which sees less than Fairy-Stockfish would."),
    )
    return Findings(tuple(judged[own]), notes=notes, chances=tuple(graph))


def _accuracy(decisions: Sequence[Decision]) -> Line:
    if not decisions:
        return _("made no move")
    return Percent(fmean(0.5 ** (decision.cost / HALVED_BY) for decision in decisions), 0)


ANALYST = Analyst[View](unit="chances", review=review, judge=judge)
