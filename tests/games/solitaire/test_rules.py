"""What the two variants share: new games, settings, and the board in text and in speech."""

import re

import pytest
from msgspec.structs import replace

from gamehall.kit.text import Voice
from gamehall.kit.words.phrases import COLOR_CODE
from tests.games.solitaire.positions import klondike, run, spider
from tests.support.sandbox import Table

both = pytest.mark.parametrize("game", ["spider", "klondike"])
SPOKEN = Voice(spoken=True)


def widest(text):
    return max(len(COLOR_CODE.sub("", line)) for line in text.splitlines())


@both
def test_a_deal_number_gives_everyone_the_same_cards(game):
    one, other = Table(game, seed=1), Table(game, seed=2)
    one.do("newgame 7"), other.do("newgame 7")
    assert (one.state.board, one.state.pack) == (other.state.board, other.state.pack)
    other.do("newgame 8")
    assert one.state.pack != other.state.pack


def test_numbered_deals_never_change():
    assert (
        Table("klondike")
        .do("newgame 1", "hand")
        .text.startswith("Top cards: 6C on stack 1, 5D on stack 2, 5S on stack 3")
    )


@both
def test_a_numbered_deal_is_not_entered(game):
    table = Table(game)
    assert "does not enter the high scores" in table.do("newgame 7", "deal", "resign").text
    assert [(result.outcome, result.scores) for result in table.results] == [("loss", ())]


def test_a_numbered_win_is_no_feat():
    table = spider(run("S", 13, 2), "AS", others="", foundations="KS " * 7)
    table.state = replace(table.state, deal_number=7)
    table.do("move 2 1")
    assert [(result.outcome, result.scores, result.feats) for result in table.results] == [("win", (), ())]


@both
def test_a_new_game_resigns_the_one_in_progress_once(game):
    table = Table(game)
    table.do("deal", "newgame")
    assert [(result.outcome, len(result.scores)) for result in table.results] == [("loss", 1)]
    table.do("resign", "newgame")
    assert table.results == []


@both
def test_cards_that_were_never_touched_are_no_loss(game):
    table = Table(game)
    table.do("hint", "newgame")
    assert [(result.outcome, result.scores) for result in table.results] == [("void", ())]


def test_the_suits_and_the_draw_change_from_the_next_game():
    rakshasa, patience = Table("spider", rules={"suits": 2}), Table("klondike")
    assert rakshasa.do("newgame", "setsuits 4").view.rules.suits == 2
    assert rakshasa.do("newgame").view.rules.suits == 4
    assert len(patience.do("setdraw 3", "deal").view.board.waste) == 1
    assert len(patience.do("newgame", "deal").view.board.waste) == 3


def test_a_score_is_anonymous_if_that_is_on_when_it_is_entered():
    table = Table("spider")
    table.do("deal", "anonymous", "resign")
    assert table.results[0].scores[0].anonymous
    table.do("newgame", "anonymous", "resign")
    assert not table.results[0].scores[0].anonymous


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("setsuits 3", "1, 2 or 4"),
        ("setsuits", "1, 2 or 4"),
        ("setdraw 2", "1 or 3"),
        ("setdisplay n", "narrow, normal or wide"),
        ("sethints on", "off or list"),
        ("setcolor stars r", "spades, hearts, diamonds or clubs"),
        ("setcolor hearts", "one letter"),
        ("setcolor hearts red", "one letter"),
        ("setcolor hearts k", "one letter"),
        ("autoview maybe", "on or off"),
        ("newgame -1", "not a number"),
        ("stack 11", "1 to 10"),
        ("stack", "Which stack"),
    ],
)
def test_a_wrong_setting_is_refused_and_changes_none(line, reason):
    table = Table("spider")
    before = table.view().settings
    assert reason in table.refused(line)
    assert table.view().settings == before


def test_settings_shows_each_choice():
    table = Table("spider")
    table.do("setsuits 2", "setdisplay wide", "setcolor h G", "autoview", "sethints list", "anonymous")
    assert table.do("settings").text.splitlines() == [
        "Variant: Rakshasa, 1 suit.",
        "Next game: Rakshasa, 2 suits.",
        "Display: wide.",
        "Colours: spades W, hearts G, diamonds R and clubs W.",
        "Autoview: off.",
        "Hints: list.",
        "Anonymous: on.",
    ]


@both
@pytest.mark.parametrize("voice", [Voice(), Voice(color=True, unicode=True)])
def test_the_three_widths_differ_and_narrow_fits_40_columns(game, voice):
    table = Table(game, voice=voice)
    narrow, normal, wide = (
        widest(table.do(f"setdisplay {width}", "view").text) for width in ("narrow", "normal", "wide")
    )
    assert narrow <= 40 and narrow < normal < wide <= 80


def test_a_narrow_client_gets_the_widest_board_that_fits_it():
    assert "[###]" in Table("spider", voice=Voice(width=60)).do("setdisplay wide", "view").text
    assert widest(Table("spider", voice=Voice(width=40)).do("view").text) <= 40


def test_the_board_is_drawn_with_its_stacks_side_by_side():
    table = klondike("KS QH", "2D / 10C", waste="5S 9H", stock="3C", foundations="AD")
    assert table.do("setdisplay narrow", "view").text.splitlines()[2:8] == [
        " 1   w       fs  fh  fd  fc",
        "###  9H      -   -   AD  -",
        "",
        " 1   2   3   4   5   6   7",
        " KS ###  -   -   -   -  ###",
        " QH 10C                  4C",
    ]


def test_a_suit_takes_its_colour_and_a_capital_is_bright():
    table = spider("7H", "8D", voice=Voice(color=True, unicode=True))
    text = table.do("setcolor HEARTS g", "setcolor ♦ G", "view").text
    assert "\x1b[32m 7♥" in text and "\x1b[92m 8♦" in text


def test_autoview_shows_the_board_after_each_move_until_it_is_off():
    table = Table("spider")
    assert "[###]" in table.do("deal").text
    assert "[###]" not in table.do("autoview", "deal").text
    assert "[###]" in table.do("view").text


def test_with_sethints_list_every_board_brings_hints_that_can_be_played():
    table = spider("9D / 7S", "8H", "10C", others="AC")
    assert "1. move 1 2" in table.do("sethints list").text
    assert "1. move 1 2" in table.do("view").text
    assert "1. move 1 3" in table.do("move 1").text
    assert "1. move" not in table.do("sethints off", "move 1").text


def test_a_screen_reader_hears_a_stack_from_the_bottom_up_with_runs_by_their_ends():
    table = spider("2C 3C / QH 9S 8S 7S 6S 2D", "", voice=SPOKEN)
    assert table.do("stack 1").text == (
        "Stack 1: 2 face down, queen of hearts, 9 down to 6 of spades, 2 of diamonds."
    )
    assert table.do("stack 2").text == "Stack 2 is empty."


def test_a_screen_reader_hears_only_the_stacks_that_a_move_changed():
    text = spider("9D / 7S", "8H", voice=SPOKEN, stock="AS " * 10).do("move 1 2").text
    assert text.splitlines()[1:] == [
        "9 of diamonds turns up on stack 1.",
        "Stack 2 ends 7 of spades.",
    ]


def test_with_one_suit_no_suit_is_spoken():
    table = Table("spider", voice=SPOKEN, seed=3)
    for line in ("view", "hint", "move 1", "undo", "deal", "hand", "stack 2", "find ace", "coach"):
        text = table.do(line).text
        assert text and "spades" not in text


@pytest.mark.parametrize("typed", ["7", "seven", "sevens", "7s of spades", "7S", "Pik 7"])
def test_find_says_where_a_rank_can_be_seen(typed):
    table = spider("7D / 8S 7S", "7S 6H 5H", voice=SPOKEN, others="AC")
    assert table.do(f"find {typed}").text.splitlines() == [
        "Stack 1: 7 of spades on top.",
        "Stack 2: 7 of spades under 2 cards.",
    ]


def test_find_looks_through_the_waste_and_the_foundations_but_at_no_hidden_card():
    table = klondike("2C / KS", waste="2S 9H", foundations="3D", voice=SPOKEN)
    assert table.do("find 2").text == "Waste: 2 of spades under 1 card.\nFoundations: 2 of diamonds."
    assert table.do("find 2 of clubs").text == "No such card can be seen."
    assert "Name a rank" in table.refused("find treasure")


def test_setcolor_takes_dark_grey_and_lists_its_codes():
    table = spider("7S", voice=Voice(color=True))
    assert "\x1b[90m 7S" in table.do("setcolor spades D", "view").text
    assert "D dark grey" in table.do("setcolor").text


def test_a_screen_reader_hears_what_is_left_to_do_once_the_game_is_stuck():
    assert "You can: undo, resign or newgame." in spider("AD / 7S", "8H", voice=SPOKEN).do("move 1 2").text


def test_brief_speech_is_the_move_and_what_turned_up():
    table = spider("9D / 7S", "8H", voice=Voice(spoken=True, brief=True), stock="AS " * 10)
    assert table.do("move 1 2").text.splitlines() == [
        "7 of spades onto 8 of hearts.",
        "9 of diamonds turns up on stack 1.",
    ]


def test_a_screen_reader_hears_every_pile_of_klondike():
    table = klondike("KS", waste="5S 9H", stock="3C", foundations="AD", voice=SPOKEN)
    text = table.do("view").text
    for heard in (
        "stock holds 1 card",
        "Waste: 9 of hearts",
        "Foundations: ace of diamonds",
        "Stack 7: 1 face",
    ):
        assert heard in text
    assert table.do("stack w").text == "Waste: 9 of hearts."


def test_a_game_can_be_won_from_spoken_hints_alone():
    table = Table("klondike", seed=0, voice=SPOKEN)
    heard = table.do("sethints list").text
    for _step in range(300):
        if "You win" not in heard:
            heard = table.do(
                "move 1" if re.search(r"Hint 1: (?!.*from the foundation)", heard) else "deal"
            ).text
    assert "You win" in heard


def test_german_speaks_of_the_same_move():
    text = klondike("9D / 7S", "8H", voice=Voice("de", spoken=True)).do("move 1 2").text
    assert "Umgelegt: Pik 7 von Stapel 1 an Herz 8 auf Stapel 2." in text
