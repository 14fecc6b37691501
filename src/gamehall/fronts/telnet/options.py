"""What has been agreed with one telnet client, and the bytes that agree it. No I/O."""

import re
import zlib
from collections.abc import Callable, Mapping

from gamehall.fronts.telnet.parser import (
    CHARSET,
    DO,
    DONT,
    END_OF_RECORD,
    GA,
    IAC,
    NAWS,
    TTYPE,
    WILL,
    WONT,
    escape,
    subnegotiation,
)

ECHO, EOR, MSSP, MCCP2, GMCP = 1, 25, 70, 86, 201

OURS = (GMCP, MCCP2, MSSP, EOR, CHARSET)
THEIRS = (NAWS, TTYPE)
OPENING = b"".join(
    [*(bytes([IAC, WILL, ours]) for ours in OURS), *(bytes([IAC, DO, theirs]) for theirs in THEIRS)]
)

_IS, _SEND = b"\x00", b"\x01"
_REQUEST, _ACCEPTED, _REJECTED = b"\x01", b"\x02", b"\x03"
_MSSP_VAR, _MSSP_VAL = b"\x01", b"\x02"
_MTTS_ANSI, _MTTS_UTF8, _MTTS_SCREEN_READER = 1, 4, 64
_CHARSETS = {b"UTF-8": "utf-8", b"ISO-8859-1": "latin-1", b"US-ASCII": "ascii"}
_IN_ASCII = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"})
TTYPE_ROUNDS = 3
"""MTTS: the client's name, its terminal, then its abilities."""


class Options:
    def __init__(self, status: Callable[[], Mapping[str, object]]) -> None:
        self._status = status
        self._out: list[bytes] = [OPENING]
        self._offered = {*OURS}
        self._asked = {*THEIRS}
        self.on: set[int] = set()
        """Our options that the client has agreed to."""
        self._theirs: set[int] = set()
        self._compressor: zlib._Compress | None = None
        self._terminals: list[bytes] = []
        self._hiding = self._negotiates = False
        self.encoding = "utf-8"
        self.abilities: dict[str, object] = {}
        """Fields of the client's `Voice`, as far as it has told."""

    def send(self, data: bytes) -> None:
        self._out.append(self._compressor.compress(data) if self._compressor else data)

    def send_text(self, text: str) -> None:
        text = text.translate(_IN_ASCII) if self.encoding == "ascii" else text
        self.send(escape(text.encode(self.encoding, "replace")))

    def take(self) -> bytes:
        """All that is to be written now."""
        if self._compressor and self._out:
            self._out.append(self._compressor.flush(zlib.Z_SYNC_FLUSH))
        data, self._out = b"".join(self._out), []
        return data

    def decode(self, line: bytes) -> str:
        """UTF-8 where it is, else what a Windows client would have meant."""
        try:
            return line.decode("latin-1" if self.encoding == "latin-1" else "utf-8")
        except UnicodeDecodeError:
            return line.decode("cp1252", "replace")

    def end_prompt(self) -> None:
        """A client that has never negotiated, such as `nc`, would only show the mark as rubbish."""
        if self._negotiates:
            self.send(bytes([IAC, END_OF_RECORD if EOR in self.on else GA]))

    def hide_input(self, hidden: bool) -> None:
        if hidden != self._hiding:
            self._hiding = hidden
            self.send(bytes([IAC, WILL if hidden else WONT, ECHO]))
            if not hidden:
                self.send(b"\r\n")  # the client did not echo the end of that line either

    def stop_compressing(self) -> None:
        if self._compressor:
            self._out.append(self._compressor.flush())
            self._compressor = None

    def negotiate(self, verb: int, option: int) -> None:
        """Only a request that changes something is answered, so no two ends can loop (RFC 854)."""
        self._negotiates = True
        ours = verb in (DO, DONT)
        if ours and option == ECHO and (self._hiding or verb == DONT):
            return
        wanted, on, pending = (
            verb in (DO, WILL),
            self.on if ours else self._theirs,
            self._offered if ours else self._asked,
        )
        answers, yes, no = option not in pending, WILL if ours else DO, WONT if ours else DONT
        pending.discard(option)
        if wanted == (option in on):
            return
        agreed = wanted and option in (OURS if ours else (*THEIRS, CHARSET))
        if option == MCCP2 and ours and not agreed:
            self.stop_compressing()
        if answers:
            self.send(bytes([IAC, yes if agreed else no, option]))
        if agreed:
            on.add(option)
            self._begin(option, ours)
        else:
            on.discard(option)

    def _begin(self, option: int, ours: bool) -> None:
        if option == MCCP2:
            self.send(subnegotiation(MCCP2, b""))
            # A small window: 32 KB for each connection rather than 256, at little cost on short lines.
            self._compressor = zlib.compressobj(6, zlib.DEFLATED, 12, 5)
        elif option == MSSP:
            pairs = [
                _MSSP_VAR + name.encode() + _MSSP_VAL + str(value).encode()
                for name, value in self._status().items()
            ]
            self.send(subnegotiation(MSSP, b"".join(pairs)))
        elif option == CHARSET and ours:
            self.send(subnegotiation(CHARSET, _REQUEST + b"".join(b";" + name for name in _CHARSETS)))
        elif option == TTYPE:
            self._terminals = []
            self.send(subnegotiation(TTYPE, _SEND))

    def subnegotiate(self, option: int, data: bytes) -> None:
        if option == NAWS and len(data) == 4:
            width = int.from_bytes(data[:2])
            self.abilities["width"] = max(20, width) if width else 80
        elif option == TTYPE and data[:1] == _IS and len(self._terminals) < TTYPE_ROUNDS:
            self._read_terminal(data[1:].upper())
        elif option == CHARSET and data[:1] == _ACCEPTED:
            self._use(data[1:])
        elif option == CHARSET and data[:1] == _REQUEST:
            listed = re.sub(rb"^\[TTABLE ?\].", b"", data[1:], flags=re.DOTALL)
            names = {name.upper(): name for name in listed[1:].split(listed[:1] or b";")}
            chosen = next((names[name] for name in _CHARSETS if name in names), None)
            self.send(subnegotiation(CHARSET, _ACCEPTED + chosen if chosen else _REJECTED))
            self._use(chosen or b"")

    def _use(self, charset: bytes) -> None:
        if encoding := _CHARSETS.get(charset.strip().upper()):
            self.encoding = encoding
            self.abilities["unicode"] = encoding == "utf-8"

    def _read_terminal(self, name: bytes) -> None:
        repeated = name in self._terminals
        self._terminals.append(name)
        if bits := re.fullmatch(rb"MTTS (\d{1,9})", name):
            flags = int(bits[1])
            self.abilities["color"] = bool(flags & _MTTS_ANSI)
            if flags & _MTTS_UTF8:
                self._use(b"UTF-8")
            elif "unicode" not in self.abilities:  # a charset that was agreed says more than this bit
                self._use(b"US-ASCII")
            if flags & _MTTS_SCREEN_READER:
                self.abilities["spoken"] = True
            return
        self.abilities["color"] = name not in (b"DUMB", b"UNKNOWN", b"")
        if not repeated and len(self._terminals) < TTYPE_ROUNDS:
            self.send(subnegotiation(TTYPE, _SEND))
