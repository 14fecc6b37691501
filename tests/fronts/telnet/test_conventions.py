"""GMCP, MTTS and TCP, as their documents describe them."""

import socket

import pytest

from tests.fronts.telnet.test_server import DO, GMCP, WILL, gmcp, sub


@pytest.mark.parametrize(
    ("asked", "sent"),
    [
        ([b'Remove ["Char.Items"]'], {b"Char.Name", b"Char.Vitals"}),
        ([b'Remove ["char.vitals"]'], {b"Char.Name"}),
        ([b'Remove ["Char"]'], set()),
        ([b'Remove ["Char"]', b'Add ["Char.Vitals 1", "Char.Items 1"]'], {b"Char.Vitals"}),
    ],
)
def test_gmcp_removes_and_adds_just_the_module_that_is_named(hall, asked, sent):
    client = hall.telnet()
    client.send(DO + GMCP + b"".join(sub(GMCP + b"Core.Supports." + one) for one in asked))
    client.do("guest")
    assert {name for name in (b"Char.Name", b"Char.Vitals") if gmcp(client, name)} == sent


@pytest.mark.parametrize(
    ("agreed", "heard"), [(b"", b"Gruesse"), (sub(b"\x2a\x02ISO-8859-1"), "Grüße".encode("latin-1"))]
)
def test_a_client_whose_mtts_lacks_utf8_is_sent_ascii_or_the_charset_that_it_agreed(hall, agreed, heard):
    client = hall.telnet()
    names = b"".join(sub(b"\x18\x00" + name) for name in (b"CLIENT", b"ANSI", b"MTTS 1"))
    client.send(agreed + WILL + b"\x18" + names)
    client.do("guest")
    hall.player("Ann").do("say Grüße")
    client.until_raw(heard)


def test_the_system_is_asked_to_probe_a_silent_client(hall):
    hall.sockets.append(hall.telnet())
    (session,) = hall.hall.connections.sessions
    connection = session.client._transport.get_extra_info("socket")
    assert connection.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
    assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPINTVL) == 15
