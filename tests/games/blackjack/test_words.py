from gamehall.kit.text import Voice
from gamehall.kit.words.narration import narrate, visible
from tests.games.blackjack.tables import dealt
from tests.support.sandbox import Table


def heard(table, seat):
    return [
        table.voice.say(line) for line in narrate(table.game, visible(table.out, seat), table.reader(seat))
    ]


def two_seats(**options):
    table = Table("blackjack", "2S 10H 9D 3S 9H 9C 4S 8S KS", seats=2, **options)
    table.do("bet 10", "2: bet 10", "deal", "2: deal")
    return table


def test_a_player_hears_their_total_and_the_others_only_the_card():
    table = two_seats()
    table.do("hit")
    assert heard(table, 1) == ["You draw 4S, and hold 2S 3S 4S (9).", "Your turn, with 9 against 9D."]
    assert heard(table, 2) == ["Seat1 draws 4S."]
    table.do("stand")
    assert heard(table, 2) == ["Seat1 stands.", "Your turn, with 19 against 9D."]


def test_the_others_hear_the_whole_hand_when_it_busts():
    table = two_seats()
    table.do("hit", "hit", "hit")
    assert heard(table, 2)[:2] == ["Seat1 draws KS.", "Seat1 busts with 2S 3S 4S 8S KS (27)."]


def test_brief_leaves_out_what_the_others_do():
    table = two_seats(voice=Voice(brief=True))
    table.do("hit")
    assert heard(table, 2) == []


def test_hand_and_turn_each_answer_one_question_in_speech():
    table = two_seats(voice=Voice(spoken=True))
    assert table.do("2: hand").text.splitlines() == [
        "You hold 10 of hearts and 9 of hearts (19).",
        "The dealer has 9 of diamonds and a face-down card.",
    ]
    assert table.do("2: turn").text == "Seat1 is to play."


def test_the_help_follows_the_rules_in_force():
    text = Table("blackjack", rules={"soft17": "stand", "decks": 2}).do("rules").text
    assert "stands on soft 17" in text
    assert "2 decks" in text


def test_hand_says_which_of_two_is_being_played():
    table = dealt("8S 8H", "6D KC", "3S 2D")
    assert table.do("split", "stand", "hand").text.splitlines()[:2] == [
        "You hold 8S 3S (11).",
        "You are playing 8H 2D (10).",
    ]


def test_insurance_is_settled_aloud():
    assert "Your insurance wins 10 gold.\n" in dealt("KS 9H", "AD KC").do("insure").text
    assert "Your insurance of 5 gold is lost.\n" in dealt("KS 9H", "AD 7C").do("insure", "stand").text


def test_recent_results_are_the_dealers_totals():
    assert "dealer blackjack." in dealt("KS 9H", "KD AC").do("recent").text


def test_a_newcomer_is_not_shown_the_last_hand_at_that_seat(hall):
    ann, bob, cy = (hall.player(name) for name in ("Ann", "Bob", "Cy"))
    hall.stack("KS 9D QS 9C")
    ann.do("play blackjack")
    bob.do("play blackjack")
    assert "Your hand: KS QS" in ann.do("bet 10", "deal", "stand", "leave")
    assert "KS QS" not in cy.do("play blackjack")
