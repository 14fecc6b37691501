"""Seeded rounds of deliberately poor play from fresh shoes, each with its analysis."""

from random import Random

from gamehall import games
from gamehall.kit.analysis import rounds
from gamehall.lab.sandbox import Sandbox

EXACT = ("blackjack", "duel", "tavern", "reddog", "pan9", "baccarat", "craps", "roulette", "fnargh")
BETS = {
    "baccarat": ("bet tie 10", "bet player 10"),
    "craps": ("bet any7 10", "bet hard 8 10", "bet place 4 10", "bet field 10", "bet pass 10", "bet come 10"),
    "roulette": ("bet five 10", "bet red 10"),
}
"""Whichever is chosen may be closed just then, and is passed over."""
READY = {"craps": "roll", "roulette": "spin"}


def _begin(table, random):
    name = table.game.name
    while name != "duel" and not table.play(random.choice(BETS.get(name, ("bet 10",)))).ok:
        pass
    if name != "tavern":
        table.play(READY.get(name, "deal"))


def _hand(table, random):
    if not table.held[1].total or table.game.name == "craps":
        _begin(table, random)
    else:
        table.play("deal")
    while not table.state.felt.open:
        table.play(random.choice(table.game.offers(table.view())).example)


def _card_of_fnargh(table, random):
    table.play("restart")
    for _box in range(13):
        table.play("roll")
        if random.random() < 0.3:
            table.play(f"reroll {random.randint(1, 5)}")
        table.play(f"place {table.view().empty[0]}")


def analyses(name, count, seed=1):
    game, random = games.load(name), Random(seed)
    rules = {"penetration": 0} if hasattr(game.rules(), "penetration") else {}
    table = Sandbox(game, rules=rules, seed=seed, purse=10**9)
    for _round in range(count):
        (_card_of_fnargh if name == "fnargh" else _hand)(table, random)
        yield rounds.analyse(game, table._last_round[1], 1)
