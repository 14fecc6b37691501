"""What the environments share. An action is the number of a line, and goes through the engine as any does."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np
from gymnasium import Env
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.spaces import Discrete

from gamehall import games
from gamehall.kit.chance import Chance
from gamehall.kit.engine.funds import BOT_FUNDS
from gamehall.kit.engine.inputs import Act, Join, advance, begin
from gamehall.kit.game import Seat
from gamehall.kit.text import Voice
from gamehall.kit.words.options import amend
from gamehall.kit.words.reader import Reader

Observation = TypeVar("Observation")
V = TypeVar("V")
Whole = int | np.int64

SEAT = Seat(1, "Seat1", purse=BOT_FUNDS.purse)
"""Its purse never runs out, so that every episode is like the last."""
NO_ACTION = -1


class GameEnv(Env[Observation, Whole], ABC, Generic[Observation, V]):
    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 (Gymnasium declares it so)

    name: ClassVar[str]
    lines: ClassVar[tuple[str, ...]]
    """What a player would type for each action."""
    view: V
    """All that the player may know, of which the observation is a digest."""
    _exact = True
    """Whether `_weigh` gives true expectations, and so a regret."""

    def __init__(
        self,
        rules: Mapping[str, object] | None = None,
        refusal_reward: float = -1.0,
        render_mode: str | None = None,
    ) -> None:
        self._game = games.load(self.name)
        self._rules = amend(self._game.rules(), rules or {})
        self._numbers = {line: number for number, line in enumerate(self.lines)}
        self._actions: dict[str, object] = {}
        self._refusal_reward, self.render_mode = refusal_reward, render_mode
        self.action_space = Discrete(len(self.lines))
        self._state: Any = None
        self._worths: Mapping[str, float] = {}
        self._rewarded = 0.0

    @abstractmethod
    def _deal(self) -> None:
        """Play up to an episode's first decision."""

    @abstractmethod
    def _observe(self) -> Observation: ...

    @abstractmethod
    def _weigh(self) -> Mapping[str, float]:
        """Each line that is allowed, with what it is worth. The coach plays the first of the highest."""

    @abstractmethod
    def _gain(self) -> float:
        """The rewards of the episode so far."""

    @abstractmethod
    def _is_over(self) -> bool: ...

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed deals what it deals in a `Sandbox`. The option `stack` names the next cards or dice."""
        super().reset(seed=seed)
        if seed is not None or self._state is None:
            self._chance = Chance(int(self.np_random.integers(2**63)) if seed is None else seed)
            self._state = None
        self._chance.stack.clear()
        self._chance.stack.extend((options or {}).get("stack", "").split())
        self._deal()
        self._rewarded, self._worths = 0.0, self._weigh()
        return self._observe(), self._info()

    def step(self, action: Whole) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        worths = self._worths
        if not worths:
            raise ResetNeeded("No episode is being played: call reset().")
        if not 0 <= action < len(self.lines):
            raise InvalidAction(f"The actions are 0 to {len(self.lines) - 1}, not {action}.")
        line = self.lines[action]
        if line not in worths:
            return self._observe(), self._refusal_reward, False, False, self._info() | {"refused": True}
        self._play(line)
        gain, over = self._gain(), self._is_over()
        reward, self._rewarded = gain - self._rewarded, gain
        self._worths = {} if over else self._weigh()
        info = self._info()
        if self._exact:
            info["regret"] = max(worths.values()) - worths[line]
        return self._observe(), reward, over, False, info

    def render(self) -> Any:
        if self.render_mode != "ansi":
            return None
        reader = Reader(Voice(), SEAT.number, {SEAT.number: SEAT.name})
        return "\n".join(map(reader.voice.say, self._game.describe(self.view, reader)))

    def _info(self) -> dict[str, Any]:
        worths, mask = self._worths, np.zeros(len(self.lines), np.int8)
        for line in worths:
            mask[self._numbers[line]] = 1
        best = self._numbers[max(worths, key=worths.__getitem__)] if worths else NO_ACTION
        return {"action_mask": mask, "best": best}

    def _sit_down(self) -> None:
        empty = begin(self._game, self._rules, self._chance)
        self._state, _out = advance(self._game, empty, Join(SEAT), self._chance)
        self.view = self._game.view(self._state, SEAT)

    def _play(self, line: str) -> None:
        """At these games a line always stands for the same action, so it is read once."""
        if line not in self._actions:
            self._actions[line] = self._game.parse(line, self.view)
        self._state, _out = advance(self._game, self._state, Act(SEAT, self._actions[line]), self._chance)
        self.view = self._game.view(self._state, SEAT)
