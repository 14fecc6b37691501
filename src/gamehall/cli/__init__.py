"""The `gamehall` command. Each module here imports what is heavy only when its command runs."""

import io
import sys

import typer

from gamehall.cli.common import Mistake
from gamehall.cli.sandbox import sandbox
from gamehall.kit.text import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(sandbox)


@app.callback()
def _default() -> None:
    """A play-money games hall."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(app(prog_name="gamehall", standalone_mode=False))
    except (Mistake, Refusal) as mistake:
        cause = str(mistake)
    except typer.TyperException as mistake:
        cause = mistake.format_message()
    print(" ".join(cause.split()), file=sys.stderr)
    sys.exit(2)
