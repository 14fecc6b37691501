"""What people type out of habit, or because a manual or a keyboard had it so."""

import pytest

from tests.support.hall import PASSWORD

AWKWARD = "“it’s” – 'so' ＡＢ"


@pytest.mark.parametrize(
    "line", ["deposit ‘10’", "„deposit“ 10", '"deposit 10"', "'deposit' « 10 »", "ｄｅｐｏｓｉｔ １０"]
)
def test_a_keyword_may_come_in_any_quotes(hall, line):
    assert "Deposited 10.00" in hall.guest().do(line)


@pytest.mark.parametrize("command", ["say", "chat", "emote", "tell 'Bob'", "'", ":", "‘"])
def test_talk_arrives_as_it_was_typed(hall, command):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do(f"{command} {AWKWARD}")
    assert bob.heard().endswith(AWKWARD)


def test_a_password_is_taken_as_it_was_typed(hall):
    hall.player("Ann").do("password", PASSWORD, "'old–one'", f"password 'old–one' {AWKWARD}")
    assert "wrong" in hall.guest().refused("connect Ann it's - so AB")
    assert "Welcome back" in hall.guest().do(f"connect Ann {AWKWARD}")


def test_a_password_among_options_keeps_its_quotes(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("recall", "ctf start 'red' time=“25” password='a–b'")
    bob.do("recall")
    assert "not the password" in bob.refused("ctf join blue a-b")
    bob.do("ctf join 'blue' 'a–b'")


@pytest.mark.parametrize("words", ["hello", "hello'", "look at the kids' toys", "I was just sayin'", "quit"])
def test_an_apostrophe_says_what_follows(hall, words):
    assert hall.guest().do(f"'{words}") == f"You say: {words}"


def test_an_exclamation_mark_repeats_the_last_line_unless_it_held_a_password(hall):
    ann = hall.guest()
    assert "no command to repeat" in ann.refused("!")
    assert ann.do("deposit 10", "!", "!").count("Deposited 10.00") == 3
    ann.do("register Ann open-sesame")
    assert "no command to repeat" in ann.refused("!")


def test_a_stored_alias_wins_over_a_habit(hall):
    ann = hall.player("Ann")
    hall.change(lambda c: c.amend(ann.id, aliases=dict.fromkeys(("!", "'", "'x'", "afk", "a–b"), "balance")))
    for word in ann.record.aliases:
        assert ann.do(word).startswith("Purse")
        ann.do(f"unalias {word}")
    assert not ann.record.aliases


def test_afk_is_shown_and_answers_tells_until_the_next_command(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("afk making tea")
    assert "Ann, level 61, away" in bob.do("who")
    assert bob.do("tell Ann hi").endswith("Ann is away from the keyboard. making tea")
    assert ann.do("balance").startswith("You are back at the keyboard.")
    assert "away" not in bob.do("who", "tell Ann hi")


@pytest.mark.parametrize("line", ["give Bob 100 gold", "give 100 to Bob", "give 'Bob' 100"])
def test_a_gift_may_name_its_taker_first(hall, line):
    hall.player("Bob")
    assert hall.player("Ann").do(line) == "You give 100 gold to Bob."


def test_a_name_at_the_greeting_may_come_in_quotes(hall):
    hall.player("Ann")
    assert "Willkommen zurück, Ann" in hall.client().do("language 'de'", f"“connect” ‘Ann’ {PASSWORD}")


def test_with_chess_in_focus_history_lists_the_moves_unless_it_names_a_game(hall):
    ann = hall.guest()
    assert "no round yet" in ann.do("play chess", "history")
    assert "No move has been made" in ann.do("chess start 'Friday'", "history")
    assert "no round yet" in ann.do("history blackjack")


def test_the_answers_to_an_invitation_can_be_typed_but_take_no_word_from_a_game(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("play craps", "invite Bob")
    assert "Craps" in bob.do("join")
    bob.do("play darts")
    ann.do("invite Bob")
    assert "darts start" in bob.refused("join")
