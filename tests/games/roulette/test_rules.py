from collections import Counter
from itertools import combinations, pairwise

import pytest

from gamehall.games.roulette.commands import read_spot
from gamehall.games.roulette.game import ROULETTE
from gamehall.games.roulette.rules import AMERICAN, WHEELS, colour
from gamehall.kit.banked.betting import Ready
from gamehall.kit.chance import Chance, StackError
from gamehall.kit.events import Pay
from gamehall.kit.text import Refusal, Voice
from tests.support.sandbox import Table

NUMBERS = range(1, 37)
POCKETS = ["0", "00", *map(str, NUMBERS)]


def is_red(n):
    """Odd numbers are red from 1 to 10 and from 19 to 28, and even ones elsewhere."""
    return (n % 2 == 1) == (n <= 10 or 19 <= n <= 28)


def legal_spots():
    """What is typed, what it covers and what it pays, worked out from rectangles on the layout."""
    for (rows, columns), pays in {
        (1, 1): 35,
        (1, 2): 17,
        (2, 1): 17,
        (1, 3): 11,
        (2, 2): 8,
        (2, 3): 5,
    }.items():
        for row in range(13 - rows):
            for column in range(4 - columns):
                block = [3 * (row + r) + column + c + 1 for r in range(rows) for c in range(columns)]
                yield "-".join(map(str, block)), block, pays
    zeros = {35: "0 00", 17: "0-00 0-1 0-2 00-2 00-3", 11: "0-1-2 0-00-2 00-2-3", 6: "0-00-1-2-3"}
    yield from ((typed, typed.split("-"), pays) for pays, spots in zeros.items() for typed in spots.split())
    for k in (1, 2, 3):
        yield f"column {k}", [n for n in NUMBERS if n % 3 == k % 3], 2
        yield f"dozen {k}", [n for n in NUMBERS if (n + 11) // 12 == k], 2
    for yes, no, test in (
        ("red", "black", is_red),
        ("odd", "even", lambda n: n % 2),
        ("low", "high", lambda n: n < 19),
    ):
        yield yes, [n for n in NUMBERS if test(n)], 1
        yield no, [n for n in NUMBERS if not test(n)], 1


LEGAL = list(legal_spots())


def roulette(pockets="", **options):
    return Table("roulette", pockets, **options)


@pytest.mark.parametrize(("typed", "covered", "pays"), LEGAL, ids=[spot[0] for spot in LEGAL])
def test_a_spot_pays_on_its_own_pockets_and_loses_on_all_others(typed, covered, pays):
    table = roulette()
    table.do(f"bet {typed} 3")
    for pocket in POCKETS:
        _state, out = ROULETTE.act(table.state, table.seat(1), Ready(), Chance(0, [pocket]))
        back = 300 * (pays + 1) if pocket in map(str, covered) else 0
        assert [effect for effect in out if isinstance(effect, Pay)] == [Pay(1, 300, back)], pocket


def test_there_are_no_other_spots():
    assert sorted(read_spot(typed, WHEELS["american"])[0] for typed, _covered, _pays in LEGAL) == sorted(
        WHEELS["american"].spots
    )
    assert len(Counter(spot.kind for spot in WHEELS["american"].spots.values())) == 14


def test_numbers_that_do_not_touch_are_refused():
    legal = {typed for typed, _covered, _pays in LEGAL}
    for pockets in (
        *combinations(POCKETS, 2),
        *combinations(POCKETS[:11], 3),
        *combinations(POCKETS[:11], 4),
    ):
        if (typed := "-".join(pockets)) not in legal:
            with pytest.raises(Refusal, match="do not touch"):
                read_spot(typed, WHEELS["american"])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("20-17", "17-20"),
        ("19-16-20-17", "16-17-19-20"),
        ("FIVE", "3-2-1-00-0"),
        ("line 16", "21-20-19-18-17-16"),
    ],
)
def test_two_names_for_a_spot_share_one_pile(one, other):
    (chips,) = roulette().do(f"bet {one} 2", f"bet {other} 3 chips").view.felt.place(1).bets
    assert chips.amount == 500


def test_the_wheel_is_in_the_american_order():
    assert sorted(AMERICAN) == sorted(POCKETS)
    assert AMERICAN[:4] == ("0", "28", "9", "26") and AMERICAN[19:23] == ("00", "27", "10", "25")
    assert all(colour(one) != colour(other) for one, other in pairwise(AMERICAN))
    facing = {frozenset((AMERICAN[n], AMERICAN[n + 19])) for n in range(1, 19)}
    assert facing == {frozenset((str(n), str(n + 1))) for n in NUMBERS[::2]}


def test_a_pocket_that_does_not_exist_cannot_be_stacked():
    with pytest.raises(StackError, match="37 is not a pocket"):
        roulette("37")


def test_amounts_are_chips_of_the_worth_that_each_seat_set():
    table = roulette("17", seats=2)
    assert table.do("buyin 25").purse == "10000.00"
    assert table.do("bet 17 2").purse == "9950.00"
    table.do("2: bet 17 2", "spin", "2: spin")
    assert (table.purse(1), table.purse(2)) == ("11750.00", "10070.00")


def test_the_worth_changes_only_with_no_chips_on_the_layout():
    table = roulette()
    table.do("bet red 1")
    assert "none on the layout" in table.refused("buyin 5")
    assert table.do("spin", "buyin 5").view.worth == {1: 500}


def test_a_newcomer_does_not_inherit_the_worth_of_the_seats_chips():
    table = roulette()
    table.do("buyin 100", "leave")
    state, _out = ROULETTE.join(table.state, table.seat(1), table.chance)
    assert ROULETTE.view(state, table.seat(1)).worth == {1: 100}


def test_limits_are_in_gold_whatever_a_chip_is_worth():
    table = roulette(rules={"min_bet": 10, "max_bet": 100})
    assert "no bet from 10 to 100" in table.refused("buyin 101")
    assert "bet red 3" in table.do("buyin 4").legal
    assert "smallest bet" in table.refused("bet red 2")
    assert "largest bet" in table.refused("bet red 26")
    assert "counted in chips" in table.refused("bet red 20g")


def test_all_is_as_many_whole_chips_as_the_purse_holds():
    assert roulette(purse=103).do("buyin 25", "bet odd all").purse == "3.00"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("bet", "Name a spot"),
        ("bet 17", "the spot and then the chips"),
        ("bet 1 2 300", "the spot and then the chips"),
        ("bet 37 5", "no 37"),
        ("bet 000 5", "no 000"),
        ("bet 3-4 5", "do not touch"),
        ("bet 17-17 5", "only once"),
        ("bet 17- 5", "Name a spot"),
        ("bet blak 5", 'did you mean "black"'),
        ("bet line 17 5", "1, 4, 7"),
        ("bet line 34 5", "28 or 31"),
        ("bet column 4 5", "1, 2 or 3"),
        ("bet dozen", "1, 2 or 3"),
        ("bet red 0", "at least 1"),
        ("bet red 1.5", "whole"),
        ("remove 17", "no bet there"),
        ("remove 17 5", "nothing after it"),
        ("buyin 0", "at least 1"),
        ("spin", "Place a bet first"),
    ],
)
def test_bad_input_is_refused_with_the_rule_that_forbids_it(line, reason):
    assert reason in roulette().refused(line)


def test_the_dealer_calls_spins_marks_sweeps_and_pays_in_that_order():
    assert roulette("17").do("bet 17-20 2", "bet red 5", "spin").text.splitlines()[:6] == [
        'The dealer calls "No more bets."',
        "The ball runs against the wheel, slows, and drops.",
        "The dealer marks 17, black, odd, low.",
        "Your losing chips are swept away: 5 gold.",
        "Your 2 gold on split 17-20 is paid 34.",
        "You win 29 gold.",
    ]


def test_a_listener_can_tell_zero_from_double_zero():
    table = roulette("00", voice=Voice(spoken=True))
    assert "split 0 and double zero" in table.do("bet 0-00 1", "hand").text
    assert "marks double zero, green." in table.do("spin").text
    assert "newest last: double zero." in table.do("recent").text


def test_each_seat_has_a_colour_of_its_own():
    table = roulette(seats=8)
    assert len({table.do(f"{seat}: hand").text for seat in range(1, 9)}) == 8


@pytest.mark.parametrize("width", [80, 40])
def test_a_look_shows_the_layout_at_the_clients_width_with_the_number_marked(width):
    text = roulette("32", voice=Voice(width=width)).do("bet red 5", "spin", "look").text
    assert all(len(line) <= width for line in text.splitlines() if line.startswith("|"))
    for fact in ("[32r]", "1 to 5,000 gold", "corner 8 to 1", "newest last: 32 red", "Seat1 +5"):
        assert fact in text
