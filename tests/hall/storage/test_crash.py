from gamehall import games
from tests.support.crash import crash
from tests.support.parties import PARTIES


def test_sigkill_at_random_moments_loses_nothing_at_any_game(server):
    assert {party.game for party in PARTIES} == set(games.NAMES)
    tally = crash(server, kills=4)
    assert tally["kills"] == 4 and tally["tables compared"] and tally["fees returned"]
    assert tally["pots compared"] == 5
    assert tally["kept tells read"] and tally["replays opened"]
    assert tally["daily results kept"] + tally["daily attempts resumed"]
