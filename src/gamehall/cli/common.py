"""Arguments and errors that several commands share."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from gamehall import games
from gamehall.kit.words.options import read_pairs, twice

if TYPE_CHECKING:
    from gamehall.hall.settings import Settings

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help=f"A plug-in's, or one of: {' '.join(games.BUILT_IN)}.")
]
RuleOptions = Annotated[list[str] | None, typer.Option("--rule", metavar="NAME=VALUE", help="Change a rule.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]
DataOption = Annotated[Path | None, typer.Option("--data", metavar="DIR", help="The hall's data folder.")]
ConfigOption = Annotated[Path | None, typer.Option("--config", metavar="FILE", help="The settings file.")]
SetOptions = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Change a setting.")
]


class Mistake(Exception):
    """A wrong call: it is printed as one line, and the exit code is 2."""


class EachOptionOnce(TyperCommand):
    """Typer would keep only the last value of an option that is given twice, and say nothing."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _values, _rest, given = self.make_parser(ctx).parse_args(list(args))
        for option in given:
            if given.count(option) > 1 and not (option.multiple or getattr(option, "is_flag", False)):
                raise twice(option.opts[0])
        return super().parse_args(ctx, args)


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return (given or user_data_path("gamehall", appauthor=False)).expanduser()


def settings_from(folder: Path, config: Path | None, pairs: list[str] | None = None) -> "Settings":
    """From `--config`, else from `gamehall.toml` in the data folder if it is there; then `--set`."""
    from gamehall.hall.settings import load_settings

    usual = folder / "gamehall.toml"
    # Settings are layers, so a later --set overrides an earlier one as it does the file.
    changes = {name: value for pair in pairs or () for name, value in read_pairs([pair]).items()}
    return load_settings(config or (usual if os.path.isfile(usual) else None), changes)  # noqa: PTH113
