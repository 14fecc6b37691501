"""Many players do whatever comes, through restarts, downtime and failed commits, and the books balance."""

import re
import secrets
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from gamehall import games
from gamehall.hall.state.draft import DAY
from gamehall.hall.storage.schema import FILE
from gamehall.hall.storage.tournaments import Tournament
from gamehall.hall.tables import seats
from tests.hall.running.test_recovery import hold_next_commit
from tests.support.parties import choose

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
PURSE = 10_000
COMMANDS = 1500
LINES = [
    *["play {game}"] * 6,
    *["join {table}"] * 3,
    *[
        "leave",
        "leave",
        "recall",
        "recall",
        "quit",
        "watch {table}",
        "focus {game}",
        "addbot",
        "invite {name}",
    ],
    *[
        "play {game} private",
        "play {game} private max_bet=2000",
        "look",
        "last",
        "history",
        "stats",
        "tables",
    ],
    *["deposit {gold}", "withdraw {gold}", "give {gold} gold {name}", "stipend", "ask voucher"],
    *[
        "tell {name} hello",
        "ignore {name}",
        "tag {name}",
        "chess start 'Anyone?'",
        "chess lock",
        "chess rematch",
    ],
    *["fnargh group", "fnargh join", "darts start 301", "darts join", "darts begin"],
    *["challenge {name}", "challenge accept", "challenge bot easy", "ctf start red cost={gold}"],
    *["ctf join red", "ctf join blue", "ctf join blue", "ctf bots"],
    *["chess challenge {name} clock=1+0", "chess challenge accept", "chess takeback"],
]
CLUB_LINES = [
    *["tournament create {event} fee={gold} deadline=10m bots={bots}", "night create {night} fee={gold}"],
    *["tournament join {number}", "night join {number}"] * 2,
    *["tournament begin", "night begin", "tournament play", "tournament play", "night play"],
    *["tournament leave", "tournament remove {name}", "tournament cancel", "tournament extend 5m"],
    *["tournament standings", "night skip", "night pause", "night resume"],
    *["daily fnargh", "daily blackjack", "daily hangman", "daily board"],
    *["tell {name} later", "mail", "season new S{count}", "season new S{count} purses", "season 1"],
    *["replay", "replay next", "replay end", "share", "drill strategy", "drill mistakes blackjack"],
]
EVENTS = ("blackjack chips", "craps chips", "fnargh duplicate", "roulette duplicate rounds=2")
EVENTS += ("chess swiss", "darts league", "challenge knockout")
NIGHTS = ("fnargh blackjack", "hangman darts", "roulette")
ANSWERS = ("hit", "stand", "stop")
NOT_PLAY = "reason GLOB 'tournament*' OR reason IN ('gift', 'stipend', 'reward', 'new season')"


class Run:
    def __init__(self, hall, seed):
        self.hall, self.random, self.clients = hall, Random(seed), {}
        self.accepted, self.mishaps = Counter(), Counter()

    def client(self, name):
        if name not in self.clients or not self.clients[name].session.open:
            self.clients[name] = self.hall.player(name)
        return self.clients[name]

    def line_for(self, client):
        random, table = self.random, client.table
        if client.session in self.hall.hall.context.questions:
            return random.choice(ANSWERS)
        if table and table.seat_of(client.id) and random.random() < 0.7:
            game, view = games.load(table.game), seats.view(self.hall.hall.change(), table, client.id)
            if offered := [offer.example for offer in game.offers(view)]:
                return f"{game.name} {choose(random, offered)}"
        numbers = [t.id for t in self.hall.memory.all(Tournament) if t.organiser and not t.finished]
        return random.choice(random.choice([LINES, CLUB_LINES])).format(
            event=random.choice(EVENTS),
            night=random.choice(NIGHTS),
            bots=random.choice([0, 1, 2]),
            number=random.choice(numbers or [0]),
            count=self.accepted.total(),
            game=random.choice(games.BUILT_IN),
            table=random.choice([0, *self.hall.memory.tables]),
            name=random.choice(NAMES),
            gold=random.choice([1, 100, 5000]),
        )

    def step(self):
        client = self.client(self.random.choice(NAMES))
        line = self.line_for(client)
        self.accepted[line.split()[0]] += client.send(line)
        roll = self.random.random()
        if roll < 0.05:
            self.hall.advance(self.random.choice([1, 5, 31]))
        elif roll < 0.06:
            client.drop()
        elif roll < 0.07:
            mishap = [self.restart, self.fail_a_commit, self.offer_fewer_games][self.mishaps.total() % 3]
            self.mishaps[mishap.__name__] += 1
            mishap()

    def restart(self, offered=games.BUILT_IN):
        self.hall.restart(downtime=self.random.choice([0, 60, 4 * DAY]), games=offered)
        self.clients.clear()

    def offer_fewer_games(self):
        self.restart(tuple(self.random.sample(games.BUILT_IN, 10)))

    def fail_a_commit(self):
        client = self.hall.player(NAMES[0])
        hold_next_commit(self.hall, fails=True).set()
        assert not client.send("set brief off")
        assert [re.match("a commit failed", error) is not None for error in self.hall.errors()] == [True]
        client.drop()


@pytest.mark.parametrize("seed", [1, 2])
def test_after_a_random_run_the_audit_passes_and_every_purse_is_what_its_history_says(
    hall, seed, monkeypatch
):
    run, secret = Run(hall, seed), Random(seed)
    monkeypatch.setattr(secrets, "token_hex", lambda size=32: secret.randbytes(size).hex())
    for id in [run.client(name).id for name in NAMES[:2]]:
        hall.change(lambda c, id=id: c.amend(id, immortal=True))
    run.client("Ann").do("tournament create blackjack chips fee=100")
    run.client("Bob").do("tournament join 1")
    for _command in range(COMMANDS):
        run.step()
    assert run.accepted.total() > COMMANDS / 2 and len(run.mishaps) == 3
    assert {line.split()[0] for line in CLUB_LINES} <= set(+run.accepted)
    hall.audit()

    # With no game on offer but one that takes no stakes, every stake comes home.
    hall.restart(games="hangman")
    hall.audit()
    with closing(sqlite3.connect(hall.folder / FILE)) as db:
        won = dict(db.execute("SELECT player, sum(paid - staked) FROM history GROUP BY player"))
        given = Counter()
        for source, target, amount in db.execute(
            f"SELECT source, target, amount FROM ledger WHERE {NOT_PLAY}"
        ):
            given[source] -= amount
            given[target] += amount
    assert any(won.values()) and any(account.startswith("tournament") for account in given)
    for id, player in hall.memory.players.items():
        worth = player.funds.purse + player.funds.bank - player.funds.tab
        gifts = sum(given[f"{account}:{id}"] for account in ("purse", "bank", "tab"))
        assert worth == 100 * PURSE + won.get(id, 0) + gifts, player.name
        assert all(hall.memory.tables[table].seat_of(id) for table in player.tables)
