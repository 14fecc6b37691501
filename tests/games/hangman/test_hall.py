def test_a_word_and_a_streak_resume_after_a_restart(hall):
    hall.stack("apple banana")
    ann = hall.player("Ann")
    ann.do("hangman start", "hangman guess apple", "hangman start", "hangman guess a", "hangman guess z")
    hall.restart()
    ann = hall.player("Ann")
    assert "_ A _ A _ A\nMissed: Z." in ann.do("hangman view")
    assert "Score: 130. Words won in a row: 2." in ann.do("hangman guess banana")


def test_the_boards_keep_the_best_score_and_the_longest_streak(hall):
    hall.stack("apple banana melon")
    ann = hall.player("Ann")
    ann.do("play hangman", "start", "guess apple", "start", "guess banana", "start", "resign")
    best, _heading, streaks = ann.do("hangman highscore").partition("longest streak")
    assert "160" in best
    assert next(line for line in streaks.splitlines() if "Ann" in line).split()[2] == "2"


def test_putting_the_game_away_does_not_give_the_word_up(hall):
    hall.stack("banana")
    ann = hall.player("Ann")
    ann.do("play hangman", "start", "guess a", "leave")
    assert "_ A _ A _ A" in ann.do("play hangman")


def test_a_letter_alone_is_no_guess_and_is_told_the_command(hall):
    hall.stack("banana")
    ann = hall.player("Ann")
    ann.do("play hangman", "start")
    assert 'type "guess a", or "g a"' in ann.refused("a")
    assert "_ A _ A _ A" in ann.do("g a")


def test_the_shop_lists_the_rewards_and_an_owner_is_paid_each_once(hall):
    hall.stack("blacksmith " * 2)
    ann = hall.player("Ann")
    assert "180 points for one word" in ann.do("south", "look hangman")
    ann.do("buy hangman")
    assert "reward of 500 gold" in ann.do("hangman start", "hangman guess blacksmith")
    assert "reward" not in ann.do("hangman start", "hangman guess blacksmith")
