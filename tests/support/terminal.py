import os
import pty
import re
import select
import subprocess
import termios


class Terminal:
    """A program on a pseudo-terminal of 80 by 24."""

    def __init__(self, command):
        self.master, slave = pty.openpty()
        termios.tcsetwinsize(slave, (24, 80))
        environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "LANG": "C.UTF-8"}
        self.process = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, env=environment)
        os.close(slave)
        self.shown, self._read = "", 0

    def type(self, keys):
        os.write(self.master, keys.encode())

    def until(self, pattern):
        while not (found := re.compile(pattern, re.DOTALL).search(self.shown, self._read)):
            assert select.select([self.master], [], [], 60)[0], (
                f"{pattern!r} never came: {self.shown[-600:]!r}"
            )
            self.shown += os.read(self.master, 65536).decode(errors="replace")
        self._read = found.end()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
