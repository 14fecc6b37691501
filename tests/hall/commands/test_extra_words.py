"""No command silently drops words that it does not understand."""

import re
from itertools import count, product

import pytest

from gamehall import games
from gamehall.hall.commands.game_lines import words_of
from gamehall.hall.commands.listing import COMMANDS
from gamehall.hall.state import sanctions
from tests.hall.commands import tour
from tests.support.gathering import Gathering

EXTRA = "xyzzy"
SAMPLES = {
    "PLAYER": "Bob",
    "NAME": "Carl",
    "GAME": "fnargh",
    "AMOUNT": "10",
    "TIME": "10m",
    "TOWN": "sigil",
    "THING": "room",
    "TOPIC": "tag",
    "CHANNEL": "chat",
    "OPTION": "brief",
    "VALUE": "on",
    "ITEM": "fnargh",
    "DIRECTION": "north",
    "SQUARE": "e2",
    "LETTERS": "bo",
}
STEPS = 12
_NUMBERS = count(1000)


def spellings(usage):
    """Lines in the shape of a usage: with each choice that it offers, and with any of its words left out."""
    word, *slots = re.sub(r"[][']|\.\.\.", "", usage).split()
    choices = [["", *(_sample(one) for one in slot.split("|"))] for slot in slots[:4]]
    return sorted({" ".join(filter(None, (word, *chosen))) for chosen in product(*choices)})


def _sample(slot):
    return SAMPLES.get(slot, "1") if slot.isupper() or slot == "#" else slot


def drops(player, line):
    """Whether the line is accepted with a word after it that then shows nowhere."""
    player.heard()
    word = f"{EXTRA}{next(_NUMBERS)}"
    if not player.send(f"{line} {word}"):
        return False
    return word not in f"{player.heard()} {player.session.away} {player.hall.memory.by_kind}".lower()


def lines_of(commands):
    """A password shows nowhere by design, so the lines that may end in one have tests of their own."""
    usages = {command.usage for command in commands if "PASSWORD" not in command.usage}
    return [line for usage in sorted(usages) for line in spellings(usage)]


@pytest.mark.parametrize("opening", [("south",), ("play blackjack",)])
def test_no_command_of_the_hall_drops_a_word(hall, opening):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    hall.change(lambda c: c.amend(ann.id, immortal=True))
    ann.do(*opening)
    bob.do(*opening, "report Ann cheats")
    dropped, id = [], bob.id
    for line in lines_of(COMMANDS.values()):
        dropped += [line] * drops(ann, line)
        if bob.closed or bob.record.name != "Bob":
            hall.change(lambda c: (c.amend(id, name="Bob"), sanctions.lift(c, "ban", id)))
            bob = hall.player("Bob")
    assert not dropped, dropped


@pytest.mark.parametrize("name", tour.TOURS)
def test_nor_does_one_that_is_accepted_only_in_the_middle_of_things(hall, name):
    players, dropped = tour.company(hall), []
    for who, words, free in tour.steps(hall, name):
        player = players[who]
        for at in () if free else range(1, len(words) + 1):
            line = " ".join([*words[:at], EXTRA, *words[at:]])
            dropped += [line] * player.send(line)
        assert not dropped
        player.do(" ".join([*words, *free]))
        tour.stop_asking(player)


@pytest.mark.parametrize("name", games.NAMES)
def test_no_command_of_a_game_drops_a_word(hall, name):
    outsider, _bob = hall.player("Ann"), hall.player("Bob")
    gathering, every = Gathering(hall, name), lines_of(words_of(games.load(name)).values())
    dropped = {line for one in (gathering.first, outsider) for line in every if drops(one, f"{name} {line}")}
    for _step in range(STEPS):
        for player in gathering.players:
            one_a_word = {line.split()[0]: line for line in gathering.offered(player)}
            dropped |= {line for line in one_a_word.values() if drops(player, f"{name} {line}")}
        gathering.step()
    assert dropped == set()


def test_nothing_is_dropped_before_logging_in(hall):
    for word in ("guest", "quit", "help", "screenreader", "screenreader on", "language de", "Ann"):
        assert not drops(hall.client(), word), word


def test_the_refusal_names_the_words(hall):
    ann, _bob = hall.player("Ann"), hall.player("Bob")
    assert '"Bob"' in ann.refused("balance Bob")
    assert '"and Cy"' in ann.refused("ignore Bob and Cy")


def test_a_table_without_a_password_takes_none(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("chess start 'Open'")
    for line in ("join", "watch", "chess join"):
        assert EXTRA in bob.refused(f"{line} {ann.table.id} {EXTRA}")


def test_one_invitation_may_name_several_players(hall):
    ann, bob, cy = map(hall.player, ("Ann", "Bob", "Cy"))
    assert "You invite Bob and Cy." in ann.do("play blackjack", "invite Bob, Cy")
    assert "Ann invites you" in bob.heard() and "Ann invites you" in cy.heard()
    assert '"Dee"' in ann.refused("invite Bob Dee")
    assert bob.heard() == ""
