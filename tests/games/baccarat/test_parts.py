from gamehall.fronts.web.painter import paint
from tests.support.sandbox import Table


def painted(table, seat=1):
    return {part.id: paint(part, "en") for part in table.game.parts(table.view(seat), table.reader(seat))}


def test_each_area_prints_its_payout_and_tells_my_chips_from_the_others():
    table = Table("baccarat", seats=3)
    table.do("bet banker 10", "2: bet banker 20", "3: bet banker 5")
    parts = painted(table)
    assert "Banker pays 1 to 1, less 5%. Your bet: 10 gold" in parts["banker"]
    assert "Others: 25" in parts["banker"]
    assert "Tie pays 8 to 1. Your bet: 0 gold" in parts["tie"]


def test_a_watcher_has_no_chips_and_cannot_tap_an_area():
    parts = painted(Table("baccarat"), 0)
    assert "rack" not in parts
    assert 'aria-disabled="true"' in parts["player"]


def test_the_roads_have_a_bead_for_every_coup_and_a_mark_for_every_win():
    table = Table("baccarat", seed=2)
    for _round in range(30):
        winners = table.do("bet tie 1", "deal").view.winners
    roads = painted(table)["roads"]
    assert "tie" in winners
    assert roads.count('<g class="bead ') == 30
    assert roads.count('<g class="mark ') == 30 - winners.count("tie")
