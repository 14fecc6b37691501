"""Depleted shoes, and the plays that a count changes."""

import pytest

import gamehall
from gamehall.games.blackjack.odds.study import STUDY
from gamehall.games.blackjack.rules import Rules
from gamehall.kit.study.answers import readable
from gamehall.kit.text import Voice

ONE_DECK = {"decks": 1}


def test_the_indices_are_the_published_ones_to_within_one():
    found = gamehall.odds("blackjack", rules={"soft17": "stand"})
    lows = {
        (at["kind"], at["hand"], at["up"], at["play"]): at["low"]
        for at in found["indices"]
        if at["high"] is None
    }
    published = {
        ("hard", "16", "10", "S"): 0,
        ("hard", "15", "10", "S"): 4,
        ("hard", "12", "3", "S"): 2,
        ("hard", "10", "10", "D"): 4,
        ("hard", "9", "2", "D"): 1,
        ("pair", "10", "5", "P"): 5,
    }
    assert {play: lows[play] for play in published} == pytest.approx(published, abs=1)
    assert found["insurance_index"] == 3


def test_the_indices_follow_the_rules():
    found = gamehall.odds("blackjack", rules={"decks": 8, "peek": False})["indices"]
    assert not [at for at in found if (at["hand"], at["up"], at["play"]) == ("10", "10", "D")]


@pytest.mark.parametrize("voice", [Voice(), Voice(spoken=True)])
def test_the_indices_are_shown_with_the_chart(voice):
    text = "\n".join(voice.say(line) for line in readable(STUDY.report(Rules(), {}), voice))
    assert text.count("against 10 at 0 or more, stand") == 1


def test_where_the_chart_surrenders_too_a_change_says_what_differs():
    voice = Voice()
    lines = readable(STUDY.report(Rules(decks=8, surrender="late"), {}), voice)
    assert "Hard 17: against ace at -6 or less, surrender, or else hit;" in "\n".join(map(voice.say, lines))


def test_a_shoe_less_a_whole_deck_is_the_smaller_shoe():
    deck = "A 2 3 4 5 6 7 8 9 10 J Q K " * 4
    less, smaller = (
        gamehall.odds("blackjack", rules={"decks": 2}, removed=deck),
        gamehall.odds("blackjack", rules=ONE_DECK),
    )
    assert (less["bets"], less["insurance_edge"]) == (smaller["bets"], smaller["insurance_edge"])
    hand = {"hand": "8 8", "up": "K"}
    assert gamehall.odds("blackjack", rules={"decks": 2}, removed=deck, **hand) == gamehall.odds(
        "blackjack", rules=ONE_DECK, **hand
    )


def test_with_the_fives_gone_a_sixteen_stands_and_insurance_is_fair():
    found = gamehall.odds("blackjack", rules=ONE_DECK, removed="5 5 5 5", hand="10 6", up=10)
    assert found["best"] == "stand"
    found = gamehall.odds("blackjack", rules=ONE_DECK, removed="5 5 5 5", hand="10 6", up="A")
    assert found["insurance_edge"] == pytest.approx(1 - 3 * 15 / 45)


def test_a_shoe_may_lack_whole_values():
    """Tens alone make twenty against twenty, for ever."""
    found = gamehall.odds("blackjack", rules=ONE_DECK, removed="A 2 3 4 5 6 7 8 9 " * 4)
    assert (found["bets"]["main"]["edge"], found["insurance_edge"]) == (pytest.approx(0), None)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"removed": "A A A A A"}, "it has 4 of the value A, and you name 5"),
        ({"removed": "A A A", "hand": "A 7", "up": "A"}, "you name 5"),
        ({"removed": "7 8 9 10 J Q K " * 4}, "could run out"),
        ({"removed": "5 X"}, "is not a card"),
        ({"removed": "5", "up": "6"}, "Name both"),
    ],
)
def test_cards_that_cannot_be_removed_are_refused(options, cause):
    with pytest.raises(gamehall.Refusal, match=cause):
        gamehall.odds("blackjack", rules=ONE_DECK, **options)
