import re

import pytest

from gamehall.hall.replays import adding, catching_up, fairness, statistics
from gamehall.hall.storage.luck import Luck, Sums
from gamehall.kit.analysis import Analysis, Findings
from gamehall.kit.text import Voice
from tests.hall.replays.rounds import data, fetch, query, stand_on_16
from tests.support.web import get

DAY = 86_400


@pytest.fixture
def ann(hall):
    ann = hall.player("Ann")
    ann.do("play blackjack")
    return ann


def test_the_three_parts_are_told_with_how_usual_such_luck_is():
    luck = Luck(drilled=True, sums=Sums(412, -51, 96, -233), variance=345.0**2)
    assert " ".join(map(Voice().say, statistics.sentences(luck))) == (
        "In 412 hands you lost 380 gold. The house's edge took 51, mistakes 96, and bad luck 233. "
        "About one player in four is this unlucky."
    )


def test_the_curve_stays_short_and_even_however_many_rounds_there_are():
    luck = Luck()
    for _round in range(1000):
        luck = adding._summed(luck, Analysis("gold", 1.0, Findings(expected=0.0)))
    assert [point.luck for point in luck.curve] == list(range(16, 1000, 16))


def test_analysis_statistics_and_the_drill_all_come_back_to_the_same_habit(hall, ann):
    stand_on_16(ann, 2)
    assert (
        "Step 2: Standing on hard 16 against a 10 cost 0.63 gold" in ann.do("analyse") == ann.do("analyze 2")
    )
    assert [(mark["step"], mark["mark"]) for mark in data(ann, "/round/2/analysis")["marks"]] == [
        (2, "mistake")
    ]
    assert not ann.table.seats[1].coached
    ann.do("stats blackjack")
    stand_on_16(ann)
    told = ann.do("stats blackjack")
    assert re.search(
        r"In 3 hands you lost 300 gold. The house's edge took 1.8., mistakes 1.88, and bad", told
    )
    assert "standing on hard 16 against a 10: 3 times, for 1.88 gold" in told
    for path in ("/stats", "/player/Ann"):
        page = fetch(ann, path).content_text
        assert "In 3 hands you lost 300 gold." in page and page.count("<polyline") == 3
    assert "300 gold" not in fetch(hall.player("Bob"), "/player/Ann").content_text

    before = ann.record.funds, ann.table
    asked = ann.do("drill mistakes")
    assert "10S 6H" in asked and "9C" not in asked and "best" not in asked
    assert "not one of the plays" in ann.do("split")
    assert "Not yet." in ann.do("stand")
    assert "comes back in 60 seconds" in ann.do("drill mistakes blackjack")
    for wait, then in ((60, "24 hours"), (DAY, "3 days"), (3 * DAY, "9 days")):
        hall.time.seconds += wait
        assert re.search(f"Right. .* It comes back in {then}", ann.do("drill mistakes", "hit"))
    assert (ann.record.funds, ann.table) == before
    stand_on_16(ann)
    assert "Right." in ann.do("stats blackjack", "drill mistakes answer 4 2 hit")
    assert "not being asked" in ann.refused("drill mistakes answer 4 2 hit")


def test_what_cannot_be_analysed_or_drilled_says_so(ann):
    assert "None of your kept rounds" in ann.do("drill mistakes")
    ann.do("play hangman", "start", "resign")
    assert (
        ann.refused("analyse") == ann.refused("drill mistakes hangman") == "There is no analysis of Hangman."
    )
    assert ann.do("stats hangman") == "Hangman: 1 played, 0 won, 1 lost"


def test_the_hall_catches_up_by_itself_and_counts_no_round_twice(hall, ann, monkeypatch):
    monkeypatch.setattr(catching_up, "BATCH", 2)
    stand_on_16(ann)
    ann.do("stats blackjack")
    stand_on_16(ann, 4)
    hall.change(catching_up.if_behind)
    assert query(hall, "SELECT through FROM luck") == [(4,)]
    assert "In 5 hands you lost 500 gold." in ann.do("stats blackjack")


def rolls(hall, count):
    ann = hall.player("Ann")
    ann.do("play craps")
    lines = ("bet field 1", "roll") * count
    hall.call(lambda: [hall.hall.connections.hear(ann.session, line) for line in lines])
    return ann


def test_fair_dice_are_called_ordinary(hall):
    assert "No dice" in get(hall, "/fairness").content_text
    told = rolls(hall, 300).do("fairness")
    assert "Dice: 600 thrown. Chance predicts 100.0 of each." in told and "are ordinary" in told
    assert "flagged" not in get(hall, "/fairness").content_text


def test_the_fairness_page_flags_a_loaded_die(hall, monkeypatch):
    monkeypatch.setattr(hall.chance, "die", lambda: hall.chance.random.choice((1, 2, 3, 4, 5, 6, 6)))
    assert "This is not ordinary" in rolls(hall, 300).do("fairness")
    page = get(hall, "/fairness").content_text
    assert "flagged" in page and "This is not ordinary" in page


def test_no_card_is_counted_until_its_shoe_is_out_of_play(hall, ann):
    stand_on_16(ann)
    hall.restart()
    ann = hall.player("Ann")
    assert "No dice, spins or cards" in ann.do("fairness")
    ann.do("leave")
    assert "6: 1; 7: 0; 8: 0; 9: 1; 10: 2" in ann.do("fairness")


@pytest.mark.parametrize(
    ("value", "freedom", "tail"), [(11.0705, 5, 0.05), (26.217, 12, 0.01), (52.192, 37, 0.05)]
)
def test_the_tail_of_chi_squared_agrees_with_its_tables(value, freedom, tail):
    assert fairness.chi_squared_tail(value, freedom) == pytest.approx(tail, rel=1e-3)


def test_the_history_page_lists_the_player_s_own_rounds_a_page_at_a_time(hall):
    assert get(hall, "/history").status == get(hall, "/stats").status == 404
    ann = rolls(hall, 60)
    first = fetch(ann, "/history").content_text
    assert re.findall(r'href="/round/(\d+)"', first) == [str(n) for n in range(60, 10, -1)]
    assert (
        re.findall(r'href="/round/(\d+)"', fetch(ann, "/history?game=craps&before=11").content_text)[0]
        == "10"
    )
    assert "before=11" in first and "/round/" not in fetch(ann, "/history?game=<b>").content_text
