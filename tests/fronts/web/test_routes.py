import datetime
import ipaddress
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.web import Socket, get

FAR = "198.51.100.7"  # only ever the text of a header


def test_a_link_preview_makes_no_guest(hall):
    for path in ("/", "/play/blackjack", "/table/1"):
        page = get(hall, path)
        assert page.status == 200
    assert hall.memory.players == {}
    assert get(hall, "/play/poker").status == 404
    cookie = page.cookies["gamehall"]
    assert cookie["httponly"] and cookie["samesite"] == "Lax" and not cookie["secure"]
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_a_cookie_finds_its_guest_again_and_only_its_hash_is_stored(hall):
    token = get(hall, "/").cookies["gamehall"].value
    names = {Socket(hall, Cookie=f"gamehall={token}").first["player"]["name"] for _tab in range(2)}
    assert names == {"Guest1"}
    assert not any(token.encode() in file.read_bytes() for file in hall.folder.iterdir())


def test_the_page_speaks_the_browsers_language(hall):
    assert '<html lang="de"' in get(hall, "/", Accept_Language="fr-CH, de-DE;q=0.9, en;q=0.8").content_text


def test_another_origin_or_host_gets_403(hall):
    for origin in ("http://example.org", "null", "http://127.0.0.1:1"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            Socket(hall, Origin=origin)
    assert get(hall, "/", Host="example.org").status == 403
    assert Socket(hall, Origin=hall.url).first["ok"]


def test_only_styles_scripts_and_pictures_are_served(hall):
    assert ".game-blackjack" in get(hall, "/styles.css").content_text
    assert get(hall, "/static/games/craps/table.js").content_type == "text/javascript"
    for path in ("/static/hall/hall.py", "/static/hall/..%2F..%2Fx.js", "/static/games/none.js"):
        assert get(hall, path).status == 404


def test_health_and_metrics_which_a_proxied_request_does_not_get(hall):
    hall.guest().do("play craps")
    assert get(hall, "/healthz").content_text == "ok\n"
    assert 'gamehall_tables{game="craps"} 1.0' in get(hall, "/metrics").content_text
    assert get(hall, "/metrics", X_Forwarded_For="127.0.0.1").status == 403


def test_a_named_proxy_is_believed_about_the_address_and_https_and_no_other_is(open_hall):
    hall = open_hall({"network.proxies": "127.0.0.1", "public_url": "https://hall.example"})
    headers = {"Host": "hall.example", "X_Forwarded_For": f"127.0.0.1, {FAR}", "X_Forwarded_Proto": "https"}
    assert get(hall, "/", **headers).cookies["gamehall"]["secure"]
    client = Socket(hall, Origin="https://hall.example", **headers)
    assert [(session.address, session.local) for session in hall.hall.connections.sessions] == [(FAR, False)]
    lines = [client.do(line) for line in ("guest", "play craps", "invite")][-1]["lines"]
    assert lines[-1]["text"] == "https://hall.example/table/1"

    plain = open_hall()
    Socket(plain, X_Forwarded_For=FAR)
    assert [(session.address, session.local) for session in plain.hall.connections.sessions] == [
        ("127.0.0.1", False)
    ]


def test_the_json_form_refuses_what_it_cannot_read_and_hangs_up_on_too_much(hall):
    client = Socket(hall)
    assert client.do({"line": "guest", "serial": 4})["serial"] == 4
    assert not client.do('{"line": 5}')["ok"] and not client.do("{")["ok"]
    assert "4096 bytes" in client.do("x" * 16_384)["lines"][0]["text"]
    assert client.do("x" * 16_385) is None


def test_two_tables_that_differ_only_in_hidden_cards_send_the_same_bytes(open_hall):
    def seen(cards):
        hall = open_hall()
        hall.stack(cards)
        hall.player("Ann").do("play blackjack", "bet 10", "deal")
        frames = []
        for form in ("json", "html"):
            client = Socket(hall, f"form={form}", Cookie=f"gamehall={form * 8}")
            for line in ("watch 1", "look", "join 1", "look"):
                client.do(line)
            frames += client.frames
        mud = hall.telnet()
        mud.send(b"\xff\xfd\xc9guest\r\nwatch 1\r\njoin 1\r\n")
        mud.until("You sit down.*?> ")
        return "".join(frames).replace(hall.url, ""), mud.raw.partition(b"You watch")[2].partition(
            b"You sit down"
        )[0]

    assert seen("10S 7D 9S 10C") == seen("2H 7D 5C 3D")


def test_the_example_bot_plays(hall):
    bot = Path(__file__).parents[3] / "examples" / "bot.py"
    done = subprocess.run([sys.executable, bot, hall.url, "20"], capture_output=True, text=True, timeout=60)
    assert done.stdout.startswith("Guest1 leaves with"), done.stderr
    assert hall.memory.players[1].stats["blackjack"].played == 20
    assert len(bot.read_text().splitlines()) < 40


def test_a_certificate_secures_the_web_and_telnet(open_hall, tmp_path):
    key, name, now = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=hall"),
        datetime.datetime.now(datetime.UTC),
    )
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), 1, now - datetime.timedelta(1), now + datetime.timedelta(1)
        )
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False
        )
        .sign(key, hashes.SHA256())
    )
    pem, file = serialization.Encoding.PEM, tmp_path / "hall.pem"
    file.write_bytes(
        certificate.public_bytes(pem)
        + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    hall, trust = open_hall({"network.certificate": str(file)}), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trust.load_verify_locations(file)
    assert get(hall, "/", ssl=trust).cookies["gamehall"]["secure"]
    with trust.wrap_socket(
        socket.create_connection(("127.0.0.1", hall.ports["telnet"]), 30), server_hostname="127.0.0.1"
    ) as telnet:
        telnet.sendall(b"guest\r\nquit\r\n")
        assert b"Welcome, Guest1" in telnet.makefile("rb").read()
