import os
import shutil

import pytest


def program(*names):
    """The path of a program. Without it the test is skipped, except in CI."""
    for name in names:
        if path := shutil.which(name, path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games"):
            return path
    return missing(names[0])


def missing(name):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed; .ci/run installs it")
