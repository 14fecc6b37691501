import pytest

from tests.support.hall import PASSWORD

FAR = "198.51.100.7"  # only ever a label on a client inside this process


@pytest.fixture
def hall(open_hall):
    return open_hall({"limits.enabled": True})


def test_a_burst_is_a_hundred_commands_and_then_twenty_a_second(hall):
    ann, bob = hall.guest(), hall.guest()

    def flood(count):
        before = ann.record.funds.bank
        hall.call(lambda: [hall.hall.connections.hear(ann.session, "deposit 1") for _line in range(count)])
        return (ann.record.funds.bank - before) // 100

    assert flood(5000) == 100
    assert ann.heard().count("The limit is 20 commands a second.") == 1
    assert "Deposited" in bob.do("deposit 1")
    hall.advance(1)
    assert flood(21) == 20


def test_a_line_is_four_kilobytes(hall):
    ann = hall.guest()
    ann.do("say " + "x" * 4092)
    assert (
        ann.refused("say " + "x" * 4093)
        == ann.refused("say " + "я" * 2047)
        == "The limit is 4096 bytes in a line."
    )


def test_there_are_sixty_seconds_to_log_in(hall):
    idle, quick = hall.client(), hall.client()
    hall.advance(59)
    quick.do("guest")
    assert not idle.closed
    hall.advance(1)
    assert idle.closed and "60 seconds" in idle.heard()
    assert not quick.closed


def test_one_address_has_fifty_connections_but_loopback_any_number(hall):
    clients = [hall.client(address=FAR) for _connection in range(51)]
    assert [client.closed for client in clients] == [False] * 50 + [True]
    assert "50 connections" in clients[-1].heard()
    assert not any(hall.client().closed for _connection in range(51))
    for client in clients[-2:]:
        client.drop()
    assert not hall.client(address=FAR).closed


def test_one_address_makes_twenty_players_an_hour(hall):
    for _player in range(20):
        hall.client(address=FAR).do("guest")
    assert "20 new players an hour" in hall.client(address=FAR).refused("guest")
    hall.advance(3600)
    hall.client(address=FAR).do("guest")


def test_five_wrong_passwords_a_minute_shut_out_only_that_address_from_that_name(hall):
    hall.player("Ann")
    guesser = hall.client(address=FAR)
    for _guess in range(5):
        assert guesser.refused("connect Ann wrong") == "That password is wrong."
    assert "5 wrong passwords" in guesser.refused(f"connect ANN {PASSWORD}")
    hall.client().do(f"connect Ann {PASSWORD}")
    hall.advance(60)
    hall.client(address=FAR).do(f"connect Ann {PASSWORD}")


def test_a_player_has_a_hundred_aliases_ten_deep(open_hall):
    ann = open_hall().guest()
    ann.do("alias a0 balance", *(f"alias a{n + 1} a{n}" for n in range(9)))
    assert "Purse" in ann.do("a9")
    assert "10 aliases" in ann.refused("alias a10 a9")
    ann.do(*(f"alias b{n} who" for n in range(90)))
    assert "100 aliases" in ann.refused("alias c who")


def test_an_account_holds_a_million_million_gold(open_hall):
    ann = open_hall({"players.bank": 10**12 - 1}).guest()
    ann.do("deposit 1")
    assert ann.refused("deposit 1") == "The limit is 1,000,000,000,000 gold in one account."
