"""A bounded telnet parser with no I/O. However the bytes are cut into packets, the result is the same."""

import re
from typing import NamedTuple

IAC, DONT, DO, WONT, WILL, SB, GA, ERASE_LINE, ERASE_CHARACTER, SE, END_OF_RECORD = (
    255, 254, 253, 252, 251, 250, 249, 248, 247, 240, 239,
)  # fmt: skip
CR, LF, NUL = 13, 10, 0

_SPECIAL = re.compile(rb"[\xff\r\n\x00\x08\x7f]")


class Typed(NamedTuple):
    """A line; None for one that was too long."""

    line: bytes | None


class Negotiation(NamedTuple):
    verb: int
    option: int


class Subnegotiation(NamedTuple):
    """None for data that was too long."""

    option: int
    data: bytes | None


Token = Typed | Negotiation | Subnegotiation


class _Bounded:
    """Keeps nothing once there is too much."""

    def __init__(self, most: int) -> None:
        self.most, self.data, self.overflowed = most, bytearray(), False

    def add(self, data: bytes) -> None:
        self.overflowed = self.overflowed or len(self.data) + len(data) > self.most
        if not self.overflowed:
            self.data += data

    def take(self) -> bytes | None:
        taken = None if self.overflowed else bytes(self.data)
        self.data, self.overflowed = bytearray(), False
        return taken


class Parser:
    def __init__(self, longest_line: int, longest_subnegotiation: int) -> None:
        self._line, self._sub = _Bounded(longest_line), _Bounded(longest_subnegotiation)
        self._command = 0
        """IAC, or the verb after it, while its next byte is awaited."""
        self._option: int | None = None
        """That of the subnegotiation being read."""
        self._after_cr = False

    def feed(self, data: bytes) -> list[Token]:
        tokens: list[Token] = []
        at = 0
        while at < len(data):
            if self._command:
                self._read_command(data[at], tokens)
                at += 1
                continue
            if self._option is None:
                special = _SPECIAL.search(data, at)
                end = special.start() if special else len(data)
            else:
                end = data.find(IAC, at)
                end = len(data) if end < 0 else end
            if end > at:
                self._add(data[at:end])
            if end < len(data):
                self._read_special(data[end], tokens)
            at = end + 1
        return tokens

    def _add(self, data: bytes) -> None:
        if self._option is None:
            self._line.add(data)
            self._after_cr = False
        else:
            self._sub.add(data)

    def _read_special(self, byte: int, tokens: list[Token]) -> None:
        if byte == IAC:
            self._command = IAC
            return
        if byte == CR or (byte == LF and not self._after_cr):
            tokens.append(Typed(self._line.take()))
        elif byte not in (LF, NUL):
            self._erase_character()
        self._after_cr = byte == CR

    def _erase_character(self) -> None:
        line = self._line.data
        while line and line.pop() & 0xC0 == 0x80:  # the whole of a UTF-8 sequence
            pass

    def _read_command(self, byte: int, tokens: list[Token]) -> None:
        command, self._command = self._command, 0
        if command == SB:
            self._option = byte
        elif command != IAC:
            tokens.append(Negotiation(command, byte))
        elif byte == IAC:
            self._add(b"\xff")
        else:
            # Any command ends a subnegotiation, so that a missing SE cannot swallow all that follows.
            if self._option is not None:
                data, option, self._option = self._sub.take(), self._option, None
                if byte == SE:
                    tokens.append(Subnegotiation(option, data))
            if byte in (WILL, WONT, DO, DONT, SB):
                self._command = byte
            elif byte == ERASE_CHARACTER:
                self._erase_character()
            elif byte == ERASE_LINE:
                self._line.take()


def subnegotiation(option: int, data: bytes) -> bytes:
    return bytes([IAC, SB, option]) + escape(data) + bytes([IAC, SE])


def escape(data: bytes) -> bytes:
    return data.replace(b"\xff", b"\xff\xff")
