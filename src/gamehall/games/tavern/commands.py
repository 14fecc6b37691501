"""From a typed or spoken line to an action or an answer."""

import re
from collections.abc import Callable

from gamehall.games.tavern import words
from gamehall.games.tavern.rules import Give, Play, View
from gamehall.kit.banked.commands import read_stake
from gamehall.kit.commands import Command, plain
from gamehall.kit.text import Lines, Messages, Unreadable
from gamehall.kit.twentyone.words import solo_questions
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

HIT = ("hit", "draw", "twist")
STAY = ("stay", "stand", "stick")
CALLS: dict[str, Play] = {
    **dict.fromkeys((*HIT, "hit me"), "hit"),
    **dict.fromkeys((*STAY, "i stay", "i stand"), "stay"),
    **dict.fromkeys(("double", "double down"), "double down"),
}
COURTESIES = ("please", "dealer")

_GIFT = re.compile(r"(?:the )?dealer (?P<after>.+)|(?P<before>.+?) (?:to )?(?:the )?dealer", re.IGNORECASE)
_VOUCHER = re.compile(r"(?:a |my |the )?(?:blackjack )?voucher", re.IGNORECASE)


def _bet(rest: str, view: View) -> Give:
    if rest.lower() == "again" and view.stake:
        return Give(view.stake)
    return Give(None if _VOUCHER.fullmatch(rest) else read_stake(rest, view))


def _give(rest: str, view: View) -> Give:
    gift = _GIFT.fullmatch(" ".join(rest.split()))
    if gift is None:
        raise Unreadable(_('Say what the dealer gets: "give 100 gold dealer" or "give voucher dealer".'))
    return _bet(gift["before"] or gift["after"], view)


def _double(rest: str, view: View) -> Play | Give:
    read: Callable[[str, View], Play] = plain("double down")
    return read("" if rest.lower() == "down" else rest, view)


def _say(rest: str, view: View) -> Play:
    """Only a call by itself counts, so that "should I hit?" costs nobody a hand."""
    call = " ".join([word for word in re.findall(r"\w+|\?", rest.lower()) if word not in COURTESIES])
    if call not in CALLS:
        raise Unreadable(_('The dealer listens for "hit", "stay" and "double down".'))
    return CALLS[call]


COMMANDS: tuple[Command[Callable[[str, View], Play | Give]], ...] = (
    Command(
        "give AMOUNT gold dealer", _('Begin a hand for that gold, or with "give voucher dealer".'), _give
    ),
    Command("bet AMOUNT", _('Begin a hand at the table; "bet again" stakes the same again.'), _bet),
    Command("hit", _("Take another card."), plain("hit"), aliases=HIT[1:]),
    Command("stay", _("Take no more cards."), plain("stay"), aliases=STAY[1:]),
    Command("double down", _("On your first turn: double the stake, take one card, and stay."), _double),
    Command("say WORDS", _('Call "hit", "stay" or "double down" aloud.'), _say),
)

QUESTIONS: tuple[Command[Callable[[str, View, Reader], Lines]], ...] = (
    Command(
        "hand", _("Show your cards and the dealer's."), lambda rest, view, reader: words.hands(view, reader)
    ),
    Command("bets", _("Show the stake, and your voucher."), lambda rest, view, reader: words.stakes(view)),
    *solo_questions(words.waiting),
)
