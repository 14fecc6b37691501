"""A drawn table is a list of parts. Only a part whose data has changed is rendered and sent again."""

from collections.abc import Hashable
from importlib.resources import files
from importlib.resources.abc import Traversable

from msgspec import Struct

PLUGINS = "plugins"
"""The path of a plug-in's asset begins with this, and then names its package. Ours lie under `gamehall`."""


class Part(Struct, frozen=True):
    id: str
    """Names a position on the table, never a hidden card."""
    package: str
    macro: str
    """A macro in that package's `table.html`."""
    data: tuple[Hashable, ...] = ()
    """The macro's arguments: small, frozen pieces of the view."""


class Drawing:
    """Makes the parts of one folder: `draw = Drawing(__package__)`, then `draw("seat-1", "seat", hand)`."""

    def __init__(self, package: str | None) -> None:
        assert package, "a game must be a package, not a lone module"
        self.package = package

    def __call__(self, id: str, macro: str, *data: Hashable) -> Part:
        return Part(id, self.package, macro, data)

    def asset(self, name: str) -> str:
        """The path of a style sheet or script in this folder, for `Game.assets`."""
        top, *folders = self.package.split(".")
        return "/".join([*(() if top == "gamehall" else (PLUGINS, top)), *folders, name])


def asset_file(asset: str) -> Traversable:
    """It imports the package that the path names, so the path must not be a visitor's own."""
    match asset.split("/", 2):
        case [first, package, rest] if first == PLUGINS:
            return files(package) / rest
    return files("gamehall") / asset
