"""The words on a button are a command."""

import html
import re
from contextlib import suppress

import pytest

from gamehall import games
from gamehall.fronts.web.painter import paint
from gamehall.hall.commands.game_lines import words_of
from gamehall.hall.commands.listing import COMMANDS
from gamehall.kit.buttons import Buttons
from gamehall.kit.commands import read_line
from gamehall.kit.text import LANGUAGES, Refusal
from gamehall.testing.play import Subject
from tests.support.sandbox import Table, every_game

BUTTON = re.compile(r'<button class="button[^"]*" data-line="([^"{]+)"[^>]*>([^<\d+]+)</button>')
NOT_TYPED = {"ctf quit", "setvariant rakshasa", "setvariant klondike"}
"""Their labels are the bank's "Withdraw" and the names of games, which mean something already."""


def meaning(game, line, view):
    typed = read_line(line.removeprefix(f"{game.name} "))
    typed = game.pressed(typed) or typed
    with suppress(Refusal):
        return game.read(typed, view)
    return typed.line.lower().removesuffix(f" {game.name}")


@every_game
def test_the_words_on_a_button_mean_what_it_sends(name):
    game, seen, wrong = games.load(name), set(), set()
    for _step, (table, seat, _line) in zip(range(40), Subject(game, {}, None).moves([1]), strict=False):
        view = table.view(seat)
        drawn = "".join(
            paint(part, tongue) for part in game.parts(view, table.reader(seat)) for tongue in LANGUAGES
        )
        for button in BUTTON.finditer(drawn):
            line, label = map(html.unescape, button.groups())
            if 'aria-disabled="true"' in button[0] or line in NOT_TYPED or (line, label) in seen:
                continue
            seen.add((line, label))
            if meaning(game, label, view) != meaning(game, line, view):
                wrong.add((label, line))
    assert not wrong, "add these to the game's `buttons`"


@every_game
def test_no_label_takes_a_word_that_means_something_else(name):
    game = games.load(name)
    known = COMMANDS | words_of(game)
    for label, line in Buttons(game.buttons).lines.items():
        assert label not in known or known[label] is known[line.split()[0]], label


def test_the_halls_buttons_and_the_choices_just_offered_can_be_typed(hall):
    ann = hall.guest()
    assert "Guest1" in ann.do("Who is here")
    assert "The game begins" in ann.do("play darts", "Play a novice")
    ann.refused("Play a novice")


@pytest.mark.parametrize(
    "line", ["give dealer 100 gold", "give 100 coins dealer", "give the dealer 100 gold coins"]
)
def test_a_dealer_is_given_gold_in_any_words(hall, line):
    assert "takes your 100 gold" in hall.guest().do("west", line)


@pytest.mark.parametrize("line", ["fnargh score chance", "use fnargh score 'Chance'", "score chance"])
def test_to_score_a_category_is_to_place_the_dice_there(hall, line):
    assert "for Chance" in hall.guest().do("play fnargh", "roll", line)


def test_reroll_alone_is_the_rest_once_some_dice_are_held():
    table = Table("fnargh", "6 6 1 2 3  4 4 4")
    table.do("roll")
    table.refused("reroll")
    assert table.do("hold 1 2", "reroll").view.dice == (6, 6, 4, 4, 4)


def test_a_label_with_a_figure_in_it_is_read_too():
    assert Table("blackjack", "8S AD 8H 8C").do("bet 10", "deal", "Insure for 5").purse == "9985.00"
    assert Table("darts", "T20").do("Throw at triple twenty").view.scores == (441,)
