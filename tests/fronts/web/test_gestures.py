"""Nothing happens by accident, and nothing that is meant is refused. The page's clock is the test's."""

from itertools import chain
from pathlib import Path

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from gamehall import games
from tests.games.solitaire import positions
from tests.support.browser import button, laid_out, unpainted
from tests.support.crowd import Crowd, catch_up, page_of
from tests.support.parties import moves
from tests.support.sandbox import every_game

# Time passes only by `later`. Lines are noted as they go, and on a slow link the answers wait for `deliver`.
INSTRUMENTS = """() => {
  Object.assign(window, { clock: 1e6, sent: [], slow: false, held: [] });
  performance.now = () => clock;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    sent.push(JSON.parse(text).line);
    if (slow) held.push(() => send.call(this, text));
    else send.call(this, text);
  };
}"""
NEXT_CONTROL = Path(__file__).with_name("next_control.js").read_text(encoding="utf-8")
DOUBLE_TAP, DELIBERATE = 130, 6000


def phone(browse, hall, player, **options):
    page = page_of(browse, hall, player, width=360, height=640, hasty=True, **options)
    page.evaluate(INSTRUMENTS)
    unpainted(page)
    return page


def later(page, milliseconds):
    page.evaluate(f"clock += {milliseconds}")


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def answered(hall, player, page):
    """The hall has answered all that the page sent, and the page shows it."""
    page.wait_for_function("() => fetch('/healthz')")
    catch_up(hall, player, page)


def seated(hall, *lines):
    ann = hall.player("Ann")
    ann.do(*lines)
    return ann


class DoubleTaps:
    """Double-taps one control of each kind, and fails if that sends anything but one line or one question."""

    def __init__(self, page, region):
        self.page, self.region, self.tried, self.seen = page, region, [], set()

    def _each(self, words=None):
        while True:
            kinds, found = self.page.evaluate(NEXT_CONTROL, [self.region, self.tried, words and words()])
            self.seen.update(kinds)
            if not found:
                return
            self.tried.append(found[0])
            yield found

    def _tap_twice(self, kind, place, slow, between):
        outcome = "() => [sent.length, document.getElementById('confirm').open]"
        self.page.evaluate(f"sent.length = 0, slow = {str(slow).lower()}, clock += {DELIBERATE}")
        self.page.touchscreen.tap(*place)
        between()
        once = self.page.evaluate(f"() => (clock += {DOUBLE_TAP}, ({outcome})())")
        self.page.touchscreen.tap(*place)
        assert once[0] == 1 or once == [0, True], kind
        assert self.page.evaluate(outcome) == once, kind

    def unanswered(self):
        """The lines never reach the hall, so every control is still there to be tried."""
        for kind, place in self._each():
            self._tap_twice(kind, place, True, lambda: None)
        assert self.seen == set(self.tried), "no finger can reach these"

    def answered(self, words, wait):
        """The table answers between the two taps. Only controls that send one of `words()` are tried."""
        for kind, place in self._each(words):
            self._tap_twice(kind, place, False, wait)


@every_game
def test_a_double_tap_on_any_control_acts_once_even_if_the_table_has_answered_in_between(hall, browse, name):
    crowd = Crowd(hall, name)
    first = crowd.first
    page = phone(browse, hall, first)
    every, playing = DoubleTaps(page, "#table"), DoubleTaps(page, "#table")

    def words():
        return [line.split()[0] for line in moves(name, crowd.offered(first))]

    for _phase in chain(crowd.phases(), crowd.endings()):
        catch_up(hall, first, page)
        with laid_out(page):
            every.unanswered()
            if crowd.playing:
                playing.answered(words, lambda: answered(hall, first, page))
    assert every.tried


def test_a_double_tap_acts_once_in_the_menu_the_lobby_and_where_a_game_is_begun(hall, browse):
    hall.player("Bob").do("chess start 'Open to all'")
    hall.player("Cleo").do("ctf start red players=4")
    ann = hall.player("Ann")
    begun = [f"/play/{name}" for name in games.NAMES if games.load(name).lobby.page]
    for path, region in [("/", "#lobby"), *((path, "#table") for path in begun), ("/play/craps", "#head")]:
        page = phone(browse, hall, ann, path=path)
        taps = DoubleTaps(page, region)
        taps.unanswered()
        assert taps.tried, path
        page.context.close()


def tap_and_double_tap(hall, player, page, once, twice, slow):
    """Returns the lines sent. Unless the link is slow, the table answers between the two taps."""
    page.evaluate(f"slow = {str(slow).lower()}")
    places = [middle(page.locator(one)) for one in (*once, twice)]
    for place in places:
        later(page, DELIBERATE)
        page.touchscreen.tap(*place)
    if not slow:
        answered(hall, player, page)
    later(page, DOUBLE_TAP)
    page.touchscreen.tap(*places[-1])
    return page.evaluate("sent")


@pytest.mark.parametrize("slow", [False, True])
@pytest.mark.parametrize("name", ["klondike", "spider"])
@pytest.mark.parametrize(("once", "twice"), [([], "7"), (["7"], "8")], ids=["card", "target"])
def test_a_double_tap_on_a_pile_moves_once(hall, browse, name, once, twice, slow):
    ann = seated(hall, f"play {name}")
    table = replace(ann.table, state=positions.laid_out(ann.table.state, "6D / 7S", "8H", "9C"))
    hall.change(lambda c: c.put(table))
    *once, twice = [f'.tableau .laid[data-rank="{rank}"]' for rank in (*once, twice)]
    assert tap_and_double_tap(hall, ann, phone(browse, hall, ann), once, twice, slow) == ["move 1 1 2"]


@pytest.mark.parametrize("slow", [False, True])
def test_a_double_tap_on_a_square_moves_once(hall, browse, slow):
    players = seated(hall, "chess start 'Ours'"), hall.player("Bob")
    players[1].do("chess join 1")
    white = next(one for one in players if "Your move" in one.do("look"))
    page = phone(browse, hall, white)
    sent = tap_and_double_tap(hall, white, page, ['[data-square="e2"]'], '[data-square="e4"]', slow)
    assert sent == ["move e2 e4"]


def test_a_slow_second_tap_does_not_stand_the_next_split_hand_unseen(hall, browse):
    hall.stack("8S 7D 8H 10C  KS 2D")
    ann = seated(hall, "play blackjack", "bet 10", "deal", "split")
    page = phone(browse, hall, ann)
    stand = middle(button(page, "Stand"))
    page.touchscreen.tap(*stand)
    expect(page.locator(".mine .hand").nth(1)).to_have_class("hand active")
    for pause, lines in ((450, 1), (450, 1), (600, 2)):
        later(page, pause)
        page.touchscreen.tap(*stand)
        assert page.evaluate("sent") == ["stand"] * lines


def test_a_held_key_acts_once(hall, browse):
    hall.stack("2S 7D 3H 10C  2D 2H 2C")
    ann = seated(hall, "play blackjack", "bet 10", "deal")
    page = phone(browse, hall, ann)
    button(page, "Hit").focus()
    for key in ("h", "Enter"):
        for _repeat in range(3):
            later(page, 600)
            page.keyboard.down(key)
            answered(hall, ann, page)
        page.keyboard.up(key)
    assert page.evaluate("sent") == ["hit", "hit"]


def test_quick_draws_on_a_slow_link_are_all_taken(hall, browse):
    page = phone(browse, hall, seated(hall, "play klondike"))
    page.evaluate("slow = true")
    for _draw in range(4):
        later(page, 220)
        page.tap(".stock")
    page.evaluate("held.forEach((deliver) => deliver())")
    expect(page.locator(".stock .badge")).to_have_text("20")


def test_tapping_again_on_a_slow_link_draws_no_second_card(hall, browse):
    hall.stack("2S 7D 3H 10C")
    page = phone(browse, hall, seated(hall, "play blackjack", "bet 10", "deal"))
    page.evaluate("slow = true")
    for _tap in range(2):
        later(page, 900)
        button(page, "Hit").tap()
    assert page.evaluate("sent") == ["hit"]


def slide(page, start, end, rest):
    """A finger slides, rests for some milliseconds, and lifts. Returns what the page named meanwhile."""
    tools = page.context.new_cdp_session(page)
    for kind, (x, y) in (("touchStart", start), ("touchMove", end)):
        later(page, 40)
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    page.evaluate("new Promise(requestAnimationFrame)")
    later(page, rest)
    named = page.locator(".aim, .sight output").all_inner_texts()
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return named


@pytest.mark.parametrize(
    ("lines", "start", "end", "named", "line"),
    [
        (["play roulette"], '[data-spot="2"]', '[data-spot="17-20"]', "split 17-20", "bet 17-20 5"),
        (["play darts", "darts practice"], '[data-bed="D3"]', '[data-bed="T20"]', "triple 20", "throw"),
    ],
    ids=["roulette", "darts"],
)
def test_a_finger_that_slides_and_rests_acts_there_but_a_swipe_does_nothing(
    hall, browse, lines, start, end, named, line
):
    page = phone(browse, hall, seated(hall, *lines))
    way = [middle(page.locator(f"#table {place}").first) for place in (start, end)]
    slide(page, *way, rest=20)
    assert page.evaluate("sent") == []
    later(page, DELIBERATE)
    assert named in slide(page, *way, rest=400)[0]
    assert [sent[: len(line)] for sent in page.evaluate("sent")] == [line]
