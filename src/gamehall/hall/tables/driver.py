"""The hall's side of the engine: where a table's state, gold, records and results are kept."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from gamehall import games
from gamehall.hall.replays import fairness, keeping
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import mode_of
from gamehall.hall.state.outbox import News
from gamehall.hall.storage.records import Finish, Sitter, Table
from gamehall.hall.tables import quotas, results, seats, stakes
from gamehall.kit.chance import Chance
from gamehall.kit.engine.driver import Driver, GoldMove
from gamehall.kit.engine.inputs import Input, Join, begin
from gamehall.kit.engine.journal import Journal
from gamehall.kit.engine.keyed import Keyed
from gamehall.kit.engine.result_sheet import MOST_DEEDS
from gamehall.kit.events import Announce, Cooldown, Out, Pay, Placing, Record, Result, Vacate
from gamehall.kit.game import Seat
from gamehall.kit.plugins import Unfit, require_storable_step
from gamehall.kit.text import Messages

_ = Messages(__package__)


class TableDriver(Driver):
    """Steps one table within one change. It is made for that, and then dropped."""

    def __init__(self, c: Change, id: int) -> None:
        self.c, self.table = c, c.table(id)
        self.game, self.state, self._writing = c.game(self.table), self.table.state, self.table.writing
        self.chance = Keyed(self.table.chance) if self.table.chance else c.chance
        self._keeps_journal = not mode_of(self.table).confines
        self._joining = 0
        """A seat that the table has given out, and the game has yet to hear of."""
        self._before = self.table
        """The table as it was before the step that is being taken."""
        self._out: Out = []
        self._in_vouchers = Counter[int]()
        """Of what this step has settled for each seat, so much was a voucher and no gold."""
        self._placings: list[Placing] = []

    def advance(self, given: Input) -> None:
        self._joining = given.seat.number if isinstance(given, Join) else 0
        self.c.stepping = self.table.id
        self._advance(given)
        self.c.stepping = 0

    def play_for_bot(self, number: int, line: str | None = None) -> bool:
        self.c.stepping = self.table.id
        played = self._let_bot_play(number, line)
        self.c.stepping = 0
        return played

    def let_bots_play(self) -> None:
        self.c.stepping = self.table.id
        self._let_bots_play()
        self.c.stepping = 0

    def start_afresh(self) -> None:
        """Return every stake and forget the game, without asking it."""
        gone = [Vacate(number) for number, sitter in self.table.seats.items() if sitter.left]
        self._writing = None
        self._apply(
            None, begin(self.game, self.table.rules, self.chance), [*stakes.refunds(self.table), *gone]
        )
        self._finish((), None, False)

    def seat(self, number: int) -> Seat:
        return seats.seat(self.c, self.table, number)

    def _seated(self) -> Sequence[int]:
        return sorted(n for n, sitter in self.table.seats.items() if not sitter.left and n != self._joining)

    def _bots(self) -> Sequence[int]:
        bot = self.game.bot
        return bots(self.table) if bot and not (bot.pause or bot.worker or self.table.stack) else ()

    def _bot_chance(self) -> Chance:
        return self.c.context.bot_chance

    def _put_sitter(self, number: int, sitter: Sitter) -> None:
        self.table = replace(self.table, seats=self.table.seats | {number: sitter})

    def _apply(self, given: Input | None, state: Any, out: Out) -> list[Result]:
        if self.game.name not in games.BUILT_IN:
            try:
                require_storable_step(self.game, state, out)
            except Unfit as unfit:
                raise Unfit(f'The plug-in "{self.game.name}" is at fault: {unfit}.') from None
        return super()._apply(given, state, out)

    def _move_gold(self, moves: Sequence[GoldMove]) -> None:
        for move in moves:
            if isinstance(move, Pay) and (voucher := self.table.seats[move.seat].held.voucher):
                self._in_vouchers[move.seat] += min(voucher, move.stake)
            self._put_sitter(
                move.seat, stakes.move_gold(self.c, self.table, self.table.seats[move.seat], move)
            )

    def _keep_record(self, effect: Record) -> None:
        if player := self.table.seats[effect.seat].player:
            seats.keep_record(self.c, self.game, player, effect.record)

    def _start_cooldown(self, effect: Cooldown) -> None:
        if player := self.table.seats[effect.seat].player:
            seats.start_cooldown(self.c, effect.name, player, effect.seconds)

    def _vacate(self, seat: int) -> None:
        table = self.table
        if (sitter := table.seats.get(seat)) is None:
            return
        if sitter.held.total:
            raise ValueError(f"seat {seat} was vacated with gold on it")
        if sitter.player and not sitter.left:
            unlink(self.c, sitter.player, table.id)
        vacated = table.vacated | {seat: sitter.player} if self.game.seating.lifetime else table.vacated
        chips = {sitter.player: sitter.chips} if sitter.player and sitter.chips else {}
        others = {n: s for n, s in table.seats.items() if n != seat}
        self.table = replace(table, seats=others, vacated=vacated, chips_left=table.chips_left | chips)

    def _stepped(self, given: Input | None, out: Out) -> None:
        c, before, self._joining, self._out = self.c, self._before, 0, out
        if out and not self._keeps_journal:
            names = {number: str(name) for number, name in seats.names(c, before).items()}
            sheet = (*self.table.sheet, *self.game.deeds(self.state, out, names))
            self.table = replace(self.table, sheet=sheet[-MOST_DEEDS:])
        if out:
            c.outbox.messages.append(News(before, out, _viewers(c, before), seats.names(c, before)))
        for effect in out:
            if isinstance(effect, Announce):
                _announce(c, before, effect)
            elif isinstance(effect, Placing):
                self._placings.append(effect)

    def _finish(self, finished: Sequence[Result], journal: Journal | None, round_over: bool) -> None:
        c, game, before = self.c, self.game, self._before
        owned = [(sitter, self._in_gold(result)) for result in finished if (sitter := self._whose(result))]
        if game.boards:
            self._begin_unaided(finished)
        of_people = [(sitter, result) for sitter, result in owned if sitter.player]
        undecided = self._undecided(finished) if round_over else {}
        if of_people or undecided:
            number = keeping.keep(c, self.table, finished, journal)
            results.enter(c, before, of_people, number)
            keeping.enter_undecided(c, before, undecided, number)
        if journal and round_over:
            self.table = replace(self.table, dealt=fairness.count(c, self.table, journal, self._out))
        while self._placings:
            results.place(c, before, self._placings.pop())
        if isinstance(self.chance, Keyed) and round_over:
            self.chance.key = self.chance.key.next_round()
        over = game.over(self.state) or (before.over and mode_of(before).refereed)
        unmoved = (game.turn(self.state), over) == (game.turn(before.state), before.over)
        self.table = self._before = replace(
            self.table,
            state=self.state,
            moved=before.moved if unmoved else c.now,
            over=over,
            finishes=before.finishes | _finishes(owned) if before.match else {},
            chance=self.chance.key if isinstance(self.chance, Keyed) else None,
            writing=self._writing,
        )
        c.put(self.table)
        if before.match and over and not before.over:
            c.ended_matches.append(self.table)

    def _undecided(self, finished: Sequence[Result]) -> dict[int, int]:
        """By seat, the players whose bets a round has left as they were."""
        decided = {result.seat for result in finished}
        sitters = self.table.seats.items()
        return {n: one.player for n, one in sitters if one.player and one.held.total and n not in decided}

    def _in_gold(self, result: Result) -> Result:
        voucher = self._in_vouchers.pop(result.seat, 0)
        return replace(result, staked=result.staked - voucher) if voucher else result

    def _begin_unaided(self, finished: Sequence[Result]) -> None:
        """The coach's mark goes with its game, also with one that is given up before it has a result."""
        game, ended = self.game, {result.seat for result in finished}
        moved = game.turn(self.state) != game.turn(self._before.state)
        afresh = moved and game.in_round is not None and not game.in_round(self.state)
        for number, sitter in self.table.seats.items():
            if afresh or number in ended:
                self._put_sitter(number, replace(sitter, coached=False, games=sitter.games + 1))

    def _whose(self, result: Result) -> Sitter | None:
        """The result of an empty seat goes to whoever sat there last."""
        before = self._before
        if result.seat in before.seats:
            return before.seats[result.seat]
        last = before.vacated.get(result.seat, 0)
        return Sitter(last) if last in self.c.memory.players else None


def _announce(c: Change, table: Table, news: Announce) -> None:
    """The GAME channel is for games between people, and not for one player's practice with bots."""
    if sum(bool(sitter.player) for sitter in table.seats.values()) > 1 or not quotas.has_bots(table):
        text = _("{game}, table {number}: {news}", game=c.game(table).title, number=table.id, news=news.text)
        people.announce(c, text, but=table.people() if news.aside else ())


def _finishes(owned: Sequence[tuple[Sitter, Result]]) -> dict[int, Finish]:
    return {
        result.seat: Finish(sitter.player, result.outcome, result.scores[0].value if result.scores else 0)
        for sitter, result in owned
    }


def bots(table: Table) -> list[int]:
    playing = () if table.over else table.seats.items()
    return sorted(number for number, sitter in playing if sitter.bot and not sitter.left)


def _viewers(c: Change, table: Table) -> dict[int, int | None]:
    viewers: dict[int, int | None] = dict.fromkeys(table.watchers)
    if c.game(table).seating.overheard and not table.key:
        viewers |= {player.id: None for player in people.present(c, table.room) if not player.options.brief}
    # One who has stood up still hears how their bets come out. One who leaves a fight hears only of leaving.
    for number, sitter in table.seats.items():
        if sitter.left and sitter.player and (mode_of(table).in_room or c.actor == sitter.player):
            viewers[sitter.player] = number
    return viewers | table.people()


def unlink(c: Change, id: int, table: int) -> None:
    player = c.player(id)
    c.amend(
        id,
        tables=tuple(other for other in player.tables if other != table),
        watching=0 if player.watching == table else player.watching,
    )
    if player.focus_table == table:
        c.amend(id, focus_game="", focus_table=0)
