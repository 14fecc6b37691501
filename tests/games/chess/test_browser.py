import pytest
from playwright.sync_api import expect

from tests.support.browser import command, scrolls_sideways, tab_to

POSITION = "1k6/6P1/8/8/8/8/4P3/RK5R w HA - 0 1"


def square(page, name):
    return page.locator(f'[data-square="{name}"]')


def marked(page, mark):
    return sorted(page.locator(f".square.{mark}").evaluate_all("all => all.map(one => one.dataset.square)"))


def moves(page):
    return page.locator("#part-moves li span")


@pytest.fixture
def against_bob(hall, browse):
    """Opens a page that plays White against Bob, who types."""

    def sit_down(fen=POSITION, **options):
        page, bob = browse(hall, "/play/chess", **options), hall.player("Bob")
        bob.do(f"chess start 'Ours' secret fen={fen}")
        hall.advance(5)
        hall.call(lambda: hall.chance.random.seed(0))  # The lot then gives White to the second player.
        game = page.locator("#part-games li")
        game.get_by_placeholder("Password").fill("secret")
        game.get_by_role("button", name="Join").click()
        expect(page.locator(".status")).to_have_text("Your move.")
        return page, bob

    return sit_down


def test_a_game_is_played_by_click_and_drag(against_bob):
    page, bob = against_bob(motion=True)
    square(page, "e2").click()
    assert marked(page, "target") == ["e3", "e4"]
    square(page, "e4").click()
    expect(moves(page)).to_have_text(["e4"])
    assert marked(page, "last") == ["e2", "e4"]
    bob.do("Kc8")
    expect(moves(page)).to_have_count(2)
    square(page, "e4").drag_to(square(page, "e6"))
    expect(page.locator("#toast")).to_contain_text("cannot move from e4 to e6")
    square(page, "b1").drag_to(square(page, "h1"))
    expect(square(page, "d1")).to_have_accessible_name("d1, white king, last move")
    bob.do("Kb8")
    expect(moves(page)).to_have_count(4)
    square(page, "g7").drag_to(square(page, "g8"))
    page.get_by_role("dialog", name="Promote to").get_by_role("button", name="rook").click()
    expect(moves(page)).to_have_text(["e4", "Kc8", "O-O+", "Kb8", "g8=R+"])
    assert marked(page, "check") == ["b8"]
    page.get_by_role("button", name="Resign").click()
    assert not bob.table.over
    page.get_by_role("alertdialog").get_by_role("button", name="Resign").click()
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save PGN").click()
    assert saving.value.path().read_text().endswith("3. g8=R+ 0-1\n")


def test_a_game_is_played_by_keys_alone_on_a_flipped_board(against_bob):
    page, _bob = against_bob()
    tab_to(page, square(page, "e2"))
    page.keyboard.press("f")
    assert square(page, "h8").bounding_box()["y"] > square(page, "a1").bounding_box()["y"]
    choose_g8 = ["ArrowLeft"] * 2 + ["ArrowDown"] * 5 + ["Enter", "ArrowDown", "Enter"]
    for key in [*choose_g8, "Escape", "Enter", "ArrowDown", "Space", "ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    expect(moves(page)).to_have_text(["g8=N"])
    expect(square(page, "g8")).to_be_focused()


def test_a_phone_plays_by_touch_and_keeps_its_typing_when_the_opponent_moves(against_bob):
    page, bob = against_bob(width=360)
    assert not scrolls_sideways(page)
    square(page, "b1").tap()
    assert marked(page, "castling") == ["a1", "d1", "h1"]
    square(page, "a1").tap()
    expect(moves(page)).to_have_text(["O-O-O+"])
    page.tap("#talk")
    page.fill("#line", "say good mo")
    bob.do("Kc8")
    expect(moves(page)).to_have_count(2)
    expect(page.locator("#line")).to_have_value("say good mo")
    expect(page.locator("#line")).to_be_focused()


def test_the_lobby_opens_a_game_for_people_or_against_a_bot(hall, browse):
    page = browse(hall, "/play/chess")
    page.get_by_role("button", name="Wait for a person").click()
    page.get_by_label("Title").fill('The boys\' "big" game')
    page.get_by_role("button", name="Open a game").click()
    expect(page.locator(".status")).to_have_text("Waiting for an opponent.")
    assert 'The boys\' "big" game' in hall.player("Bob").do("chess list")
    page.get_by_role("button", name="Close game").click()
    expect(page.locator(".board")).to_have_count(0)
    command(page, "play chess")
    page.select_option("[name=variant]", "standard")
    page.get_by_role("button", name="Beginner").click()
    expect(page.locator("#part-far")).to_contain_text("level 1")
    expect(page.locator("#part-moves")).to_contain_text("Standard chess")


def test_a_premove_is_played_as_soon_as_it_can_be_and_dropped_if_it_cannot(against_bob):
    page, bob = against_bob(fen="1k6/8/8/8/8/8/4P3/RK5R w - - 0 1")
    for name in ("e2", "e4"):
        square(page, name).click()
    expect(moves(page)).to_have_text(["e4"])
    for name in ("h1", "h7"):
        square(page, name).click()
    assert marked(page, "premove") == ["h1", "h7"]
    bob.do("Kc8")
    expect(moves(page)).to_have_text(["e4", "Kc8", "Rh7"])
    for name in ("e4", "e6"):
        square(page, name).click()
    bob.do("Kd8")
    expect(page.locator(".status")).to_have_text("Your move.")
    assert marked(page, "premove") == [] and len(bob.table.state.moves) == 4


def test_a_challenge_with_a_clock_is_sent_by_the_form_and_a_move_is_taken_back_by_a_button(hall, browse):
    page, bob = browse(hall, "/play/chess"), hall.player("Bob")
    page.get_by_label("Clock").select_option("5+3")
    page.get_by_label("Variant").select_option("standard")
    page.get_by_role("button", name="Challenge someone").click()
    page.locator("[name=rival]").fill("bob")
    page.get_by_role("button", name="Send challenge").click()
    expect(page.locator(".status")).to_have_text("Waiting for an opponent.")
    hall.call(lambda: hall.chance.random.seed(0))  # The lot then gives White to the second player.
    bob.do("chess challenge accept")
    hall.advance(63)
    bob.do("e4")
    expect(page.locator("#part-far .dial")).to_have_text("4:00")
    expect(page.locator("#part-near .dial")).to_contain_text("4:5")
    bob.do("takeback")
    page.get_by_role("button", name="Allow takeback").click()
    expect(moves(page)).to_have_count(0)


def test_the_score_sheet_of_a_long_game_has_its_last_moves_and_a_button_for_all(against_bob, monkeypatch):
    monkeypatch.setattr("gamehall.games.chess.parts.MOST_MOVES", 1)
    page, bob = against_bob()
    for ours, shown, theirs in (("e4", ["e4"], "Kc8"), ("e5", ["e5"], "Kb8")):
        command(page, ours)
        expect(moves(page)).to_have_text(shown)
        bob.do(theirs)
    page.get_by_role("button", name="Earlier moves").click()
    expect(page.get_by_role("dialog")).to_contain_text("1. e4 Kc8")
