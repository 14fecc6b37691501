"""Seats 1 and 3 are red, with their Flag Chamber at C4; 2 and 4 are blue, with theirs at O4."""

from collections import Counter

import pytest

from benchmarks.arena_bots import NOVICE, match
from gamehall.games.ctf.endings import shares
from gamehall.games.ctf.events import Outcome
from gamehall.games.ctf.flags import Alarm, FlagNews
from gamehall.kit.arena.events import Did, Engaged
from gamehall.kit.arena.model import prime
from gamehall.kit.events import Announce, Record
from gamehall.kit.text import Voice
from tests.kit.arena.ring import Ring
from tests.support.sandbox import Table

SAFE, FIELD = "I4", "G4"


def game(voice=None, **rules):
    return Ring("ctf", 2 * rules.get("players", 2), rules=rules, voice=voice)


def stolen(room="O4", **rules):
    ring = game(**rules).put(1, room="O4")
    ring.order("get flag", seconds=0.75)
    return ring.put(1, room=room)


def announced(ring):
    return [str(effect.text) for effect in ring.effects(Announce)]


def test_the_sandbox_starts_in_the_arena_with_bots_in_the_other_places():
    view = Table("ctf", rules={"players": 3}).view()
    assert view.fighting and [member.bot for member in view.members.values()] == [False] + [True] * 5


def test_the_enemys_flag_dropped_in_ones_own_chamber_scores_and_goes_home():
    ring = stolen("C4")
    assert announced(ring) == ["Seat1 has stolen the blue flag!"]
    ring.order("drop flag")
    assert announced(ring) == ["Seat1 has captured the blue flag! Red 1, Blue 0."]
    assert (ring.view().flags["blue"].room, ring[1].carrying) == ("O4", "")


def test_a_capture_counts_although_ones_own_flag_is_away():
    ring = stolen("C4").put(2, room="C4")
    ring.order("2: get flag")
    ring.order("drop flag")
    assert ring.view().score == (1, 0)


def test_ones_own_flag_cannot_be_taken_from_home_and_none_dropped_without_one():
    assert game().refused("get flag") == "There is no flag here for you to take."
    assert game().refused("drop flag") == "You carry no flag."


def test_of_two_who_grab_in_one_tick_one_gets_the_flag():
    ring = game().put(1, room="O4").put(3, room="O4")
    ring.order("get flag", "3: get flag")
    assert sorted([ring[1].carrying, ring[3].carrying]) == ["", "blue"]


@pytest.mark.parametrize("how", ["dies", "quits", "disconnects"])
def test_a_carrier_drops_the_flag_who(how):
    ring = stolen(FIELD)
    if how == "dies":
        ring.put(1, health=1).put(2, room=FIELD).order("2: attack")
    elif how == "quits":
        ring.do("quit")
    else:
        ring.state, _out = ring.game.presence(ring.state, ring.seat(1), False)
    flag = ring.view(2).flags["blue"]
    assert (flag.state, flag.room) == ("dropped", FIELD)


def test_a_defender_who_picks_up_the_flag_sends_it_home_and_an_attacker_carries_it_on():
    for seat, state in ((2, "home"), (3, "carried")):
        ring = stolen(FIELD).put(seat, room=FIELD)
        ring.order("drop flag")
        ring.order(f"{seat}: get flag")
        assert ring.view().flags["blue"].state == state


def test_a_flag_that_lies_for_a_minute_goes_home():
    ring = stolen(FIELD)
    ring.order("drop flag", seconds=60)
    assert ring.view().flags["blue"].state == "dropped"
    ring.wait(0.25)
    assert ring.view().flags["blue"].room == "O4"


def test_a_carried_flag_is_only_said_to_be_somewhere_every_five_seconds():
    ring = stolen(FIELD)
    ring.wait(4.25)
    assert "Blue flag, carried by Seat1: said to be at Flag Chamber" in ring.do("2: information").text
    ring.wait(0.25)
    assert "said to be at Meadow (red side, G4)" in ring.do("2: information").text


@pytest.mark.parametrize("line", ["cast ward", "cast blink", "recall", "rest"])
def test_against_turtling_some_things_do_not_work(line):
    assert "does not work" in game().refused(line)


@pytest.mark.parametrize(
    ("room", "line", "reason"),
    [
        (FIELD, "hide", "A carrier cannot hide."),
        (FIELD, "ride", "A carrier cannot ride."),
        ("E1", "portal", "A carrier cannot take a portal."),
        ("H4", "east", "A carrier cannot enter the safe room."),
    ],
)
def test_a_carrier_cannot_do_what_others_can(room, line, reason):
    ring = stolen(room).put(1, mount="led").put(3, room=room, mount="led")
    assert ring.refused(line) == reason
    ring.do(f"3: {line}")


def test_a_rider_who_takes_the_flag_dismounts():
    ring = game().put(1, room="O4", mount="ridden")
    ring.order("get flag")
    assert ring[1].mount == "led"


def test_a_carrier_never_flees_into_the_safe_room():
    for seed in range(10):
        ring = stolen("H4").put(2, room="H4")
        ring.chance.random.seed(seed)
        ring.order("2: attack")
        ring.order("flee")
        assert ring[1].room == FIELD


@pytest.mark.parametrize(
    ("room", "line", "mount", "ticks"),
    [
        ("F4", "east", "", 4),
        ("F4", "east", "ridden", 2),
        ("C4", "north", "ridden", 4),
        ("A3", "south", "ridden", 7),
        ("A4", "up", "", 12),
    ],
)
def test_water_and_climbing_are_slower_and_a_mount_is_faster_outdoors(room, line, mount, ticks):
    ring = game().put(1, room=room, mount=mount)
    ring.order(line)
    assert ring[1].ready - ring.state.fight.tick == ticks


def test_the_safe_room_sells_mounts_and_nobody_fights_there():
    ring = game().put(1, room=SAFE).put(2, room=SAFE, guarding=True)
    ring.order("buy mount", seconds=1)
    assert (ring[1].mount, ring[1].target) == ("ridden", 0)
    assert ring.refused("attack") == ring.refused("cast bolt") == "Nobody can fight in this room."


def test_a_team_cannot_fight_itself():
    assert "your own team" in game().refused("attack seat3")


def test_the_slain_return_whole_to_the_safe_room_and_are_held_for_ten_seconds():
    ring = game().put(1, room=FIELD, health=1, mana=0, reagents=0).put(2, room=FIELD)
    ring.order("2: attack")
    assert announced(ring) == ["Seat2 has slain Seat1."] and not ring.effects(Record)
    whole = prime(61)
    assert (ring[1].room, ring[1].health, ring[1].mana) == (SAFE, whole.health, whole.mana)
    assert (ring[2].health, ring[2].reagents, ring[2].tokens) == (
        ring[4].health,
        ring[4].reagents,
        ring[4].tokens,
    )
    ring.wait(9.75)
    assert "held" in ring.refused("east")
    ring.wait(0.25)
    ring.do("east")


def test_the_gargoyle_warns_its_team_of_an_enemy_who_climbs_and_of_nobody_else():
    ring = game().put(1, room="Q4").put(2, room="Q4")
    ring.order("2: up", "up")
    assert [(alarm.seat, alarm.only) for alarm in ring.effects(Alarm)] == [(1, (2, 4))]
    assert ring[1].room == "Q4"
    ring.wait(3)
    assert ring[1].room == "P4"


def test_talk_and_calls_reach_the_team_only():
    ring = game().put(1, room=FIELD).put(2, room=FIELD)
    ring.order("talk go round the back", "call")
    assert "Seat1 tells the team: go round the back" in ring.told(3)
    assert {(seen.seat, seen.room) for seen in ring.view(3).scene.sightings} == {(1, FIELD), (2, FIELD)}
    assert ring.told(2) == ring.told(4) == ring.told(0) == ""


def test_a_call_can_be_repeated_after_five_seconds():
    ring = game()
    ring.order("call", seconds=5)
    assert ring.refused("call") == "You have only just called."
    ring.wait(0.25)
    ring.do("call")


def test_a_game_can_be_won_from_spoken_sentences_alone():
    ring = game(Voice(spoken=True), captures=1)
    assert "The way: 11 steps, beginning north, east, 2 north, east." in ring.do("where").text
    ring.order("go flag", seconds=12)
    assert "Here is the blue flag." in ring.told(1) and "Gallery" not in ring.told(1)
    ring.order("get flag", seconds=1)
    ring.order("go home", seconds=25)
    ring.order("drop flag")
    assert "Red wins: Red 1, Blue 0." in ring.told(1)


def test_a_screen_reader_hears_allies_summed_up_and_of_their_steps_only_with_a_flag():
    ring = game(Voice(spoken=True), players=3)
    assert "Allies here: Seat3 and Seat5." in ring.do("look").text
    ring.order("3: north", "3: south", seconds=2)
    assert ring.told(1) == ""
    ring.put(3, carrying="blue").order("3: north")
    assert ring.told(1) == "Seat3 goes north."


def test_a_listener_is_you_and_is_not_left_in_silence_on_a_long_walk():
    ring = game(Voice(spoken=True)).put(1, room="O4")
    ring.order("get flag", seconds=1)
    assert ring.told(1) == "OK.\nYou have the blue flag!" and "Seat1 steals our flag!" in ring.told(2)
    ring.order("go home")
    while ring[1].goal:
        ring.order(seconds=6)
        assert ring.told(1)


def test_a_walker_who_is_out_of_breath_is_told_so():
    ring = game().put(1, stamina=0)
    ring.order("go flag", seconds=12)
    assert "You catch your breath" in ring.told(1)


def test_a_hint_sends_a_defender_after_the_thief():
    ring = stolen(FIELD).put(2, room="M4")
    assert ring.do("2: hint").text == 'Seat1 has your flag. Cut them off. Try "go ours".'


def test_the_winners_share_the_pot():
    ring = stolen("C4", captures=1, cost=500)
    ring.order("drop flag")
    assert ring.state.outcome == Outcome("captures", "red")
    assert [ring.purse(seat) for seat in (1, 2, 3, 4)] == ["10500.00", "9500.00"] * 2


def test_a_pot_is_shared_to_the_hundredth_with_nothing_left_over():
    assert shares(800, [1, 3, 5]) == {1: 267, 3: 267, 5: 266}


def test_a_quitters_fee_stays_in_the_pot_even_if_their_team_wins():
    ring = stolen("C4", captures=1, cost=500)
    ring.order("3: quit", "drop flag")
    assert [ring.purse(seat) for seat in (1, 2, 3, 4)] == ["11500.00", "9500.00", "9500.00", "9500.00"]
    assert ring.seated == {1, 2, 4}


def test_a_team_with_nobody_left_loses_whatever_the_score():
    ring = stolen("C4")
    ring.order("drop flag")
    ring.do("1: quit", "3: quit")
    assert ring.state.outcome == Outcome("deserted", "blue")


def test_when_time_is_up_the_higher_score_wins():
    ring = stolen("C4")
    ring.order("drop flag")
    ring.rearrange(tick=20 * 60 * 4 - 2)
    assert not ring.do("wait").over
    assert ring.do("wait").over and ring.state.outcome == Outcome("time", "red")


def test_a_draw_returns_every_fee_once():
    ring = game(cost=500)
    ring.do("4: quit")
    ring.rearrange(tick=20 * 60 * 4 - 1)
    ring.do("wait", "wait", "1: leave")
    assert {ring.purse(seat) for seat in (1, 2, 3, 4)} == {"10000.00"}


def test_bots_run_flags_guard_chase_carriers_and_use_the_back_way():
    seen = Counter()
    for seed, size in enumerate((2, 3, 4, 5)):
        for state, out in match("ctf", seed, [(2, 61)] * 2 * size, players=size):
            fighters = state.fight.fighters
            for event in out:
                if isinstance(event, FlagNews):
                    seen[event.what] += 1
                elif isinstance(event, Did):
                    seen[event.deed] += 1
                elif isinstance(event, Engaged) and fighters[event.target].carrying:
                    at_home = fighters[event.seat].room in ("C4", "O4")
                    seen["guarded" if at_home else "chased"] += 1
            seen["alarm"] += any(isinstance(event, Alarm) for event in out)
        assert state.outcome.ending == "captures"
    assert all(seen[what] for what in ("captured", "returned", "guarded", "chased", "alarm", "hide", "mount"))


def test_whoever_does_as_the_hints_say_is_never_refused_and_captures_a_flag():
    ticks = match("ctf", 0, [(NOVICE, 61), (1, 61)] * 2, captures=2)
    news = [event for _state, out in ticks for event in out if isinstance(event, FlagNews)]
    assert any(event.what == "captured" and event.team == "blue" for event in news)
