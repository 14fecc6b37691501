"""The high-score boards in words."""

from collections.abc import Mapping
from functools import partial

from gamehall.hall.state.change import Change
from gamehall.hall.storage.reads import Reads
from gamehall.hall.tables import finding, results
from gamehall.kit.game import AnyGame
from gamehall.kit.lobby import Scores
from gamehall.kit.text import Line, Lines, Messages, Refusal, Text
from gamehall.kit.words.money import GOLD, Gold
from gamehall.kit.words.phrases import Joined, Number, Series, Tint

_ = Messages(__package__)

PLACES_SHOWN = 10


def show(c: Change, scores: Scores) -> None:
    if scores.show == "rewards":
        _rewards(c, finding.find_game(c, scores.of))
    elif scores.show == "mine":
        c.outbox.lookups.append(partial(_own, c.actor, _boards(c, scores.of)))
    else:
        c.outbox.lookups += [
            partial(_board, c, board, title) for board, title in _boards(c, scores.of).items()
        ]


def _board(c: Change, board: str, title: Text, reads: Reads) -> Lines:
    for period, heading in (
        ("", _("{board}, all time:", board=title)),
        (results.month(c.now), _("{board}, this month:", board=title)),
    ):
        standings = reads.board(board, period, PLACES_SHOWN)
        if not standings:
            yield Joined((Tint("C", heading), _("nobody yet.")))
            return
        yield Tint("C", heading)
        for place, (id, value, anonymous) in enumerate(standings, 1):
            player = c.memory.players.get(id)
            name: Line = player.name if player and not anonymous else _("Anonymous")
            if anonymous and id == c.actor:
                name = _("{name} (anonymous)", name=c.me.name)
            yield _("{place}. {name}, {score}", place=place, name=name, score=Number(value))


def _own(player: int, boards: Mapping[str, Text], reads: Reads) -> Lines:
    for board, title in boards.items():
        if standing := reads.rank(board, player):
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


def _boards(c: Change, name: str) -> Mapping[str, Text]:
    """Those of a game, of the games on an item, or the one of that name; with no name, all."""
    offered = finding.offered(c)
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
