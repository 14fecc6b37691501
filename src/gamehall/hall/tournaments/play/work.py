"""What a tournament asks of the workers. Each need follows from its record, so a restart loses none."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gamehall.hall.state.change import Change, Pool
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.tournaments import Tournament
from gamehall.hall.tournaments.play import ghosts, records, rounds
from gamehall.hall.tournaments.rules import formats, pairing, words
from gamehall.hall.tournaments.rules.pairing import Sides
from gamehall.kit.text import Messages

_ = Messages(__package__)

ASK_AGAIN = 300.0
"""Seconds after asking, in case the job fails."""
AWAIT_DISK = 1.0


def _lacks_deal(t: Tournament) -> bool:
    return t.format == "duplicate" and not (t.secret or t.finished)


def _idle_bots(t: Tournament) -> list[int]:
    waiting = t.fixtures if t.format == "duplicate" and t.state == "running" else ()
    return [n for n, fixture in enumerate(waiting) if not fixture.ended and t.entrants[fixture.sides[0]].bot]


def _unjudged(t: Tournament) -> int | None:
    return next((n for n, fixture in enumerate(t.fixtures) if fixture.unjudged), None)


def due(c: Change, t: Tournament) -> float | None:
    """When to ask a worker, if there is anything to ask."""
    needs = _lacks_deal(t) or _idle_bots(t) or rounds.awaits_pairing(t) or _unjudged(t) is not None
    return c.memory.asked_workers.get(t.id, c.now) if needs else None


def ask(c: Change, reads: Reads, t: Tournament) -> None:
    def submit(pool: Pool, job: Callable[[], Any], then: Callable[[Change, Tournament, Any], None]) -> None:
        def answered(c: Change, answer: Any) -> None:
            c.memory.asked_workers.pop(t.id, None)
            if now := c.find(Tournament, t.id):
                c.put(now)
                then(c, now, answer)

        def wanted(c: Change) -> bool:
            now = c.find(Tournament, t.id)
            if dropped := now is None or (now.finished and _unjudged(now) is None):
                c.memory.asked_workers.pop(t.id, None)
            return not dropped

        c.memory.asked_workers[t.id] = c.now + ASK_AGAIN
        c.work(pool, job, answered, waits=False, wanted=wanted, owner=t.organiser)

    if _lacks_deal(t):
        submit("bot", find_deal(t), dealt)
    elif idle := _idle_bots(t):
        seed = c.context.bot_chance.random.getrandbits(64)
        job = partial(ghosts.bots, t.game, formats.rules_of(t), t.secret, len(idle), t.chips, t.rounds, seed)
        submit("bot", job, _bots_played)
    elif rounds.awaits_pairing(t):
        pair = partial(pairing.swiss_round, rounds.active(t), t.fixtures, last=t.round + 1 == t.rounds)
        submit("think", pair, partial(_paired, t))
    elif (index := _unjudged(t)) is not None:
        numbers = reads.rounds.of_table(t.fixtures[index].table)
        if t.fixtures[index].unjudged not in numbers:
            c.memory.asked_workers[t.id] = c.now + AWAIT_DISK
            return
        journals = [round.journal for round in map(reads.rounds.find, numbers) if round]
        submit(
            "background", partial(ghosts.judge, t.game, t.secret, t.chips, journals), partial(_judged, index)
        )


def find_deal(t: Tournament) -> Callable[[], str]:
    return partial(ghosts.winnable, t.game, formats.rules_of(t))


def dealt(c: Change, t: Tournament, secret: str) -> None:
    if _lacks_deal(t) and secret:
        records.amend(c, t.id, secret=secret)
    elif _lacks_deal(t):
        rounds.cancel(c, t.id, _("The coach has found no deal that it can win under these rules."))


def _bots_played(c: Change, t: Tournament, points: list[int]) -> None:
    for index, won in zip(_idle_bots(t), points, strict=False):
        records.amend_fixture(c, t.id, index, points=(won,), present=t.fixtures[index].sides, ended="played")


def _paired(asked: Tournament, c: Change, t: Tournament, pairs: list[Sides]) -> None:
    """If someone has come or gone meanwhile, the round is still wanted, and so is asked for again."""
    if not rounds.awaits_pairing(t) or (t.fixtures, rounds.active(t)) != (
        asked.fixtures,
        rounds.active(asked),
    ):
        return
    if pairs:
        rounds.pair(c, t.id, pairs)
    else:
        records.amend(c, t.id, rounds=t.round)
        records.tell_all(c, t, _("No further round can be paired without two meeting again."))


def _judged(index: int, c: Change, t: Tournament, verdict: ghosts.Verdict) -> None:
    t = records.amend_fixture(c, t.id, index, unjudged=0, perfect=verdict.perfect, mistakes=verdict.mistakes)
    fixture = t.fixtures[index]
    news = _("{title}: {verdict}", title=words.numbered(t), verdict=words.judgement(t, fixture))
    c.outbox.tell([t.entrants[fixture.sides[0]].player], "hall", [news])
