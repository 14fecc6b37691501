from math import perm

import numpy as np
import pytest

from gamehall.kit.totals import total
from gamehall.kit.twentyone import coach
from gamehall.kit.twentyone.lattice import BUST, full_pack, lattice, tally


@pytest.mark.parametrize("cards", ["9S 2S AS 7S AH", "AS AH", "AS 6S", "KS QS AS"])
def test_drawing_through_the_lattice_finds_a_hand_and_its_total(cards):
    hands, row = lattice(1), 0
    for card in cards.split():
        row = hands.after[row, tally([card]).index(1)]
    assert row == hands.row[tally(cards.split())]
    assert hands.total[row] == total(cards.split())


def test_a_bust_and_a_card_that_the_decks_lack_lead_nowhere():
    aces = tally(["AS", "AH", "AD", "AC"])
    assert lattice(1).after[lattice(1).row[tally(["KS", "QS"])], 1] == BUST
    assert lattice(1).after[lattice(1).row[aces], 0] == BUST
    assert lattice(2).after[lattice(2).row[aces], 0] != BUST


def test_a_hands_chance_is_that_of_its_later_cards_in_one_order():
    hands, left = lattice(1, first=0), full_pack(1) - tally(["AS"])
    chances = hands.chances(left[:, None], np.array([51]))
    assert chances[hands.row[tally(["AS", "AH", "AD", "KS"])], 0] == pytest.approx(3 * 2 * 16 / perm(51, 3))


def test_the_coach_makes_nothing_of_a_difference_too_small_to_show():
    worths = {"stay": 0.0, "hit": 1e-7}
    assert "nothing to choose" in str(coach.best_play(worths))
    assert coach.mistake(worths, "stay", 100) is None
