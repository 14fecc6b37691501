import pytest

from tests.support.plugins import ROOT, pip


@pytest.fixture(scope="session")
def example(tmp_path_factory):
    """The folder into which pip has installed `examples/pig`."""
    folder = tmp_path_factory.mktemp("example")
    pip("install", "--no-compile", "--target", folder, ROOT / "examples/pig")
    return folder
