import pytest


@pytest.fixture
def staff(hall):
    odin = hall.player("Odin")
    hall.change(lambda c: c.amend(odin.id, immortal=True))
    return odin
