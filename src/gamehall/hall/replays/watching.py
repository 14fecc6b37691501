"""Who may watch a finished round, from which seat, and what they are then shown."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from gamehall import games
from gamehall.hall.replays.keeping import UNDECIDED
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import HistoryRow, RoundRow
from gamehall.kit.analysis import Analysis, rounds
from gamehall.kit.engine import journal, replay, result_sheet
from gamehall.kit.engine.journal import Frame, Journal
from gamehall.kit.engine.replay import Sight
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Messages, Refusal, Voice

_ = Messages(__package__)


class Showing(NamedTuple):
    """A round that someone may watch. It holds the journal, so it never leaves the server."""

    round: RoundRow
    seat: int | None
    """None is a watcher's place."""
    results: tuple[HistoryRow, ...]
    """That seat's, or for a watcher everyone's."""
    own: bool

    @property
    def game(self) -> AnyGame:
        return games.load(self.round.game)

    @property
    def is_fight(self) -> bool:
        return self.game.seating.kind == "arena"


class Replay(NamedTuple):
    sights: list[Sight]
    whole: bool
    """Today's rules follow it to its result."""


def last_round(reads: Reads, player: int) -> int:
    if not (rounds := reads.history(player, 1)):
        raise Refusal(_("You have finished no round yet."))
    return rounds[0].round


def find(reads: Reads, number: int, player: int, key: str = "") -> Showing:
    """`player` is 0 for someone with no account. A `key` is from a shared link."""
    round, results = reads.rounds.find(number), reads.results(number)
    own = next((result for result in results if result.player == player), None)
    seat = reads.rounds.shared_seat(number, key) if key else own.seat if own else None
    if seat is None and (key or not (round and round.event and reads.rounds.unsealed(round.event, player))):
        # The same is said of a round that does not exist, so that it gives nothing away.
        raise Refusal(_("There is no round #{number} that you may see.", number=number))
    if round is None and seat == 0:
        raise Refusal(_("Round #{number} is from before there were replays, so it has none.", number=number))
    if round is None:
        raise Refusal(_("The replay of round #{number} is no longer kept.", number=number))
    if round.game not in games.NAMES:
        raise Refusal(_("Round #{number} is of a game that this hall no longer has.", number=number))
    shown = tuple(result for result in results if seat in (None, result.seat))
    return Showing(round, seat, shown, own is not None and own.seat == seat)


def _damaged(round: RoundRow) -> Refusal:
    return Refusal(_("The record of round #{number} is damaged, so it cannot be shown.", number=round.id))


def _journal(round: RoundRow) -> Journal:
    try:
        written = journal.unpack(games.load(round.game), round.journal)
    except ValueError:
        raise _damaged(round) from None
    if not written.entries:
        raise _damaged(round)
    return written


def voice_for(showing: Showing, voice: Voice) -> Voice:
    """Only the journal knows that a round was played for chips."""
    at_a_table = showing.game.seating.kind == "table"
    return replace(
        voice, chips=at_a_table and any(seat.chips for seat in _journal(showing.round).seats.values())
    )


def deeds(showing: Showing) -> list[result_sheet.Deed]:
    try:
        return result_sheet.unpack(showing.round.journal)
    except ValueError:
        raise _damaged(showing.round) from None


@lru_cache(maxsize=8)
def watch(showing: Showing) -> Replay:
    """A long game takes a moment, so this is for a worker."""
    written = _journal(showing.round)
    frames = replay.followed(showing.game, written)
    whole = len(frames) > len(written.entries)
    if whole and not all(_ends_in(frames[-1], result) for result in showing.results):
        frames, whole = frames[:-1], False
    return Replay(replay.sights(showing.game, frames, showing.seat), whole)


def _ends_in(frame: Frame, stored: HistoryRow) -> bool:
    """A round played for chips is in the history without its amounts."""
    return stored.outcome == UNDECIDED or any(
        result.outcome == stored.outcome and (not stored.staked or result.paid == stored.paid)
        for result in replay.results(frame, stored.seat)
    )


@lru_cache(maxsize=32)
def analyse(round: RoundRow, seat: int) -> Analysis:
    """For a worker process."""
    return rounds.analyse(games.load(round.game), _journal(round), seat)
