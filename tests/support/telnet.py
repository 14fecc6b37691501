import re
import socket

_COMMANDS = re.compile(rb"\xff\xfa.*?\xff\xf0|\xff[\xfb-\xfe].|\xff[\xef-\xf9]", re.DOTALL)


class Telnet:
    """A client as plain as `nc`. `raw` is every byte that it has been sent."""

    def __init__(self, port, greeted=True):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=30)
        self.raw, self._read = b"", 0
        self.greeting = self.until("Name> ") if greeted else ""

    def send(self, data):
        self.socket.sendall(data if isinstance(data, bytes) else f"{data}\r\n".encode())

    def _more(self, awaited):
        try:
            data = self.socket.recv(65536)
        except TimeoutError:
            data = b""
        if not data:
            raise ConnectionError(f"{awaited!r} never came; the last bytes were {self.raw[-600:]!r}")
        self.raw += data

    def until(self, pattern):
        """The unread text up to the end of a regular expression's first match."""
        while True:
            text = _COMMANDS.sub(b"", self.raw).decode(errors="replace")[self._read :]
            if found := re.search(pattern, text, re.DOTALL):
                self._read += found.end()
                return text[: found.end()]
            self._more(pattern)

    def until_raw(self, data):
        while data not in self.raw:
            self._more(data)

    def do(self, line, expecting=""):
        """Send a line, and read to the first prompt after the regular expression `expecting`."""
        self.send(line)
        return self.until(f"{expecting}.*?> ")

    def rest(self):
        """All that comes until the hall hangs up."""
        try:
            while data := self.socket.recv(65536):
                self.raw += data
        except ConnectionResetError:
            pass
        return self.until(r".*\Z")

    def close(self):
        self.socket.close()
