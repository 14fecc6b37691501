from gamehall.hall.output import rooms
from gamehall.kit.text import LANGUAGES, Voice


def test_what_a_room_describes_can_be_looked_at(hall):
    ann = hall.guest()
    assert ann.do("look at the lanterns").startswith("Hundreds of paper lanterns")
    assert ann.do("look west") == "That way lies The Bent Feather."
    ann.do("west")
    seen = ann.do("look dartboard")
    assert "more holes than the board" in seen and '"play darts"' in seen
    assert ann.do("look fire") == "By the fire a dealer shuffles one soft old pack."
    assert "nothing like that" in ann.refused("look lanterns")


def test_every_exit_is_on_one_line_that_fits(hall):
    world = hall.hall.context.world
    for voice in (Voice(language, width=width) for language in LANGUAGES for width in (40, 80)):
        for room in world.rooms.values():
            line = voice.say(rooms.exits_to_fit(world, room, voice)[0])
            assert len(line) <= voice.width and all(way in line for way in rooms.ways_out(world, room))
