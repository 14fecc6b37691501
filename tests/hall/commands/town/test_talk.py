import pytest

from gamehall.hall.commands.listing import COMMANDS


@pytest.fixture
def three(hall):
    players = hall.player("Ann"), hall.player("Bob"), hall.player("Eve")
    players[2].do("north")
    for player in players:
        player.heard()
    return players


def test_say_reaches_the_room_tell_one_player_and_chat_the_hall(three):
    ann, bob, eve = three
    ann.do("say Hello  There", "emote waves", "tell eve psst", "chat all")
    assert bob.heard() == "Ann says: Hello  There\n* Ann waves\n[chat] Ann: all"
    assert eve.heard() == "Ann tells you: psst\n[chat] Ann: all"
    eve.do("reply what", "channels chat")
    assert ann.heard() == "Eve tells you: what"
    ann.do("chat again")
    assert eve.heard() == ""
    assert eve.do("review tell") == "Ann tells you: psst\nYou tell Ann: what"


def test_ignoring_stops_talk_tags_invitations_and_challenges(three):
    ann, bob, _eve = three
    bob.do("ignore ann")
    ann.do("say a", "tell bob b", "chat c", "emote d")
    ann.refused("tag bob")
    ann.send("challenge Bob")
    ann.do("play chess private", "invite bob")
    assert bob.heard() == ""


def test_no_command_lets_a_player_speak_on_the_game_channel(hall, three):
    ann, bob, _eve = three
    hall.change(lambda c: c.amend(ann.id, immortal=True))
    for word in COMMANDS.keys() - {"quit", "logout", "password", "connect", "login"}:
        for line in (f"{word} xyzzy", f"{word} game xyzzy", f"{word} [GAME] xyzzy"):
            ann.send(line)
    heard = [line for update in bob.updates for line in update.lines]
    assert any("xyzzy" in line.text for line in heard)
    assert not any(line.channel == "game" or line.text.startswith("[GAME]") for line in heard)


def test_a_blank_among_the_barred_words_bars_nothing_and_a_stray_space_spares_nothing(open_hall):
    ann = open_hall({"barred_words": '["", " drat "]'}).player("Ann")
    ann.do("say Well, well!")
    assert "barred" in ann.refused("say drat")


def test_barred_words_hold_for_talk_names_titles_and_aliases(open_hall):
    hall = open_hall({"barred_words": "fiddlesticks"})
    ann = hall.guest()
    for line in (
        "say Oh FIDDLESTICKS!",
        "name Fiddlesticks",
        "alias f say fiddlesticks",
        "chess start 'fiddlesticks'",
    ):
        assert "barred" in ann.refused(line)


def test_a_tag_lasts_across_logins_is_passed_on_and_never_back(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("tag bob")
    hall.restart()
    ann, bob, eve = hall.player("Ann"), hall.player("Bob", color=True), hall.player("Eve")
    assert bob.prompt.startswith("\x1b[91m[TAG!]")
    assert "No tagbacks" in bob.refused("tag ann")
    bob.do("tag eve")
    assert ("TAG" in bob.prompt, "TAG" in eve.prompt) == (False, True)
    eve.do("tag eve", "set prompt short")
    assert eve.prompt == "> "
