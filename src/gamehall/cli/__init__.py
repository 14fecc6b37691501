"""The `gamehall` command. Each module here imports what is heavy only when its command runs."""

import io
import os
import sys
import warnings

import typer

from gamehall.cli.admin import admin
from gamehall.cli.common import DataOption, EachOptionOnce, Mistake
from gamehall.cli.odds import odds
from gamehall.cli.play import play
from gamehall.cli.sandbox import sandbox
from gamehall.cli.serve import serve, serve_at_home
from gamehall.cli.simulate import simulate
from gamehall.hall.errors import StartError
from gamehall.kit.text import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (serve, play):
    app.command()(command)
for study in (sandbox, odds, simulate):
    app.command(cls=EachOptionOnce)(study)
app.add_typer(admin, name="admin")


@app.callback(invoke_without_command=True)
def _default(context: typer.Context, data: DataOption = None) -> None:
    """A play-money games hall. With no command it serves on this machine alone, and opens the browser."""
    if context.invoked_subcommand is None:
        serve_at_home(data)
    elif data:
        raise Mistake("Put --data after the command.")


def main() -> None:
    # numpy's threads gain nothing on tables this small, and spin when the cores are busy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # asyncssh names ciphers that are on their way out, wherever it is first imported.
    warnings.filterwarnings("ignore", module=r"asyncssh\.crypto")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(app(prog_name="gamehall", standalone_mode=False))
    except (Mistake, Refusal, StartError) as mistake:
        cause = str(mistake)
    except typer.TyperException as mistake:
        cause = mistake.format_message()
    print(" ".join(cause.split()), file=sys.stderr)
    sys.exit(2)
