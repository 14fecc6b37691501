"""History, statistics and the high-score boards."""

from datetime import UTC, datetime

from gamehall import games
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.commands.town import members
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import HistoryRow
from gamehall.hall.tables import boards, finding, results
from gamehall.kit.cards import PLACE, Cards
from gamehall.kit.commands import Command
from gamehall.kit.lobby import read_scores
from gamehall.kit.text import Line, Lines, Messages
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Joined, Number

_ = Messages(__package__)

ROUNDS_SHOWN = 15
OUTCOMES = {"win": _("won"), "loss": _("lost"), "draw": _("drawn"), "done": _("finished"), "void": _("void")}


def _detail(detail: str, spoken: bool) -> Line:
    def word(text: str) -> Line:
        if text.rstrip(",") in PLACE:
            return Joined((Cards((text.rstrip(","),)), "," * (spoken or text.endswith(","))), "")
        return _("against") if text == "/" else text

    return Joined(tuple(map(word, detail.split())))


def _round(round: HistoryRow, spoken: bool) -> Line:
    when = datetime.fromtimestamp(round.at, UTC).strftime("%Y-%m-%d %H:%M")
    number = f"#{round.round}"
    parts: list[Line] = [Joined((number, when)), games.title(round.game), OUTCOMES[round.outcome]]
    if round.staked:
        parts.append(_("{net} gold", net=Gold(round.paid - round.staked, signed=True)))
    if round.score is not None:
        parts.append(_("score {score}", score=Number(round.score)))
    return Joined((*parts, _detail(round.detail, spoken)) if round.detail else tuple(parts), ", ")


def history(c: Change, rest: str) -> None:
    player, game, spoken = c.actor, finding.find_game(c, rest).name if rest else "", c.voice.spoken

    def read(reads: Reads) -> Lines:
        rounds = reads.history(player, ROUNDS_SHOWN, game)
        return [_round(round, spoken) for round in reversed(rounds)] or [_("You have finished no round yet.")]

    c.outbox.lookups.append(read)


def stats(c: Change, rest: str) -> None:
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
    for name, totals in me.stats.items():
        parts = [
            _(
                "{title}: {played} played, {won} won, {lost} lost",
                title=games.title(name),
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


def highscores(c: Change, rest: str) -> None:
    boards.show(c, read_scores(rest))


COMMANDS: tuple[HallCommand, ...] = (
    Command("history [GAME]", _("List your last rounds."), history),
    Command(
        "stats [PLAYER]",
        _("Show your level and your totals at each game, or what anyone may know of another player."),
        stats,
    ),
    Command(
        "highscores [GAME]",
        _('Show the boards. "highscores mine" shows your ranks, "highscores rewards GAME" what is paid.'),
        highscores,
    ),
)
