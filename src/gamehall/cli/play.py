"""`gamehall play`."""

from typing import Annotated

import typer

from gamehall.cli.common import ConfigOption, DataOption, data_folder, settings_from
from gamehall.lab.lookup import find_game


def play(
    game: Annotated[str, typer.Argument(metavar="[GAME]", help="Sit down at this game.")] = "",
    url: Annotated[str, typer.Option(help="A hall's web address.")] = "",
    data: DataOption = None,
    config: ConfigOption = None,
) -> None:
    """Play in this terminal: in the hall at --url, else the one running on --data, else one of its own."""
    import asyncio

    from gamehall.fronts import terminal

    folder = data_folder(data)
    settings = settings_from(folder, config)
    items = {find_game(name).seating.item for name in settings.games}
    name = game if not game or game.lower() in items else find_game(game).name
    asyncio.run(terminal.play(folder, settings, url, name))
