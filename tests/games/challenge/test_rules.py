import pytest

from benchmarks.arena_bots import final, match
from gamehall.games.challenge.arenas import HUNTS
from gamehall.games.challenge.rules import Kills, Outcome
from gamehall.kit.events import Announce, Record
from tests.kit.arena.ring import Ring, caves, row
from tests.support.sandbox import Table


def test_the_sandbox_starts_in_the_arena_against_a_bot():
    reply = Table("challenge").do("look")
    assert "with Seat1 and Bot2" in reply.text and "scan" in reply.legal and not reply.over


def test_the_two_start_in_different_harmless_rooms():
    for seed in range(30):
        fight = Table("challenge", seats=2, seed=seed).state.fight
        rooms = {fight.ground.at[fighter.room] for fighter in fight.fighters.values()}
        assert len(rooms) == 2 and not any(room.terrain.peril for room in rooms)


def test_the_first_death_ends_it_and_the_slain_is_alive_again_but_drawn_down():
    ring = caves().put(2, health=1)
    ring.order("attack")
    assert ring.state.outcome == Outcome("death", 1)
    assert (ring[2].health, ring[2].mana, ring[2].stamina) == (29, 12, 17)
    assert ring.records == {1: Kills(wins=1), 2: Kills(deaths=1)}
    assert ring.purse(2) == "10000.00" and ring.effects(Announce)


def test_a_death_by_the_arenas_own_peril_is_a_win_for_the_other():
    ring = row("cave", "pit").put(1, health=1)
    ring.order("east")
    assert ring.records == {1: Kills(deaths=1), 2: Kills(wins=1)}


def test_two_deaths_in_one_tick_are_a_draw():
    ring = caves().put(1, health=1).put(2, health=1)
    ring.order("attack", "2: attack")
    assert ring.state.outcome == Outcome("death", 0)
    assert ring.records == {1: Kills(deaths=1), 2: Kills(deaths=1)}


def test_after_fifteen_minutes_it_is_a_draw_that_changes_no_record():
    ring = caves()
    ring.rearrange(tick=15 * 60 * 4 - 2)
    assert not ring.do("wait").over
    assert ring.do("wait").over and ring.state.outcome == Outcome("time")
    assert not ring.effects(Record)


@pytest.mark.parametrize("line", ["quit", "leave"])
def test_quitting_forfeits(line):
    ring = caves()
    ring.order(line, seconds=0)
    assert "You win by forfeit." in ring.told(2)
    assert ring.records == {1: Kills(forfeits=1), 2: Kills(wins=1)}


def test_a_bot_finds_and_kills_someone_who_only_hides_and_no_record_changes():
    ring = Ring("challenge", 1, luck=None, seed=3)
    ring.do("hide")
    while not ring.state.outcome:
        ring.do("wait")
    assert ring.state.outcome == Outcome("death", 2)
    assert not ring.effects(Record | Announce)


@pytest.mark.parametrize("kind", HUNTS)
def test_bots_hunt_each_other_to_the_death_in_every_kind_of_arena(kind):
    for seed in range(3):
        assert final(match("challenge", seed, [(2, 61), (3, 61)], arena=kind)).outcome.ending == "death"


def test_good_play_beats_a_lead_of_thirty_levels():
    winners = [final(match("challenge", seed, [(2, 61), (1, 91)])).outcome.winner for seed in range(20)]
    assert winners.count(1) >= 16


def quarry():
    ring = Ring("challenge", 4, rules={"arena": "quarry"})
    terrace = ring.state.fight.ground.find("terrace").id
    return ring.put(1, room=terrace).put(2, room=terrace)


def test_nobody_can_fight_at_the_entrance_of_an_open_arena():
    assert quarry().refused("3: attack seat4") == "Nobody can fight in this room."


def test_in_an_open_arena_the_slain_wake_at_the_entrance_and_it_goes_on():
    ring = quarry().put(2, health=1)
    ring.order("attack")
    assert (ring[2].room, ring[2].health, ring.state.outcome) == (ring[3].room, 29, None)
    assert (ring.records[1], ring.records[2]) == (Kills(wins=1), Kills(deaths=1))


def test_leaving_an_open_arena_is_a_death_only_in_the_middle_of_a_fight():
    ring = quarry()
    ring.order("attack")
    ring.do("2: leave", "1: leave")
    assert (ring.records[1], ring.records[2]) == (Kills(wins=1), Kills(deaths=1))
