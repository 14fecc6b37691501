"""The three drills, in a real hall."""

import re
from collections import Counter
from random import Random

import pytest

from gamehall.games.blackjack.drills import plays
from gamehall.games.blackjack.rules import Rules
from gamehall.kit.study.drills import Progress, Verdict

TAGS = {**dict.fromkeys("23456", 1), **dict.fromkeys("789", 0), **dict.fromkeys(["10", *"JQKA"], -1)}


def test_a_drill_asks_until_it_is_stopped_costs_nothing_and_is_remembered(hall):
    ann = hall.player("Ann")
    assert "and the dealer shows" in ann.do("drill strategy") and ann.prompt.startswith("hit, stand")
    assert "Answer hit, stand" in ann.do("fly")
    right = ann.do("s", "Stand", "stay").count("Right.")
    assert f"So far {right} of 3 right" in ann.do("stop")
    hall.restart()
    ann = hall.player("Ann")
    assert f"Basic strategy. So far {right} of 3 right" in ann.do("drill")
    assert ann.purse == "10000.00"


@pytest.mark.parametrize(
    ("rules", "ticket", "best", "lesson"),
    [
        ({}, "10S,6H,KD", "hit", "Hard 16 against 10: hit."),
        ({"decks": 8, "surrender": "late"}, "10S,6H,KD", "surrender", "surrender, or else hit"),
        ({}, "10S,5H,KD,3", "hit", "Hard 15 against 10: hit; at +4 or more, stand."),
        ({}, "10S,5H,KD,4", "stand", "at +4 or more"),
        ({}, "10S,5H,AD,2,i", "decline", "+3 or more"),
        ({}, "10S,5H,AD,3,i", "insure", "+3 or more"),
    ],
)
def test_only_the_best_play_under_the_rules_and_at_the_count_is_right(rules, ticket, best, lesson):
    answers = ["insure", "decline"] if ticket.endswith("i") else {"hit", "stand", "double", best}
    verdicts = {answer: plays.mark(Rules(**rules), ticket, answer) for answer in answers}
    assert [answer for answer, verdict in verdicts.items() if verdict.right] == [best]
    assert lesson in str(verdicts[best].text)


def test_a_hand_that_was_wrong_is_asked_more_often_until_it_has_been_right_three_times():
    missed = plays.mark(Rules(), "10S,2H,4D", "hit")
    progress, random = Progress().after(missed).after(Verdict(True, "another", "")), Random(1)
    tickets = [plays.pose_strategy(Rules(), progress, random).ticket for _each in range(200)]
    (commonest, times), *_rest = Counter(
        plays.mark(Rules(), one, "hit").topic for one in tickets
    ).most_common()
    assert commonest == missed.topic and times > 20
    for _each in range(3):
        assert progress.owed
        progress = progress.after(Verdict(True, missed.topic, ""))
    assert not progress.owed


def test_the_hand_that_was_just_explained_is_not_asked_next():
    missed = plays.mark(Rules(), "10S,2H,4D", "hit")
    progress, random = Progress().after(missed), Random(1)
    tickets = [plays.pose_strategy(Rules(), progress, random).ticket for _each in range(50)]
    assert missed.topic not in {plays.mark(Rules(), one, "hit").topic for one in tickets}


def test_indices_are_asked_on_both_sides_of_the_change():
    random, usual = Random(2), []
    for _each in range(30):
        problem = plays.pose_index(Rules(), Progress(), random)
        (best,) = [one for one in problem.answers if plays.mark(Rules(), problem.ticket, one).right]
        uncounted = ",".join(problem.ticket.split(",")[:3])
        usual.append(best == "decline" or (best != "insure" and plays.mark(Rules(), uncounted, best).right))
    assert 6 < sum(usual) < 24


def test_cards_come_at_the_chosen_pace_which_is_remembered_and_then_the_count_is_asked(hall):
    ann = hall.player("Ann")
    assert "Count 5 cards, one every 0.5 s." in ann.do("drill count pace 0,5 cards=5")
    cards = []
    for wait in (2, 0.5, 0.5, 0.5, 0.5):
        hall.advance(wait)
        cards.append(re.fullmatch(r"(\w+)[SHDC]", ann.heard())[1])
    hall.advance(0.5)
    assert ann.heard() == "What is the running count?"
    assert "Right." in ann.do(f"{sum(TAGS[card] for card in cards):+}")
    assert "After each card" in ann.do("minus 9")
    hall.advance(5)
    assert ann.heard() == ""
    ann.do("stop")
    hall.advance(10)
    assert ann.heard() == ""
    assert "Count 5 cards, one every 0.5 s." in ann.do("drill count")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("drill juggling", 'no drill "juggling"'),
        ("drill count 0", "pace is a number from 0.2 to 10"),
        ("drill count speed 2", "takes pace and cards"),
        ("drill strategy fast", "takes no options"),
        ("drill strategy answer ZZ,6H,KD hit", "not a question"),
        ("drill strategy answer 10S,6H,KD split", "not a question"),
        ("drill count answer KS,5H many", "whole number"),
    ],
)
def test_a_wrong_call_is_refused_with_its_cause(hall, line, cause):
    assert cause in hall.player("Ann").refused(line)
