"""History, statistics and the high-score boards."""

from gamehall import games
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.commands.replays import luck
from gamehall.hall.commands.town import members
from gamehall.hall.replays import lines
from gamehall.hall.replays.catching_up import analysed_games
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import Player, Stats
from gamehall.hall.tables import boards, finding, results
from gamehall.kit.commands import Command
from gamehall.kit.lobby import read_scores
from gamehall.kit.text import Line, Lines, Messages
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Joined

_ = Messages(__package__)

ROUNDS_SHOWN = 15


def history(c: Change, rest: str) -> None:
    player, game, spoken = c.actor, finding.find_game(c, rest).name if rest else "", c.voice.spoken

    def read(reads: Reads) -> Lines:
        rounds = reads.history(player, ROUNDS_SHOWN, game)
        return [lines.in_full(one, spoken) for one in reversed(rounds)] or [
            _("You have finished no round yet.")
        ]

    c.outbox.lookups.append(read)


def stats(c: Change, rest: str) -> None:
    if not c.named(rest) and (game := finding.game_called(c, rest.lower())):
        luck.of_game(c, game, _totals(c.me, game.name))
        return
    if rest and (player := people.find_account(c, rest)).id != c.actor:
        members.show(c, player)
        return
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
    c.reply(*(_totals(me, name) for name in me.stats))
    if analysed_games(me.stats):
        c.reply(_('"stats GAME" says how much of that was luck.'))


def _totals(me: Player, game: str) -> Line:
    totals = me.stats.get(game) or Stats()
    parts = [
        _(
            "{title}: {played} played, {won} won, {lost} lost",
            title=games.title(game),
            played=totals.played,
            won=totals.won,
            lost=totals.lost,
        )
    ]
    if totals.staked or totals.paid:
        net = Gold(totals.paid - totals.staked, signed=True)
        parts.append(_("{staked} gold staked, {net} in all", staked=Gold(totals.staked), net=net))
    if game in me.ratings:
        parts.append(_("rating {rating}", rating=me.ratings[game]))
    return Joined(tuple(parts), ", ")


def highscores(c: Change, rest: str) -> None:
    boards.show(c, read_scores(rest))


COMMANDS: tuple[HallCommand, ...] = (
    Command("history [GAME]", _("List your last rounds."), history),
    Command(
        "stats [GAME|PLAYER]",
        _("Show your level and totals, how much of one game was luck, or what anyone may know of a player."),
        stats,
    ),
    Command(
        "highscores [GAME]",
        _('Show the boards. "highscores mine" shows your ranks, "highscores rewards GAME" what is paid.'),
        highscores,
    ),
)
