"""Asking on the GAME channel for someone to fight, and how often that may be done."""

from typing import Any

from gamehall.kit.commands import read_number
from gamehall.kit.lobby import Desk
from gamehall.kit.text import Messages, Phrase, Refusal, Unreadable
from gamehall.kit.words.phrases import Duration

_ = Messages(__package__)

TOP_LEVEL = 241
NEAR_LEVELS = 15
CLOCKS = {"request": 3 * 60.0, "own_request": 15 * 60.0}


def read_levels(typed: str, lowest: int) -> tuple[int, int]:
    words = typed.split()
    if len(words) != 2:
        raise Unreadable(
            _("Give the lowest and the highest level, each {low} to {high}.", low=lowest, high=TOP_LEVEL)
        )
    low, high = (read_number(word, lowest, TOP_LEVEL) for word in words)
    if low > high:
        raise Refusal(_("The lowest level comes first, and {low} is more than {high}.", low=low, high=high))
    return low, high


def near_levels(level: int, lowest: int) -> tuple[int, int]:
    """The levels that a request made with one click asks for."""
    return max(lowest, level - NEAR_LEVELS), max(lowest, min(TOP_LEVEL, level + NEAR_LEVELS))


def request(desk: Desk[Any, Any], game: str, wish: Phrase) -> None:
    """Announce a wish. Until the next may be made, `requester` names who made it."""
    name = f"{game}-request"
    mine, last = desk.cooldown(name), desk.cooldown(name, shared=True)
    wait = Duration(max(waiting.seconds if waiting else 0 for waiting in (mine, last)))
    if mine:
        raise Refusal(_("You made a request not long ago. Wait {time}.", time=wait))
    if last:
        raise Refusal(_("Someone has just made a request. Wait {time}.", time=wait))
    desk.start_cooldown(name, desk.seconds("own_request"))
    desk.start_cooldown(name, desk.seconds("request"), shared=True, label=desk.me.name)
    desk.announce(wish)
    desk.reply(_("Your request has gone out on the GAME channel."))


def requester(desk: Desk[Any, Any], game: str) -> str:
    waiting = desk.cooldown(f"{game}-request", shared=True)
    return waiting.label if waiting else ""


def explain() -> Phrase:
    return _(
        "Requests are rationed: as a rule one in the whole hall every {hall}, and one from each player "
        "every {own}.",
        hall=Duration(CLOCKS["request"]),
        own=Duration(CLOCKS["own_request"]),
    )
