from tests.games.chess.boards import begin
from tests.support.sandbox import Table


def test_a_takeback_needs_the_opponents_word_and_restores_the_position():
    table = Table("chess", rules={"fen": "r3k3/8/8/8/8/8/4P3/R3K3 w Qq - 0 1", "variant": "standard"})
    assert "no move yet" in table.refused("takeback")
    table.do("e4", "2: Ra7")
    before = table.state
    table.do("O-O-O", "takeback", "2: takeback cancel")
    assert "Nobody has asked" in table.refused("2: takeback accept")
    table.do("2: Rb7", "takeback")
    assert "Taken back: O-O-O and Rb7." in table.do("2: takeback accept").text
    assert table.state == before


def test_a_bot_lets_a_move_be_taken_back():
    table = Table("chess", seats=1, rules={"variant": "standard"})
    assert table.do("e4", "takeback").view.moves == ()


def test_five_games_a_day_are_rated_and_only_the_others_allow_a_takeback(hall):
    players = hall.player("Ann"), hall.player("Bob")

    def rated():
        white, black = begin(hall, players=players)
        before = white.record.ratings
        white.do("e4")
        black.do("e5")
        allowed = white.send("chess takeback")
        white.do("resign")
        assert allowed == (white.record.ratings == before)
        return not allowed

    assert [rated() for _game in range(6)] == [True] * 5 + [False]
    hall.advance(86_400)
    assert rated()
