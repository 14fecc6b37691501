"""A drawn table is a list of parts. Only a part whose data has changed is rendered and sent again."""

from collections.abc import Hashable

from msgspec import Struct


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
        assert package
        self.package = package

    def __call__(self, id: str, macro: str, *data: Hashable) -> Part:
        return Part(id, self.package, macro, data)

    def asset(self, name: str) -> str:
        """The path of a style sheet or script in this folder, for `Game.assets`."""
        return "/".join([*self.package.split(".")[1:], name])
