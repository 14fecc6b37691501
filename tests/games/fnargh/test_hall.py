from gamehall.games.fnargh.card import CATEGORIES

POOR, RICH = "1 1 2 2 4 " * 13, "6 6 5 5 3 " * 13


def fill(player, categories=CATEGORIES):
    return player.do(*[f"fnargh {line}" for category in categories for line in ("roll", category)])


def test_a_game_resumes_in_mid_round_after_a_restart(hall):
    hall.stack("3 3 3 2 2  1 2 3 4 6  5")
    ann = hall.player("Ann")
    ann.do("fnargh roll", "fnargh fullhouse", "fnargh roll", "fnargh reroll 5")
    hall.restart()
    ann = hall.player("Ann")
    assert "1, 2, 3, 4, 5. 1 reroll left." in ann.do("fnargh hand")
    assert "Your score is 65." in ann.do("fnargh place largestraight")


def test_a_finished_game_is_entered_once_however_often_its_card_is_shown(hall):
    hall.stack(RICH)
    ann = hall.player("Ann")
    fill(ann)
    ann.do("fnargh score self", "fnargh score room", "fnargh restart")
    assert ann.do("history").count("Fnargh") == 1
    assert any("Ann" in line and "50" in line for line in ann.do("fnargh highscore").splitlines())


def test_score_room_shows_the_card_to_the_room_and_score_self_does_not(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    assert "BonusFnargh" in ann.do("play fnargh", "score self")
    assert "BonusFnargh" not in bob.heard()
    ann.do("score room")
    assert "BonusFnargh" in bob.heard()


def test_the_categories_can_be_looked_at(hall):
    assert "BonusFnargh" in hall.player("Ann").do("play fnargh", "look categoriesfnargh")


def test_a_contest_is_on_fresh_cards_and_ones_own_game_waits(hall):
    hall.stack(f"6 6 6 6 6 {POOR} {RICH}")
    ann, bob = hall.player("Ann"), hall.player("Bob")
    fill(ann, ["fnargh"])
    assert "No contest" in bob.refused("fnargh join")
    opened = ann.do("fnargh group")
    assert "You open a Fnargh contest" in opened and "You can: roll." in opened
    assert "Ann opens a Fnargh contest" in bob.heard()
    assert "open here already" in bob.refused("fnargh group")
    bob.do("fnargh join")
    fill(ann)
    assert "Ann: 20, finished." in bob.do("fnargh standings")
    fill(bob)
    assert "Bob wins the contest." in ann.heard()
    assert "Round 2 of 13" in ann.do("play fnargh")


def test_one_who_forfeits_cannot_enter_the_same_contest_again(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("fnargh group")
    bob.do("fnargh join", "fnargh roll", "fnargh restart")
    assert "Bob forfeits" in ann.heard()
    assert "had your card" in bob.refused("fnargh join")
    assert "Your dice" in bob.do("roll")


def test_each_entrant_has_their_own_ten_idle_minutes(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("fnargh group")
    hall.advance(60)
    bob.do("fnargh join")
    hall.advance(500)
    ann.do("fnargh roll")
    hall.advance(99)
    assert "forfeit" not in ann.heard()
    hall.advance(2)
    assert "Bob forfeits" in ann.heard()
    hall.advance(500)
    assert "You idled too long" in ann.heard()


def test_a_contest_can_be_entered_by_its_number_as_from_a_link(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("fnargh group")
    assert "You enter the Fnargh contest" in bob.do(f"join {ann.table.id}")


def test_restart_after_a_contest_leads_to_a_card_that_can_be_played(hall):
    ann = hall.player("Ann")
    fill(ann)
    ann.do("fnargh group")
    fill(ann)
    assert "Your dice" in ann.do("restart", "roll")
