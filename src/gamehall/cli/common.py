"""Arguments and errors that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from gamehall import games
from gamehall.kit.commands import nearest
from gamehall.kit.game import AnyGame

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {' '.join(games.NAMES)}.")]
RuleOptions = Annotated[list[str] | None, typer.Option("--rule", metavar="NAME=VALUE", help="Change a rule.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]
DataOption = Annotated[Path | None, typer.Option("--data", metavar="DIR", help="The hall's data folder.")]


class Mistake(Exception):
    """A wrong call: it is printed as one line, and the exit code is 2."""


def find_game(name: str) -> AnyGame:
    if name.lower() in games.NAMES:
        return games.load(name.lower())
    if near := nearest(name.lower(), games.NAMES):
        raise Mistake(f'There is no game "{name}"; did you mean "{near}"?')
    raise Mistake(f'There is no game "{name}"; the games are {", ".join(games.NAMES)}.')


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return (given or user_data_path("gamehall", appauthor=False)).expanduser()
