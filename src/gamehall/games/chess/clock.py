"""A chess clock's setting, such as `5+3`: minutes for each side, and seconds added with each move."""

import re
from typing import NamedTuple

from gamehall.kit.text import Line, Messages, Unreadable
from gamehall.kit.words.phrases import Exactly

_ = Messages(__package__)

MOST_MINUTES = MOST_INCREMENT = 180
USUAL = ("3+2", "5+3", "10+5", "30+20")

_SETTING = re.compile(r"([0-9]{1,3}(?:[.,][0-9]{1,2})?)(?:[+|]([0-9]{1,3}))?")


class Control(NamedTuple):
    seconds: int
    increment: int


def read_control(typed: str) -> Control | None:
    if typed.lower() in ("", "none", "off"):
        return None
    if found := _SETTING.fullmatch(typed):
        control = Control(round(float(found[1].replace(",", ".")) * 60), int(found[2] or 0))
        if 0 < control.seconds <= MOST_MINUTES * 60 and control.increment <= MOST_INCREMENT:
            return control
    raise Unreadable(
        _(
            'A clock is like clock=5+3, up to {minutes} minutes and {seconds} seconds, not "{typed}".',
            minutes=MOST_MINUTES,
            seconds=MOST_INCREMENT,
            typed=typed[:40],
        )
    )


def in_words(control: Control) -> Line:
    time = Exactly(control.seconds)
    if control.increment:
        return _("{time} each, and {more} a move", time=time, more=Exactly(control.increment))
    return _("{time} each", time=time)
