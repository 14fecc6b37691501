"""Each game played by ear from a fixed seed, and all that a screen reader would speak of it."""

import re

from gamehall.fronts.as_text import screens
from gamehall.games.ctf.cues import cue
from gamehall.kit.text import Voice
from gamehall.kit.words.reader import Reader
from tests.support.gathering import Gathering

STEPS = 40
ROLLS = 30
FLAG_GAME_SECONDS = 180


def spoken(player, since=0):
    """As a terminal gets it, prompts included."""
    return "".join(text + prompt for update in player.updates[since:] for text, prompt in shown(update))


def shown(update):
    return [(text, last.prompt) for text, last in screens([update], "\n")]


def count(text):
    return len(re.findall(r"\w\S*", text))


def rakshasa(hall, player):
    """Takes the first hint, and hears the whole board after each deal."""
    player.do("play spider", "setsuits 1", "newgame 7")
    for _step in range(STEPS):
        player.do("hint")
        if not player.send("move 1"):
            player.do("deal", "view")


def craps(hall, player):
    """The pass line with odds, the 6 and 8 placed, and the field on each come-out."""
    player.do("play craps")
    for _roll in range(ROLLS):
        now = player.view
        wanted = {"odds": 10, "place 6": 12, "place 8": 12} if now.point else {"pass": 10, "field": 5}
        lying = {chips.spot for chips in now.felt.at(now.seat).bets}
        player.do(*(f"bet {spot} {gold}" for spot, gold in wanted.items() if spot not in lying), "roll")


def flag_game(hall, player):
    """Four against four, doing as `hint` would say whenever no order is waiting."""
    player.do("ctf start red players=4 captures=12 bots=fair")
    for _second in range(FLAG_GAME_SECONDS):
        now = player.view
        me, line = now.scene.me, cue(now, Reader(Voice(), now.seat, {})).line
        if line and not (me.orders or me.doing or (me.goal and line.startswith("go"))):
            player.send(line)
        hall.advance(1)


SCRIPTS = {"spider": rakshasa, "craps": craps, "ctf": flag_game}


def listen(hall, name):
    """The player, and what they heard from sitting down on."""
    if name in SCRIPTS:
        player = hall.player("Ann", spoken=True)
        since = len(player.updates)
        SCRIPTS[name](hall, player)
    else:
        gathering = Gathering(hall, name, spoken=True)
        player, since = gathering.first, 1
        for _step in range(STEPS):
            gathering.step()
    return player, spoken(player, since)
