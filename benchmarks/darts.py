"""The bots against best play and against each other, and how quickly the coach answers.

Usage: python -m benchmarks.darts [GAMES]
"""

import os
import sys
from itertools import pairwise
from statistics import fmean, median, stdev
from time import process_time

# Before numpy loads, so that CPU time is that of one core.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from gamehall.games.darts.game import DARTS
from gamehall.games.darts.odds import study
from gamehall.games.darts.rules import BOT_SIGMAS, BOTS
from gamehall.games.darts.scoring import Rules
from gamehall.games.darts.state import Skill, State
from gamehall.kit.chance import Chance
from gamehall.kit.game import Seat

GAMES = {"house 501": Rules(), "standard 501": Rules(finish="standard"), "cricket": Rules(game="cricket")}


def begin(rules: Rules, seats: list[Seat], chance: Chance) -> State:
    state = DARTS.start(rules, chance)
    for seat in seats:
        state, _out = DARTS.join(state, seat, chance)
    return DARTS.act(state, seats[0], "begin", chance)[0]


def play(rules: Rules, levels: list[int], chance: Chance) -> tuple[int | None, int]:
    """The winning seat of a game between bots, and the darts thrown or lost to busts."""
    seats = [Seat(number, bot=level) for number, level in enumerate(levels, 1)]
    state, darts = begin(rules, seats, chance), 0
    while state.current:
        seat = seats[state.current - 1]
        view = DARTS.view(state, seat)
        state, _out = DARTS.act(
            state, seat, DARTS.parse(DARTS.bot.play(view, seat.bot, chance), view), chance
        )
        darts += view.in_hand if state.players[seat.number - 1].bust else 1
    return state.winner, darts


def answer_times(rules: Rules, skill: Skill, chance: Chance) -> list[float]:
    seat, times = Seat(1, record=skill), []
    state = begin(rules, [seat], chance)
    while state.current:
        view, began = DARTS.view(state, seat), process_time()
        line = study.advise(view).line
        times.append(process_time() - began)
        state, _out = DARTS.act(state, seat, DARTS.parse(line, view), chance)
    return times


def main(games: int) -> None:
    chance = Chance(1)
    for name, rules in GAMES.items():
        print(name)
        for bot, level in BOTS.items():
            darts = [play(rules, [level], chance)[1] for _game in range(games)]
            best = study.report(rules, {"sigma": str(BOT_SIGMAS[level])}).data["darts_to_win"]
            print(
                f"  {bot}: {fmean(darts):.1f} ± {stdev(darts) / games**0.5:.1f} darts; best play {best:.1f}"
            )
        for weaker, stronger in pairwise(BOTS):
            wins = sum(play(rules, [BOTS[weaker], BOTS[stronger]], chance)[0] == 2 for _game in range(games))
            print(f"  {stronger} beats {weaker} in {wins / games:.1%}")
        for sigma, skill in ((30, Skill(0)), (12, Skill(10**6))):
            first, *later = answer_times(rules, skill, chance)
            print(f"  coach at {sigma} mm: first {first * 1000:.0f} ms, then {median(later) * 1000:.1f} ms")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
