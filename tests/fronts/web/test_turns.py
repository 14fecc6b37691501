"""Nobody's pages keep another waiting."""

import socket

from gamehall.fronts.web import guards
from gamehall.fronts.web.pages import frame


def test_an_address_that_asks_for_many_pages_takes_turns_and_gets_none_once_it_has_gone(
    open_hall, monkeypatch
):
    hall, drawn, render = open_hall({"network.proxies": "127.0.0.1"}), [], frame.render

    def noting(request, *arguments, **values):
        drawn.append(guards.peer(request).address)
        return render(request, *arguments, **values)

    def ask(address):
        client = socket.create_connection(("127.0.0.1", hall.ports["web"]), timeout=30)
        client.sendall(
            f"GET /members HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {address}\r\n\r\n".encode()
        )
        return client

    def all_at_once():
        ask("192.0.2.3").close()
        return [ask(address) for address in ["192.0.2.1"] * 10 + ["192.0.2.2"]]

    monkeypatch.setattr(frame, "render", noting)
    for client in hall.call(all_at_once):
        with client:
            assert client.recv(12) == b"HTTP/1.1 200"
    assert drawn.index("192.0.2.2") <= 2 and len(drawn) == 11
