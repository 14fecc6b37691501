import pytest

from gamehall.kit.arena import model
from gamehall.kit.arena.events import Blow
from gamehall.kit.arena.model import prime
from gamehall.kit.text import Voice
from tests.kit.arena.ring import caves, row

WHOLE = prime(61)
BLOW, BOLT = model.BLOW[0], model.BOLT[0]


def test_thirty_levels_add_under_a_tenth_to_health_mana_and_stamina():
    low, high = prime(25), prime(55)
    for name in ("health", "mana", "stamina"):
        assert 1 < getattr(high, name) / getattr(low, name) < 1.1


def test_an_order_waits_for_the_tick():
    ring = caves()
    ring.do("east")
    assert ring[1].room == "D1"
    ring.do("wait")
    assert ring[1].room == "E1"


def test_an_attack_starts_a_round_every_two_seconds_and_the_other_hits_back():
    ring = caves()
    ring.order("attack seat2", seconds=6)
    assert [blow.seat for blow in ring.effects(Blow)] == [1, 2, 1, 2, 1, 2]
    assert ring[1].health == ring[2].health == WHOLE.health - 3 * BLOW


def test_pasting_steps_is_no_faster_than_one_a_second_and_each_costs_stamina():
    ring = caves("A1", "A1")
    ring.order(*["east"] * 6, seconds=1.75)
    assert (ring[1].room, ring[1].stamina) == ("C1", WHOLE.stamina - 4)


def test_go_keeps_the_pace_of_single_steps():
    ring = caves("A1", "A1").put(1, known=dict.fromkeys(["A1", "B1", "C1", "D1"], 0))
    ring.order("go d1", *["2: east"] * 3, seconds=0)
    for _tick in range(12):
        ring.do("wait")
        assert ring[1].room == ring[2].room
    assert (ring[1].room, ring[1].goal) == ("D1", "")


def test_go_knows_no_way_through_rooms_that_were_never_seen():
    assert caves().refused("go h1") == "You know of no way there."


def test_the_queue_is_bounded_and_stop_empties_it():
    ring = caves()
    ring.do(*["east", "west"] * 4)
    assert "too many orders" in ring.refused("east")
    ring.order("stop", seconds=1)
    assert ring[1].room == "D1"


def test_an_order_that_has_become_impossible_takes_the_rest_with_it():
    ring = caves("G1", "A1")
    ring.order("east", "east", "west", seconds=4)
    assert ring[1].room == "H1"
    assert "There is no way out in that direction." in ring.told(1)


def test_someone_out_of_breath_steps_once_stamina_has_returned():
    ring = caves().put(1, stamina=0)
    ring.order("east", seconds=2)
    assert ring[1].room == "D1"
    ring.wait(0.25)
    assert ring[1].room == "E1"


def test_stamina_returns_by_itself_and_faster_at_rest():
    ring = caves().put(1, stamina=0).put(2, stamina=0)
    ring.order("rest", seconds=8)
    assert ring[1].stamina == 4 * ring[2].stamina > 0


@pytest.mark.parametrize(("luck", "room"), [(0, "E1"), (0.99, "D1")])
def test_flee_may_fail(luck, room):
    ring = caves(luck=luck)
    ring.order("2: attack")
    ring.order("flee east")
    assert ring[1].room == room
    assert bool(ring[2].target) == (room == "D1")


def test_a_step_out_of_a_fight_is_a_flight_too():
    ring = caves(luck=0.99)
    ring.order("2: attack")
    ring.order("east")
    assert "cannot get away" in ring.told(1)


def test_being_attacked_ends_a_walk_instead_of_turning_it_into_flight():
    ring = caves("C1", "D1")
    ring.order("2: guard", "east", "east", seconds=3)
    assert (ring[1].room, ring[1].target, ring[1].orders) == ("D1", 2, ())


def test_go_in_a_fight_keeps_trying_to_flee_that_way():
    ring = caves(luck=0.99).put(1, known=dict.fromkeys(["D1", "E1", "F1"], 0))
    ring.order("2: attack")
    ring.order("go f1", seconds=2)
    assert ring.told(1).count("cannot get away") == 2
    ring.chance.random.luck = 0
    ring.wait(2)
    assert ring[1].room == "F1"


def test_nobody_fails_to_flee_from_a_stunned_foe():
    ring = caves()
    ring.order("bash", seconds=1)
    ring.chance.random.luck = 0.99
    ring.order("flee west")
    assert ring[1].room == "C1"


def test_a_bash_stuns_for_three_seconds_and_has_a_cooldown_of_twelve():
    ring = caves()
    ring.order("bash", seconds=3)
    assert ring[1].health == WHOLE.health
    ring.wait(0.25)
    assert ring[1].health == WHOLE.health - BLOW
    ring.wait(8.75)
    assert ring.refused("bash") == "You are not ready to bash again."
    ring.wait(0.25)
    ring.do("bash")


def test_a_bash_breaks_a_spell_whose_cost_is_lost():
    ring = caves().put(2, health=60)
    ring.order("2: cast heal")
    ring.order("bash", seconds=1.5)
    assert "Your spell is broken." in ring.told(2)
    assert ring[2].health < 60 and ring[2].reagents == model.REAGENTS - 1


@pytest.mark.parametrize("spell", model.SPELLS)
def test_each_spell_costs_mana_and_one_reagent(spell):
    ring = caves().put(1, health=50)
    ring.order(f"cast {spell}")
    assert (ring[1].mana, ring[1].reagents) == (WHOLE.mana - model.SPELLS[spell].mana, model.REAGENTS - 1)
    assert "mana" in caves().put(1, health=50, mana=1).refused(f"cast {spell}")
    assert "reagent" in caves().put(1, health=50, reagents=0).refused(f"cast {spell}")


def test_a_bolt_reaches_a_foe_next_door_only_once_they_are_seen():
    ring = caves("D1", "E1")
    assert ring.refused("cast bolt seat2") == "You see no such foe here or next door."
    ring.order("scan")
    ring.order("cast bolt", seconds=1.5)
    assert ring.told(2).endswith(f"A bolt from the west strikes you for {BOLT}.")


def test_a_bolt_can_be_outrun():
    ring = caves("D1", "E1")
    ring.order("scan")
    ring.order("cast bolt", "2: east", seconds=1.5)
    assert ring[2].health == WHOLE.health and "finds nobody" in ring.told(1)


def test_heal_gives_back_no_more_than_was_lost():
    ring = caves().put(1, health=WHOLE.health - 5)
    ring.order("cast heal", seconds=1.75)
    assert ring[1].health == WHOLE.health


def test_a_snare_holds_for_four_seconds():
    ring = caves()
    ring.order("cast snare", seconds=4.5)
    assert ring.refused("2: flee") == "You are snared, and cannot move."
    ring.wait(0.25)
    ring.do("2: flee")


def test_a_ward_stops_damage_and_snares_until_it_is_spent():
    ring = caves("D1", "E1")
    ring.order("2: cast ward", "scan", seconds=1)
    ring.order("cast snare", "cast bolt", seconds=2.25)
    assert "shrug off" in ring.told(2) and ring[2].health == WHOLE.health
    ring.order("scan", seconds=0.5)
    ring.order("cast bolt", seconds=1.5)
    assert f"strikes you for {2 * BOLT - model.WARD}." in ring.told(2)


def test_a_ward_that_nothing_strikes_fades_after_twelve_seconds():
    ring = caves()
    ring.order("cast ward", seconds=12.5)
    assert ring.view(2).scene.figures[0].states == ("warded",)
    ring.wait(0.25)
    assert ring.view(2).scene.figures[0].states == ()


@pytest.mark.parametrize(("seconds", "stuns"), [(3.5, False), (3.75, True)])
def test_for_four_seconds_after_a_stun_no_other_takes_hold(seconds, stuns):
    ring = caves().put(2, stunned=0)
    ring.wait(seconds)
    ring.order("bash")
    assert ("Your bash stuns" in ring.told(1)) == stuns


def test_a_sighting_is_forgotten_after_twenty_seconds():
    ring = caves()
    ring.order("2: east", seconds=20)
    assert ring.view(1).scene.sightings
    ring.wait(0.25)
    assert not ring.view(1).scene.sightings


def test_a_spent_token_comes_back_every_twenty_seconds():
    ring = caves().put(1, tokens=0)
    ring.wait(39.75)
    assert ring[1].tokens == 1
    ring.wait(0.25)
    assert ring[1].tokens == 2


def test_blink_leaves_a_fight_for_a_room_beyond_the_next():
    ring = caves()
    ring.order("2: attack", "cast blink", seconds=1)
    assert ring[1].room not in ("C1", "D1", "E1") and not ring[2].target
    assert "Seat1 vanishes." in ring.told(2) and not ring.view(2).scene.sightings


def hidden_next_door():
    ring = caves("C1", "D1")
    ring.order("2: hide", seconds=2)
    return ring


def test_a_hidden_fighter_shows_neither_to_a_scan_nor_to_someone_in_the_room():
    ring = hidden_next_door()
    ring.order("scan", "east", seconds=2)
    assert "Seat2" not in ring.told(1) and not ring.view(1).scene.figures
    assert ring.refused("attack seat2") == caves("A1", "H1").refused("attack seat2")
    assert "Seat1 comes from the west." in ring.told(2)


@pytest.mark.parametrize("line", ["search", "cast reveal", "2: rest"])
def test_hiding_ends_with_a_search_a_reveal_or_an_act_of_ones_own(line):
    ring = hidden_next_door()
    ring.order("east", seconds=1)
    ring.order(line, seconds=1.5)
    assert [figure.seat for figure in ring.view(1).scene.figures] == [2]


def test_nobody_hides_under_a_foes_eyes():
    assert "foe is watching" in caves().refused("hide")


def test_a_blow_from_hiding_counts_double():
    ring = hidden_next_door()
    ring.order("2: guard", "east")
    assert ring[1].health == WHOLE.health - 2 * BLOW


def test_reveal_senses_foes_within_four_rooms():
    for room, sensed in (("E1", ["E1"]), ("F1", [])):
        ring = caves("A1", room)
        ring.order("cast reveal", seconds=1)
        assert [seen.room for seen in ring.view(1).scene.sightings] == sensed


def test_a_scan_looks_into_the_next_rooms_and_no_further():
    ring = caves("B1", "D1")
    ring.order("scan")
    assert [room.id for room in ring.view(1).scene.chart.rooms] == ["A1", "B1", "C1"]
    assert "Seat2" not in ring.told(1)


def test_footsteps_give_a_direction_within_two_rooms_and_never_a_name():
    ring = caves("A1", "E1")
    ring.order("2: west", seconds=1)
    assert ring.told(1) == ""
    ring.order("2: west")
    assert ring.told(1) == "You hear footsteps from the east."


def test_a_watcher_is_told_nothing_of_where_anyone_is():
    ring = caves()
    ring.order("attack", "2: east", "cast reveal", seconds=3)
    assert ring.told(1) and ring.told(0) == "" and ring.view(0).scene.chart.rooms == ()


def test_a_shop_sells_reagents_for_tokens_and_never_for_gold():
    ring = row("shop", "cave", at=("A1", "B1"))
    ring.order("buy reagent", "buy reagent", seconds=0.5)
    assert (ring[1].reagents, ring[1].tokens, ring.purse()) == (6, 6, "10000.00")
    assert "not sold" in ring.refused("2: buy reagent")
    assert "too few tokens" in ring.put(1, tokens=1).refused("buy reagent")


def test_a_pit_hurts_only_those_who_walk_in_unawares():
    ring = row("cave", "pit", at=("A1", "A1"))
    ring.order("east", "2: scan", "2: east", seconds=1)
    assert (ring[1].health, ring[2].health) == (WHOLE.health - model.FALL, WHOLE.health)


def test_the_dark_hides_everyone_until_a_search():
    ring = row("tomb", "cave")
    assert not ring.view(1).scene.figures
    ring.order("search", seconds=1.5)
    assert ring.view(1).scene.figures and not ring.view(2).scene.figures


def test_a_vent_hisses_two_seconds_before_it_burns():
    ring = row("vent", "cave")
    ring.order(seconds=6)
    assert ring.told(1) == "The vent hisses."
    ring.order("2: east", seconds=2)
    assert (ring[1].health < WHOLE.health, ring[2].health) == (True, WHOLE.health)


def test_a_teleporter_throws_whoever_steps_in_into_a_harmless_room():
    ring = row("vent", "circle", "vent", "cave")
    ring.order("east")
    assert ring[1].room == "D1"


def test_the_flood_covers_low_rooms_first_and_drowns_slowly():
    ring = row("channel", "stairs", at=("A1", "B1"))
    ring.order(seconds=32)
    assert "The water is rising." in ring.told(2)
    assert ring[1].health < ring[2].health == WHOLE.health


def test_a_screen_reader_hears_blows_summed_up_instead_of_one_by_one():
    ring = caves(voice=Voice(spoken=True))
    ring.order("attack", seconds=6)
    assert ring.told(1).splitlines() == [
        "OK.",
        "You attack Seat2.",
        "You dealt 27, took 27; health 88. Seat2 77 percent.",
    ]


def test_a_screen_reader_is_answered_for_every_order_and_told_if_it_has_to_wait():
    ring = caves(voice=Voice(spoken=True))
    assert [ring.do(line).text for line in ("cast ward", "bash")] == ["OK.", "Next: bash."]


def test_blows_are_summed_up_once_and_as_soon_as_the_fight_is_over():
    ring = caves(voice=Voice(spoken=True))
    ring.order("attack", seconds=1.5)
    ring.put(1, stunned=10**6).order("2: flee", seconds=0.25)
    dealt, taken = ring[1].dealt, ring[1].taken
    assert ring.told(1).endswith(f"You dealt {dealt}, took {taken}; health {ring[1].health}.")
    ring.order(seconds=7)
    assert "dealt" not in ring.told(1)


def test_the_end_of_a_bashs_cooldown_can_be_asked_for_and_is_told():
    ring = caves()
    ring.order("bash", seconds=5.25)
    assert "You can bash again in 7 seconds." in ring.do("status").text
    ring.order(seconds=7)
    assert "You can bash again." in ring.told(1) and "bash" not in ring.do("status").text


def test_a_spell_from_next_door_is_heard_before_it_strikes():
    ring = caves("D1", "E1")
    ring.order("scan", seconds=1)
    ring.order("cast bolt")
    assert ring.told(2) == "You hear a spell being chanted from the west."


def test_a_wound_shows_for_a_second_to_those_in_the_room():
    ring = caves()
    ring.order("attack", seconds=1)
    assert ring.view(1).scene.figures[0].wound == BLOW
    ring.wait(0.25)
    assert ring.view(1).scene.figures[0].wound == 0


def test_exploring_again_and_again_finds_every_room_and_the_shop_is_remembered():
    ring = row("shop", "cave", "cave", "cave", "cave", at=("C1", "E1"))
    assert ring.refused("go shop") == "You have not found a shop yet."
    for _room in range(4):
        ring.order("explore", seconds=4)
    assert len(ring[1].known) == 5
    assert "Reagents: Reagent shop (A1)" not in ring.do("where").text
    assert "Reagents: Reagent shop (A1)" in ring.put(1, room="C1", reagents=1).do("where").text
    assert ring.do("go shop").text == "You set off for Reagent shop (A1), 2 steps away."


def test_go_foe_follows_the_latest_sign_of_one_even_a_noise():
    ring = caves("D1", "G1")
    assert "neither seen nor heard" in ring.refused("go foe")
    ring.order("2: west")
    assert ring.do("go foe").text == "You set off for an unseen room (E1), 1 step away."


@pytest.mark.parametrize(
    ("mine", "theirs", "line"),
    [
        ({}, {"room": "H1"}, "explore"),
        ({"health": 20}, {"room": "H1"}, "cast heal"),
        ({"health": 20, "reagents": 0}, {"room": "H1"}, "rest"),
        ({}, {}, "attack"),
        ({"target": 2}, {"target": 1}, "bash"),
        ({"target": 2}, {"target": 1, "stunned": 9}, "cast bolt"),
        ({"target": 2, "health": 20, "mana": 0}, {"target": 1}, "flee"),
    ],
)
def test_a_hint_fits_the_moment_and_can_be_followed(mine, theirs, line):
    ring = caves().put(1, **mine).put(2, **theirs)
    assert ring.do("hint").text.endswith(f'Try "{line}".')
    ring.do(line)


def test_a_hint_sends_nobody_after_a_foe_whom_they_cannot_reach():
    ring = caves("A1", "D1")
    ring.order("cast reveal", seconds=1)
    assert "You sense Seat2 at D1" in ring.told(1) and ring.do("hint").text.endswith('Try "explore".')


def test_where_speaks_the_way_to_a_foe_who_was_seen_to_leave():
    ring = caves(voice=Voice(spoken=True))
    ring.order("2: east", seconds=3.25)
    assert "Foe Seat2, 3 seconds ago: an unseen room (E1). The way: east." in ring.do("where").text


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("north", "There is no way out in that direction."),
        ("attack nobody", 'Nobody called "nobody" is fighting here.'),
        ("attack seat1", "You cannot turn on yourself or your own team."),
        ("cast b", "Name one of these: bolt or blink."),
        ("cast heal seat2", "Only bolt and snare are cast at someone."),
        ("flee", "You are not in a fight."),
        ("recall", "Recall does not work in an arena."),
    ],
)
def test_a_bad_order_is_refused_with_its_reason(line, reason):
    assert caves().refused(line) == reason
