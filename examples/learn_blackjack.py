"""Learn blackjack from its rewards alone, and print how close to the best play that came.

Usage: python learn_blackjack.py [ROUNDS]     (needs gamehall[gym])
"""

import random
import sys
from collections import defaultdict

import gymnasium

env = gymnasium.make("gamehall.envs:gamehall/Blackjack-v0")
worth = defaultdict(float)  # of an action in a situation: the mean of what it has led to
tried = defaultdict(int)


def situation(seen):
    total, up, soft, pair, _cards, _hands, phase = seen
    return (total, up, soft, pair) if phase == 0 else phase


def allowed(info):
    return info["action_mask"].nonzero()[0].tolist()


def best(seen, info):
    return max(allowed(info), key=lambda action: worth[situation(seen), action])


def any_action(seen, info):
    return random.choice(allowed(info))


def learn(rounds):
    """Q-learning, which tries something at random in half of its decisions."""
    for _round in range(rounds):
        (seen, info), over = env.reset(), False
        while not over:
            action = random.choice([best, any_action])(seen, info)
            choice = situation(seen), action
            seen, reward, over, _cut_short, info = env.step(action)
            to_come = 0 if over else worth[situation(seen), best(seen, info)]
            tried[choice] += 1
            worth[choice] += (reward + to_come - worth[choice]) / tried[choice]


def judge(name, choose, rounds):
    """Regret is what a choice costs on average, so it needs far fewer rounds than luck takes to even out."""
    regret = agreed = decisions = 0
    for _round in range(rounds):
        (seen, info), over = env.reset(), False
        while not over:
            action = choose(seen, info)
            if len(allowed(info)) > 1:
                decisions, agreed = decisions + 1, agreed + (action == info["best"])
            seen, _reward, over, _cut_short, info = env.step(action)
            regret += info["regret"]
    print(f"{name} gives up {regret / rounds:.2%} of a bet a round,", end=" ")
    print(f"and agrees with the coach {agreed / decisions:.0%} of the time.")


rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 500_000
random.seed(1)
env.reset(seed=1)
judge("Random play", any_action, rounds // 20 + 1)
learn(rounds)
judge(f"After {rounds:,} rounds, the learner", best, rounds // 20 + 1)
