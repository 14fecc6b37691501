from itertools import pairwise

import msgspec
import pytest

from gamehall.fronts.web.painter import paint
from gamehall.games.hangman.rules import word_list
from gamehall.kit.chance import StackError
from gamehall.kit.events import Result, Score
from gamehall.kit.text import Voice
from tests.support.sandbox import Table


def guess(table, guesses):
    return table.do(*[f"guess {one}" for one in guesses])


def scores(table):
    return [effect.scores for effect in table.out if isinstance(effect, Result)]


@pytest.mark.parametrize(("language", "common"), [("en", "bagpipe"), ("de", "landkarte")])
def test_words_have_5_to_12_letters_and_are_in_the_players_language(language, common):
    words = word_list(language)
    assert common in words and len(words) > 5000
    assert all(5 <= len(word) <= 12 and word.isalpha() and word.islower() for word in words)
    assert Table("hangman", voice=Voice(language)).state.word in words


def test_a_letter_shows_wherever_it_occurs_whatever_its_case():
    assert guess(Table("hangman", "Banana"), "A").view.pattern == (None, "a", None, "a", None, "a")


def test_a_win_scores_10_a_distinct_letter_and_20_a_miss_left():
    table = Table("hangman", "banana")
    assert guess(table, "xzba").view.score == 0
    reply = guess(table, "n")
    assert reply.over and reply.view.score == 3 * 10 + 4 * 20
    assert scores(table) == [(Score("hangman", 110), Score("streak", 1))]


def test_the_whole_word_wins_and_all_its_letters_count():
    assert guess(Table("hangman", "banana"), ["BANANA"]).view.score == 3 * 10 + 6 * 20


@pytest.mark.parametrize("wrong", ["bandit", "ban", "bananas"])
def test_a_wrong_word_is_one_miss_and_shows_no_letter(wrong):
    view = guess(Table("hangman", "banana"), [wrong]).view
    assert view.misses_left == 5 and not any(view.pattern)


def test_a_repeated_guess_costs_nothing():
    table = Table("hangman", "banana")
    before = guess(table, ["a", "x", "bandit"]).view
    assert guess(table, ["A", "x", "Bandit"]).view == before


def test_the_sixth_miss_loses_and_shows_the_word():
    table = Table("hangman", "banana")
    assert not guess(table, "cdefg").over
    reply = guess(table, "h")
    assert reply.over and reply.view.score == 0 and "BANANA" in reply.text
    assert scores(table) == [()]
    assert "no word to find" in table.refused("guess a")


@pytest.mark.parametrize("typed", ["", "3", "a b", "a-b", "?", "ä", "я", "a" * 41])
def test_a_guess_that_is_not_letters_is_refused(typed):
    assert Table("hangman").refused(f"guess {typed}")


def test_starting_again_is_no_way_round_a_hard_word():
    assert "resign" in Table("hangman").refused("start")


@pytest.mark.parametrize("ending", [["resign"], ["leave"], [f"guess {letter}" for letter in "bcdfgh"]])
def test_giving_up_or_losing_ends_a_streak(ending):
    table = Table("hangman", "apple melon lemon")
    assert table.do("guess apple", "start", "guess melon").view.streak == 2
    table.do("start", *ending)
    assert table.records[1].wins == 0


def test_the_gallows_grows_with_each_miss_in_text_and_in_the_browser():
    table, strokes = Table("hangman", "banana"), []
    for misses, letter in enumerate("cdefgh", 1):
        picture = guess(table, letter).text.partition("+---+")[2].partition("==+")[0]
        strokes.append(len("".join(picture.split())))
        gallows = next(iter(table.game.parts(table.view(), table.reader())))
        assert paint(gallows, "en").count("limb drawn") == misses
    assert all(after == before + 1 for before, after in pairwise(strokes))


def test_speech_says_blank_for_each_letter_not_found():
    table = Table("hangman", "cigar", voice=Voice(spoken=True))
    assert "blank, blank, G, blank, blank" in guess(table, "g").text
    assert "There is no Z.\n5 misses left." in guess(table, "z").text


def test_two_words_that_fit_the_guesses_send_the_same_bytes():
    def sent(word):
        table = Table("hangman", word)
        replies = [table.do(line) for line in ("look", "guess a", "guess z", "guess melon", "0: look")]
        html = [paint(part, "en") for part in table.game.parts(table.view(), table.reader())]
        return msgspec.json.encode([replies, html])

    assert sent("table") == sent("candy")


def test_a_watcher_is_not_shown_what_was_typed_as_a_word():
    assert "RUDE" not in Table("hangman", "banana").do("guess rude", "0: look").text


def test_a_stacked_word_must_be_letters():
    with pytest.raises(StackError, match="not a word"):
        Table("hangman", "r2d2")
