from random import Random

import pytest

from gamehall.games.challenge.arenas import HUNTS, OPEN, generate, open_arena


def on_foot(ground, start):
    reached, queue = {start}, [start]
    for name in queue:
        for exit in ground.at[name].exits:
            if exit.to not in reached:
                reached.add(exit.to)
                queue += [exit.to] * (ground.at[exit.to].kind != "circle")
    return reached


def assert_connected(ground):
    for room in ground.rooms:
        assert on_foot(ground, room.id) == set(ground.at)


def test_a_thousand_generated_arenas_are_connected_all_different_and_have_their_perils():
    kinds, seen = list(HUNTS), set()
    for seed in range(1000):
        ground = generate(kinds[seed % len(kinds)], Random(seed))
        assert_connected(ground)
        found = {room.terrain.peril or exit.way for room in ground.rooms for exit in room.exits}
        assert found - {"walk"} == set(ground.perils) and ground.find("shop")
        seen.add(ground)
    assert len(seen) == 1000


def test_each_kind_of_arena_has_a_peril_of_its_own():
    assert len({design.perils for design in HUNTS.values()}) == len(HUNTS) >= 4


def test_a_one_way_door_has_no_exit_back():
    ground = generate("labyrinth", Random(1))
    for room in ground.rooms:
        for exit in room.exits:
            assert (exit.way == "door") == all(back.to != room.id for back in ground.at[exit.to].exits)


@pytest.mark.parametrize("name", OPEN)
def test_an_open_arena_is_connected_and_is_the_same_place_every_time(name):
    assert_connected(open_arena(name))
    assert open_arena(name) == open_arena.__wrapped__(name)


def test_the_undercroft_is_the_largest_open_arena():
    assert max(OPEN, key=lambda name: len(open_arena(name).rooms)) == "undercroft"
