"""Quoting, case and the kind of quotation mark change the meaning of no command."""

import re
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehall import games
from gamehall.hall.commands.game_lines import words_of
from gamehall.hall.commands.listing import COMMANDS
from gamehall.kit.commands import FREE_TEXT, read_line
from gamehall.kit.words.keywords import QUOTES
from gamehall.testing.play import Subject
from tests.hall.commands import tour
from tests.support.hall import LiveHall

PAIRS = ["''", '""', "‘’", "“”", "„“", "‚‘", "’’", "””", "«»", "»«", "‹›", "「」", "``", "`'"]
SAMPLES = {
    "PLAYER": "Bob",
    "NAME": "Bob",
    "GAME": "blackjack",
    "TOWN": "rune",
    "ITEM": "fnargh",
    "TOPIC": "craps",
    "THING": "lanterns",
    "CHANNEL": "chat",
    "OPTION": "brief",
    "VALUE": "off",
    "SQUARE": "e2",
    "LETTER": "e",
    "KIND": "knights",
    "SPELL": "heal",
    "PLACE": "flag",
    "DIRECTION": "north",
    "MIN": "61",
    "MAX": "90",
    "BOT": "novice",
    "RULE=VALUE": "decks=2",
    "OPTION=VALUE": "bots=easy",
    "AMOUNT": "10",
}
"""A word for each blank in a usage. Any other gets a 1."""
LEFT_OUT = {
    "quit",
    "logout",
    "connect",
    "register",
    "password",
    "delete",
    "odds",
    "coach",
    "resetpassword",
    "setcolor",
}
"""They end the connection, ask for a password, think for long, or (the last) tell capitals apart."""
BY_CHANCE = {"drill", "daily", "resign"}
"""On a tour, their answers hold cards or a word that differ from hall to hall."""


def disguise(random, words):
    def recased(word):
        return random.choice([str, str.upper, str.title])(word)

    def quoted(word):
        opening, closing = random.choice(PAIRS)
        return opening + word + closing if random.random() < 0.7 else word

    return [quoted(recased(word)) for word in words]


@pytest.mark.parametrize("name", games.NAMES)
def test_every_line_on_offer_means_the_same_however_it_is_written(name):
    game, lines = games.load(name), {}
    for table, seat, _line in islice(Subject(game, {}, None).moves([1]), 40):
        view = table.view(seat)
        lines |= {offer.example: view for offer in game.offers(view)}

    @settings(derandomize=True, max_examples=60, deadline=None, database=None)
    @given(st.sampled_from(sorted(lines)), st.randoms(use_true_random=False), st.sampled_from(PAIRS))
    def same(line, random, pair):
        meant = game.parse(line, lines[line])
        assert game.parse(" ".join(disguise(random, line.split())), lines[line]) == meant
        assert game.parse(pair[0] + line + pair[1], lines[line]) == meant

    same()


def filled(random, command):
    """A line made from a usage: its keywords, and then any free text."""
    keywords, free = [], []
    for blank in command.usage.split():
        word = random.choice(re.sub(r"[][']|\.\.\.", "", blank).split("|"))
        if blank.startswith("[") and random.random() < 0.3:
            break
        if free or FREE_TEXT.search(word):
            free.append("Hello")
        else:
            keywords.append(word if word.islower() or word.isdigit() else SAMPLES.get(word, "1"))
    return keywords, free


@pytest.fixture
def halls(tmp_path):
    both = [LiveHall(tmp_path / folder) for folder in ("plain", "disguised")]
    yield both
    for hall in both:
        hall.close()


@pytest.fixture
def alike(halls):
    """Gives two halls the same line, one of them in disguise, and returns whether they accepted it."""
    random, players = Random(0), [tour.company(hall)["Ann"] for hall in halls]

    def give(keywords, free=()):
        lines = [" ".join([*words, *free]) for words in (keywords, disguise(random, keywords))]
        plain, disguised = (answer(player, line) for player, line in zip(players, lines, strict=True))
        assert plain == disguised, lines
        return plain[0]

    return give


@pytest.mark.parametrize("name", ["", *(name for name in games.NAMES if games.load(name).lobby.commands)])
def test_every_command_is_answered_alike_in_disguise(alike, name):
    random = Random(name)
    commands = dict.fromkeys((words_of(games.load(name)) if name else COMMANDS).values())
    for command in [command for command in commands if command.word not in LEFT_OUT] * 3:
        keywords, free = filled(random, command)
        alike([name, *keywords] if name else keywords, free)


@pytest.mark.parametrize("name", tour.TOURS)
def test_so_is_one_that_is_accepted_only_in_the_middle_of_things(halls, name):
    random, companies = Random(name), [tour.company(hall) for hall in halls]
    for (who, words, free), (_who, same, _free) in zip(
        *(tour.steps(hall, name) for hall in halls), strict=True
    ):
        lines = [" ".join([*keywords, *free]) for keywords in (words, disguise(random, same))]
        plain, disguised = (answer(one[who], line) for one, line in zip(companies, lines, strict=True))
        assert plain[0] and disguised[0], lines
        assert plain == disguised or words[0] in BY_CHANCE, lines


def answer(player, line):
    """Less what may differ: links, a night's code, and the case of what a refusal repeats."""
    player.heard()
    ok = player.send(line)
    said = re.sub(r"\S*(http|/)\S+|(code is|night join) [a-z]+|\w{4}-\w{4}-\w{4}", "", player.heard().lower())
    tour.stop_asking(player)
    return ok, said


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.text(f"{QUOTES}–—ＡaB =", min_size=1).map(str.strip), st.randoms(use_true_random=False))
def test_talk_and_passwords_are_never_altered(text, random):
    for word in ("say", "chat", "emote", "reply", "tell", "connect", "register", "password", "join", "watch"):
        typed = read_line(f"{disguise(random, [word])[0]} {text}")
        assert COMMANDS[typed.word].argument(typed) == text
