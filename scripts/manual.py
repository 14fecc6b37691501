"""Write the manual's pages on the games and the commands, from the source that `help` reads.

Usage: .venv/bin/python scripts/manual.py
"""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from gamehall import games
from gamehall.hall.commands.help import commands_of
from gamehall.hall.commands.host import immortals
from gamehall.hall.commands.listing import GROUPS
from gamehall.hall.settings import defaults
from gamehall.kit.commands import Command
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Picture, Voice
from gamehall.kit.words.options import takes

DOCS = Path(__file__).resolve().parent.parent / "docs"
NOTE = "`scripts/manual.py` writes this page from the source that `help` reads."

say = Voice().say


def table(heads: Iterable[str], rows: Iterable[Iterable[str]]) -> Iterator[str]:
    for number, row in enumerate([heads, *rows]):
        cells = [cell.replace("|", r"\|") for cell in row]
        yield f"| {' | '.join(cells)} |"
        if not number:
            yield "|---" * len(cells) + "|"
    yield ""


def command_table(commands: Iterable[Command[Any]]) -> Iterator[str]:
    rows = [
        (", ".join(f"`{typed}`" for typed in (command.usage, *command.aliases)), say(command.summary))
        for command in commands
    ]
    return table(("command", "does"), rows)


def game_section(game: AnyGame) -> Iterator[str]:
    yield from (f"## {say(game.title)}", "", f"`play {game.name}`. {say(game.blurb)}", "")
    for line in game.manual(game.rules()):
        yield from (f"    {line}" if isinstance(line, Picture) else say(line), "")
    yield from command_table(commands_of(game))
    settings = [
        (f"`{name}`", f"`{json.dumps(default)}`", "seconds" if ".clocks." in name else say(takes(kind)))
        for name, (kind, default) in defaults([game.name]).items()
        if name.startswith(f"{game.name}.")
    ]
    if settings:
        yield from table(("setting", "default", "takes"), settings)


def games_page() -> Iterator[str]:
    every = [games.load(name) for name in games.NAMES]
    yield from ("# The games", "", NOTE, "")
    yield "These are a new hall's rules. Each setting can go in the [settings file](hosting.md#settings)."
    yield "Without the game's name, a rule's setting also serves `--rule` and `play GAME private`."
    yield ""
    yield " · ".join(f"[{say(g.title)}](#{say(g.title).lower().replace(' ', '-')})" for g in every)
    yield ""
    for game in every:
        yield from game_section(game)


def commands_page() -> Iterator[str]:
    yield from ("# The hall's commands", "", f"{NOTE} Each game's own are under [the games](games.md).", "")
    for title, commands in [*GROUPS, ("Immortals", immortals.COMMANDS)]:
        yield from (f"## {say(title)}", "", *command_table(commands))


def pages() -> dict[Path, str]:
    return {DOCS / "games.md": "\n".join(games_page()), DOCS / "commands.md": "\n".join(commands_page())}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
