import os

import pytest

from tests.support.browser import Browsers
from tests.support.hall import LiveHall
from tests.support.server import Server


def pytest_configure(config):
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ["GAMEHALL_CACHE"] = str(config.rootpath / ".pytest_cache" / "tables")


@pytest.fixture
def open_hall(tmp_path):
    """Opens halls with settings of their own: `open_hall({"registration": "closed"})`."""
    halls = []

    def open_one(settings=None):
        halls.append(LiveHall(tmp_path / f"hall{len(halls)}", settings))
        return halls[-1]

    yield open_one
    for hall in halls:
        hall.close()


@pytest.fixture
def hall(open_hall):
    return open_hall()


@pytest.fixture
def server(tmp_path):
    """`gamehall serve` in a process of its own. Call `start()`."""
    server = Server(tmp_path / "served")
    yield server
    server.kill()


@pytest.fixture(scope="session")
def browsers():
    browsers = Browsers()
    yield browsers
    browsers.close()


@pytest.fixture
def browse(browsers):
    """`browse(hall, "/play/blackjack", width=360)` is a new visitor's page. A script error fails the test."""
    yield browsers.open
    assert browsers.close_pages() == []
