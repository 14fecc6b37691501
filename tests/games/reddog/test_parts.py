import re

import pytest

from gamehall.fronts.web.painter import paint
from tests.support.sandbox import Table


def painted(table, name):
    parts = {part.id: part for part in table.game.parts(table.view(), table.reader())}
    return paint(parts[name], "en")


@pytest.mark.parametrize(
    ("stack", "box", "pays"),
    [("7S 8H", "Consecutive", "Bets ride"), ("7S 7H 2D", "Pair", "Three alike 11:1"), ("7S 10H", "2", "4:1")],
)
def test_the_one_dog_stands_on_the_box_of_the_spread_which_prints_the_payout_in_force(stack, box, pays):
    table = Table("reddog", stack, rules={"paytable": "vegas"})
    table.do("bet 10", "deal")
    scale = painted(table, "felt")
    assert scale.count('class="dog"') == 1
    marked = re.search(
        r'aria-current.*?class="dog".*?<b>(.*?)</b> <span class="pays">(.*?)<', scale, re.DOTALL
    )
    assert marked.groups() == (box, pays)


def test_the_empty_place_names_the_ranks_that_win():
    table = Table("reddog", "QS 4H")
    table.do("bet 10", "deal")
    assert "5–J" in painted(table, "dealer")


def test_a_seat_shows_that_its_bet_rides_then_the_raise_beside_it_and_then_the_win():
    table = Table("reddog", "7S 8H 2S AH 9D", seats=2)
    table.do("bet 10", "deal")
    assert "rides" in painted(table, "seat-1")
    assert "rides" not in painted(table, "seat-2")
    table.do("2: bet 5", "2: deal", "deal", "raise")
    assert "Raise: 10 gold" in painted(table, "seat-1")
    table.do("2: stand")
    assert re.search(r'badge result win">\+20<', painted(table, "seat-1"))
