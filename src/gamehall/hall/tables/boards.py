"""The high-score boards: who stands on them, and that in words."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import Draft
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import Season
from gamehall.hall.tables import finding, seasons
from gamehall.kit.game import AnyGame
from gamehall.kit.lobby import Scores
from gamehall.kit.text import Line, Lines, Messages, Refusal, Text
from gamehall.kit.words.money import GOLD, Gold
from gamehall.kit.words.phrases import Joined, Number, Series, Tint

_ = Messages(__package__)

PLACES_SHOWN = 10


class Placing(NamedTuple):
    name: Line
    value: int
    mine: bool
    member: str
    """The name under which the player can be looked up; empty if the score is anonymous."""


def placings(c: Draft, reads: Reads, board: str, period: str, reader: int, count: int) -> list[Placing]:
    found = []
    for id, value, anonymous in reads.board(board, period, count):
        player = c.memory.players.get(id)
        if player and not anonymous:
            found.append(Placing(player.name, value, id == reader, player.name))
        elif player and id == reader:
            found.append(Placing(_("{name} (anonymous)", name=player.name), value, True, ""))
        else:
            found.append(Placing(_("Anonymous"), value, False, ""))
    return found


def show(c: Change, scores: Scores) -> None:
    season = seasons.current(c)
    if scores.show == "rewards":
        _rewards(c, finding.find_game(c, scores.of))
    elif scores.show == "mine":
        c.outbox.lookups.append(partial(_own, c.actor, seasons.period(season), named(c, scores.of)))
    else:
        show_season(c, season, scores.of)


def show_season(c: Change, season: Season, of: str) -> None:
    """The present season's boards come with those of the month."""
    present = season == seasons.current(c)
    spans = {seasons.period(season): _("all time") if present and not season.name else seasons.title(season)}
    if present:
        spans[seasons.this_month(c)] = _("this month")
    c.outbox.lookups += [partial(_board, c, board, title, spans) for board, title in named(c, of).items()]


def _board(c: Change, board: str, title: Text, spans: Mapping[str, Line], reads: Reads) -> Lines:
    for period, span in spans.items():
        heading = Tint("C", _("{board}, {span}:", board=title, span=span))
        found = placings(c, reads, board, period, c.actor, PLACES_SHOWN)
        if not found:
            yield Joined((heading, _("nobody yet.")))
            return
        yield heading
        for place, one in enumerate(found, 1):
            yield _("{place}. {name}, {score}", place=place, name=one.name, score=Number(one.value))


def _own(player: int, period: str, boards: Mapping[str, Text], reads: Reads) -> Lines:
    for board, title in boards.items():
        if standing := reads.rank(board, period, player):
            yield _(
                "{board}: your best is {score}, rank {rank}.",
                board=title,
                score=Number(standing[0]),
                rank=standing[1],
            )
        else:
            yield _("{board}: you have no score yet.", board=title)


def _rewards(c: Change, game: AnyGame) -> None:
    for reward in c.world.rewards:
        if reward.game == game.name:
            line = _("{gold} gold for {feat}", gold=Gold(reward.gold * GOLD), feat=reward.name)
            c.reply(_("{reward} (you have had this)", reward=line) if reward.key in c.me.rewards else line)
    c.reply(
        _(
            "A new record pays {gold} gold, at most once a day on each board.",
            gold=Gold(c.world.record_reward * GOLD),
        )
    )


def named(c: Change, name: str) -> Mapping[str, Text]:
    """Those of a game, of the games on an item, or the one of that name; with no name, all."""
    offered = c.settings.offered
    every = {board: title for game in offered for board, title in game.boards.items()}
    if not name:
        return every
    if on_item := [game for game in offered if game.seating.item == name]:
        return {board: title for game in on_item for board, title in game.boards.items()}
    if name in every:
        return {name: every[name]}
    game = finding.find_game(c, name)
    if not game.boards:
        raise Refusal(
            _(
                "{game} has no high scores; the boards are {boards}.",
                game=game.title,
                boards=Series(tuple(every)),
            )
        )
    return game.boards
