import json
import re
import socket
import zlib

from tests.support.hall import PASSWORD

DO, WILL, GA, EOR = b"\xff\xfd", b"\xff\xfb", b"\xff\xf9", b"\xff\xef"
GMCP, MCCP2 = b"\xc9", b"\x56"


def sub(data):
    return b"\xff\xfa" + data + b"\xff\xf0"


def gmcp(client, name):
    return [
        json.loads(body)
        for body in re.findall(re.escape(b"\xff\xfa\xc9" + name) + rb" (.*?)\xff\xf0", client.raw)
    ]


def test_the_greeting_comes_at_once_with_its_offers_and_each_reply_ends_with_one_prompt(hall):
    client = hall.telnet()
    assert WILL + GMCP in client.raw and WILL + MCCP2 in client.raw
    client.send(b"guest\nbalance\r\n\r\ndeposit 1\r\0")
    client.socket.shutdown(socket.SHUT_WR)
    text = client.rest()
    assert text.count("> ") == 4 and text.endswith("9,999.00 gold> ")
    assert max(map(len, text.replace("> ", "\r\n").split("\r\n"))) <= 80


def test_a_newcomer_walks_to_a_voucher_and_doubles_down_on_it_with_a_dealer(hall):
    ann = hall.telnet()
    ann.do("create Ann sixchars")
    assert "tourism representative" in ann.do("east")
    value = int(re.search(r"voucher for ([\d,]+) gold", ann.do("ask voucher"))[1].replace(",", ""))
    ann.do("west")
    assert "blackjack dealer" in ann.do("west")
    hall.stack("6S 10D 5S 8D 10S")
    ann.do("give voucher dealer")
    ann.do("say double down")
    assert f"Purse: {10_000 + 3 * value:,}.00" in ann.do("balance")


def test_two_players_pass_a_tag_and_are_refused_a_tagback(hall):
    ann, bob = hall.telnet(), hall.telnet()
    ann.do("create Ann sixchars")
    bob.do("create Bob sixchars")
    ann.do("tag Bob", "You tag Bob")
    assert bob.until("You are it.*?> ").endswith("[TAG!] 10,000.00 gold> ")
    assert "No tagbacks" in bob.do("tag Ann")


def test_the_window_size_sets_the_width_even_with_a_doubled_255(hall):
    client = hall.telnet()
    client.send(WILL + b"\x1f" + sub(b"\x1f\x00\xff\xff\x00\x50"))
    assert 80 < max(map(len, client.do("guest").split("\r\n"))) <= 255
    client.send(sub(b"\x1f\x00\x28\x00\x18"))
    assert max(map(len, client.do("look").split("\r\n"))) <= 40


def test_talk_arrives_as_plain_text_whatever_bytes_it_held(hall):
    ann, bob = hall.telnet(), hall.telnet()
    ann.do("guest")
    bob.do("guest")
    start = len(bob.raw)
    ann.send(
        "say я\r\n".encode()
        + b"say caf\xe9\r\nsay \x1b[2J\x1b]0;x\x07<b>x</b> \xff\xff\xff\xfb\x01{r\x07 end\r\n"
    )
    text = bob.until("end")
    assert "says: я" in text and "says: café" in text and "says: <b>x</b> ÿ{r end" in text
    assert not re.search(rb"[\x1b\x07\xff]", bob.raw[start:])


def test_each_hidden_password_turns_the_echo_off_and_on_again(hall):
    hall.player("Ann")
    client = hall.telnet()
    for line in ("Ann", "wrong", "Ann"):
        client.do(line)
    assert "Welcome back" in client.do(PASSWORD)
    assert re.findall(rb"\xff([\xfb\xfc])\x01", client.raw) == [b"\xfb", b"\xfc"] * 2


def test_go_ahead_or_end_of_record_follows_the_prompt_only(hall):
    for answer, mark in ((b"\xff\xfe\x19", GA), (DO + b"\x19", EOR)):
        client = hall.telnet()
        client.send(answer + b"guest\r\n")
        client.until_raw(b"gold> " + mark)
        assert client.raw.count(GA) + client.raw.count(EOR) == 1


def test_compression_starts_after_its_marker_and_ends_cleanly(hall):
    client = hall.telnet()
    client.send(DO + MCCP2 + b"guest\r\nbalance\r\nquit\r\n")
    client.rest()
    assert b"Purse: 10,000.00" in zlib.decompress(client.raw.partition(sub(MCCP2))[2])


def test_mtts_turns_on_colour_suit_symbols_and_the_screen_reader(hall):
    for bits, shown in ((5, "\x1b[97mK♠"), (69, "king of spades")):
        client = hall.telnet()
        client.send(
            WILL
            + b"\x18"
            + b"".join(sub(b"\x18\x00" + name) for name in (b"CLIENT", b"XTERM", b"MTTS %d" % bits))
        )
        hall.stack("KS 7D 9S 10C")
        client.send("guest\r\nplay blackjack private\r\nbet 1\r\ndeal")
        assert shown in client.until("Your turn")
        assert client.raw.count(sub(b"\x18\x01")) == 3


def test_a_charset_is_agreed_and_kept_to(hall):
    client = hall.telnet()
    client.send(DO + b"\x2a")
    client.until_raw(sub(b"\x2a\x01;UTF-8;ISO-8859-1;US-ASCII"))
    client.send(sub(b"\x2a\x02ISO-8859-1") + b"guest\r\nsay \xe9\xff\xff\r\n")
    client.until_raw(b"You say: \xe9\xff\xff\r\n")


def test_mssp_tells_a_crawler_the_name_the_players_and_the_uptime(hall):
    hall.guest()
    client = hall.telnet()
    client.send(DO + b"\x46")
    client.until_raw(b"\xff\xfa\x46\x01NAME\x02gamehall\x01PLAYERS\x021\x01UPTIME\x021800000000")


def test_gmcp_tells_the_room_the_vitals_the_talk_and_the_table(hall):
    client = hall.telnet()
    supports = json.dumps(["Char 1", "Room 1", *(f"Other.Module{n} 1" for n in range(60))]).encode()
    client.send(DO + GMCP + sub(GMCP + b"Core.Supports.Set " + supports) + sub(GMCP + b"Core.Ping"))
    hall.stack("KS 7D 9S 10C")
    for line in ("guest", "north", "say hi", "play blackjack", "bet 10", "deal"):
        client.do(line)
    plaza, casino = gmcp(client, b"Room.Info")
    assert (plaza["exits"]["n"], casino["area"]) == (casino["num"], "New Rigel")
    assert [vitals["gold"] for vitals in gmcp(client, b"Char.Vitals")] == ["10000.00", "9990.00"]
    assert gmcp(client, b"Comm.Channel.Text")[0].items() >= {"channel": "say", "talker": "Guest1"}.items()
    table = gmcp(client, b"Gamehall.Table")[-1]
    assert (table["view"]["dealer"], table["legal"]) == (["7D", None], ["hit", "stand", "double"])
    assert sub(GMCP + b"Core.Ping") in client.raw


def test_an_endless_line_or_subnegotiation_is_refused_and_the_player_stays(hall):
    client = hall.telnet()
    client.do("guest")
    assert "4096 bytes" in client.do(b"x" * 2**20 + b"\r\n")
    assert "16384 bytes" in client.do(sub(GMCP + b"Core.Supports.Set " + b"x" * 2**20))
    assert "Purse" in client.do("balance")


def test_a_client_that_stops_reading_is_dropped_and_the_others_play_on(hall):
    deaf, talker = hall.telnet(), hall.player("Ann")
    deaf.do("create Bob sixchars")
    for _line in range(20_000):
        if len(hall.memory.sessions) == 1:
            break
        talker.send("say " + "x" * 4000)
        talker.updates.clear()
    assert list(hall.memory.sessions) == [talker.id]
    assert talker.send("deposit 1")


def test_a_window_size_with_an_undoubled_255_is_taken_and_japanese_is_wrapped_to_it(hall):
    client = hall.telnet()
    client.send(bytes.fromhex("fffa1f 0028 00ff fff0"))
    client.do("guest")
    said = client.do("say " + "漢" * 50).split("\r\n")
    assert [row.count("漢") for row in said] == [15, 20, 15, 0]
