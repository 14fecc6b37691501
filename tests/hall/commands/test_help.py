import re

import pytest

from gamehall import games
from gamehall.hall.commands.help import FIRST_PAGE, LONGEST_PAGE, TOPICS
from gamehall.hall.commands.listing import COMMANDS, STAFF
from gamehall.hall.output.rooms import DIRECTIONS


def test_help_opens_with_how_to_play(hall):
    assert hall.guest().do("help").startswith('To play: "games"')


def test_the_first_page_is_short_and_help_all_has_every_command_and_topic(hall):
    ann = hall.guest()
    first, everything = ann.do("help"), set(re.findall(r"\w+", ann.do("help all")))
    assert len(first.splitlines()) <= 7 and len(first.split()) <= 70 and '"help all"' in first
    assert {word for words in FIRST_PAGE.values() for word in words.split()} <= COMMANDS.keys()
    for_players = {command.word for word, command in COMMANDS.items() if word not in STAFF}
    assert for_players - everything == DIRECTIONS.keys()
    assert set(" ".join(TOPICS).split()) <= everything


def test_help_explains_the_format_of_a_tournament(hall):
    assert hall.guest().do("help league").startswith("League: All play all")


def test_no_game_has_a_first_page_that_is_too_long(hall):
    ann = hall.guest()
    assert [name for name in games.NAMES if len(ann.do(f"help {name}").split()) > LONGEST_PAGE + 50] == []


def test_help_game_is_the_overview_of_all_the_games(hall):
    page = hall.guest().do("help game")
    assert all(f"{name} " in page for name in games.NAMES) and "GAME channel" in page


@pytest.mark.parametrize(
    ("played", "topic", "title", "others"),
    [
        ("tavern", "blackjack", "Tavern blackjack", ["casino blackjack", "duel"]),
        ("duel", "blackjack", "Duel blackjack", ["casino blackjack", "tavern"]),
        ("hangman", "blackjack", "Blackjack", ["duel", "tavern"]),
        ("tavern", "casino blackjack", "Blackjack", ["duel", "tavern"]),
        ("klondike", "solitaire", "Klondike", ["spider"]),
        ("spider", "solitaire", "Rakshasa", ["klondike"]),
    ],
)
def test_a_shared_name_explains_the_game_at_hand_and_names_the_others(hall, played, topic, title, others):
    ann = hall.guest()
    ann.do(f"play {played}")
    page = ann.do(f"help {topic}").splitlines()
    assert page[0].startswith(f"{title}: ") and re.findall(r'"help (.*?)"', page[-1]) == others


@pytest.mark.parametrize("name", ["ctf", "challenge", "chess", "craps", "duel", "tavern"])
def test_long_help_opens_with_a_summary_and_its_parts_hold_the_rest(hall, name):
    ann = hall.guest()
    summary = ann.do(f"help {name}")
    parts = re.split(", | or ", re.search(r"and a part: (.*) or all\.", summary)[1])
    pages = [summary, *(ann.do(f"help {name} {part}") for part in parts)]
    assert all(len(page.split()) <= LONGEST_PAGE for page in pages[:-1])
    assert set(ann.do(f"help {name} all").splitlines()) <= set("\n".join(pages).splitlines())


@pytest.mark.parametrize(
    ("topic", "says"),
    [
        ("voucher", "ask voucher"),
        ("Reward Units", "solitaire set"),
        ("reagents", "A reagent costs"),
        ("mount", "faster outdoors"),
        ("gargoyle", "balcony"),
        ("safe room", "sells mounts"),
        ("terrain", "Water and climbing"),
        ("RU", "solitaire set"),
        ("slow", "three times as long"),
        ("pk", "PK record"),
        ("capture the flag flags", "A carrier who dies"),
        ("chess move", "Make a move"),
    ],
)
def test_the_halls_terms_have_pages(hall, topic, says):
    assert hall.guest().do(f"help {topic}").count(says) == 1
