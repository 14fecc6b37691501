"""One game with no hall and nothing saved."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

import msgspec
from msgspec import Struct

from gamehall.kit.analysis import Analysis, rounds
from gamehall.kit.analysis.words import report as analysis_report
from gamehall.kit.chance import Chance, StackError
from gamehall.kit.commands import read_line
from gamehall.kit.engine.driver import Driver, GoldMove
from gamehall.kit.engine.funds import BOT_FUNDS, Funds, Held, move
from gamehall.kit.engine.inputs import Act, Expire, Input, Join, Leave, begin
from gamehall.kit.engine.journal import Journal, Writing, pack, unpack
from gamehall.kit.events import Cooldown, Out, Record, Result
from gamehall.kit.game import AnyGame, Question, Seat
from gamehall.kit.study import answers
from gamehall.kit.text import Line, Messages, Refusal, Voice
from gamehall.kit.words.money import GOLD, decimal
from gamehall.kit.words.narration import narrate, usages, visible, you_can
from gamehall.kit.words.options import amend
from gamehall.kit.words.phrases import Joined, Usage
from gamehall.kit.words.reader import Reader
from gamehall.lab import saved
from gamehall.lab.lookup import find_game

_ = Messages(__package__)

BOT_LEVEL = 2


class Reply(Struct, frozen=True):
    """The answer to one line, as the seat that spoke sees it."""

    ok: bool
    text: str
    purse: str
    legal: list[str]
    over: bool
    view: Any


class Analysed(Reply, frozen=True):
    """The answer to `analyse`."""

    analysis: dict[str, Any]


class Sandbox(Driver):
    """A table with everyone seated and the game begun. Seat 0 is a watcher."""

    def __init__(
        self,
        game: str | AnyGame,
        *,
        rules: Mapping[str, object] | None = None,
        seats: int | None = None,
        purse: int = 10_000,
        seed: int | str | None = 0,
        stack: str | Iterable[str] = "",
        voice: Voice | None = None,
    ) -> None:
        self.game = game = find_game(game)
        self.voice = voice or Voice()
        self.rules = amend(game.rules(), rules or {})
        self.chance = Chance(seed, _read_stack(game, stack))
        self._keeps_journal = _has_rounds(game)
        self._last_round: dict[int, Journal] = {}
        self._cooldowns: dict[tuple[int, str], float] = {}
        people = game.rehearsal.seats if seats is None else seats
        most = game.seating.seats
        if not 1 <= people <= most:
            raise Refusal(
                _.plural(
                    "{game} has only one seat.", "{game} has seats for 1 to {n}.", game=game.name, n=most
                )
            )
        if purse < 0:
            raise Refusal(_("A purse cannot hold less than nothing."))
        numbers = range(1, max(people, game.rehearsal.bots(self.rules)) + 1)
        self.bots = set(numbers[people:])
        self.funds = {number: Funds(purse * GOLD) for number in numbers}
        self.held = dict.fromkeys(numbers, Held())
        self.records = {number: game.record() if game.record else None for number in numbers}
        self.seated: set[int] = set()
        self.out: Out = []
        """All that the last line led to."""
        self.state = begin(game, self.rules, self.chance)
        for number in numbers:
            self._advance(Join(self.seat(number)))
        for action in game.rehearsal.opening:
            self._advance(Act(self.seat(1), action))
        self._let_bots_play()

    def seat(self, number: int) -> Seat:
        bot = BOT_LEVEL if number in self.bots else 0
        funds = BOT_FUNDS if bot else self.funds[number]
        return Seat(
            number,
            f"Bot{number}" if bot else f"Seat{number}",
            purse=funds.purse,
            tab=funds.tab,
            voucher=funds.vouchers[0] if funds.vouchers else 0,
            record=self.records[number],
            bot=bot,
            language=self.voice.language,
            cooldowns={
                name: left
                for name in self.game.seating.cooldowns
                if (left := self._cooldowns.get((number, name), 0)) > 0
            },
        )

    def view(self, seat: int = 1) -> Any:
        """All that the seat may know."""
        return self.game.view(self.state, self.seat(seat) if seat in self.seated else None)

    def best(self, seat: int = 1) -> str:
        """The line that the coach would play, or an empty one if it has none."""
        return self.game.study().advise(self.view(seat)).line if self.game.study else ""

    def analyse(self, seat: int = 1) -> dict[str, Any]:
        """The seat's last finished round: each decision beside the best, and how much of it was luck."""
        return self._analysis(seat).data()

    def _analysis(self, seat: int) -> Analysis:
        rounds.require_analyst(self.game)
        if seat not in self._last_round:
            raise Refusal(_("This seat has finished no round yet."))
        return rounds.analyse(self.game, self._last_round[seat], seat)

    def save(self) -> str:
        """The whole table as JSON, hidden cards included."""
        game, writing = self.game, self._writing
        seats = {
            number: saved.SavedSeat(
                self.funds[number],
                self.held[number],
                self.records[number],
                number in self.bots,
                number in self.seated,
                {name: left for (whose, name), left in self._cooldowns.items() if whose == number},
                pack(self._last_round[number]) if number in self._last_round else None,
            )
            for number in self.funds
        }
        table = self.rules, self.state, self.voice, seats, pack(writing.journal) if writing else None
        whole = saved.Saved(saved.FORMAT, game.name, game.version, *table, saved.SavedChance.of(self.chance))
        return msgspec.json.encode(whole).decode()

    @classmethod
    def load(cls, text: str | bytes, game: AnyGame | None = None) -> Self:
        """The table that `save` wrote. A game that is not installed must be given."""
        table = cls.__new__(cls)
        with saved.refusing_damage():
            table._restore(*saved.read(text, game))
        return table

    def _restore(self, game: AnyGame, kept: saved.Saved) -> None:
        self.game, self.rules, self.state, self.voice = game, kept.rules, kept.state, kept.voice
        self.chance, self._keeps_journal, self.out = kept.chance.restored(), _has_rounds(game), []
        seats = kept.seats.items()
        self.funds = {number: seat.funds for number, seat in seats}
        self.held = {number: seat.held for number, seat in seats}
        self.records = {number: seat.record for number, seat in seats}
        self.bots = {number for number, seat in seats if seat.bot}
        self.seated = {number for number, seat in seats if seat.seated}
        self._cooldowns = {(n, name): left for n, seat in seats for name, left in seat.cooldowns.items()}
        self._last_round = {n: unpack(game, seat.last_round) for n, seat in seats if seat.last_round}
        self._writing = Writing(unpack(game, kept.round), self._seats()) if kept.round else None

    def reader(self, seat: int = 1) -> Reader:
        return Reader(
            self.voice, seat or None, {number: self.seat(number).name for number in self.funds}, private=True
        )

    def play(self, line: str, seat: int = 1) -> Reply:
        """Speak for a seat. A refusal is a reply too, with `ok` false."""
        self.out, analysis = [], None
        try:
            if (word := line.strip().lower()) in ("analyse", "analyze") and word not in self.game.words:
                analysis = self._analysis(seat)
            ok, lines = True, analysis_report(analysis) if analysis else self._obey(line, seat)
        except Refusal as refusal:
            ok, lines = False, [refusal.reason]
        view, funds = self.view(seat), self.funds.get(seat, Funds())
        offers = self.game.offers(view) if seat in self.seated else ()
        if ok and offers and self.game.hints:
            lines.append(you_can(usages(self.game, offers)))
        text = "\n".join(self.voice.say(line) for line in lines)
        legal = [offer.example for offer in offers]
        told = ok, text, decimal(funds.purse - funds.tab), legal, self.game.over(self.state), view
        return Analysed(*told, analysis.data()) if analysis else Reply(*told)

    def _obey(self, line: str, seat: int) -> list[Line]:
        game, reader = self.game, self.reader(seat)
        if seat and (seat not in self.funds or seat in self.bots):
            raise Refusal(_("Nobody speaks for seat {n} here.", n=seat))
        typed = read_line(line)
        typed = game.pressed(typed) or typed
        word, rest = typed.word, typed.rest
        if word in ("", "look") and not rest:
            return list(game.describe(self.view(seat), reader))
        if word == "help" and not rest:
            return _help(game)
        if word == "rules" and not rest:
            return game.manual(self.rules)
        if word == "coach" and not rest:
            return [answers.study_of(game).advise(self.view(seat)).text]
        if word == "odds":
            report = answers.odds(game, self.rules, answers.read_options(game, rest, self.view(seat)))
            return answers.readable(report, self.voice)
        if word == "wait" and not rest:
            clock = game.clock(self.state)
            if clock is None or not clock.runs(self.seated - self.bots):
                return [_("No clock is running.")]
            waited = game.clocks.get(clock.name, 0)
            self._cooldowns = {key: left - waited for key, left in self._cooldowns.items()}
            self._advance(Expire())
        elif word == "leave" and not rest and seat in self.seated:
            self._advance(Leave(self.seat(seat)))
        else:
            action = game.read(typed, self.view(seat))
            if isinstance(action, Question):
                return list(action.answer(action.rest, self.view(seat), reader))
            if seat not in self.seated:
                raise Refusal(_("You are only watching."))
            self._advance(Act(self.seat(seat), action, typed.line))
        self._let_bots_play()
        events = visible(self.out, seat or None)
        return [*narrate(game, events, reader), *game.recap(self.view(seat), events, reader)]

    # Where the engine finds things, and puts them.

    def _seated(self) -> Sequence[int]:
        return sorted(self.seated)

    def _bots(self) -> Sequence[int]:
        return sorted(self.bots)

    def _bot_chance(self) -> Chance:
        """Bots share the table's source here, so that a seed deals what it dealt in every release."""
        return self.chance

    def _move_gold(self, moves: Sequence[GoldMove]) -> None:
        funds, held = dict(self.funds), dict(self.held)
        for effect in moves:
            number = effect.seat
            source = BOT_FUNDS if number in self.bots else funds[number]
            funds[number], held[number] = move(source, held[number], effect)
        self.funds, self.held = funds, held

    def _keep_record(self, effect: Record) -> None:
        self.records[effect.seat] = effect.record

    def _start_cooldown(self, effect: Cooldown) -> None:
        self._cooldowns = self._cooldowns | {(effect.seat, effect.name): effect.seconds}

    def _vacate(self, seat: int) -> None:
        self.seated.discard(seat)

    def _stepped(self, given: Input | None, out: Out) -> None:
        if isinstance(given, Join):
            self.seated.add(given.seat.number)
        elif isinstance(given, Leave):
            self.seated.discard(given.seat.number)
        self.out += out

    def _finish(self, finished: Sequence[Result], journal: Journal | None, round_over: bool) -> None:
        if journal and (finished or round_over):
            riding = [number for number, held in self.held.items() if round_over and held.total]
            played = [*riding, *(result.seat for result in finished)]
            self._last_round = self._last_round | dict.fromkeys(played, journal)


def _has_rounds(game: AnyGame) -> bool:
    return game.seating.kind != "arena"


def _help(game: AnyGame) -> list[Line]:
    own = _(
        'The sandbox adds "look", "rules", "coach", "odds", "analyse" and "leave"; "wait" lets the running '
        "clock expire."
    )
    commands = (*game.commands, *game.questions)
    return [*(Joined((Usage(command.usage), command.summary), ": ") for command in commands), own]


def _read_stack(game: AnyGame, stack: str | Iterable[str]) -> list[str]:
    outcomes = stack.replace(",", " ").split() if isinstance(stack, str) else list(stack)
    for outcome in outcomes:
        try:
            game.rehearsal.outcome(outcome)
        except ValueError as error:
            raise StackError(str(error)) from None
    return outcomes
