from dataclasses import replace

import pytest

from gamehall import games
from gamehall.hall.commands.dispatch import Click


@pytest.fixture
def pair(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("play blackjack")
    bob.do("play blackjack")
    return ann, bob


def deal(hall, ann, bob, cards="10S 9H 7D 9S 9C 10C"):
    hall.stack(cards)
    ann.do("bet 10")
    bob.do("bet 20")
    ann.do("deal")
    bob.do("deal")


def test_two_players_and_a_watcher_finish_a_round_with_two_results(hall, pair):
    ann, bob = pair
    eve = hall.player("Eve")
    eve.do("watch 1")
    deal(hall, ann, bob)
    assert "10S" not in eve.heard() + eve.do("look") + bob.do("look")
    assert "only watching" in eve.refused("hit")
    assert bob.refused("hit") == "It is not your turn."
    ann.do("stand")
    bob.do("stand")
    assert (ann.purse, bob.purse) == ("10010.00", "10020.00")
    assert "Blackjack, won, +10 gold, 10S 9S against 7D 10C" in ann.do("history")
    assert "1 played, 1 won" in bob.do("stats")
    assert eve.do("history") == "You have finished no round yet."


def test_two_seats_betting_from_the_same_screen_both_succeed_and_a_doubled_click_counts_once(hall, pair):
    def click():
        for client in (*pair, *pair):
            hall.hall.connections.hear(client.session, "bet 5", 1, Click(1, 0))

    hall.call(click)
    assert [client.purse for client in pair] == ["9995.00", "9995.00"]


def test_a_click_from_a_turn_that_has_passed_does_nothing(hall):
    ann = hall.player("Ann")
    hall.stack("2S 7D 3S 10C 4S")
    ann.do("play blackjack", "bet 10", "deal")
    click = Click(1, ann.table.state.felt.turn)
    hall.call(lambda: [hall.hall.connections.hear(ann.session, "hit", serial, click) for serial in (1, 2)])
    assert ann.table.state.hands[0].cards == ("2S", "3S", "4S")
    assert "Too late" in ann.heard()


def test_the_round_starts_twenty_seconds_after_the_first_is_ready_and_a_decision_takes_thirty(hall, pair):
    ann, bob = pair
    hall.stack("10S 9H 7D 9S 9C 10C")
    bob.do("bet 20")
    ann.do("bet 10", "deal")
    hall.advance(19)
    assert ann.do("time") == "The clock has 1 second left."
    hall.advance(1)
    assert "Your turn" in ann.heard()
    hall.advance(29)
    assert ann.heard() == ""
    hall.advance(1)
    assert "Your time is up.\nYou stand on 19." in ann.heard()


@pytest.mark.parametrize(
    ("setting", "slow", "seconds"),
    [({}, "on", 90), ({"clock.speed": 10}, "off", 3), ({"blackjack.clocks.decision": 7}, "off", 7)],
)
def test_a_clock_follows_the_settings_and_the_slow_player(open_hall, setting, slow, seconds):
    hall = open_hall(setting)
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("play blackjack", f"set slow {slow}")
    bob.do("play blackjack")
    deal(hall, ann, bob)
    assert ann.do("time") == f"The clock has {seconds} seconds left."


def test_no_clock_runs_unless_another_person_is_waiting(hall, pair):
    ann, bob = pair
    deal(hall, ann, bob)
    bob.drop()
    assert ann.do("time") == "No clock is running."
    hall.player("Bob")
    assert "30 seconds" in ann.do("time")


def test_someone_alone_who_drops_finds_the_hand_as_it_was(hall):
    ann = hall.player("Ann")
    hall.stack("10S 7D 9S 10C")
    ann.do("play blackjack", "bet 10", "deal")
    ann.drop()
    hall.advance(7200)
    hall.restart()
    assert "Your hand: 10S 9S (19), for 10 gold." in hall.player("Ann").heard()


def test_standing_up_neither_dodges_a_loss_nor_forfeits_a_win(hall, pair):
    ann, bob = pair
    deal(hall, ann, bob, "10S 9H 7D 2S 9C 10C")
    bob.do("leave")
    ann.do("leave")
    assert (ann.purse, bob.purse, hall.memory.tables) == ("9990.00", "10020.00", {})
    assert "You win 20 gold." in bob.heard()


def test_a_seat_that_sits_out_five_rounds_is_stood_up(hall, pair):
    ann, bob = pair
    for _round in range(5):
        assert bob.table
        hall.stack("AS 7D KS 10C".replace("S", "SHDCS"[_round]))
        ann.do("bet 1", "deal")
    assert bob.table is None
    assert "give up your seat" in bob.heard()


def test_a_full_table_gets_a_neighbour_but_a_companion_gives_up_its_seat_first(hall):
    players = [hall.guest() for _seat in range(8)]
    for player in players[:6]:
        player.do("play blackjack")
    players[0].do("addbot")
    assert players[0].refused("addbot") == "That table is full."
    for player in players[6:]:
        player.do("play blackjack")
    assert [player.table.id for player in players] == [1] * 7 + [2]


def test_a_companion_plays_with_the_houses_gold(hall):
    ann = hall.player("Ann")
    hall.stack("10S 10H 7D 9S 10D 10C")
    told = ann.do("play blackjack", "addbot", "bet 10", "deal", "stand")
    assert "Cog-bot wins" in told
    assert ann.purse == "10010.00"


def test_a_private_table_takes_only_those_who_are_invited(hall):
    ann, bob = hall.player("Ann"), hall.guest()
    ann.do("play blackjack private")
    assert (
        "private" in bob.refused("join 1")
        and "private" in bob.refused("watch 1")
        and "private" in bob.refused("join 1 guess")
    )
    assert "Table 1" not in bob.do("tables")
    bob.do("play blackjack")
    assert bob.table.id == 2
    ann.do(f"invite {bob.record.name}")
    assert '"join 1"' in bob.heard()
    bob.do("join 1")
    assert len(ann.table.seats) == 2


def test_house_rules_play_for_table_chips_that_never_become_gold(hall):
    ann = hall.player("Ann")
    assert "decks must be 1, 2, 4, 6 or 8" in ann.refused("play blackjack private decks=3")
    hall.stack("AS 7D KS 10C")
    ann.do("play blackjack private decks=1", "bet 100", "deal")
    assert ann.prompt == "10,150 chips blackjack> "
    ann.do("leave")
    assert (ann.purse, ann.record.experience, ann.record.stats) == ("10000.00", 0, {})


def test_leaving_a_private_table_and_coming_back_does_not_renew_its_chips(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("play blackjack private decks=1", "invite Bob")
    hall.stack("10S 10D 7S 10C")
    bob.do("join 1", "bet 4000", "deal")
    hall.advance(25)
    bob.do("stand", "bet 500", "leave")
    hall.restart()
    bob = hall.player("Bob")
    bob.do("join 1")
    assert bob.prompt == "6,000 chips blackjack> "


def test_bare_commands_go_to_the_focus_and_a_games_name_reaches_it_from_anywhere(hall):
    ann = hall.player("Ann")
    ann.do("play blackjack", "play fnargh", "blackjack bet 10")
    assert ann.prompt == "9,990.00 gold fnargh> "
    assert 'type "blackjack undo"' in ann.refused("undo")
    ann.do("focus blackjack", "undo", "fnargh roll")
    assert ann.prompt == "10,000.00 gold blackjack> "


def test_a_fault_in_a_game_voids_only_its_own_round(hall, pair, monkeypatch):
    ann, bob = pair
    eve = hall.player("Eve")
    eve.do("play baccarat", "bet tie 5")
    deal(hall, ann, bob)
    load, broken = games.load, replace(games.load("blackjack"), act=lambda *arguments: 1 / 0)
    monkeypatch.setattr(games, "load", lambda name: broken if name == "blackjack" else load(name))
    assert not ann.send("hit")
    monkeypatch.undo()
    assert "The round is void" in bob.heard()
    assert "ZeroDivisionError" in hall.errors()[0]
    assert (ann.purse, bob.purse, eve.purse) == ("10000.00", "10000.00", "9995.00")
    bob.do("bet 5")


def test_two_players_at_one_table_each_read_their_own_language(hall, pair):
    ann, bob = pair
    bob.do("set language de")
    assert "You bet 1,000 gold." in ann.do("bet 1k")
    assert bob.heard() == "Ann setzt 1.000 Gold."
