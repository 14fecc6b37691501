from playwright.sync_api import expect

from gamehall.hall.tournaments import showing, turning_up
from gamehall.hall.tournaments.nights import INTERVAL
from gamehall.kit.text import Voice
from tests.support.browser import scrolls_sideways, serious_faults
from tests.support.tournaments import guess_word, opened, points, record, sheet


def test_placings_bring_points_the_last_round_counts_double_and_a_latecomer_joins_the_next(hall):
    ann, bob, late = hall.player("Ann"), hall.player("Bob"), hall.guest()
    opened(ann, "night create hangman darts hangman", ann, bob)
    assert "opens a game night" in late.heard()
    assert "next round" in late.do(f"night join {record(hall, '1').code.lower()} Cat")
    guess_word(ann)
    bob.do("resign")
    assert points(hall, 1) == {"Ann": 10, "Bob": 7, "Cat": 0}
    hall.advance(INTERVAL)
    assert ann.table.id == bob.table.id and ann.table.rules.game == "301"
    ann.do("darts quit")
    assert points(hall, 1) == {"Bob": 17, "Ann": 15, "Cat": 10}
    hall.advance(INTERVAL)
    guess_word(late)
    ann.do("guess e")
    hall.advance(300)
    assert points(hall, 1) == {"Bob": 31, "Cat": 30, "Ann": 29}
    assert "Bob wins" in late.heard()


def test_the_host_pauses_and_skips_and_a_restart_loses_nothing(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    assert "does not suit" in ann.refused("night create fnargh ctf")
    opened(ann, "night create roulette fnargh fee=5", ann, bob)
    assert "organiser" in bob.refused("night pause 1")
    ann.do("night pause")
    hall.restart(downtime=500)
    hall.advance(1000)
    ann, bob = hall.player("Ann"), hall.player("Bob")
    assert not ann.table.state.felt.recent
    assert "Time left: 5 minutes" in ann.do("night resume", "night standings")
    ann.do("night skip", "night skip")
    assert bob.table.game == "fnargh"
    bob.do("roll", "place chance")
    ann.do("night skip")
    assert sheet(hall, 1)["state"] == "over" and (ann.purse, bob.purse) == ("9995.00", "10005.00")


def test_one_who_was_away_when_their_match_came_up_finds_the_way_to_it(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    opened(ann, "night create hangman darts", ann, bob)
    guess_word(ann)
    bob.do("resign")
    bob.drop()
    hall.advance(INTERVAL)
    bob = hall.player("Bob")
    _label, line = hall.call(lambda: showing.strip(hall.hall.change(), bob.table, bob.record)).way_on
    assert line in bob.heard()
    bob.do(line)
    assert ann.table.id == bob.table.id and ann.table.game == "darts"


def test_cancelling_closes_the_round_that_is_being_played(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    opened(ann, "night create blackjack chess", ann, bob)
    ann.do("night cancel")
    hall.advance(1000)
    assert not hall.memory.tables and sheet(hall, 1)["state"] == "cancelled"


def test_a_whole_night_with_a_big_screen_two_phones_a_telnet_player_and_bots(hall, browse):
    host = hall.player("Host")
    opened(host, "night create hangman blackjack fnargh bots=2", begin=False)
    screen = browse(hall, "/screen/1", width=1920, height=1080, ready=".gathering")
    code, phones = screen.inner_text(".code"), []
    for name in ("Mia", "Noah"):
        phones.append(phone := browse(hall, f"/join/{code}", width=360, height=640, ready="[name=name]"))
        phone.fill("[name=name]", name)
        phone.click("form button")
        expect(phone.locator(".waits")).to_contain_text("Game night")
    mud = hall.telnet()
    mud.do("guest")
    mud.do(f"night join {code} Tel")
    expect(screen.locator(".guests li")).to_have_text(["Cog-bot", "Rivet-bot", "Mia", "Noah", "Tel"])
    assert serious_faults(screen) == []

    def tables():
        return {name: hall.memory.tables[player.focus_table] for name, player in players().items()}

    def players():
        return {one.name: one for one in hall.memory.players.values() if one.name in ("Mia", "Noah", "Tel")}

    host.do("night begin")
    hall.advance(0)
    word = tables()["Mia"].state.word
    expect(screen.locator(".racing li")).to_have_count(5)
    expect(screen.locator("#watched")).to_be_hidden()
    expect(phones[0].locator("#clock")).to_be_visible()
    host.do("night pause")
    expect(phones[0].locator("#clock")).to_be_hidden()
    host.do("night resume")
    for phone in phones:
        for letter in dict.fromkeys(word):
            phone.click(f'[data-line="guess {letter}"]')
        expect(phone.locator("#way")).to_contain_text("when the others have finished")
    mud.do("resign")
    expect(screen.locator(".resting .ranking li").first).to_contain_text("+10")
    expect(phones[0].locator("#way")).to_contain_text("Next: Blackjack")

    hall.advance(INTERVAL)
    expect(screen.locator("#table")).to_contain_text("Noah")
    phones[0].click('[data-line="bet 100"]')
    expect(phones[0].locator("#purse")).to_have_text("900")
    mud.do("bet 5")
    while record(hall, "1").round == 2:
        hall.advance(10)

    for phone in phones:
        phone.click('[data-line="roll"]')
        phone.click('[data-line="place chance"]')
        expect(phone.locator('[data-line="roll"]')).to_be_visible()
        assert not scrolls_sideways(phone)
    mud.do("roll")
    hall.advance(300)
    best = sheet(hall, 1)["standings"][0]
    expect(screen.locator(".steps li").first).to_contain_text(f"{best['name']}{best['points']} points")
    assert best["name"] in mud.do("night standings", expecting=r"It is over[^>]*1\. ")


def test_the_lobby_tells_the_host_to_begin_and_the_guests_where_they_stand(hall):
    def card(player):
        (one,) = hall.call(lambda: turning_up.entered(hall.hall.change(), player.record))
        return Voice().say(one.text)

    ann, bob = hall.player("Ann"), hall.player("Bob")
    opened(ann, "night create hangman darts", ann, bob, begin=False)
    assert "2 have entered. Begin it" in card(ann) and "opens by itself" in card(bob)
    ann.do("night begin")
    guess_word(bob)
    ann.do("night skip")
    assert "10 points, place 1 of 2. Next: Darts" in card(bob)
    assert hall.call(lambda: showing.strip(hall.hall.change(), bob.table, ann.record)).hosting
