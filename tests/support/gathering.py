"""People at a game in a `LiveHall`, who play on at random from what is offered."""

from random import Random

from gamehall import games
from tests.support.parties import PARTIES, choose, moves

_AGAINST_BOTS = {"ctf": [(0, "ctf start red bots=fair")]}


class Gathering:
    def __init__(self, hall, game, opened=False, suffix="", **voice):
        """With `opened`, the players are at the game already. A `suffix` makes them other people."""
        party = next(party for party in PARTIES if party.game == game)
        self.hall, self.game, self.random = hall, games.load(game), Random(1)
        self.players = [hall.player(name + suffix, **voice) for name in party.names]
        self.first = self.players[0]
        for who, line in () if opened else _AGAINST_BOTS.get(game, party.lines):
            self.players[who].do(line.format(table=self.first.record.focus_table))

    def offered(self, player):
        return player.offers

    def step(self):
        """Someone makes a move, or time passes. Returns who moved and how, if anyone did."""
        able = [(one, lines) for one in self.players if (lines := moves(self.game.name, self.offered(one)))]
        moved = None
        if able:
            player, lines = self.random.choice(able)
            moved = player, choose(self.random, lines)
            player.send(f"{self.game.name} {moved[1]}")
        if not able or self.game.seating.kind == "arena":
            self.hall.advance(2)
        return moved

    def finish_a_round(self):
        """Play on until the first player has a result. A long game is given up, and a fight is sat out."""
        name, fight = self.game.name, self.game.seating.kind == "arena"
        for _step in range(12 if name in ("spider", "klondike", "chess", "darts") else 200):
            if self.first.record.stats:
                return
            self.hall.advance(20) if fight else self.step()
        self.first.do(f"{name} {'quit' if name == 'darts' else 'resign'}")
