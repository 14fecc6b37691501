"""Steps a CPU second of each environment, and of Gymnasium's own `Blackjack-v1` in the same run.

Usage: python -m benchmarks.environments
"""

from collections.abc import Callable
from statistics import median
from time import process_time
from typing import Any

import gymnasium

RUNS = 5
SECONDS = 1.0

Policy = Callable[[Any, dict[str, Any]], int]


def dealers_way(seen: tuple[int, ...], info: dict[str, Any]) -> int:
    """Hit below 17. Both blackjacks number the actions so, but ours may ask about insurance, or be over."""
    if len(seen) > 3 and seen[-1]:
        return int(info["best"])
    return int(seen[0] < 17)


def coached(seen: object, info: dict[str, Any]) -> int:
    return int(info["best"])


def rate(env: gymnasium.Env[Any, int], policy: Policy) -> float:
    """Whole episodes, their resets included."""
    steps, began = 0, process_time()
    while (spent := process_time() - began) < SECONDS:
        (seen, info), over, cut_short = env.reset(), False, False
        while not (over or cut_short):
            seen, _reward, over, cut_short, info = env.step(policy(seen, info))
            steps += 1
    return steps / spent


def main() -> None:
    entrants = {
        "Gymnasium's Blackjack-v1": (gymnasium.make("Blackjack-v1"), dealers_way),
        **{
            name: (gymnasium.make(f"gamehall.envs:gamehall/{name}-v0"), policy)
            for name, policy in {
                "Blackjack": dealers_way,
                **dict.fromkeys(("Duel", "Fnargh", "Spider", "Klondike"), coached),
            }.items()
        },
    }
    for env, policy in entrants.values():
        env.reset(seed=1)
        rate(env, policy)  # The coach's tables are worked out or loaded here.
    runs = [{name: rate(*entrant) for name, entrant in entrants.items()} for _run in range(RUNS)]
    for name in entrants:
        print(f"{name}: {median(run[name] for run in runs):,.0f} steps a CPU second")
    ratios = sorted(run["Blackjack"] / run["Gymnasium's Blackjack-v1"] for run in runs)
    print(f"Blackjack to Blackjack-v1: {median(ratios):.2f} (from {ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    main()
