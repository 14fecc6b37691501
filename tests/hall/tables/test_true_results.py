"""What the hall says of a game, and what it counts, is what happened."""

import re

import pytest
from msgspec.structs import replace

from gamehall.games.fnargh.card import CATEGORIES
from tests.games.fnargh.test_hall import POOR, RICH, fill
from tests.games.tavern.test_hall import hand_out_a_voucher, in_the_tavern
from tests.hall.running.test_failures import flag_game_with_a_fee
from tests.support.gathering import Gathering
from tests.support.tournaments import opened
from tests.support.web import drawn, get


@pytest.mark.parametrize(
    ("game", "lines"), [("spider", []), ("spider", ["hint", "move 1"]), ("klondike", ["deal"])]
)
def test_a_game_of_solitaire_that_is_given_up_is_entered_but_is_no_record(hall, game, lines):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    hall.change(lambda c: c.amend(ann.id, items=("solitaire",)))
    ann.do(f"play {game}", *lines)
    if game == "klondike":
        hall.change(lambda c: c.put(replace(ann.table, state=replace(ann.table.state, score=10))))
    assert "record" not in ann.do("resign") + bob.heard()
    assert ann.purse == "10000.00" and "1. Ann" in bob.do(f"highscores {game}")


@pytest.mark.parametrize("advised", [["coach"], ["roll", "coach"]])
def test_the_coachs_mark_ends_with_a_restart(hall, advised):
    ann = hall.player("Ann")
    assert "does not count" in ann.do("play fnargh", *advised)
    ann.do("restart")
    assert "not entered" not in fill(ann) and "Ann" in ann.do("fnargh highscore")


def test_a_remark_that_comes_after_a_restart_marks_nothing(hall):
    hall.stack("6 6 6 6 6")
    ann = hall.player("Ann")
    ann.do("coach on", "play fnargh", "roll")
    hall.call(lambda: [hall.hall.connections.hear(ann.session, line) for line in ("ones", "restart")])
    assert "Coach:" in ann.heard() and not ann.table.seats[1].coached


def test_the_coach_helps_nobody_in_a_contest(hall):
    hall.stack("6 6 6 6 6")
    ann = hall.player("Ann")
    ann.do("coach on", "fnargh group", "roll")
    assert "contest" in ann.refused("coach")
    assert "Coach" not in ann.do("ones")


def test_a_new_name_buys_no_second_card_in_a_contest(hall):
    hall.player("Ann").do("fnargh group")
    guest = hall.guest()
    guest.do("fnargh join", "roll", "ones", "fnargh restart", "register Bob sixchars")
    assert "had your card" in guest.refused("fnargh join")


def test_a_contest_on_points_is_won_and_lost_in_the_statistics_even_by_one_who_has_left(hall):
    hall.stack(f"{POOR} {RICH}")
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("fnargh group")
    bob.do("fnargh join")
    fill(ann)
    ann.do("leave")
    fill(bob, CATEGORIES)
    stats = [player.record.stats["fnargh"] for player in (ann, bob)]
    assert [(one.played, one.won, one.lost) for one in stats] == [(1, 0, 1), (1, 1, 0)]


@pytest.mark.parametrize("giving_up", ["resign", "leave", "play hangman private"])
def test_giving_up_a_word_at_another_table_ends_a_streak(hall, giving_up):
    hall.stack("apple grape lemon")
    ann = hall.player("Ann")
    ann.do("play hangman", "start", "guess apple")
    own = ann.table.id
    ann.do("play hangman private", "start", giving_up, f"join {own}", "start", "guess lemon")
    assert ann.table.state.streak == 1


@pytest.mark.parametrize(
    ("cards", "plays", "told"),
    [
        ("KS KH 7D 9H", ["stay"], "You lose your voucher."),
        ("5S KH 6D 9H 2C", ["double down"], "You lose your voucher, and 500 gold."),
        ("KS AH 7D KD", [], "You lose your voucher."),
        ("KS KH QD 9H", ["stay"], "You win"),
    ],
)
def test_a_voucher_is_no_gold_so_the_statistics_agree_with_the_purse(hall, cards, plays, told):
    (ann,) = in_the_tavern(hall, "Ann")
    hand_out_a_voucher(hall, 500)
    hall.stack(cards)
    assert told in ann.do("give voucher dealer", *plays)
    stats = ann.record.stats["tavern"]
    assert (gain := stats.paid - stats.staked) == ann.record.funds.purse - 1_000_000
    assert (f"{gain // 100:+,} gold" in ann.do("history")) == bool(gain)


def test_rebet_names_the_bets_that_a_new_worth_of_chip_leaves_out(hall):
    ann = hall.player("Ann")
    ann.do("play roulette", "bet red 10", "bet 17 3", "spin", "buyin 5")
    told = ann.do("rebet")
    assert "You bet 10 gold on red" in told and re.search("3 gold on .*17.* cannot be made now", told)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    "name", ["blackjack", "baccarat", "craps", "roulette", "reddog", "pan9", "duel", "tavern"]
)
def test_a_table_for_chips_calls_no_amount_gold(hall, name, language):
    party = Gathering(hall, name, opened=True, language=language)
    party.players = [ann := party.first]
    ann.do(f"play {name} private max_bet=2000")
    before = len(ann.updates)
    for _step in range(12):
        party.step()
    for line in ("look", "bets", "rules", "bet 999999"):
        ann.send(line)
    told = " ".join(line.text for update in ann.updates[before:] for line in update.lines)
    page = "".join(drawn(hall.url, [f"play {name} private max_bet=2000", "look"], language)[1:])
    assert re.search(r"\d [cC]hips", told) and not re.findall(r".{30}\d [gG]old\b(?! dealer)", told + page)


def test_the_felt_of_a_table_for_chips_says_chips_and_the_purse_stays_gold(hall):
    table, balance = drawn(hall.url, ["play tavern private max_bet=2000", "balance"])
    assert "2,000 chips" in table and "2,000 gold" not in table and "10,000.00 gold" in balance


def test_a_round_played_for_chips_is_replayed_and_analysed_in_chips(hall):
    hall.stack("KS KH 7D 9H")
    ann = hall.player("Ann")
    ann.do("play tavern private max_bet=2000", "bet 100", "stay")
    shared = re.search(r"/round/\S+", ann.do("share"))[0]
    for told in (ann.do("replay", "replay all"), ann.do("analyse"), get(hall, shared).content_text):
        assert re.search(r"\d chips", told) and not re.search(r"\d gold", told)


def test_a_fee_lost_today_counts_against_the_stipend(open_hall):
    hall = open_hall({"players.purse": 100})
    cy = flag_game_with_a_fee(hall)
    cy.do("ctf quit")
    hall.player("Di").do("ctf quit")
    assert cy.purse == "0.00" and "you have 100" in cy.refused("stipend")
    hall.advance(24 * 3600)
    assert "1,000" in cy.do("stipend")


def test_an_accepted_challenge_takes_nobody_out_of_a_game_that_they_would_lose(hall):
    ann, bob, cy = map(hall.player, ("Ann", "Bob", "Cy"))
    ann.do("challenge Cy", "play darts", "darts start 301")
    bob.do("play darts", "darts join", "darts begin")
    assert "Ann is in the middle of a game" in cy.refused("challenge accept")


@pytest.mark.parametrize(
    "event",
    [
        "tournament create blackjack chips",
        "tournament create challenge knockout",
        "night create blackjack",
        "night create darts",
        "night create hangman",
    ],
)
def test_a_tournament_takes_nobody_out_of_a_game_that_they_would_lose(hall, event):
    ann, bob, cy = map(hall.player, ("Ann", "Bob", "Cy"))
    number = opened(cy, event, ann, cy, begin=False)
    if "knockout" in event:
        cy.do("tournament begin")
        ann.do("tournament play")
    ann.do("play darts", "darts start 301")
    bob.do("play darts", "darts join", "darts begin")
    darts = ann.table.id
    ann.heard()
    cy.do("tournament play" if "knockout" in event else "tournament begin")
    assert ann.table.id == darts and not ann.record.ratings
    assert re.search("is (ready|waiting for you)", ann.heard())
    ann.do("tournament play")
    assert ann.table.event.startswith(number)


def test_an_ignored_player_gets_nothing_through_by_opening_or_entering_things(hall):
    ann, bob, cy = map(hall.player, ("Ann", "Bob", "Cy"))
    number = opened(ann, "tournament create darts league", ann, begin=False)
    ann.do("ignore Bob")
    bob.do("tournament create chess swiss name=Hello Ann", "ctf start red players=4", "leave")
    bob.do(f"tournament join {number}", "tournament leave", f"tournament join {number}")
    assert "Bob" not in ann.heard() and "Hello Ann" in cy.heard()
    ann.do("tournament begin")
    bob.do(*["tournament play"] * 3)
    assert ann.heard().count("Bob is waiting for you") == 1


def test_an_ignored_player_gets_nothing_through_by_giving(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("ignore Bob")
    assert "not taking gifts" in bob.refused("give 1 gold Ann")
    assert not ann.heard()


def test_the_game_channel_carries_games_between_people_by_name_and_no_practice(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("ctf start red players=4 bots=fair")
    hall.advance(90)
    assert "stolen" in ann.heard() and "[GAME]" not in bob.heard()
    flag_game_with_a_fee(hall)
    assert "[GAME] Capture the flag, table 2: A game has begun" in bob.heard()
