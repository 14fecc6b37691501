"""A bounded telnet parser with no I/O. A malformed negotiation never costs the line that is typed next."""

import re
from typing import NamedTuple

IAC, DONT, DO, WONT, WILL, SB, GA, ERASE_LINE, ERASE_CHARACTER, SE, END_OF_RECORD = (
    255, 254, 253, 252, 251, 250, 249, 248, 247, 240, 239,
)  # fmt: skip
CR, LF, NUL, CTRL_U = 13, 10, 0, 21
TTYPE, NAWS, CHARSET = 24, 31, 42
WINDOW_SIZE_BYTES = 4

_SPECIAL = re.compile(rb"[\xff\r\n\x00\x08\x15\x7f]")
_IAC = re.compile(rb"\xff")
_IAC_OR_LINE_END = re.compile(rb"[\xff\r\n]")
_PLAIN_LINES = re.compile(rb"(?:[^\x00-\x1f\xff]|[\x08\t\x15])+[\r\n][^\xff]*(?<=[\r\n\x00])|\r[\n\x00]")
_TYPED_AT_ONCE = 512
"""Bytes. A longer packet is rather the next piece of a long subnegotiation."""
_LOWEST_COMMAND = 236
_MAYBE_IAC = -1
"""Where a 255 may have been data or the start of a command, and only the next byte can tell."""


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

    def mark(self) -> tuple[int, bool]:
        return len(self.data), self.overflowed

    def go_back(self, mark: tuple[int, bool]) -> None:
        length, self.overflowed = mark
        del self.data[length:]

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
        self._line_end = 0
        """CR or LF, if it has just ended a line. Then the other is part of the same ending."""
        self._typed_before: tuple[int, bool] | None = None
        """The line's mark when a subnegotiation was taken to be over, in case its SE is yet to come."""

    def receive(self, packet: bytes) -> list[Token]:
        """As `feed`, but a packet of plain lines is typing, even if a negotiation was left unfinished."""
        unfinished = self._command or self._option is not None
        may_be_typing = unfinished and len(packet) <= _TYPED_AT_ONCE
        if may_be_typing and _PLAIN_LINES.fullmatch(packet) and not self._goes_on_with(packet[0]):
            self._command, self._option = 0, None
            self._sub.take()
        return self.feed(packet)

    def _goes_on_with(self, byte: int) -> bool:
        """Whether the byte fits the command that is under way. No option that we know is a small letter."""
        if self._command in (WILL, WONT, DO, DONT):
            return not bytes([byte]).islower()
        return self._command in (IAC, _MAYBE_IAC) and byte >= _LOWEST_COMMAND

    def feed(self, data: bytes) -> list[Token]:
        """However the bytes are cut up, the result is the same."""
        tokens: list[Token] = []
        at = 0
        while at < len(data):
            if self._command:
                at += self._read_command(data[at], tokens)
            elif self._option == NAWS and data[at] != IAC:
                self._add_to_size(data[at], tokens)
                at += 1
            else:
                at = self._read_text(data, at, tokens)
        return tokens

    def _read_text(self, data: bytes, at: int, tokens: list[Token]) -> int:
        """Up to and with the next byte that means something. Returns where the rest begins."""
        names = self._option in (TTYPE, CHARSET)
        special = (_SPECIAL if self._option is None else _IAC_OR_LINE_END if names else _IAC).search(data, at)
        end = special.start() if special else len(data)
        if end > at:
            self._add(data[at:end])
        if special:
            self._read_special(data[end], tokens)
        return end + 1

    def _add(self, data: bytes) -> None:
        if self._option is None:
            self._line.add(data)
            self._line_end = 0
        else:
            self._sub.add(data)

    def _add_to_size(self, byte: int, tokens: list[Token]) -> None:
        """A window size is counted out, since some clients do not double a 255 in it."""
        self._sub.add(bytes([byte]))
        if len(self._sub.data) == WINDOW_SIZE_BYTES:
            tokens.append(self._end_subnegotiation(NAWS))
            self._command = _MAYBE_IAC

    def _end_subnegotiation(self, option: int) -> Subnegotiation:
        self._option, self._typed_before = None, self._line.mark()
        return Subnegotiation(option, self._sub.take())

    def _read_special(self, byte: int, tokens: list[Token]) -> None:
        if byte == IAC:
            self._command = IAC
            return
        if self._option is not None:
            self._end_subnegotiation(self._option)  # no name of a terminal or a charset has a line end in it
        ended, self._line_end = self._line_end, 0
        if byte in (CR, LF) and ended in (0, byte):
            tokens.append(Typed(self._line.take()))
            self._line_end, self._typed_before = byte, None
        elif byte == CTRL_U:
            self._line.take()
        elif byte not in (CR, LF, NUL):
            self._erase_character()

    def _erase_character(self) -> None:
        line = self._line.data
        while line and line.pop() & 0xC0 == 0x80:  # the whole of a UTF-8 sequence
            pass

    def _read_command(self, byte: int, tokens: list[Token]) -> bool:
        """False if the byte is no part of the command, and is still to be read."""
        command, self._command = self._command, 0
        if command == IAC or (command == _MAYBE_IAC and byte != IAC):
            return self._read_after_iac(byte, tokens)
        if command in (WILL, WONT, DO, DONT):
            tokens.append(Negotiation(command, byte))
        if byte == IAC:
            self._command = IAC if command == _MAYBE_IAC else _MAYBE_IAC
        elif command == SB:
            self._option = byte
        return True

    def _read_after_iac(self, byte: int, tokens: list[Token]) -> bool:
        is_command = byte >= _LOWEST_COMMAND
        if self._option == NAWS and (byte == IAC or not is_command):
            self._add_to_size(IAC, tokens)
            return byte == IAC
        if byte == IAC:
            self._add(b"\xff")
            return True
        if self._option is not None:
            # Anything else ends a subnegotiation, so that a missing SE cannot swallow all that follows.
            ended = self._end_subnegotiation(self._option)
            tokens += [ended] if byte == SE else []
        if byte == SE and self._typed_before is not None:
            self._line.go_back(self._typed_before)
            self._typed_before = None
        elif byte in (WILL, WONT, DO, DONT, SB):
            self._command = byte
        elif byte == ERASE_CHARACTER:
            self._erase_character()
        elif byte == ERASE_LINE:
            self._line.take()
        return is_command


def subnegotiation(option: int, data: bytes) -> bytes:
    return bytes([IAC, SB, option]) + escape(data) + bytes([IAC, SE])


def escape(data: bytes) -> bytes:
    return data.replace(b"\xff", b"\xff\xff")
