"""Play a game in the sandbox, so that a test reads like a hand of play."""

import pytest

from gamehall import games
from gamehall.kit.events import Result
from gamehall.kit.words.money import GOLD
from gamehall.lab.sandbox import Sandbox

every_game = pytest.mark.parametrize("name", games.BUILT_IN)


class Table(Sandbox):
    def __init__(self, game, stack="", **options):
        super().__init__(games.load(game), stack=stack, **options)

    def do(self, *lines):
        """Play lines such as `hit` or `2: hit`, all of which must be accepted. Returns the last reply."""
        for line in lines:
            reply = self._speak(line)
            assert reply.ok, f"{line!r} was refused: {reply.text}"
        return reply

    def refused(self, line):
        """Play a line that must be refused and change nothing. Returns the reason."""
        before = self.state, self.funds, self.held
        reply = self._speak(line)
        assert not reply.ok, f"{line!r} was accepted: {reply.text}"
        assert (self.state, self.funds, self.held) == before
        return reply.text

    def purse(self, seat=1):
        return self.play("look", seat).purse

    @property
    def results(self):
        """Of the last line."""
        return [effect for effect in self.out if isinstance(effect, Result)]

    def bets(self, seat=1):
        """At a banked table: the gold on each spot."""
        return {chips.spot: chips.amount / GOLD for chips in self.state.felt.place(seat).bets}

    def _speak(self, line):
        seat, colon, rest = line.partition(":")
        return self.play(rest, int(seat)) if colon and seat.isdigit() else self.play(line)
