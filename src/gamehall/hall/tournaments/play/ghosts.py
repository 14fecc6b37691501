"""Attempts that no person plays, in a worker process: a deal that can be won, bots, and perfect play."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from gamehall import games
from gamehall.hall.tournaments.rules import formats
from gamehall.hall.tournaments.rules.formats import WIN
from gamehall.kit.analysis.rounds import analyse
from gamehall.kit.chance import Chance
from gamehall.kit.engine import journal
from gamehall.kit.engine.driver import Driver, GoldMove
from gamehall.kit.engine.funds import Funds, Held, move
from gamehall.kit.engine.inputs import Act, Input, Join, begin
from gamehall.kit.engine.journal import Journal
from gamehall.kit.engine.keyed import Key, Keyed
from gamehall.kit.events import Cooldown, Out, Record, Result
from gamehall.kit.game import AnyGame, Seat
from gamehall.kit.study import answers
from gamehall.kit.text import Refusal

MOST_LINES = 2000
MOST_DEALS = 40


class Ghost(Driver):
    """One seat at keyed chance, as an attempt in the hall meets it."""

    chance: Keyed

    def __init__(self, game: AnyGame, state: Any, key: Key, purse: int = 0) -> None:
        self.game, self.state, self.chance, self._keeps_journal = game, state, Keyed(key), True
        self.funds, self.held, self.net = Funds(purse), Held(), 0

    @classmethod
    def seated(cls, game: AnyGame, rules: Any, secret: str, purse: int = 0) -> "Ghost":
        chance = Keyed(Key(secret))
        ghost = cls(game, begin(game, rules, chance), chance.key, purse)
        ghost._advance(Join(ghost.seat(1)))
        for action in formats.duplicate(game).opening:
            ghost._advance(Act(ghost.seat(1), action))
        return ghost

    @property
    def view(self) -> Any:
        return self.game.view(self.state, self.seat(1))

    @property
    def points(self) -> int:
        if self.game.competition.wagering:
            return self.funds.purse + self.held.total
        return WIN * formats.duplicate(self.game).score(self.view)

    def play(self, line: str) -> None:
        self._advance(Act(self.seat(1), self.game.parse(line, self.view), line))

    def follow_coach(self) -> list[int]:
        """To the end of the game, or of the round in play. Returns the points after each line."""
        game, points = self.game, list[int]()
        in_round = game.in_round if game.competition.wagering else None
        while len(points) < MOST_LINES and (in_round(self.state) if in_round else not game.over(self.state)):
            self.play(answers.study_of(game).advise(self.view).line)
            points.append(self.points)
        return points

    def seat(self, number: int) -> Seat:
        record = self.game.record() if self.game.record else None
        return Seat(number, purse=self.funds.purse, record=record, competing=True)

    def _seated(self) -> Sequence[int]:
        return (1,)

    def _bots(self) -> Sequence[int]:
        return ()

    def _bot_chance(self) -> Chance:
        return self.chance

    def _move_gold(self, moves: Sequence[GoldMove]) -> None:
        funds, held = self.funds, self.held
        for effect in moves:
            funds, held = move(funds, held, effect)
        self.funds, self.held = funds, held

    def _keep_record(self, effect: Record) -> None:
        """Nothing outlasts a ghost's attempt."""

    def _start_cooldown(self, effect: Cooldown) -> None:
        """Nothing outlasts a ghost's attempt."""

    def _vacate(self, seat: int) -> None:
        """It plays to the end."""

    def _stepped(self, given: Input | None, out: Out) -> None:
        """Nobody is watching."""

    def _finish(self, finished: Sequence[Result], journal: Journal | None, round_over: bool) -> None:
        self.net += sum(result.paid - result.staked for result in finished)
        if round_over:
            self.chance.key = self.chance.key.next_round()


def winnable(name: str, rules: Any) -> str:
    """The secret of a deal that the coach has won, or none if it loses them all."""
    game = games.load(name)
    won = formats.duplicate(game).won
    for _deal in range(MOST_DEALS):
        ghost = Ghost.seated(game, rules, secret := secrets.token_hex())
        ghost.follow_coach()
        if won and won(ghost.view):
            return secret
    return ""


def bots(name: str, rules: Any, secret: str, count: int, chips: int, rounds: int, seed: int) -> list[int]:
    """The points of so many bots' attempts."""
    game, chance = games.load(name), Chance(seed)
    if not (game.bot or formats.duplicate(game).bot):
        way = Ghost.seated(game, rules, secret, chips).follow_coach()
        return [way[chance.random.randrange(len(way) // 3, len(way))] for _bot in range(count)]
    return [
        _play_as_bot(Ghost.seated(game, rules, secret, chips), rules, rounds, chance) for _bot in range(count)
    ]


def _play_as_bot(ghost: Ghost, rules: Any, rounds: int, chance: Chance) -> int:
    game = ghost.game
    wagering, own = game.competition.wagering, formats.duplicate(game).bot
    for _line in range(MOST_LINES):
        view, resting = ghost.view, not (game.in_round and game.in_round(ghost.state))
        broke = wagering and not ghost.held.total and ghost.funds.purse < wagering.smallest(rules)
        if (
            broke
            or game.over(ghost.state)
            or (wagering and resting and wagering.played(ghost.state) >= rounds)
        ):
            break
        if line := own(view, chance) if own else game.bot and game.bot.play(view, 2, chance):
            with suppress(Refusal):
                ghost.play(line)
                continue
        if wagering is None:
            break
        ghost.play(wagering.quiet(view))
    return ghost.points


class Verdict(NamedTuple):
    perfect: int
    mistakes: int | None


def judge(name: str, secret: str, chips: int, journals: Sequence[bytes]) -> Verdict:
    """Each round is begun as the player began it, bets and all, and the coach plays it from there."""
    game, perfect, mistakes = games.load(name), chips, 0.0
    for number, packed in enumerate(journals):
        round = journal.unpack(game, packed)
        first = round.entries[0].given
        assert isinstance(first, Act)
        ghost = Ghost(game, round.state, Key(secret, number), first.seat.purse)
        # What the player had bet is not in the journal, and no payment may exceed what is held.
        ghost.held = replace(ghost.held, total=10**15)
        ghost.play(first.line)
        ghost.follow_coach()
        perfect += ghost.net if chips else ghost.points
        mistakes += analyse(game, round, 1).mistakes if game.analyst else 0
    return Verdict(perfect, 10 * int(10 * mistakes + 0.5) if game.analyst else None)
