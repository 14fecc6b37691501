import pytest

from gamehall.games.fnargh.card import CATEGORIES
from gamehall.kit.events import Announce, Score
from gamehall.kit.text import Voice
from tests.support.sandbox import Table


def fill(table, *categories, seat=1):
    return table.do(*[f"{seat}: {line}" for category in categories for line in ("roll", category)])


def test_dice_keep_their_positions_and_are_drawn_from_the_lowest_up():
    table = Table("fnargh", "1 2 3 4 5  6 1")
    assert table.do("roll", "reroll 5 2").view.dice == (1, 6, 3, 4, 1)


@pytest.mark.parametrize("line", ["reroll 4 5", "reroll 4,5", "reroll 45", "REROLL  5  4"])
def test_positions_may_be_written_several_ways(line):
    assert Table("fnargh", "1 1 1 2 3  6 6").do("roll", line).view.dice == (1, 1, 1, 6, 6)


def test_the_rest_are_the_dice_not_held_and_kept_dice_stay_held():
    table = Table("fnargh", "6 2 6 3 4  1 6 1  5 5")
    assert table.do("roll", "hold 1 2", "hold 2 3", "reroll rest").view.dice == (6, 1, 6, 6, 1)
    assert table.do("hold 4", "reroll rest").view.dice == (6, 5, 6, 6, 5)


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ([], "reroll 1", "Roll the dice first"),
        ([], "place chance", "Roll the dice first"),
        (["roll"], "roll", "rolled already"),
        (["roll"], "reroll 6", 'no die "6"'),
        (["roll"], "reroll 1 2 3 4 5 6", 'no die "6"'),
        (["roll"], "reroll 0", 'no die "0"'),
        (["roll"], "reroll 2 2", "twice"),
        (["roll"], "reroll", "Name the dice"),
        (["roll", "hold 12345"], "reroll rest", "holding every die"),
        (["roll", "reroll 1", "reroll 1"], "reroll 1", "both rerolls"),
        (["roll", "chance", "roll"], "place chance", "filled chance already"),
        (["roll"], "place fullhose", 'did you mean "fullhouse"'),
        (["roll"], "place three", "threes or threekind"),
        (["roll"], "place bonusfnargh", "no category"),
        (["roll"], "rest", "in full"),
        ([], "score them", '"score self" or "score room"'),
    ],
)
def test_bad_input_is_refused_with_its_reason(before, line, reason):
    table = Table("fnargh")
    table.do("look", *before)
    assert reason in table.refused(line)


@pytest.mark.parametrize("line", ["place smallstraight", "smallstraight", "Small Straight", "place sm"])
def test_a_category_alone_or_its_beginning_places_the_dice(line):
    assert Table("fnargh", "1 2 3 3 4").do("roll", line).view.score == 30


def test_a_roll_that_does_not_fit_fills_its_category_with_0():
    assert fill(Table("fnargh", "1 2 3 3 6"), "fnargh").view.boxes == {"fnargh": 0}


@pytest.mark.parametrize(("ones", "score"), [("1 1 1 1 2", 63 + 35), ("1 1 1 2 2", 62)])
def test_63_in_the_upper_categories_adds_35_at_once(ones, score):
    table = Table("fnargh", f"6 6 6 6 6  5 5 5 5 5  2 2 1 1 1  {ones}")
    assert fill(table, "sixes", "fives", "twos", "ones").view.score == score


def test_every_five_alike_after_a_fnargh_of_50_adds_100_and_is_no_joker():
    table = Table("fnargh", "4 " * 15)
    view = fill(table, "fnargh", "largestraight", "fours").view
    assert view.boxes == {"fnargh": 50, "largestraight": 0, "fours": 20}
    assert (view.bonus_fnargh, view.score) == (200, 270)


def test_there_is_no_bonus_fnargh_with_0_in_fnargh_or_before_it_is_filled():
    table = Table("fnargh", "4 4 4 4 4  1 2 3 4 6  5 5 5 5 5")
    assert fill(table, "fours", "fnargh", "fives").view.score == 45


def test_bonus_fnargh_has_its_own_line_on_the_card_and_in_the_categories():
    table = Table("fnargh")
    assert all(
        "BonusFnargh" in table.do(line).text for line in ("score self", "categories", "categoriesfnargh")
    )


def test_thirteen_rounds_end_the_game_and_enter_its_score_once():
    table = Table("fnargh")
    assert not fill(table, *CATEGORIES[:-1]).over
    reply = fill(table, "chance")
    assert reply.over
    assert [result.scores for result in table.results] == [(Score("fnargh", reply.view.score),)]
    assert "full" in table.refused("roll")
    for line in ("score self", "restart"):
        table.do(line)
        assert not table.results


def test_a_restart_gives_a_fresh_card_and_enters_nothing():
    table = Table("fnargh")
    fill(table, "chance")
    assert table.do("restart").view.boxes == {}
    assert [(result.outcome, result.scores) for result in table.results] == [("void", ())]


def test_in_a_contest_each_plays_their_own_card_and_the_highest_wins():
    table = Table("fnargh", "1 1 2 2 4 " * 13 + "6 6 5 5 3 " * 13, seats=2)
    assert not fill(table, *CATEGORIES).over
    assert "Seat1: 20, finished." in table.do("2: standings").text
    reply = fill(table, *CATEGORIES, seat=2)
    assert reply.over and "Seat2 wins the contest." in reply.text
    assert [str(e.text) for e in table.out if isinstance(e, Announce)] == [
        "Seat2 wins a Fnargh contest with 50."
    ]


def test_equal_scores_share_a_contest():
    table = Table("fnargh", "1 1 2 2 4 " * 26, seats=2)
    fill(table, *CATEGORIES)
    assert "Seat1 and Seat2 share the contest." in fill(table, *CATEGORIES, seat=2).text


def test_restarting_forfeits_a_contest_whatever_the_score():
    table = Table("fnargh", "6 6 6 6 6 " + "1 1 2 2 4 " * 13, seats=2)
    fill(table, "fnargh")
    table.do("restart")
    assert [(result.outcome, result.scores) for result in table.results] == [("loss", ())]
    assert "Seat2 wins the contest." in fill(table, *CATEGORIES, seat=2).text


def test_a_full_card_stays_in_the_contest_after_its_player_leaves():
    table = Table("fnargh", "6 6 5 5 3 " * 13, seats=2)
    fill(table, *CATEGORIES)
    assert "Seat1 wins the contest." in table.do("leave", "2: restart").text


def test_a_game_alone_has_no_clock():
    assert "No clock" in Table("fnargh").do("wait").text


def test_speech_gives_the_dice_what_they_would_score_and_the_card():
    table = Table("fnargh", "2 2 3 3 3", voice=Voice(spoken=True))
    said = table.do("roll").text
    assert "Your dice: 2, 2, 3, 3, 3. 2 rerolls left." in said and "Full house 25" in said
    assert "Filled: Full house 25.\nEmpty: Ones, Twos" in table.do("fullhouse", "score").text


def test_the_card_fits_a_narrow_client():
    card = Table("fnargh", voice=Voice(width=40)).do("score").text
    assert max(map(len, card.splitlines())) <= 40


def test_five_alike_are_pointed_to_the_command_that_takes_them():
    table = Table("fnargh", "4 4 4 4 4  4 4 4 4 4")
    assert '"place fnargh"' in table.do("roll").text
    assert '"place fnargh"' not in table.do("place fnargh", "roll").text


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_category_can_be_typed_as_a_screen_reader_says_it(language):
    table = Table("fnargh", voice=Voice(language, spoken=True))
    names = table.do("score").text.splitlines()[1].partition(": ")[2].rstrip(".").split(", ")
    for name in names:
        table.do("roll", name)
    assert tuple(table.view().boxes) == CATEGORIES
