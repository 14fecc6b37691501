"""Gymnasium environments over the hall's own rules, with the coach's action at every step.

Gymnasium imports this package to find them: `gymnasium.make("gamehall.envs:gamehall/Blackjack-v0")`.
"""

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    error.add_note('The environments need the extra "gym": pip install "gamehall[gym]"')
    raise

# The limits on steps end an episode of refused or circling moves. Sound play stays far below them.
register("gamehall/Blackjack-v0", f"{__name__}.blackjack:Blackjack", max_episode_steps=100)
register("gamehall/Duel-v0", f"{__name__}.duel:Duel", max_episode_steps=100)
register("gamehall/Fnargh-v0", f"{__name__}.fnargh:Fnargh", max_episode_steps=1000)
register("gamehall/Spider-v0", f"{__name__}.solitaire:Spider", max_episode_steps=2000)
register("gamehall/Klondike-v0", f"{__name__}.solitaire:Klondike", max_episode_steps=2000)
