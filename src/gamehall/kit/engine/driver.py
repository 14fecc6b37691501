"""What every runner of a table does with a step: its effects in one order, its journal, and then the bots."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from gamehall.kit.chance import Chance
from gamehall.kit.engine.inputs import Act, Input, advance
from gamehall.kit.engine.journal import MOST_ENTRIES, Journal, Seats, Writing, start_writing
from gamehall.kit.engine.outcomes import Recording
from gamehall.kit.events import Cooldown, Out, Pay, Record, Refund, Result, Stake, Vacate
from gamehall.kit.game import AnyGame, Question, Seat
from gamehall.kit.text import Refusal

log = logging.getLogger(__name__)

MOST_BOT_MOVES = 200

GoldMove = Stake | Pay | Refund


class Driver(ABC):
    """The hall and the sandbox each say where a table's things are kept. The rest is here."""

    game: AnyGame
    state: Any
    chance: Chance
    _keeps_journal: bool
    _writing: Writing | None = None

    @abstractmethod
    def seat(self, number: int) -> Seat:
        """What the rules are told of a seat just now."""

    @abstractmethod
    def _seated(self) -> Sequence[int]:
        """In order, less those who have stood up."""

    @abstractmethod
    def _bots(self) -> Sequence[int]:
        """The seated bots that answer within a step, in order."""

    @abstractmethod
    def _bot_chance(self) -> Chance: ...

    @abstractmethod
    def _move_gold(self, moves: Sequence[GoldMove]) -> None:
        """A refusal of any must leave all undone."""

    @abstractmethod
    def _keep_record(self, effect: Record) -> None: ...

    @abstractmethod
    def _start_cooldown(self, effect: Cooldown) -> None: ...

    @abstractmethod
    def _vacate(self, seat: int) -> None: ...

    @abstractmethod
    def _stepped(self, given: Input | None, out: Out) -> None:
        """The effects above are done, and `state` is the new one."""

    @abstractmethod
    def _finish(self, finished: Sequence[Result], journal: Journal | None, round_over: bool) -> None:
        """Called last in every step. `journal` is that of the round so far."""

    def _advance(self, given: Input) -> None:
        game, before, writing = self.game, self.state, self._writing
        if not self._keeps_journal:
            self._finish(self._apply(given, *advance(game, before, given, self.chance)), None, False)
            return
        if writing is None or len(writing.journal.entries) >= MOST_ENTRIES:
            writing = start_writing(game, before, self._seats())
        chance = Recording(self.chance)
        results = self._apply(given, *advance(game, before, given, chance))
        seats = self._seats()
        now = max((seat.now for seat in seats.values()), default=0.0)
        writing = writing.add(given, chance.outcomes, now, seats)
        if game.in_round is None:
            goes_on, played = not results, True
        else:
            # A spin or a roll is a round that begins and ends within one step.
            goes_on, played = (
                game.in_round(self.state),
                bool(results or chance.outcomes or game.in_round(before)),
            )
        self._writing = writing if goes_on else None
        self._finish(results, writing.journal, played and not goes_on)

    def _apply(self, given: Input | None, state: Any, out: Out) -> list[Result]:
        self._move_gold([effect for effect in out if isinstance(effect, GoldMove)])
        for effect in out:
            if isinstance(effect, Record):
                self._keep_record(effect)
            elif isinstance(effect, Cooldown):
                self._start_cooldown(effect)
        for effect in out:
            if isinstance(effect, Vacate):
                self._vacate(effect.seat)
        self.state = state
        self._stepped(given, out)
        return [effect for effect in out if isinstance(effect, Result)]

    def _seats(self) -> Seats:
        return {number: self.seat(number) for number in self._seated()}

    def _let_bots_play(self) -> None:
        """Each in seat order plays all that it has. They go round again if that has moved the turn on."""
        for _pass in range(MOST_BOT_MOVES):
            turn = self.game.turn(self.state)
            for number in self._bots():
                for _move in range(MOST_BOT_MOVES):
                    if not self._let_bot_play(number):
                        break
            if turn == self.game.turn(self.state):
                break

    def _let_bot_play(self, number: int, line: str | None = None) -> bool:
        """A bot goes the way of a player: from its view to a line, and from that to an action."""
        game = self.game
        if game.bot is None or game.over(self.state) or number not in self._seated():
            return False
        seat = self.seat(number)
        view = game.view(self.state, seat)
        if (line := line or game.bot.play(view, seat.bot, self._bot_chance())) is None:
            return False
        try:
            if isinstance(action := game.parse(line, view), Question):
                return False
            self._advance(Act(seat, action, line))
        except Refusal as refusal:
            log.warning("a bot at %s was refused %r: %s", game.name, line, refusal)
            return False
        return True
