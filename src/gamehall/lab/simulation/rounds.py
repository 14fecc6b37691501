"""One seat that plays round after round, through the same engine as anyone."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from msgspec.structs import asdict, replace

from gamehall.kit.banked.betting import Ready
from gamehall.kit.banked.felt import BankedState, BankedView, LeftUp
from gamehall.kit.engine.driver import GoldMove
from gamehall.kit.engine.funds import BOT_FUNDS
from gamehall.kit.engine.inputs import Act, Leave, advance
from gamehall.kit.events import Out, Pay, Record, Result, Stake
from gamehall.kit.game import AnyGame, Question, Step
from gamehall.kit.study.simulation import COACH, SIT_OUT
from gamehall.kit.text import Messages, Refusal
from gamehall.lab.sandbox import Sandbox
from gamehall.lab.simulation.strategies import Strategy, StrategyError, book, describe, study_of
from gamehall.lab.simulation.tally import Round

_ = Messages(__package__)

MOST_MOVES = 10_000
"""In one round. A strategy that needs more is going in circles."""
TRIAL_MOVES = 40
SEAT = 1

Scorer = Callable[[Any, Result | None], float]
Moves = Iterator[tuple[Any, object, Out]]
"""Each view, the action taken from it, and what that led to. The action of a round sat out is `SIT_OUT`."""


def table_seed(seed: str, round: int) -> str:
    """Of the table that a seat sits down at for this round; a banked one stands from round 0 on."""
    return f"{seed}/{round}"


def scorer(game: AnyGame, rules: Any) -> Scorer | None:
    """How a finished game is scored, or None if it is played for gold. Refuses one that is neither."""
    score, table = study_of(game).score, Sandbox(game, rules=asdict(rules))
    if table.seated - table.bots != {SEAT} or game.seating.kind == "arena":
        raise Refusal(_("{game} cannot be simulated: it takes more than one player.", game=game.name))
    if isinstance(table.view(), BankedView) or (game.study is None and _takes_stakes(table)):
        return None
    if score:
        return lambda view, result: score(view)
    if hasattr(table.view(), "score"):
        return lambda view, result: view.score
    return _by_result


def _takes_stakes(table: Sandbox) -> bool:
    """A plug-in does not say so, but a few of the moves that it offers show it."""
    random = Random(0)
    for _move in range(TRIAL_MOVES):
        if any(isinstance(effect, Stake) for effect in table.out):
            return True
        if offers := table.game.offers(table.view()):
            table.play(random.choice(offers).example)
    return False


def _by_result(view: Any, result: Result | None) -> float:
    """What it enters for a high score, or else 1 for a win and a half for a draw."""
    if result is None:
        return 0.0
    entered = [score.value for score in result.scores if not score.adds]
    return entered[0] if entered else {"win": 1.0, "draw": 0.5}.get(result.outcome, 0.0)


class _Table(Sandbox):
    """It opens the game and plays the bots. The simulated seat counts its own gold."""

    def answer(self, state: Any) -> Step[Any]:
        self.state, self.out, self._keeps_journal = state, [], False
        self._let_bots_play()
        return self.state, self.out

    def _move_gold(self, moves: Sequence[GoldMove]) -> None:
        pass


class _ViewNeeded(Exception):
    pass


class _OnlyThePurse:
    """A stand-in for a view. A line that can be read with it always means the same, so it is read once."""

    purse = BOT_FUNDS.purse

    def __getattr__(self, name: str) -> object:
        raise _ViewNeeded


class SimulatedSeat:
    """Its purse is the same at every move and never runs out, so that each round is like the last."""

    def __init__(self, game: AnyGame, rules: Any, strategy: Strategy, seed: str) -> None:
        self.game, self.rules, self.strategy, self.seed = game, rules, strategy, seed
        self.book = book(game)
        self._changeable: set[str] = set()
        self.round = 0
        self._sit_down()

    def play(self, numbers: range) -> list[Round]:
        if score := scorer(self.game, self.rules):
            return [self._whole_game(score) for self.round in numbers]
        if not isinstance(self.state, BankedState):
            return self._hands(numbers)
        standing = study_of(self.game).standing_bets
        rounds = self._banked_rounds(self._moves(), numbers, standing)
        if standing:
            rounds[-1] = self._leave(rounds[-1])
        return rounds

    def _sit_down(self) -> None:
        table = _Table(self.game, rules=asdict(self.rules), seed=table_seed(self.seed, self.round))
        self.state, self.chance, self.bots = table.state, table.chance, table if table.bots else None
        self.seat = replace(table.seat(SEAT), purse=BOT_FUNDS.purse)

    def _moves(self, may_give_up: bool = False) -> Moves:
        """Ask the strategy and do what it says, again and again."""
        game, look, strategy, chance = self.game, self.game.view, self.strategy, self.chance
        playing, made = self.round, 0
        known: dict[str, Act] = {}
        while True:
            view = look(self.state, self.seat)
            try:
                line: Any = strategy(view)
                if type(line) is str and line == COACH:
                    line = self.book(view)
            except (Exception, SystemExit) as error:
                raise self._fault(view, f"it raised {describe(error)}.") from error
            made += 1
            if playing != self.round:
                playing, made = self.round, 1
            elif made > MOST_MOVES:
                raise self._fault(view, f"it made {MOST_MOVES:,} moves without ending the round.")
            try:
                if type(line) is str and line in known:
                    act = known[line]
                elif may_give_up and isinstance(line, str) and not line:
                    return
                elif (act := self._read(line, view, known)).action is SIT_OUT:
                    yield view, SIT_OUT, self._sit_out(known)
                    continue
                self.state, out = advance(game, self.state, act, chance)
                if self.bots:
                    self.state, answered = self.bots.answer(self.state)
                    out = [*out, *answered]
            except Refusal as refusal:
                raise self._fault(view, f'"{line}" was refused. {refusal}') from None
            yield view, act.action, out

    def _sit_out(self, known: dict[str, Act]) -> Out:
        """The cards go on: someone who plays by the book has the seat for a round, with gold of their own."""
        if not isinstance(state := self.state, BankedState):
            return []
        own, dealt = state.felt.places, False
        while not (dealt and state.felt.open):
            line = self.book(view := self.game.view(state, self.seat))
            act = known.get(line) or self._read(line, view, known)
            state, _out = advance(self.game, state, act, self.chance)
            dealt = dealt or type(act.action) is Ready
        self.state = replace(state, felt=replace(state.felt, places=own))
        return []

    def _sitting_out(self, view: Any) -> object:
        if not (isinstance(view, BankedView) and view.felt.open):
            raise self._fault(view, f'"{SIT_OUT}" is for a table that is taking bets.')
        if not (view.felt.places[0].bets and isinstance(self.state, BankedState)):
            return SIT_OUT
        if study_of(self.game).standing_bets:
            return Ready()
        raise self._fault(view, f'"{SIT_OUT}" came with a bet on the table.')

    def _read(self, line: object, view: Any, known: dict[str, Act]) -> Act:
        """It adds to `known` a line that always means the same."""
        if not (line and isinstance(line, str)):
            raise self._fault(view, f"it returned {line!r}, which is not a command.")
        if line == SIT_OUT:
            return Act(self.seat, self._sitting_out(view))
        action = self.game.parse(line, view)
        if isinstance(action, Question):
            raise self._fault(view, f'"{line}" is a question, not a move.')
        if isinstance(view, BankedView) and line not in self._changeable:
            try:
                known[line] = Act(self.seat, self.game.parse(line, _OnlyThePurse()))
            except _ViewNeeded:
                self._changeable.add(line)
        return Act(self.seat, action)

    def _fault(self, view: Any, cause: str) -> StrategyError:
        return StrategyError(self.round, view, cause)

    def _banked_rounds(self, moves: Moves, numbers: range, standing: bool) -> list[Round]:
        """First stakes are what lay on the felt when bets closed, less any that are left undecided."""
        rounds: list[Round] = []
        self.round, counting = numbers.start, study_of(self.game).counting
        closing = None  # The view from which the round was begun.
        for view, action, out in moves:
            if type(action) is Ready or action is SIT_OUT:
                closing = view
            if closing is None or not self.state.felt.open:
                continue
            (before,), (after,) = closing.felt.places, self.state.felt.places
            gain, stake = after.net - before.net, 0
            for chips in before.bets:
                stake += chips.amount
            if standing:
                for chips in after.bets:
                    stake -= chips.amount
                for event in out:
                    if type(event) is LeftUp:
                        stake += event.chips.amount
            rounds.append(Round(gain, stake, gain > 0, counting.true_count(closing) if counting else 0))
            closing, self.round = None, self.round + 1
            if self.round == numbers.stop:
                break
        return rounds

    def _leave(self, last: Round) -> Round:
        """The dealer plays out the bets that cannot come down. To drop them would flatter the strategy."""
        _state, out = advance(self.game, self.state, Leave(self.seat), self.chance)
        pays = [effect for effect in out if isinstance(effect, Pay)]
        gain = last.gain + sum(pay.amount - pay.stake for pay in pays)
        return Round(gain, last.stake + sum(pay.stake for pay in pays), gain > 0)

    def _hands(self, numbers: range) -> list[Round]:
        """At a table that deals as soon as it has a stake."""
        rounds, moves = [], self._moves()
        for self.round in numbers:
            if self.game.over(self.state):
                self._sit_down()
                moves = self._moves()
            rounds.append(self._hand(moves))
        return rounds

    def _hand(self, moves: Moves) -> Round:
        stake = 0
        while True:
            _view, action, out = next(moves)
            if action is SIT_OUT:
                return Round(0, 0, False)
            for effect in out:
                if type(effect) is Stake and effect.seat == SEAT:
                    stake = stake or effect.amount
                elif type(effect) is Result and effect.seat == SEAT:
                    stake = stake or effect.staked
                    return Round(effect.paid - effect.staked, stake, effect.paid > effect.staked)

    def _whole_game(self, score: Scorer) -> Round:
        self._sit_down()
        result = None
        for _view, _action, out in self._moves(may_give_up=True):
            for effect in out:
                if isinstance(effect, Record) and effect.seat == SEAT:
                    self.seat = replace(self.seat, record=effect.record)
                elif isinstance(effect, Result) and effect.seat == SEAT:
                    result = effect
            if result or self.game.over(self.state):
                break
        won = result is not None and result.outcome == "win"
        return Round(score(self.game.view(self.state, self.seat), result), 1, won)
