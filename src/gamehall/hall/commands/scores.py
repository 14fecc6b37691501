"""History, statistics and the high-score boards."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import partial

from gamehall import games
from gamehall.hall import playing, results
from gamehall.hall.change import Change
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.records import Round
from gamehall.hall.storage.reads import Reads
from gamehall.kit.cards import PLACE, Cards
from gamehall.kit.commands import Command, split
from gamehall.kit.game import AnyGame
from gamehall.kit.money import GOLD, Gold
from gamehall.kit.phrases import Joined, Number, Series, Tint
from gamehall.kit.text import Line, Lines, Messages, Refusal, Text

_ = Messages(__package__)

ROUNDS_SHOWN = 15
PLACES_SHOWN = 10
OUTCOMES = {"win": _("won"), "loss": _("lost"), "draw": _("drawn"), "done": _("finished"), "void": _("void")}


def _detail(detail: str, spoken: bool) -> Line:
    def word(text: str) -> Line:
        if text.rstrip(",") in PLACE:
            return Joined((Cards((text.rstrip(","),)), "," * (spoken or text.endswith(","))), "")
        return _("against") if text == "/" else text

    return Joined(tuple(map(word, detail.split())))


def _round(round: Round, spoken: bool) -> Line:
    when = datetime.fromtimestamp(round.at, UTC).strftime("%Y-%m-%d %H:%M")
    parts: list[Line] = [when, games.load(round.game).title, OUTCOMES[round.outcome]]
    if round.staked:
        parts.append(_("{net} gold", net=Gold(round.paid - round.staked, signed=True)))
    if round.score is not None:
        parts.append(_("score {score}", score=Number(round.score)))
    return Joined((*parts, _detail(round.detail, spoken)) if round.detail else tuple(parts), ", ")


def history(c: Change, rest: str) -> None:
    player, game, spoken = c.actor, playing.find_game(c, rest).name if rest else "", c.voice.spoken

    def read(reads: Reads) -> Lines:
        rounds = reads.history(player, ROUNDS_SHOWN, game)
        return [_round(round, spoken) for round in reversed(rounds)] or [_("You have finished no round yet.")]

    c.lookups.append(read)


def stats(c: Change, rest: str) -> None:
    me = c.me
    needed = results.experience_needed(me.level)
    c.reply(
        _(
            "{name}, level {level}, with {experience} of {needed} experience.",
            name=me.name,
            level=me.level,
            experience=me.experience,
            needed=needed,
        )
    )
    for name, totals in me.stats.items():
        parts = [
            _(
                "{title}: {played} played, {won} won, {lost} lost",
                title=games.load(name).title,
                played=totals.played,
                won=totals.won,
                lost=totals.lost,
            )
        ]
        if totals.staked:
            net = Gold(totals.paid - totals.staked, signed=True)
            parts.append(_("{staked} gold staked, {net} in all", staked=Gold(totals.staked), net=net))
        if name in me.ratings:
            parts.append(_("rating {rating}", rating=me.ratings[name]))
        c.reply(Joined(tuple(parts), ", "))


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
    offered = playing.offered(c)
    every = {board: title for game in offered for board, title in game.boards.items()}
    if not name:
        return every
    if on_item := [game for game in offered if game.seating.item == name]:
        return {board: title for game in on_item for board, title in game.boards.items()}
    if name in every:
        return {name: every[name]}
    game = playing.find_game(c, name)
    if not game.boards:
        raise Refusal(
            _(
                "{game} has no high scores; the boards are {boards}.",
                game=game.title,
                boards=Series(tuple(every)),
            )
        )
    return game.boards


def highscores(c: Change, rest: str) -> None:
    word, more = split(rest.lower())
    if word == "rewards":
        _rewards(c, playing.find_game(c, more))
    elif word == "mine":
        c.lookups.append(partial(_own, c.actor, _boards(c, more)))
    else:
        c.lookups += [partial(_board, c, board, title) for board, title in _boards(c, rest.lower()).items()]


COMMANDS: tuple[HallCommand, ...] = (
    Command("history [GAME]", _("List your last rounds."), history),
    Command("stats", _("Show your level, and your totals at each game."), stats),
    Command(
        "highscores [GAME]",
        _('Show the boards. "highscores mine" shows your ranks, "highscores rewards GAME" what is paid.'),
        highscores,
    ),
)
