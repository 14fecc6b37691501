"""Each game is played by ear from a fixed seed, and held to a budget of words."""

import re

import pytest

from gamehall import games
from gamehall.games.craps.round import Decided
from gamehall.games.craps.words import spot_name
from gamehall.games.ctf.flags import FlagNews
from gamehall.kit.arena.events import Slain
from gamehall.kit.cards import RANK_NAMES, RANKS
from gamehall.kit.text import Voice
from gamehall.kit.words.money import Gold
from tests.games.listening import count, listen, spoken

FIRST_RELEASE = {"spider": 6516, "craps": 2361, "ctf": 2162}
"""The words that the same play took there."""
BUDGETS = {name: words // 2 for name, words in FIRST_RELEASE.items()} | {
    "blackjack": 520,
    "baccarat": 820,
    "roulette": 780,
    "reddog": 530,
    "pan9": 660,
    "duel": 860,
    "tavern": 1550,
    "fnargh": 830,
    "klondike": 1370,
    "hangman": 530,
    "chess": 450,
    "darts": 460,
    "challenge": 480,
}


@pytest.mark.parametrize("name", games.NAMES)
def test_a_game_keeps_to_its_budget_and_calls_the_player_you(hall, name):
    player, heard = listen(hall, name)
    assert BUDGETS[name] // 2 < count(heard) <= BUDGETS[name]
    assert player.record.name not in heard
    assert all(update.lines for update in player.updates if update.reply), "a command went unanswered"
    assert not any(update.prompt for update in player.updates if not update.reply)


def told(player, kind):
    """Each event of a kind, with what was said as it happened."""
    found = [
        (event, update) for update in player.updates for event in update.events if isinstance(event, kind)
    ]
    assert found
    return [(event, "\n".join(line.text for line in update.lines)) for event, update in found]


def test_at_craps_the_fate_of_every_bet_is_told_once(hall):
    player, heard = listen(hall, "craps")
    for event, said in told(player, Decided):
        fate = f"wins {Voice().say(Gold(event.won))}" if event.won else f"loses {event.chips.amount // 100}"
        assert (
            said.splitlines().count(
                f"{Voice().say(spot_name(event.chips.spot))} {fate}." + " It comes down." * event.comes_down
            )
            == 1
        )
    assert "You win" not in heard and " to 1" not in heard and heard.count("bet KIND") == 1


def test_in_the_flag_game_every_death_and_every_turn_of_a_flag_is_told(hall):
    player, _heard = listen(hall, "ctf")
    now = player.view
    for event, said in told(player, FlagNews | Slain):
        if event.seat and event.seat != now.seat:
            assert now.members[event.seat].name in said
        if getattr(event, "what", "") == "captured":
            assert "Red {}, Blue {}".format(*event.score) in said


def test_a_rakshasa_board_can_be_rebuilt_from_what_is_spoken(hall):
    player, _heard = listen(hall, "spider")
    names = [Voice().say(RANK_NAMES[rank]) for rank in RANKS]
    stacks = re.findall(
        r"^Stack \d+(?: is empty|: (?:(\d) hidden, )?(.*))\.$", player.do("view"), re.MULTILINE
    )
    for (hidden, cards), stack in zip(stacks, player.view.board.stacks, strict=True):
        ranks = []
        for run in filter(None, cards.split(", ")):
            first, last = (names.index(word) for word in (run.split()[0], run.split()[-1]))
            ranks += RANKS[last : first + 1][::-1]
        assert (int(hidden or 0), ranks) == (stack.down, [card[:-1] for card in stack.up])


def test_a_prompt_speaks_only_the_figures_that_have_changed_unless_it_is_asked_for(hall):
    ann = hall.player("Ann", spoken=True)
    prompts = [(ann.do(line), ann.prompt)[1] for line in ("play blackjack", "bet 10", "bets", "")]
    assert prompts == ["blackjack> ", "9,990 gold> ", "> ", "9,990 gold blackjack> "]


@pytest.mark.parametrize(("setting", "times"), [("brief on", 1), ("screenreader on", 1), ("brief off", 5)])
def test_syntax_is_offered_once_to_those_who_want_less(hall, setting, times):
    ann = hall.guest()
    ann.do(f"set {setting}", "play craps", "bet field 5", "roll", "bet field 5", "roll")
    assert spoken(ann).count("bet KIND") == times and "bet KIND" in ann.do("look")


def test_a_listener_is_told_the_choices_of_each_hand(hall):
    ann = hall.player("Ann", spoken=True)
    hall.stack("8S 9D 8H 8C  8S 9D 8H 8C")
    heard = ann.do("play blackjack", "bet 10", "deal", "stand", "rebet", "deal")
    assert heard.count("You can: hit, stand, double or split.") == 2
