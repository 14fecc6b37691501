import io
from random import Random

import chess.pgn
import pytest
from msgspec.structs import replace

from gamehall.games.chess import rules
from gamehall.games.chess.moves import pgn
from gamehall.games.chess.moves.board import set_up
from gamehall.games.chess.state import Rules
from gamehall.kit.chance import Chance
from gamehall.kit.events import Result
from gamehall.kit.game import Seat
from gamehall.kit.text import Refusal
from tests.games.chess.boards import FOOLS_MATE, board, play
from tests.support.sandbox import Table


def results(out):
    return [(effect.seat, effect.outcome, effect.rated) for effect in out if isinstance(effect, Result)]


def test_seat_1_is_white_in_the_sandbox_whatever_the_seed():
    assert {Table("chess", seed=seed).view(1).side for seed in range(12)} == {"white"}


def test_colours_are_drawn_by_lot_when_the_second_player_joins():
    def white(seed):
        chance = Chance(seed)
        state, _out = rules.join(rules.start(Rules(), chance), Seat(1, "Ann"), chance)
        assert state.white is None
        return rules.join(state, Seat(2, "Bob"), chance)[0].white

    assert 30 < [white(seed) for seed in range(100)].count(1) < 70


def test_nobody_moves_out_of_turn_or_from_the_gallery():
    table = board()
    assert "not your turn" in table.refused("2: e5")
    assert "watching" in table.refused("0: e4")
    assert table.do("2: look").legal == ["draw", "resign"]


def test_checkmate_ends_the_game_with_one_result_for_each_player():
    table = board()
    reply = play(table, *FOOLS_MATE)
    assert (reply.over, reply.view.result, reply.legal) == (True, "0-1", [])
    assert "Checkmate. You win!" in reply.text
    assert results(table.out) == [(1, "loss", True), (2, "win", True)]
    assert "over" in table.refused("a3")


@pytest.mark.parametrize(
    ("fen", "moves", "ending"),
    [
        ("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6", "stalemate"),
        ("7k/8/8/8/8/8/1r6/K1N5 w - - 0 1", "Kxb2", "dead position"),
        ("4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - - 0 1", "g4", "dead position"),
        ("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "repetition"),
        ("7k/8/8/8/8/8/8/KR6 w - - 98 80", "Rb2 Kg8", "fifty moves"),
    ],
)
def test_a_draw_by_the_laws_comes_at_once_and_no_sooner(fen, moves, ending):
    reply = play(board(fen), *moves.split())
    assert (reply.over, reply.view.result, reply.view.ending) == (True, "1/2-1/2", ending)


def test_a_position_with_other_castling_rights_is_no_repetition():
    table, there_and_back = board("4k3/8/8/8/8/8/8/4K2R w H - 0 1"), ("Rh2", "Kd8", "Rh1", "Ke8")
    assert not play(table, *there_and_back * 2).over
    assert play(table, "Rh2").view.ending == "repetition"


def test_mate_on_the_fiftieth_move_wins():
    assert board("7k/8/6K1/8/8/8/8/R7 w - - 99 80").do("Ra8").view.result == "1-0"


def test_a_game_from_a_final_position_is_over_at_once():
    assert board("R6k/8/6K1/8/8/8/8/8 b - - 0 1").view().result == "1-0"


def test_a_draw_is_offered_and_accepted_with_the_same_word():
    table = board()
    table.do("draw")
    assert "already" in table.refused("draw")
    assert table.do("2: draw").view.result == "1/2-1/2"


@pytest.mark.parametrize(
    "lines", [("draw", "e4"), ("2: draw", "e4"), ("draw", "draw cancel"), ("draw", "2: draw cancel")]
)
def test_an_offer_ends_with_the_next_move_or_when_either_side_cancels_it(lines):
    table = board()
    assert table.do(*lines).view.draw_offer is None
    assert "No draw is on offer" in table.refused("2: draw accept")
    assert "No draw is on offer" in table.refused("draw cancel")


def test_resigning_must_be_typed_in_full_and_is_unrated_until_both_have_moved():
    table = board()
    assert "in full" in table.refused("res")
    assert table.do("e4", "2: resign").view.result == "1-0"
    assert results(table.out) == [(1, "win", False), (2, "loss", False)]


def test_a_game_from_a_given_position_is_not_rated():
    table = board(chess.STARTING_FEN)
    play(table, *FOOLS_MATE)
    assert results(table.out) == [(1, "loss", False), (2, "win", False)]


@pytest.mark.parametrize(("name", "rated"), [("Seat2", True), ("Cat", False)])
def test_stepping_in_makes_a_game_unrated_but_coming_back_does_not(name, rated):
    table = board()
    table.do("e4", "2: e5", "2: leave")
    state, _out = rules.join(table.state, replace(table.seat(2), name=name), table.chance)
    assert (state.rated, state.white, state.moves) == (rated, 1, ("e4", "e5"))


def test_whoever_lets_a_rated_game_go_defunct_loses_it():
    table = board()
    table.do("e4")
    assert results(rules.close(table.state, "lapsed")[1]) == [(1, "void", False), (2, "void", False)]
    table.do("2: e5")
    assert results(rules.close(table.state, "lapsed")[1]) == [(1, "loss", True), (2, "win", True)]
    assert results(rules.close(table.state, "restart")[1]) == [(1, "void", False), (2, "void", False)]


@pytest.mark.parametrize(
    ("fen", "variant", "why"),
    [
        ("nonsense", "alyrian", "is not a FEN"),
        ("4k3/8/8/8/8/8/8/4K2R w H - 0 " + "9" * 200, "alyrian", "is not a FEN"),
        ("8/8/8/8/8/8/8/8 w - - 0 1", "alyrian", "exactly one king"),
        ("4k3/8/8/8/8/8/8/P3K3 w - - 0 1", "alyrian", "first or last rank"),
        ("4k3/8/8/8/8/8/8/K3R3 w - - 0 1", "alyrian", "not to move is in check"),
        ("4k3/8/8/8/8/8/8/4K2R w HA - 0 1", "alyrian", "castling rights"),
        ("4k3/8/8/8/8/8/8/1K5R w K - 0 1", "standard", "castling rights"),
        ("4k3/8/8/8/8/8/8/4K2R w - e6 0 1", "alyrian", "en passant"),
    ],
)
def test_a_bad_fen_is_refused_with_its_fault(fen, variant, why):
    with pytest.raises(Refusal, match=why):
        board(fen, variant)


class Replayer(chess.pgn.GameBuilder):
    """python-chess's own reader, which has no board for Chess480 and must be lent ours."""

    def begin_headers(self):
        headers = super().begin_headers()
        headers.variant = lambda: type(set_up(chess.STARTING_FEN, "alyrian"))
        headers.is_chess960 = lambda: True
        return headers


@pytest.mark.parametrize("variant", ["alyrian", "chess960", "standard"])
def test_exported_pgn_replays_to_the_same_position_castling_included(variant):
    castlings = 0
    for seed in range(6):
        random, table = Random(seed), Table("chess", seed=seed, rules={"variant": variant})
        while not table.view().ending and len(table.view().moves) < 90:
            view = table.view(table.view().seats[table.view().to_move])
            # Leaving the king and rooks at home makes castling likely.
            lines = [one.line for one in view.options if one.landing] or [
                one.line for one in view.options if view.squares[chess.parse_square(one.origin)] not in "KRkr"
            ]
            play(table, random.choice(lines or [one.line for one in view.options]))
        text = table.do("pgn").text.partition("\nYou can")[0]
        game = chess.pgn.read_game(
            io.StringIO(text), Visitor=Replayer if variant == "alyrian" else chess.pgn.GameBuilder
        )
        assert not game.errors and game.end().board().shredder_fen() == table.view().fen
        assert max(map(len, text.splitlines())) < 80
        castlings += text.count("O-O")
    assert castlings >= 3


def test_alyrian_pgn_is_tagged_chess480_with_its_start():
    table = board("4k3/7p/8/8/8/8/8/RK5R b HA - 0 7")
    play(table, "h6", "O-O", "resign")
    text = table.do("pgn").text
    assert {"Variant": "Chess480", "SetUp": "1", "FEN": table.view().start}.items() <= pgn.tags_of(
        text
    ).items()
    assert text.endswith("\n\n7... h6 8. O-O 1-0")
