"""Entry fees: into the pot, and out of it exactly once, as prizes or as refunds."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import HOUSE, Player
from gamehall.hall.storage.tournaments import Tournament
from gamehall.hall.tournaments.rules.standings import Standing
from gamehall.kit.engine.funds import require_gold
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

PERCENTAGES = (50, 30, 20)
FEWEST_FOR_THREE_PRIZES = 5


def shares(pot: int, places: Sequence[int], entrants: int) -> list[int]:
    """What each of these places wins, the best first. A hundredth left over goes to the first."""
    percentages = (PERCENTAGES if entrants >= FEWEST_FOR_THREE_PRIZES else (100,))[: len(places)]
    won: list[int] = []
    for _place, group in groupby(places):
        tied = len(list(group))
        won += [pot * sum(percentages[len(won) : len(won) + tied]) // (sum(percentages) * tied)] * tied
    return [won[0] + pot - sum(won), *won[1:]]


def collect(c: Change, t: Tournament, player: Player) -> Tournament:
    if t.fee and player.guest:
        raise Refusal(_('Guests cannot pay an entry fee; "register" first.'))
    require_gold(t.fee, player.funds.purse)
    return _pay(c, t, player.id, -t.fee, "tournament fee")


def held_for(c: Change, player: int) -> int:
    """The player's fees that lie in a pot."""
    pots = (t for t in c.memory.all(Tournament) if t.pot)
    return sum(entrant.paid for t in pots for entrant in t.entrants if entrant.player == player)


def refund(c: Change, t: Tournament, side: int) -> Tournament:
    entrant = t.entrants[side]
    t = _pay(c, t, entrant.player, entrant.paid, "tournament refund")
    return replace(t, entrants=(*t.entrants[:side], replace(entrant, paid=0), *t.entrants[side + 1 :]))


def refund_all(c: Change, t: Tournament) -> Tournament:
    for side in range(len(t.entrants)):
        t = refund(c, t, side)
    return t


def award(c: Change, t: Tournament, rows: Sequence[Standing]) -> Tournament:
    """Bots pay nothing and win nothing. If no person has a place, the fees go back."""
    winners = [row for row in rows if row.placed and row.player]
    if not (winners and t.pot):
        return refund_all(c, t)
    won = shares(t.pot, [row.place for row in winners], sum(bool(entrant.paid) for entrant in t.entrants))
    prizes = {row.side: prize for row, prize in zip(winners, won, strict=True)}
    for side, prize in prizes.items():
        t = _pay(c, t, t.entrants[side].player, prize, "tournament prize")
    for side, entrant in enumerate(t.entrants):
        if (lost := entrant.paid - prizes.get(side, 0)) > 0 and (player := c.find(Player, entrant.player)):
            today = c.today(player)
            c.amend(player.id, today=replace(today, fees_lost=today.fees_lost + lost))
    return replace(
        t, entrants=tuple(replace(one, prize=prizes.get(n, 0)) for n, one in enumerate(t.entrants))
    )


def _pay(c: Change, t: Tournament, id: int, amount: int, reason: str) -> Tournament:
    """The limit on a purse does not apply, or a full one could keep a tournament from ending."""
    if not amount:
        return t
    if player := c.find(Player, id):
        c.amend(id, funds=replace(player.funds, purse=player.funds.purse + amount))
    c.ledger.book(reason, f"tournament:{t.id}", f"purse:{id}" if player else HOUSE, amount)
    return replace(t, pot=t.pot - amount)
