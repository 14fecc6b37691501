import pickle

import pytest

from gamehall import games
from gamehall.hall.commands.coach import consulting
from gamehall.kit.game import Seat
from gamehall.kit.study import answers
from gamehall.kit.text import Voice
from gamehall.lab.sandbox import Sandbox

NOT_COUNTED = "does not count for high scores"


def holding(hall, cards, name="Ann", **voice):
    player = hall.player(name, **voice)
    player.do("play blackjack", "bet 100")
    hall.stack(cards)
    player.do("deal")
    return player


def coached(player):
    return player.table.seats[1].coached


def finish_fnargh(player):
    """By the game's first offers, with no advice."""
    game, told = games.load("fnargh"), ""
    while not game.over(player.table.state):
        offers = game.offers(game.view(player.table.state, Seat(1)))
        scores = [offer for offer in offers if offer.line.startswith("place")]
        told = player.do((scores or offers)[0].example)
    return told


def test_the_coach_gives_the_best_play_and_changes_nothing(hall):
    ann = holding(hall, "JS 6D KS 9C")
    before = ann.table
    assert ann.do("coach").startswith('The best play is "stand": on average it beats "split" by ')
    assert ann.do("coach blackjack") == ann.do("coach")
    assert ann.table == before


def test_the_coach_speaks_german(hall):
    ann = holding(hall, "10S KD 6S 9C")
    assert "0,63" in ann.do("set language de", "coach")


def test_the_coach_needs_a_seat_at_a_game_that_it_knows(hall):
    holding(hall, "JS 6D KS 9C")
    bob = hall.player("Bob")
    assert "at a table" in bob.refused("coach")
    assert "no game" in bob.refused("coach poker")
    bob.do("watch 1")
    assert "only those who play" in bob.refused("coach")
    bob.do("play hangman")
    assert bob.refused("coach") == bob.refused("odds") == "There are no odds and no coach for hangman."


def test_the_hall_goes_on_while_the_coach_thinks(hall):
    ann, bob = holding(hall, "JS 6D KS 9C"), hall.player("Bob")

    def both_speak():
        hall.hall.connections.hear(ann.session, "coach")
        hall.hall.connections.hear(bob.session, "play roulette")
        return len(hall.hall.jobs.workers.running), bob.record.focus_game

    assert hall.call(both_speak) == (1, "roulette")
    assert "The best play is" in ann.heard()


def test_only_with_coach_on_is_a_mistake_remarked_on_and_only_to_its_maker(hall):
    ann, bob = holding(hall, "10S KD 6S 9C"), hall.player("Bob")
    assert "Coach" not in ann.do("stand")
    bob.do("watch 1")
    hall.stack("10S KD 6S 9C")
    told = ann.do("coach on", "bet 100", "deal", "stand")
    assert told.count("Coach: ") == 1
    assert told.endswith(
        'Coach: "hit" was better than "stand", which costs you 0.63% of your bet (0.63 gold) on average.'
    )
    assert "Coach" not in bob.heard()
    hall.stack("10S KD 9S 9C")
    assert "Coach" not in ann.do("bet 100", "deal", "stand")


def test_a_game_in_which_the_coach_advised_is_not_entered_and_the_next_one_is(hall):
    ann = hall.player("Ann")
    assert NOT_COUNTED in ann.do("play fnargh", "roll", "coach")
    assert NOT_COUNTED not in ann.do("coach")
    assert "not entered" in finish_fnargh(ann)
    assert NOT_COUNTED not in ann.do("coach")
    assert "Ann" not in ann.do("highscores fnargh")
    ann.do("restart")
    finish_fnargh(ann)
    assert "Ann" in ann.do("highscores fnargh")


def test_a_remark_counts_as_advice_and_the_odds_do_not(hall):
    ann = hall.player("Ann")
    hall.stack("6 6 6 6 6")
    ann.do("set coach on", "play fnargh", "roll", "odds")
    assert not coached(ann)
    assert NOT_COUNTED in ann.do("place ones")
    assert coached(ann)


def test_odds_follow_the_rules_of_the_table_and_otherwise_those_of_the_hall(open_hall):
    ann = open_hall({"reddog.paytable": "vegas"}).player("Ann")
    assert "2.7509%" in ann.do("odds red dog")
    assert "5.5934%" in ann.do("play reddog paytable=classic", "odds")
    assert "banker: 1.0579%" in ann.do("odds baccarat")


def test_odds_take_options_as_words_and_refuse_bad_ones(hall):
    ann = hall.player("Ann")
    assert "Name a game" in ann.refused("odds")
    assert 'did you mean "blackjack"' in ann.refused("odds blackjak")
    assert "hit: -0.5347" in ann.do("odds blackjack hand 10 6 up 10")
    ann.do("play blackjack")
    assert "split: -0.4749" in ann.do('odds --hand "8 8" --up K')
    assert ann.refused("odds hand 10 6") == "Name both your hand and the dealer's up card."
    assert "take hand, up and removed" in ann.refused("odds 10 6")


def test_a_screen_reader_hears_the_chart_as_sentences(hall):
    seen = hall.player("Ann").do("odds blackjack")
    heard = hall.player("Bob", spoken=True).do("odds blackjack")
    assert "S   S   S" in seen and "S   S" not in heard
    assert "A pair of 8s: always split." in heard


@pytest.mark.parametrize("name", [name for name in games.NAMES if games.load(name).study])
def test_every_answer_crosses_from_the_worker_and_is_said_in_both_languages(name):
    table = Sandbox(name, seed=1)
    lines = []
    for _move in range(3):
        view = pickle.loads(pickle.dumps(table.view()))
        advice = pickle.loads(pickle.dumps(consulting.advice(name, view)))
        line = advice.line or table.play("look").legal[0]
        action = pickle.loads(pickle.dumps(table.game.parse(line, view)))
        assert consulting.remark(name, view, action) is None
        assert table.play(line).ok
        lines.append(advice.text)
    report = pickle.loads(pickle.dumps(consulting.odds(name, table.rules, "", table.view())))
    english, german = (
        [voice.say(line) for line in (*lines, *answers.readable(report, voice))]
        for voice in (Voice("en", spoken=True), Voice("de", spoken=True))
    )
    assert english[0] != german[0] and english[3] != german[3]
