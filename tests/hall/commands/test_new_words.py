"""A new command takes nothing from players: no abbreviation, no game's word, no name and no alias."""

import tomllib
from contextlib import suppress
from pathlib import Path

import pytest

from gamehall import games
from gamehall.hall.accounts import login, passwords
from gamehall.hall.commands.game_lines import words_of
from gamehall.hall.commands.listing import COMMANDS, SHARED, STAFF
from gamehall.kit.commands import find
from gamehall.kit.text import Refusal
from tests.hall.commands.tour import TOURS
from tests.support.hall import PASSWORD

_FILE = Path(__file__).with_name("released_words.toml")
RELEASED = {name: set(words.split()) for name, words in tomllib.loads(_FILE.read_text("utf-8")).items()}
FOR_ALL = {word: command for word, command in COMMANDS.items() if word not in STAFF}
ADDED = sorted(FOR_ALL.keys() - RELEASED["hall"])


def meaning(typed, commands):
    with suppress(Refusal):
        return (command := find(typed, commands)) and command.word


def lost(commands, released):
    before = {word: commands[word] for word in released}
    abbreviations = {word[:length] for word in before for length in range(1, len(word))}
    meant = {typed: word for typed in abbreviations if (word := meaning(typed, before))}
    return {typed: word for typed, word in meant.items() if meaning(typed, commands) != word}


@pytest.mark.parametrize("name", sorted(RELEASED.keys() - {"hall"}))
def test_an_abbreviation_keeps_its_meaning_and_a_game_its_words(name):
    words = words_of(games.load(name))
    assert lost(words, RELEASED[name]) == {}
    assert lost(words | FOR_ALL, RELEASED[name] | RELEASED["hall"]) == {}
    assert words.keys() & set(ADDED) <= SHARED


def test_a_newer_command_has_the_abbreviations_that_nobody_used(hall):
    ann = hall.player("Ann")
    assert "Your mail" not in ann.do("ma") and ann.do("mai") == "You have no mail."
    assert ann.do("mo") == "There is no message of the day."
    assert "message" not in ann.do("play spider", "newgame 7", "hint", "mo 1")


def test_every_added_command_is_on_a_tour_which_tries_it_in_disguise_and_with_stray_words():
    toured = set(" ".join(TOURS.values()).replace(";", " ").split())
    assert {COMMANDS[word].word for word in ADDED} <= toured


def test_a_stored_alias_wins_over_every_added_command(hall):
    ann = hall.player("Ann")
    hall.change(lambda c: c.amend(ann.id, aliases=dict.fromkeys(ADDED, "balance")))
    assert [word for word in ADDED if not ann.do(word).startswith("Purse")] == []


def test_a_stored_name_that_became_a_command_still_names_its_player(hall):
    ann, hash = hall.player("Ann"), passwords.hashed(PASSWORD)
    for name in map(str.title, ADDED):
        hall.change(lambda c, name=name: login.new_player(c, name, hash))
        other = hall.player(name)
        for line in ("finger {}", "stats {}", "tell {} hello", "give {} 1", "give 1 gold {}", "members {}"):
            assert name in ann.do(line.format(name))
        assert "Ann tells you" in other.heard()
    assert "Welcome back, Night." in hall.client().do("Night", PASSWORD)


def test_a_guest_whose_name_became_a_command_can_register_with_it(hall):
    guest = hall.guest()
    hall.change(lambda c: c.amend(guest.id, name="Night"))
    guest.do(f"register Night {PASSWORD}")
    assert not guest.record.guest and "word of the hall" in hall.guest().refused("name Mail")
