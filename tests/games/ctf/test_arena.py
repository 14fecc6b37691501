import pytest

from gamehall.games.ctf.arena import arena
from gamehall.games.ctf.flags import TEAMS, chamber, rival
from gamehall.kit.arena.ground import OPPOSITE, Going, position, route, square

GROUND = arena()
MIRRORED = {"east": "west", "west": "east", "red": "blue", "blue": "red"}


def mirror(name):
    x, y = position(name)
    return square(GROUND.width - 1 - x, y)


def test_there_are_about_a_hundred_rooms():
    assert 95 <= len(GROUND.rooms) <= 105


def test_the_halves_mirror_each_other():
    for room in GROUND.rooms:
        twin = GROUND.at[mirror(room.id)]
        assert (twin.kind, twin.side) == (room.kind, MIRRORED.get(room.side, ""))
        assert {(exit.direction, exit.to, exit.way) for exit in twin.exits} == {
            (MIRRORED.get(exit.direction, exit.direction), mirror(exit.to), exit.way) for exit in room.exits
        }


@pytest.mark.parametrize("carrying", [False, True])
def test_routes_mirror_each_other_too(carrying):
    for room in GROUND.rooms:
        red = route(GROUND, room.id, chamber(GROUND, "red"), Going(carrying))
        blue = route(GROUND, mirror(room.id), chamber(GROUND, "blue"), Going(carrying))
        assert [mirror(exit.to) for exit in red] == [exit.to for exit in blue]


def test_every_exit_has_one_back():
    for room in GROUND.rooms:
        for exit in room.exits:
            assert GROUND.at[exit.to].exit(OPPOSITE[exit.direction]).to == room.id


@pytest.mark.parametrize("team", TEAMS)
def test_a_carrier_can_get_home_from_every_room(team):
    for room in GROUND.rooms:
        way = [room.id, *[exit.to for exit in route(GROUND, room.id, chamber(GROUND, team), Going(True))]]
        assert way[-1] == chamber(GROUND, team)


@pytest.mark.parametrize("team", TEAMS)
def test_a_keep_has_a_shop_and_four_ways_in_one_of_them_up_from_the_moat(team):
    inside = {room.id for room in GROUND.rooms if room.side == team and not room.terrain.outdoors}
    ways = [
        (room.kind, exit.way)
        for name in inside
        for room, exit in GROUND.entries[name]
        if room.id not in inside
    ]
    assert sorted(ways) == [("bridge", "walk"), ("bridge", "walk"), ("moat", "walk"), ("wall", "up")]
    assert GROUND.find("shop", team).id in inside


def test_portals_link_the_two_sides():
    portals = [room for room in GROUND.rooms if room.exit("portal")]
    assert len(portals) == 4
    assert all(GROUND.at[room.exit("portal").to].side == rival(room.side) for room in portals)


def test_the_only_safe_room_is_the_central_one_which_sells_mounts():
    (safe,) = [room for room in GROUND.rooms if room.terrain.safe]
    assert (safe.id, safe.terrain.sells) == (mirror(safe.id), "mount")
