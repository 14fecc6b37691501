import io
import json
import sys
from dataclasses import dataclass

import pytest

from gamehall.cli import main


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def lines(self):
        assert (self.code, self.err) == (0, "")
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        (only,) = self.lines
        return only

    @property
    def mistake(self):
        """A wrong call exits 2 with one line."""
        assert (self.code, self.err.count("\n")) == (2, 1), self
        return self.err


@pytest.fixture
def run(monkeypatch, capsys):
    """Call the `gamehall` command in this process."""

    def run(*arguments, given=b""):
        given = given.encode() if isinstance(given, str) else given
        monkeypatch.setattr(sys, "argv", ["gamehall", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given)))
        with pytest.raises(SystemExit) as ended:
            main()
        return Ran(ended.value.code or 0, *capsys.readouterr())

    return run
