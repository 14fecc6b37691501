import importlib
import sys

import pytest

from gamehall import games
from tests.support.plugins import ROOT, pip


@pytest.fixture(scope="session")
def example(tmp_path_factory):
    """The folder into which pip has installed `examples/pig`."""
    folder = tmp_path_factory.mktemp("example")
    pip("install", "--no-compile", "--target", folder, ROOT / "examples/pig")
    return folder


@pytest.fixture
def installed():
    """`installed(folder, ...)` leaves just those folders' plug-ins to this process, as a new start would."""
    before = sys.path[:]

    def install(*folders):
        sys.path[:] = [*map(str, folders), *before]
        for name in [name for name in sys.modules if name.startswith("gamehall_")]:
            del sys.modules[name]
        importlib.invalidate_caches()
        games.plugins.cache_clear()
        games.load.cache_clear()

    yield install
    install()
