"""What is drawn once for a crowd, as the bytes that each of its clients is sent."""

import json

from gamehall.fronts.web import page
from tests.support.tournaments import opened
from tests.support.web import Socket, wait


def browser(hall, *lines, form="html"):
    socket = Socket(hall, f"form={form}", Cookie=f"gamehall={len(hall.sockets):032}")
    for line in lines:
        assert socket.do(line)["ok"]
    return socket


def sent(socket):
    """All that has come since the last call."""
    socket.hall.call(lambda: None)
    socket.do("balance")
    frames, socket.frames = socket.frames[:-1], []
    return frames


def picture(frames):
    """The table's parts as these frames leave them."""
    patches = [json.loads(frame).get("regions", {}).get("table", {}) for frame in frames]
    return {id: html for patch in patches for id, html in patch.get("html", {}).items()}


def said(frames):
    return [line["text"] for frame in frames for line in json.loads(frame).get("lines", ())]


def test_cards_that_one_seat_holds_face_down_change_only_its_own_bytes(open_hall):
    def deal(stack):
        hall = open_hall()
        early = browser(hall)
        holder = browser(hall, "play blackjack", "bet 10")
        neighbour = browser(hall, "join 1", "bet 10")
        early.do("watch 1")
        crowd = [early, browser(hall, "watch 1"), browser(hall, "watch 1", form="json")]
        mud = hall.telnet()
        mud.send(b"\xff\xfd\xc9guest\r\nwatch 1\r\n")
        mud.until("You watch.*?> ")
        for socket in (holder, neighbour, *crowd):
            sent(socket)
        hall.stack(stack)
        holder.do("deal")
        neighbour.do("deal")
        mud.do("balance", "Purse")
        return sent(holder), [*map(sent, (neighbour, *crowd)), mud.raw.partition(b"You watch")[2]]

    (own, theirs), (own_again, theirs_again) = deal("10S 5S 7D 9S 6S 9C"), deal("2H 5S 7D 5C 6S 3D")
    assert own != own_again
    assert theirs == theirs_again
    assert picture(theirs[1]) and theirs[1] == theirs[2]


def test_a_table_is_drawn_once_for_its_watchers_in_each_language(hall, monkeypatch):
    ann = hall.player("Ann")
    ann.do("play blackjack")
    english = [browser(hall, "watch 1") for _one in range(4)]
    german = [browser(hall, "set language de", "watch 1") for _one in range(3)]
    for socket in english + german:
        sent(socket)
    drawn, draw = [], page._Drawn
    monkeypatch.setattr(page, "_Drawn", lambda scene, root: drawn.append(scene) or draw(scene, root))
    ann.do("bet 10")
    assert sorted(scene.reader.voice.language for scene in drawn) == ["de", "en"]
    assert len({tuple(sent(socket)) for socket in english}) == 1
    assert {line for socket in german for line in said(sent(socket))} == {"Ann setzt 10 Gold."}


def test_a_final_is_put_together_once_for_its_watchers_who_are_then_shown_the_standings(hall, monkeypatch):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    opened(ann, "tournament create chess knockout variant=standard", ann, bob)
    ann.do("tournament play")
    bob.do("tournament play")
    crowd = [browser(hall, f"watch {ann.table.id}") for _one in range(4)]
    made, make = [], page.Page._as_one
    monkeypatch.setattr(page.Page, "_as_one", lambda *both: made.append(1) or make(*both))
    ann.do("move e4")
    assert len(made) == 1
    bob.do("resign")
    assert all("/tournament/1" in "".join(sent(socket)) for socket in crowd)


def late(player, *lines):
    """The clock moves on while these wait for the disk."""
    hall = player.hall

    async def send():
        for line in lines:
            hall.hall.connections.hear(player.session, line)
        hall.time.seconds += 0.1

    wait(hall, send())


def test_a_hall_that_is_late_tells_a_neighbour_first_and_draws_for_them_afterwards(open_hall):
    def seen(send):
        hall = open_hall()
        ann = hall.player("Ann")
        ann.do("play blackjack")
        neighbour = browser(hall, "join 1")
        hall.advance(1)
        sent(neighbour)
        send(ann, "bet 10", "bet 5")
        return sent(neighbour)

    calm, hurried = seen(lambda ann, *lines: ann.do(*lines)), seen(late)
    assert [bool(picture([frame])) for frame in calm] == [True, True]
    assert [bool(picture([frame])) for frame in hurried] == [False, False, True]
    assert (said(hurried), picture(hurried)) == (said(calm), picture(calm))


def test_a_hall_that_is_late_still_draws_at_once_for_whose_turn_it_is(hall):
    neighbour, ann = browser(hall, "play blackjack", "bet 10"), hall.player("Ann")
    ann.do("join 1", "bet 10")
    neighbour.do("deal")
    sent(neighbour)
    hall.stack("10S 5S 7D 9S 6S 9C")
    late(ann, "deal")
    first = sent(neighbour)[:1]
    assert "Your turn, with 19 against 7♦." in said(first) and "plays" in picture(first)
