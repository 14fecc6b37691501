"""How long one player waits for a bot, the odds or a command, before and while another floods the hall.

Usage: python -m benchmarks.fairness [--seconds 30]
"""

import argparse
import itertools
import os
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from urllib.request import urlopen

from tests.support.server import Server
from tests.support.telnet import Telnet

Turn = Callable[[Telnet, int], object]


def set_a_bot_thinking(player: Telnet, level: int) -> None:
    if "[TURN]" in player.do(f"chess bot {level} variant=standard", "gold"):
        player.do("e4", "gold")


def bots_move(player: Telnet, count: int) -> float:
    set_a_bot_thinking(player, 1)
    began = time.monotonic()
    player.until(r"\[TURN\].*?> ")
    waited = time.monotonic() - began
    player.do("chess resign", "resign")
    return waited


def begin_and_resign(player: Telnet, count: int) -> None:
    set_a_bot_thinking(player, 3)
    time.sleep(0.3)
    player.do("chess resign", "resign")


def odds(player: Telnet, count: int) -> float:
    began = time.monotonic()
    player.do("odds roulette", "straight")
    return time.monotonic() - began


def open_a_duel(player: Telnet, count: int) -> None:
    """Each with rules of its own, so that the coach has nothing worked out."""
    for line in ("coach on", f"play duel private instinct=0.{300 + count}", "deal", "hit", "stand", "leave"):
        player.do(line)
        time.sleep(0.06)


def balance(player: Telnet, count: int) -> float:
    began = time.monotonic()
    player.do("balance", "Purse")
    return time.monotonic() - began


def load_a_league(url: str, player: Telnet, count: int) -> None:
    """The dearest page that a player can bring about, twenty at a time."""
    if not count:
        player.do("register Flood open sesame", "registered")
        player.do("tournament create darts league bots=128", "#1")
        player.do("tournament begin", "has begun")
    with ThreadPoolExecutor(20) as tabs:
        list(tabs.map(lambda _tab: urlopen(f"{url}/tournament/1").read(), range(20)))


def measure(server: Server, wait: Callable[[Telnet, int], float], flood: Turn, seconds: float) -> str:
    waiter, flooder = server.telnet(), server.telnet()
    for player in (waiter, flooder):
        player.do("guest")
    usual = [wait(waiter, count) for count in range(6)][1:]
    until = time.monotonic() + seconds

    def keep_flooding() -> None:
        for count in itertools.takewhile(lambda _: time.monotonic() < until, itertools.count()):
            flood(flooder, count)

    flooding, waits = threading.Thread(target=keep_flooding), []
    flooding.start()
    while flooding.is_alive():
        time.sleep(1)
        waits.append(wait(waiter, len(waits)))
    return (
        f"usually {statistics.median(usual):.2f} s; in the flood {statistics.median(waits):.2f} s, "
        f"and at most {max(waits):.2f} s of {len(waits)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=30)
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GAMEHALL_CACHE"] = str(Path(folder) / "cache")
        server = Server(Path(folder) / "hall")
        try:
            server.start()
            print("a level-1 bot's move:", measure(server, bots_move, begin_and_resign, seconds))
            print("odds roulette:", measure(server, odds, open_a_duel, seconds))
            print("balance:", measure(server, balance, partial(load_a_league, server.url), seconds))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
