import json
import re
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from gamehall import games
from gamehall.hall.replays import keeping
from gamehall.hall.tables import seats
from gamehall.hall.tables.driver import TableDriver
from gamehall.kit.cards import PLACE
from gamehall.kit.chance import Chance
from gamehall.kit.engine import journal, replay
from gamehall.lab.sandbox import Sandbox
from tests.games.solitaire.hidden import disguise
from tests.hall.replays.rounds import data, fetch, query, stand_on_16
from tests.support.gathering import Gathering
from tests.support.parties import choose, moves
from tests.support.web import get

REPLAYED = [name for name in games.NAMES if games.load(name).seating.kind != "arena"]


def plain(view):
    return json.loads(msgspec.json.encode(view))


def link_of(player, number=""):
    return player.do(f"share {number}").splitlines()[-1].removeprefix(player.hall.url)


@pytest.fixture
def ann(hall):
    ann = hall.player("Ann")
    ann.do("play blackjack")
    stand_on_16(ann)
    return ann


@pytest.mark.parametrize("name", REPLAYED)
def test_a_replay_gives_each_viewer_exactly_the_views_that_they_had(hall, name, monkeypatch):
    def finish(driver, finished, written, round_over):
        first = driver.c.value("last round")
        stepped(driver, finished, written, round_over)
        c, table = driver.c, driver.table
        live.append({player: plain(seats.view(c, table, player)) for player in memory.players})
        if (last := c.value("last round")) != first:
            rounds[int(last.value)] = live[-len(written.entries) :]

    live, rounds, stepped, memory = [], {}, TableDriver._finish, hall.memory
    eve = hall.player("Eve")
    gathering = Gathering(hall, name)
    hall.change(
        lambda c: (c.put(replace(c.table(gathering.first.table.id), event="e")), keeping.unseal(c, "e"))
    )
    hall.change(lambda c: c.put(replace(c.table(gathering.first.table.id), writing=None)))
    monkeypatch.setattr(TableDriver, "_finish", finish)
    for _step in range(45):
        gathering.step()
    if not rounds:
        gathering.first.do({"darts": "darts quit"}.get(name, f"{name} resign"))
    for number in list(rounds)[-3:]:
        played = {player for (player,) in query(hall, "SELECT player FROM history WHERE round = ?", number)}
        for viewer in (*gathering.players, eve):
            _before, *frames = data(viewer, f"/round/{number}.json")["frames"]
            had = viewer.id if viewer.id in played else eve.id
            assert [frame["view"] for frame in frames] == [views[had] for views in rounds[number]]
    page = fetch(gathering.first, f"/round/{number}")
    assert page.status == 200 and f"game-{name}" in page.content_text
    assert "Result" in gathering.first.do(f"replay {number}", "replay all")


@pytest.mark.parametrize("name", ["duel", "klondike", "spider"])
def test_two_rounds_that_differ_only_in_hidden_cards_give_the_same_bytes(open_hall, name):
    def everything(hidden):
        hall = open_hall()
        ann = hall.player("Ann")
        if name == "duel":
            hall.stack(f"10S 9D 10H {hidden} 10C")
            ann.do("play duel", "deal", "draw")
        else:
            ann.do(f"play {name}")
            table = replace(ann.table, state=disguise(ann.table.state, 1, Chance(hidden)))
            hall.change(lambda c: c.put(table))
            ann.do("resign")
        paths = ("/round/1", "/round/1.json", "/round/1/analysis", "/history", "/stats", "/fairness")
        seen = [fetch(ann, path).content_text for path in paths]
        for line in ("history", "replay", "replay all", "analyse", f"stats {name}", "fairness"):
            ann.send(line)
        return query(hall, "SELECT journal FROM rounds"), [*seen, ann.heard()]

    (one, seen), (other, seen_again) = everything("2C"), everything("KH")
    assert one != other
    assert seen == seen_again


def another(outcome):
    if isinstance(outcome, str):
        return ("2C" if outcome != "2C" else "3C") if outcome in PLACE else outcome[::-1] + "x"
    return outcome % 6 + 1 if isinstance(outcome, int) else outcome + 30


def hidden_outcomes(game, written):
    """Those of a round's outcomes of chance that could have been another, and seat 1 none the wiser."""

    def seen(entries):
        return replay.sights(game, replay.followed(game, replace(written, entries=tuple(entries))), 1)

    really = seen(written.entries)
    for at, entry in enumerate(written.entries):
        for place, outcome in enumerate(entry.outcomes):
            if outcome is not None:
                entries, outcomes = list(written.entries), list(entry.outcomes)
                outcomes[place] = another(outcome)
                entries[at] = replace(entry, outcomes=tuple(outcomes))
                if seen(entries) == really:
                    yield outcome


@pytest.mark.parametrize("name", [name for name in REPLAYED if name not in ("klondike", "spider", "chess")])
def test_only_the_games_whose_bytes_are_compared_keep_anything_hidden_to_the_end(name):
    """Chance gives chess nothing but its first position."""
    game, random, finished = games.load(name), Random(1), []
    table = Sandbox(game, seed=1, purse=10**6)
    for _step in range({"darts": 12, "fnargh": 60}.get(name, 250)):
        legal = [offer.example for offer in game.offers(table.view())]
        table.play(choose(random, moves(name, legal) or legal or ["wait"]))
        finished += [one for one in table._last_round.values() if one not in finished[-1:]]
    table.play("quit" if name == "darts" else "resign")
    hidden = [list(hidden_outcomes(game, one)) for one in (*finished, table._last_round[1])]
    assert any(hidden) == (name == "duel")


def test_a_replay_asks_nothing_of_its_reader_and_leaves_out_the_table_s_terms(ann):
    told = ann.do("replay", "replay end", "replay back", "replay all")
    assert "The dealer has 10D 9C (19)." in told
    assert not re.search("Place your bets|It is your turn|Bets run|pays", told)
    told = ann.do("play klondike", "deal", "resign") and ann.do("replay", "replay next", "replay end")
    assert "Score" in told and "You can" not in told


def test_replay_moves_through_a_round_and_leaves_the_player_as_they_were(ann):
    before = ann.record, ann.table
    opened = ann.do("replay")
    assert (
        opened.startswith("#1 ")
        and "Blackjack, lost, -100 gold" in opened
        and "9C" not in opened.split("\n", 1)[1]
    )
    assert "This is the start" in ann.do("replay back")
    dealt = ann.do("replay next")
    assert "Step 1 of 2." in dealt and "10S 6H" in dealt and "9C" not in dealt
    assert "9C" in ann.do("replay next") and "That was the last step" in ann.do("replay next")
    assert "Step 1 of 2." in ann.do("replay back")
    assert ann.do("replay end").endswith("Result: lost, -100 gold.")
    assert re.findall(r"Step (\d)", ann.do("replay #1", "replay all")) == ["1", "2"]
    assert ann.do("replay 1 next") == dealt
    assert (ann.record, ann.table) == before


def test_a_replay_is_spoken_in_the_listener_s_language(hall, ann):
    heard = hall.player("Ann", spoken=True, language="de").do("replay", "replay all")
    assert "Schritt 2 von 2." in heard and "10S" not in heard


def test_a_replay_asked_for_in_the_same_breath_as_the_last_move_is_of_that_round(hall, ann):
    hall.stack("10S 10D 6H 9C")
    hall.call(
        lambda: [
            hall.hall.connections.hear(ann.session, line) for line in ("bet 5", "deal", "stand", "replay")
        ]
    )
    assert "#2 " in ann.heard()


def test_a_round_is_its_players_own_until_one_of_them_shares_it(hall, ann):
    bob = hall.player("Bob")
    for line in ("replay 1", "analyse 1", "share 1"):
        assert bob.refused(line) == "There is no round #1 that you may see."
    assert bob.refused("replay 2") == "There is no round #2 that you may see."
    assert bob.refused("replay") == "You have finished no round yet."
    assert "not the number of a round" in ann.refused("replay 99999999999999999999")
    link = link_of(ann)
    assert link == link_of(ann, 1) and link.startswith("/round/1?key=")
    key = link.partition("?")[2]
    for path in ("/round/1", "/round/1.json", "/round/1/analysis"):
        assert [get(hall, path).status, fetch(bob, path).status, get(hall, f"{path}?key=x").status] == [
            404
        ] * 3
        assert get(hall, f"{path}?{key}").status == 200
    assert json.loads(get(hall, f"/round/1.json?{key}").content_text) == data(ann, "/round/1.json")
    stand_on_16(ann)
    assert get(hall, f"/round/2?{key}").status == 404


def test_a_player_can_share_only_so_many_rounds(open_hall):
    ann = open_hall({"limits.shares": 1}).player("Ann")
    ann.do("play blackjack")
    stand_on_16(ann, 2)
    assert link_of(ann, 1) == link_of(ann, 1)
    assert ann.refused("share 2") == "The limit is 1 shared rounds for one player."


def test_an_event_s_rounds_are_sealed_until_it_opens_them_and_then_show_a_watcher_s_view(hall, ann):
    bob, cy = hall.player("Bob"), hall.player("Cy")
    hall.change(lambda c: c.put(replace(c.table(ann.table.id), event="cup")))
    stand_on_16(ann)
    assert "cannot be shared yet" in ann.refused("share") and "no round #2" in bob.refused("replay 2")
    hall.change(lambda c: keeping.unseal(c, "cup", bob.id))
    assert "10S 6H" not in bob.do("replay 2", "replay next")
    assert "Result for Ann: lost" in bob.do("replay end") and "did not play" in bob.refused("analyse 2")
    assert (fetch(cy, "/round/2").status, get(hall, "/round/2").status) == (404, 404)
    hall.change(lambda c: keeping.unseal(c, "cup"))
    assert get(hall, "/round/2").status == 200


@pytest.mark.parametrize("damage", ["substr(journal, 1, 40)", "CAST(x'ff' AS TEXT)", "no steps"])
def test_a_damaged_journal_gets_a_plain_answer_and_the_hall_goes_on(hall, ann, damage):
    if damage == "no steps":
        written = journal.unpack(games.load("blackjack"), query(hall, "SELECT journal FROM rounds")[0][0])
        damage = f"x'{journal.pack(replace(written, entries=())).hex()}'"
    query(hall, f"UPDATE rounds SET journal = {damage}")
    for line in ("replay", "analyse"):
        assert ann.refused(line) == "The record of round #1 is damaged, so it cannot be shown."
    assert (
        "damaged" in data(ann, "/round/1.json")["error"] and "damaged" in fetch(ann, "/round/1").content_text
    )
    stand_on_16(ann)
    assert "In one hand you lost 100 gold." in ann.do("stats blackjack")


@pytest.mark.parametrize("correction", ["a line that is now refused", "another payout"])
def test_a_replay_that_corrected_rules_do_not_follow_shows_as_far_as_they_do_and_then_the_result(
    hall, ann, correction
):
    if correction == "another payout":
        query(hall, "UPDATE history SET paid = 5000")
    else:
        written = journal.unpack(games.load("blackjack"), query(hall, "SELECT journal FROM rounds")[0][0])
        deal, stand = written.entries
        split = replace(stand, given=replace(stand.given, line="split"))
        query(hall, "UPDATE rounds SET journal = ?", journal.pack(replace(written, entries=(deal, split))))
    told = ann.do("replay", "replay all")
    assert "Step 1 of 1." in told and "The rules have been corrected since" in told and "Result: lost" in told


def test_a_fight_keeps_a_result_sheet(hall):
    ann = hall.player("Ann")
    ann.do("challenge bot")
    while not ann.record.stats:
        hall.advance(20)
    sheet = data(ann, "/round/1.json")["sheet"]
    assert [deed["who"] for deed in sheet] == ["Ann"] and sheet[0]["seconds"] > 0
    assert re.search(r"At \d+:\d\d: \S+ slays Ann\.", ann.do("replay"))
    assert "slays Ann" in fetch(ann, "/round/1").content_text
