"""A player's result in words, as the history and a replay give it."""

from collections.abc import Iterator
from datetime import UTC, datetime

from gamehall import games
from gamehall.hall.replays.keeping import UNDECIDED
from gamehall.hall.replays.watching import Replay, Showing
from gamehall.hall.storage.records import HistoryRow
from gamehall.kit.cards import PLACE, Cards
from gamehall.kit.text import Line, Messages
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Joined, Number

_ = Messages(__package__)

OUTCOMES = {
    "win": _("won"),
    "loss": _("lost"),
    "draw": _("drawn"),
    "done": _("finished"),
    "void": _("void"),
    UNDECIDED: _("undecided"),
}


def detail(result: HistoryRow, spoken: bool = False) -> Line:
    def word(text: str) -> Line:
        if text.rstrip(",") in PLACE:
            return Joined((Cards((text.rstrip(","),)), "," * (spoken or text.endswith(","))), "")
        if text == "??":
            return Joined((Cards((None,)), "," * spoken), "")
        return _("against") if text == "/" else text

    told_already = result.detail in ("", result.game, str(result.score))
    return "" if told_already else Joined(tuple(map(word, result.detail.split())))


def outcome(result: HistoryRow) -> Line:
    parts: list[Line] = [OUTCOMES[result.outcome]]
    if result.staked or result.paid:
        parts.append(_("{net} gold", net=Gold(result.paid - result.staked, signed=True)))
    if result.score is not None:
        parts.append(_("score {score}", score=Number(result.score)))
    return Joined(tuple(parts), ", ")


def when(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%d %H:%M")


def in_full(result: HistoryRow, spoken: bool) -> Line:
    parts = f"#{result.round} {when(result.at)}", games.title(result.game), outcome(result)
    return Joined((*parts, more) if (more := detail(result, spoken)) else parts, ", ")


def ending(showing: Showing, replay: Replay) -> Iterator[Line]:
    if not replay.whole:
        yield _("The rules have been corrected since, so the replay ends here.")
    for result in showing.results:
        name = replay.sights[-1].names.get(result.seat, "")
        if showing.own or not name:
            yield _("Result: {outcome}.", outcome=outcome(result))
        else:
            yield _("Result for {name}: {outcome}.", name=name, outcome=outcome(result))
