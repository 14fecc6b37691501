"""Asking on the GAME channel for someone to fight, and how often that may be done."""

from gamehall.kit.commands import read_number
from gamehall.kit.lobby import Desk
from gamehall.kit.phrases import Duration
from gamehall.kit.text import Messages, Phrase, Refusal, Unreadable

_ = Messages(__package__)

TOP_LEVEL = 241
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


def request(desk: Desk, game: str, wish: Phrase) -> None:
    """Announce a wish. Until the next may be made, `requester` names who made it."""
    own, anyone = f"{game}-request:{desk.me.id}", f"{game}-request"
    mine, last = desk.note(own), desk.note(anyone)
    wait = Duration(max(note[1] if note else 0 for note in (mine, last)))
    if mine:
        raise Refusal(_("You made a request not long ago. Wait {time}.", time=wait))
    if last:
        raise Refusal(_("Someone has just made a request. Wait {time}.", time=wait))
    desk.keep_note(own, "", desk.seconds("own_request"))
    desk.keep_note(anyone, desk.me.name, desk.seconds("request"))
    desk.announce(wish)
    desk.reply(_("Your request has gone out on the GAME channel."))


def requester(desk: Desk, game: str) -> str:
    note = desk.note(f"{game}-request")
    return note[0] if note else ""


def explain() -> Phrase:
    return _(
        "Requests are rationed: as a rule one in the whole hall every {hall}, and one from each player "
        "every {own}.",
        hall=Duration(CLOCKS["request"]),
        own=Duration(CLOCKS["own_request"]),
    )
