import pytest

from tests.support.hall import PASSWORD

DAY = 86_400


def test_a_guest_plays_at_once_and_keeps_everything_by_registering(hall):
    guest = hall.guest()
    guest.do("deposit 250", "name Zoë", "play blackjack", "bet 10", "register Zoë sixchars")
    hall.restart()
    back = hall.client()
    assert "You have bet 10 gold" in back.do("connect ZOË sixchars")
    assert back.do("balance") == "Purse: 9,740.00 gold. Bank: 250.00 gold."
    assert back.record.level == 61


def test_a_name_alone_is_followed_by_a_hidden_question_for_the_password(hall):
    hall.player("Ann").drop()
    client = hall.client()
    client.do("ann")
    assert (client.prompt, client.updates[-1].secret) == ("Password > ", True)
    assert client.refused(PASSWORD.upper()) == "That password is wrong."
    assert "Welcome back, Ann" in client.do("ann", PASSWORD)


@pytest.mark.parametrize(
    "name", ["A", "x" * 21, "a-b", "<b>", "Pаul", "dealer", "GUEST", "Anonymous", "balance", "hit", "Guest7"]
)
def test_what_is_not_a_name(hall, name):
    assert "name" in hall.client().refused(f"create {name} sixchars")


@pytest.mark.parametrize("name", ["Яна", "Zoë", "R2", "山田さん", "किरण"])
def test_a_name_may_be_in_any_one_script(hall, name):
    assert f"Welcome, {name}." in hall.client().do(f"create {name} sixchars")


def test_names_are_unique_whatever_their_case_or_composition(hall):
    hall.player("Zoë")
    assert "is taken" in hall.client().refused("create ZOE\u0308 sixchars")


def test_two_who_race_for_a_name_make_one_account(hall):
    clients = hall.client(), hall.client()
    hall.call(
        lambda: [hall.hall.connections.hear(client.session, "create Ann sixchars") for client in clients]
    )
    assert sorted(client.updates[-1].ok for client in clients) == [False, True]
    assert len(hall.memory.players) == 1


def test_lines_typed_ahead_wait_for_the_login(hall):
    client = hall.client()
    hall.call(
        lambda: [
            hall.hall.connections.hear(client.session, line) for line in ("create Ann sixchars", "deposit 5")
        ]
    )
    assert "Deposited 5.00 gold" in client.heard()


def test_logging_in_three_times_in_a_hand_is_one_seat_and_one_stake(hall):
    hall.stack("9S 7D 8H 10C")
    first = hall.player("Ann")
    first.do("play blackjack", "bet 10", "deal")
    second, third = hall.player("Ann"), hall.player("Ann")
    third.do("play blackjack")
    assert (len(third.table.seats), third.purse) == (1, "9990.00")
    second.do("stand")
    assert "You break even." in first.heard()


def test_a_token_finds_its_player_again_until_the_password_changes(hall):
    phone = hall.player("Ann", token="phone")
    laptop = hall.player("Ann", token="laptop")
    assert hall.memory.tokens["phone"].player == phone.id
    laptop.do("password", PASSWORD, "a better one")
    assert list(hall.memory.tokens) == ["laptop"]
    assert "Welcome back" in hall.client().do("connect Ann a better one")


def test_logging_out_leads_back_to_the_door_and_quitting_hangs_up(hall):
    ann = hall.player("Ann")
    ann.do("play blackjack", "bet 10", "logout")
    assert (ann.prompt, ann.purse, hall.memory.tables) == ("Name> ", "10000.00", {})
    ann.do("quit")
    assert ann.closed


def test_a_guest_is_forgotten_after_thirty_idle_days_and_an_account_never(hall):
    guest, ann = hall.guest(), hall.player("Ann")
    guest.do("play blackjack", "bet 10", "play hangman")
    guest.drop()
    ann.drop()
    hall.advance(29 * DAY)
    assert guest.id in hall.memory.players
    hall.advance(2 * DAY)
    assert (list(hall.memory.players), hall.memory.tables) == ([ann.id], {})
    assert hall.guest().id > ann.id


def test_with_registration_by_code_newcomers_are_asked_for_it(open_hall):
    hall = open_hall({"registration": "code", "registration_code": "Swordfish"})
    client = hall.client()
    client.do("guest")
    assert client.refused("swordfish") == "That is not the code."
    assert "Welcome, Ann" in client.do("create Ann sixchars", "Swordfish")


def test_a_closed_hall_lets_in_only_those_it_knows(open_hall):
    hall = open_hall({"registration": "closed"})
    hall.player("Ann")
    client = hall.client()
    assert (
        client.refused("guest") == client.refused("create Bob sixchars") == "This hall takes no new players."
    )
    client.do(f"connect Ann {PASSWORD}")


def test_what_a_new_player_starts_with_is_a_setting(open_hall):
    guest = open_hall({"players.purse": 5, "players.bank": 7, "players.level": 3}).guest()
    assert (guest.do("balance"), guest.record.level) == ("Purse: 5.00 gold. Bank: 7.00 gold.", 3)


def test_screenreader_and_language_are_taken_before_login_and_kept(hall):
    hall.client().do("screenreader", "language de", "create Ann sixchars")
    assert hall.player("Ann").do("balance") == "Beutel: 10.000,00 Gold. Bank: 0,00 Gold."
    assert hall.player("Ann").updates[-1].voice.spoken
