"""Opening tournaments, and playing at their tables as a person would."""

import json
import re

from gamehall import games
from gamehall.hall.storage.tournaments import Tournament
from tests.support.web import get


def opened(host, line, *entrants, begin=True):
    """Returns the number of `tournament create …` or `night create …`, which these have entered."""
    number = re.search(r"#(\d+)", host.do(line))[1]
    for entrant in entrants:
        entrant.do(f"tournament join {number}")
    if begin:
        host.do(f"tournament begin {number}")
    return number


def record(hall, number):
    return hall.memory.by_kind[Tournament].get(number) or hall.call(
        lambda: hall.hall.reads.tournaments.find(number)
    )


def sheet(hall, number):
    return json.loads(get(hall, f"/tournament/{number}.json").content_text)


def points(hall, number):
    return {row["name"]: row["points"] for row in sheet(hall, number)["standings"]}


def play_quietly(player):
    """One line at a banked table: the smallest bet, or the choice that risks no more."""
    return player.do(games.load(player.table.game).competition.wagering.quiet(player.view))


def fill_card(player):
    """A whole game of Fnargh. Returns what was heard at its last box."""
    while not player.table.over:
        heard = player.do("roll", f"place {player.view.empty[0]}")
    return heard


def guess_word(player):
    return player.do(f"guess {player.table.state.word}")
