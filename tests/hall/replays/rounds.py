"""For tests that look back at finished rounds."""

import json
import re
import secrets
import sqlite3
from contextlib import closing
from random import Random

from gamehall.hall.api import digest
from gamehall.hall.storage import schema
from gamehall.hall.storage.records import Token
from tests.support.web import get

FIVE = ("Marguerite", "Tom", "Xaver", "Lia", "Oluwaseun")


def query(hall, sql, *values):
    """It may write, too."""
    hall.call(lambda: None)
    with closing(sqlite3.connect(hall.folder / schema.FILE, isolation_level=None)) as db:
        return db.execute(sql, values).fetchall()


def numbers(player):
    return [int(number) for number in re.findall(r"^#(\d+)", player.do("history"), re.MULTILINE)]


def secret_of(player):
    secret, hall = secrets.token_urlsafe(32), player.hall
    hall.change(lambda c: c.put(Token(digest(secret), player.id, c.now)))
    return secret


def fetch(player, path):
    return get(player.hall, path, Authorization=f"Bearer {secret_of(player)}")


def data(player, path):
    return json.loads(fetch(player, path).content_text)


def stand_on_16(player, times=1):
    """Against a ten, for 100 gold, and lose."""
    for _time in range(times):
        player.hall.stack("10S 10D 6H 9C")
        player.do("bet 100", "deal", "stand")


def play_blackjack(players, hands):
    """With uneven bets and pauses, since even ones would take less room than people's do."""
    random, time = Random(1), players[0].hall.time
    for player in players:
        player.do("play blackjack")
    for _hand in range(hands):
        for player in players:
            player.do(f"bet {random.choice((5, 10, 15, 25, 40, 100))}")
        for player in players:
            player.do("deal")
        while not players[0].table.state.felt.open:
            for player in players:
                time.seconds += random.random()
                if (state := player.table.state).phase == "insurance":
                    player.send("decline")
                elif state.phase == "playing":
                    player.send("hit" if state.hands[state.current].total < 16 else "stand")
