"""Seasons. Each has boards of its own, so beginning one moves no score: the old ones are just left behind."""

from datetime import UTC, datetime

from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import Draft
from gamehall.hall.storage.records import HOUSE, KeyValue, Season, accounts
from gamehall.kit.engine.funds import Funds
from gamehall.kit.text import Line, Lines, Messages
from gamehall.kit.words.money import GOLD, Gold

_ = Messages(__package__)

FIRST = Season(1, "", 0.0)
"""A hall begins in it, so it is not stored."""


def every(c: Draft) -> list[Season]:
    return [FIRST, *sorted(c.memory.all(Season), key=lambda season: season.id)]


def current(c: Draft) -> Season:
    return c.find(Season, len(c.memory.all(Season)) + 1) or FIRST


def title(season: Season) -> Line:
    return season.name or _("The first season")


def period(season: Season) -> str:
    """What its scores are stored under. A month's follows that of its season."""
    return "" if season == FIRST else f"{season.id}/"


def this_month(c: Draft) -> str:
    return period(current(c)) + datetime.fromtimestamp(c.now, UTC).strftime("%Y-%m")


def news(season: Season) -> Lines:
    yield _("A new season has begun, with empty boards: {name}", name=season.name)
    if season.purse is not None:
        yield _("Everyone starts it with {gold} gold.", gold=Gold(season.purse))


def begin(c: Change, name: str, levels: bool) -> None:
    season = Season(current(c).id + 1, name, c.now, c.settings.players.purse * GOLD if levels else None)
    c.put(season)
    c.outbox.tell(list(c.memory.sessions), "hall", list(news(season)))
    if levels:
        _level_purses(c)
    for value in c.memory.all(KeyValue):
        if value.id.startswith("record ") and not value.id.startswith("record paid "):
            c.delete(value)


def _level_purses(c: Change) -> None:
    """Everyone has what a new player has, in the bank too. Stakes and fees stay where they are."""
    start = c.settings.players
    for player in map(c.player, c.memory.players):
        funds = Funds(start.purse * GOLD, start.bank * GOLD, 0, player.funds.vouchers)
        if funds != player.funds:
            before = accounts(player)
            for account, balance in accounts(c.amend(player.id, funds=funds)).items():
                c.ledger.book("new season", HOUSE, account, balance - before[account])
