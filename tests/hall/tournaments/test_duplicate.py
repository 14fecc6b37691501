import json

import pytest

from gamehall import games
from gamehall.hall.tournaments.play import ghosts
from gamehall.hall.tournaments.rules import formats
from tests.support.tournaments import (
    fill_card,
    guess_word,
    opened,
    play_quietly,
    points,
    record,
    sheet,
)
from tests.support.web import get


def pair_at(hall, game, options=""):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    number = opened(ann, f"tournament create {game} duplicate {options}", ann, bob)
    for player in (ann, bob):
        player.do("tournament play")
    return number, ann, bob


def play_round(player, choices):
    """Returns the table once the round is over."""
    played = player.table.state.felt.places[0].played
    while player.table.state.felt.places[0].played == played or not player.table.state.felt.open:
        wanted = [line for line in player.offers if line in choices]
        player.do(wanted[0]) if wanted else play_quietly(player)
    return player.table.state


def same_start(one, other):
    shared = min(len(one), len(other))
    return shared >= 2 and one[:shared] == other[:shared]


SAME = {
    "blackjack": lambda a, b: a.hands[0].cards[:2] == b.hands[0].cards[:2] and same_start(a.dealer, b.dealer),
    "pan9": lambda a, b: a.hands[0].cards[:3] == b.hands[0].cards[:3] and a.dealer == b.dealer,
    "reddog": lambda a, b: a.cards == b.cards,
    "baccarat": lambda a, b: a.felt.recent == b.felt.recent,
    "craps": lambda a, b: a.dice == b.dice,
    "roulette": lambda a, b: a.felt.recent == b.felt.recent,
}


def test_these_are_all_the_games_with_duplicate_play():
    suited = {name for name in games.NAMES if "duplicate" in formats.suited(games.load(name))}
    assert suited == {*SAME, "fnargh", "hangman", "spider", "klondike"}


@pytest.mark.parametrize("game", SAME)
def test_two_who_choose_differently_meet_the_same_cards_dice_or_pockets(hall, game):
    number, ann, bob = pair_at(hall, game, "rounds=8")
    for _round in range(8):
        bob.do([line for line in bob.offers if line.startswith("bet")][-1])
        assert SAME[game](play_round(ann, ()), play_round(bob, ("hit", "draw", "raise")))
    assert sheet(hall, number)["state"] == "over"
    assert (
        points(hall, number)["Ann"]
        == ann.table.seats[1].chips.purse / 100 + ann.table.seats[1].held.total / 100
    )
    assert "result stands" in ann.refused(ann.offers[0])
    assert ann.purse == bob.purse == "10000.00"


def test_each_die_of_each_throw_is_the_same_whatever_was_kept(hall):
    _number, ann, bob = pair_at(hall, "fnargh")
    for box, other in (("ones", "chance"), ("twos", "fnargh")):
        ann.do("roll", "reroll 1 2 3", "reroll 1 5")
        bob.do("roll", "reroll 3 4", "reroll 5")
        assert (ann.view.dice[2], ann.view.dice[4]) == (bob.view.dice[2], bob.view.dice[4])
        ann.do(f"place {box}")
        bob.do(f"place {other}")


@pytest.mark.parametrize("game", ["spider", "klondike"])
def test_a_solitaire_is_one_deal_that_the_coach_has_won_whatever_the_players_settings(hall, game):
    hall.player("Bob").do(f"play {game}", "setsuits 4", "setdraw 3")
    number, ann, bob = pair_at(hall, game)
    assert ann.table.state == bob.table.state
    t = record(hall, number)
    ghost = ghosts.Ghost.seated(games.load(game), formats.rules_of(t), t.secret)
    assert ghost.state == ann.table.state
    ghost.follow_coach()
    assert ghost.view.outcome == "win"
    assert all(
        "is off" in ann.refused(line) for line in ("newgame", "newgame 5", "show Bob", "solitaire show Bob")
    )


def test_there_is_one_word_for_each_language(hall):
    ann, bob, uwe = hall.player("Ann"), hall.player("Bob"), hall.player("Uwe", language="de")
    opened(ann, "tournament create hangman duplicate", ann, bob, uwe)
    for player in (ann, bob, uwe):
        player.do("tournament play")
    assert ann.table.state.word == bob.table.state.word != uwe.table.state.word


def test_nothing_shows_the_chance_to_one_who_has_yet_to_play(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    number = opened(ann, "tournament create hangman duplicate", ann, bob)
    ann.do("tournament play")
    table, secret = ann.table, record(hall, number).secret
    assert "private" in bob.refused(f"watch {table.id}")
    bob.refused(f"join {table.id}")
    ann.refused("invite Bob")
    guess_word(ann)
    shown = bob.heard() + bob.do("tournament standings", "tables", "look", "who", "finger Ann")
    for path in ("/tournament/1", "/tournament/1.json", "/tournament/1.csv", "/screen/1.json", "/player/Ann"):
        shown += get(hall, path).content_text
    assert (
        secret not in shown
        and f"guess {table.state.word}" not in shown
        and table.state.word.upper() not in shown
    )
    assert {get(hall, path).status for path in (f"/replays/{table.id}", "/round/1", "/round/1.json")} == {404}
    bob.refused("replay 1")
    ann.refused("share 1")
    bob.do("tournament play", "resign")
    assert get(hall, "/round/1.json").status == 200
    assert record(hall, number).secret == ""


@pytest.mark.parametrize("game", [*SAME, "fnargh", "hangman", "spider", "klondike"])
def test_what_an_entrant_who_has_yet_to_play_can_see_is_not_changed_by_anothers_play(hall, game):
    def seen():
        pages = ("/tournament/1.json", "/fairness", "/scores")
        typed = bob.do("tournament standings", "tables", "look")
        return typed, [get(hall, path).content_text for path in pages]

    ann, bob = hall.player("Ann"), hall.player("Bob")
    opened(ann, f"tournament create {game} duplicate", ann, bob)
    ann.do("tournament play")
    before = seen()
    if game in SAME:
        play_round(ann, ())
    else:
        ann.do(*{"fnargh": ("roll", "place chance"), "hangman": ("guess e",)}.get(game, ("deal",)))
    assert bob.heard() == "" and seen() == before
    assert json.loads(get(hall, "/screen/1.json").content_text)["parts"] == []
    assert {get(hall, path).status for path in (f"/replays/{ann.table.id}", "/round/1.json")} == {404}
    for line in (f"watch {ann.table.id}", "watch Ann", "replay 1"):
        bob.refused(line)


def test_the_coach_odds_restarts_and_showing_are_off(hall):
    _number, ann, _bob = pair_at(hall, "fnargh")
    assert "Coach" not in ann.do("set coach on", "roll", "place fnargh", "roll")
    for line in ("coach", "odds", "restart", "score room", "fnargh restart", "odds fnargh dice 1 1 2 3 6"):
        assert "off" in ann.refused(line)
    assert "tournament play 1" in ann.do("leave")
    assert "off" in ann.refused("odds fnargh dice 1 1 2 3 6")


def test_an_attempt_leaves_the_ordinary_game_alone_and_is_taken_up_from_any_tab(hall):
    ann = hall.player("Ann")
    ann.do("play hangman", "start")
    own = ann.table
    _number, tab, _bob = pair_at(hall, "hangman")
    attempt = tab.table.id
    ann.do("guess e", "play hangman")
    assert (ann.table.id, ann.table.state) == (own.id, own.state)
    hall.restart()
    ann = hall.player("Ann")
    ann.do("tournament play")
    assert (ann.table.id, ann.table.state.guesses) == (attempt, ("e",))
    guess_word(ann)
    assert "nothing to play" in ann.refused("tournament play")
    assert not ann.record.records and not ann.record.stats


def test_at_the_deadline_an_attempt_counts_as_it_stands_and_a_hand_is_played_out(hall):
    number, ann, bob = pair_at(hall, "pan9", "deadline=30m")
    ann.do("bet 500", "deal")
    bob.do("bet 500", "deal", "stand")
    expected = bob.table.seats[1].chips.purse / 100
    hall.advance(1800)
    assert points(hall, number) == {"Ann": expected, "Bob": expected}
    assert not hall.memory.tables


def test_bots_make_their_attempts_in_a_worker(hall):
    ann = hall.player("Ann")
    number = opened(ann, "tournament create fnargh duplicate bots=3", ann)
    hall.advance(0)
    ann.do("tournament play")
    fill_card(ann)
    assert sheet(hall, number)["state"] == "over"
    assert all(score > 40 for name, score in points(hall, number).items() if name != "Ann")


def test_a_fnargh_contest_is_kept_as_a_tournament(hall):
    ann, bob, cat = hall.player("Ann"), hall.player("Bob"), hall.player("Cat")
    ann.do("fnargh group")
    bob.do("fnargh join")
    cat.do("fnargh join", "restart")
    for player in (ann, bob):
        while not player.view.full:
            player.do("roll", f"place {player.view.empty[0]}")
    assert sheet(hall, "1")["state"] == "over"
    assert points(hall, "1") == {"Ann": ann.view.score, "Bob": bob.view.score, "Cat": 0}


def test_bots_find_some_words_and_differ_among_themselves():
    rules = games.load("hangman").rules()
    scores = [score for n in range(4) for score in ghosts.bots("hangman", rules, f"{n:064x}", 4, 0, 0, n)]
    assert sum(map(bool, scores)) >= 6 and len(set(scores)) > 3
