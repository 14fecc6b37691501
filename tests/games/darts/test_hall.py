def at_the_board(hall, *names):
    players = [hall.player(name) for name in names]
    for player in players:
        player.do("play darts")
    return players


def test_play_goes_to_a_dartboard_and_offers_bots_or_a_wait(hall):
    ann = hall.player("Ann")
    assert "no dartboard here" in ann.refused("darts start 501")
    offer = ann.do("play darts")
    assert "darts start 501 champion" in offer and "Wait for people" in offer


def test_you_cork_begins_the_game_with_the_other_player_up(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("play darts", "darts start")
    bob.do("play darts", "darts join")
    assert "Your dart" not in ann.do("'You cork") and "Your dart for the cork." in bob.heard()


def test_two_people_cork_aloud_play_cricket_and_are_rated(hall):
    ann, bob = at_the_board(hall, "Ann", "Bob")
    hall.stack("20 5  T20 T19 T18  1 1 1  50 25")
    assert "You hang a board for cricket." in ann.do("darts start cricket")
    assert "Ann hangs a board" in bob.heard()
    assert "You join Ann for cricket.\nYou can: begin." in bob.do("darts join")
    assert "The game begins" in ann.do("say Let us cork")
    ann.do("say I'll cork")
    assert "Ann won the cork." in bob.do("say I'll cork", "say Who won the cork?")
    assert "Ann is up" in bob.refused("throw")
    ann.do("throw", "throw", "throw")
    bob.do("throw", "throw", "throw")
    assert "Your rating is now 1516" in ann.do("throw", "throw")
    assert "Bob" in ann.do("highscores darts")


def test_a_bot_takes_its_turns_and_can_win(hall):
    (ann,) = at_the_board(hall, "Ann")
    hall.stack("1 20  T20 T19 T18  miss miss miss  50 50")
    ann.do("darts start cricket champion", "cork")
    hall.advance(10)
    ann.do("throw", "throw", "throw")
    hall.advance(10)
    heard = ann.heard()
    assert "wins on double bull, in 5 darts" in heard and "rating" not in heard


def test_when_a_board_is_busy_another_is_hung(hall):
    ann, bob = at_the_board(hall, "Ann", "Bob")
    ann.do("darts start 301", "darts begin")
    assert "No such game" in bob.refused("darts join")
    assert "501, standard finish" in bob.do("darts start 501 standard", "darts begin")
    assert "301" in ann.do("darts score")


def test_a_board_takes_eight(hall):
    (ann,) = at_the_board(hall, "Ann")
    ann.do("darts start", *["darts addbot novice"] * 7)
    assert "full" in ann.refused("darts addbot")


def test_a_turn_lapses_after_60_seconds_but_not_with_only_bots_waiting(hall):
    ann, bob, cy = at_the_board(hall, "Ann", "Bob", "Cy")
    cy.do("darts start 501 novice")
    ann.do("darts start 501")
    bob.do("darts join Ann", "darts begin")
    hall.advance(59)
    assert "time" not in ann.heard()
    hall.advance(2)
    assert "Your time is up." in ann.heard()
    assert "Your dart for the cork." in cy.do("turn")


def test_a_game_and_a_steadier_arm_survive_a_restart(hall):
    (ann,) = at_the_board(hall, "Ann")
    ann.do("darts practice", *["throw"] * 12)
    hall.stack("T20")
    ann.do("darts start 501", "begin", "throw")
    hall.restart()
    told = hall.player("Ann").do("darts hand")
    assert "441 left." in told and "29.8 mm" in told


def test_a_game_must_be_given_up_before_another_or_practice(hall):
    ann, bob = at_the_board(hall, "Ann", "Bob")
    ann.do("darts start")
    bob.do("darts join", "darts begin")
    assert all("darts quit" in ann.refused(line) for line in ("darts start 301", "darts practice"))
    ann.do("darts quit")
    assert "You are the last at the board, and win." in bob.heard()


def test_a_board_that_all_have_left_is_taken_down(hall):
    ann, bob = at_the_board(hall, "Ann", "Bob")
    ann.do("darts start", "darts quit")
    assert "No such game" in bob.refused("darts join")


def test_a_game_that_does_not_exist_is_refused(hall):
    (ann,) = at_the_board(hall, "Ann")
    assert "cricket, 301, 501" in ann.refused("darts start 701")


def test_a_board_can_be_joined_by_its_number_from_another_room(hall):
    (ann,) = at_the_board(hall, "Ann")
    ann.do("darts start")
    hall.player("Bob").do(f"join {ann.table.id}")
    assert "Bob" in ann.do("darts score")


def test_staying_away_gives_the_game_up_after_the_time_that_help_states(open_hall):
    hall = open_hall({"darts.clocks.absence": 180})
    ann, bob = at_the_board(hall, "Ann", "Bob")
    assert "disconnected for 3 minutes" in ann.do("help darts", "darts start")
    bob.do("darts join", "begin")
    bob.drop()
    hall.advance(179)
    assert "gives up" not in ann.heard()
    hall.advance(2)
    assert "Bob gives up the game." in ann.heard()
