import pytest

from gamehall import games
from gamehall.hall.errors import StartError
from gamehall.hall.world.model import SHIPPED, load_world

SMALL = """
start = "hut"
[towns.moor]
name = "The Moor"
arrival = "hut"
[rooms.hut]
town = "moor"
name = "A Hut"
text = "It is small."
flags = ["safe", "recall"]
"""


def towns_with(world, test):
    return {room.town for id, room in world.rooms.items() if test(id, room)}


def test_the_shipped_world_has_what_each_town_should():
    world = load_world()
    recall = {"new-rigel", "sigil", "tellerium", "rune", "xaventry", "maldras-keep", "vir"}
    dealers = {"new-rigel", "sigil", "tellerium", "templeton", "archipelago", "gulch"}
    assert set(world.towns) == recall | dealers
    assert towns_with(world, lambda id, room: "recall" in room.flags) == recall
    assert towns_with(world, lambda id, room: "tavern" in world.flags(id)) == dealers
    assert towns_with(world, lambda id, room: room.gates) == {"rune", "xaventry", "vir"}
    for name in games.NAMES:
        if games.load(name).seating.kind != "carried":
            assert name in world.flags(world.room_for(name, world.start))


def test_every_room_can_be_reached_and_left_and_has_its_german():
    world = load_world()
    reached = [town.arrival for town in world.towns.values()]
    for id in reached:
        reached += [target for target in world.rooms[id].exits.values() if target not in reached]
        assert all(id in world.rooms[target].exits.values() for target in world.rooms[id].exits.values())
    assert set(reached) == set(world.rooms)
    for thing in (*world.rooms.values(), *world.people.values(), *world.items.values()):
        assert thing.name.de and thing.text.de


def test_a_world_saved_on_windows_loads(tmp_path):
    (file := tmp_path / "world.toml").write_bytes(
        SHIPPED.read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig")
    )
    assert load_world(str(file)) == load_world()


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ('exits = { north = "hutt" }', 'rooms.hut.exits.north: there is no room "hutt"; did you mean "hut"?'),
        ("exitz = {}", 'rooms.hut: there is no key "exitz"; did you mean "exits"?'),
        ('games = "craps"', "rooms.hut.games: Expected `array`"),
        ('people = ["ghost"]', 'there is no person "ghost"'),
        ("exits = {", "line 11"),
    ],
)
def test_a_fault_in_the_file_is_named_with_its_place(tmp_path, more, cause):
    (file := tmp_path / "world.toml").write_text(f"{SMALL}{more}\n")
    with pytest.raises(StartError) as error:
        load_world(str(file))
    assert str(error.value).startswith(str(file)) and cause in str(error.value)


def test_a_player_whose_room_is_gone_wakes_at_a_recall_point_with_all_they_had(hall, tmp_path):
    hall.player("Ann").do("south", "buy hangman", "play blackjack", "bet 10")
    (file := tmp_path / "world.toml").write_text(SMALL)
    hall.restart(world=str(file))
    ann = hall.player("Ann")
    assert "A Hut, The Moor" in ann.do("look room")
    assert "hangman" in ann.do("inventory")
    ann.do("undo", "play craps")
    assert ann.purse == "9700.00"


def test_walking_recall_and_travel(hall):
    ann = hall.guest()
    assert "Casino" in ann.do("n") and "Lantern Plaza" in ann.do("recall")
    assert "no way up" in ann.refused("up")
    assert "Thousand Steps" in ann.do("travel templeton") and "Lantern Plaza" in ann.do("recall")
    assert "Outer Bailey" in ann.do("travel maldras keep") and "Outer Bailey" in ann.do("east", "recall")
    assert "Guards' Mess (darts)" in ann.do("map")
    assert "You can travel to" in ann.refused("travel atlantis")
