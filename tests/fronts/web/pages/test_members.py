"""The pages of players, members, high scores and the host, over HTTP and in a browser."""

import re

import pytest
from playwright.sync_api import expect

from gamehall.hall.accounts import codes, login, profiles
from gamehall.hall.state.input import digest
from tests.hall.tables.test_results import score
from tests.support.browser import command, scrolls_sideways, serious_faults
from tests.support.hall import PASSWORD
from tests.support.web import Socket, get

SECRET = "s" * 40
DAY = 86_400


def text(hall, path, **headers):
    response = get(hall, path, **headers)
    assert response.status == 200, path
    return " ".join(re.sub(r"<[^>]*>", " ", response.content_text).split())


def visit(browse, hall, name, width=360):
    """A browser in which that player is logged in, at the lobby."""
    hall.player(name).drop()
    page = browse(hall, width=width, height=640)
    command(page, f"connect {name} {PASSWORD}")
    expect(page.locator("#menu-title")).to_have_text(name)
    return page


def test_a_players_page_needs_no_login_and_shows_no_gold_and_no_anonymous_score(hall):
    zoe, cy = hall.player("Zoë"), hall.player("Cy")
    score(hall, zoe, 287)
    score(hall, cy, 311, anonymous=True)
    shown = text(hall, "/player/zo%C3%AB")
    assert "Zoë Here now Level 61" in shown and "Fnargh 287" in shown and "10,000" not in shown
    assert "311" not in text(hall, "/player/Cy")
    assert (
        "1 Anonymous 311 2 Zoë 287" in text(hall, "/scores") and "Cy" not in get(hall, "/scores").content_text
    )
    assert get(hall, "/player/Nobody").status == 404


def test_the_high_scores_are_there_for_the_season_the_month_and_each_past_season(hall):
    ann = hall.player("Ann")
    hall.change(lambda c: c.amend(ann.id, immortal=True))
    score(hall, ann, 301)
    ann.do("season new <i>Spring</i>")
    score(hall, ann, 250)
    hall.restart(downtime=40 * DAY)
    score(hall, hall.player("Ann"), 199)
    for query, value in (("", 250), ("?month", 199), ("?season=1", 301), ("?game=fnargh&season=2", 250)):
        assert f"1 Ann {value}" in text(hall, f"/scores{query}")
    assert "&lt;i&gt;Spring" in get(hall, "/scores").content_text
    assert "keeps no high scores" in text(hall, "/scores?game=craps")
    assert [get(hall, f"/scores?{query}").status for query in ("season=3", "season=x", "game=go")] == [
        404
    ] * 3


def test_the_members_are_paged_and_can_be_searched(hall):
    hall.change(lambda c: [login.new_player(c, f"Bob{n:02}", "hash") for n in range(profiles.PAGE + 5)])
    assert text(hall, "/members").count("Bob") == profiles.PAGE
    assert text(hall, "/members?page=2").count("Bob") == text(hall, "/members?name=bob3").count("Bob") == 5
    assert "Page 2 of 2" in text(hall, "/members?page=99")


def test_one_who_is_no_immortal_reaches_nothing_of_the_hosts_by_page_or_socket(hall):
    ann, bearer = hall.player("Ann", token=digest(SECRET)), {"Authorization": f"Bearer {SECRET}"}
    codes.issue_host_key(hall.hall.context)
    for path in ("/host", "/host?key=", "/host?key=AAAA-AAAA-AAAA"):
        assert get(hall, path).status == get(hall, path, **bearer).status == 404
    socket = Socket(hall, **bearer)
    for line in ("motd Mine", "resetpassword Ann", "season new Mine", "reports"):
        assert socket.do({"line": line, "table": 0})["lines"][0]["text"] == "Only an Immortal can do that."
    hall.change(lambda c: c.amend(ann.id, immortal=True))
    assert "Mutes and bans" in text(hall, "/host", **bearer)


def test_a_hosts_week_in_the_browser_alone(hall, browse):
    host = browse(hall, width=360, height=640)
    host.context.clear_cookies()
    host.goto(f"{hall.url}/host?key={codes.issue_host_key(hall.hall.context)}")
    host.get_by_label("Name").fill("Odin")
    host.get_by_label("Password").fill(PASSWORD)
    host.get_by_role("button", name="Register").click()
    host.get_by_role("button", name="Make Odin the first Immortal").click()
    answer = host.locator("#answer")

    host.get_by_label("Message", exact=True).fill("Chess on <b>Friday</b>")
    host.get_by_role("button", name="Set", exact=True).click()
    expect(host.locator("#motd")).to_contain_text("Chess on <b>Friday</b>")
    bob = visit(browse, hall, "Bob", width=1280)
    expect(bob.locator(".motd")).to_contain_text("Chess on <b>Friday</b>")

    moderation = host.locator("#moderation")
    moderation.get_by_label("Player").fill("Bob")
    moderation.get_by_label("Reason").fill("spam")
    moderation.get_by_role("button", name="Mute").click()
    expect(answer).to_contain_text("Bob is muted. That ends in 10 minutes. Reason: spam")
    command(bob, "chat buy gold")
    expect(bob.locator("#log .refusal")).to_contain_text("muted")
    hall.advance(600)
    command(bob, "chat you are all <fools>")
    expect(bob.locator("#log .chat")).to_contain_text("fools")

    hall.player("Ann").drop()
    host.locator("#accounts").get_by_label("Player").first.fill("Ann")
    host.get_by_role("button", name="Reset the password").click()
    expect(answer).to_contain_text("The code for Ann")
    ann = browse(hall)
    ann.locator("[data-dialog=menu]").click()
    ann.locator("[data-dialog=login]").click()
    ann.locator("#login").get_by_label("Name").fill("Ann")
    ann.locator("#login").get_by_label("Password").fill(
        re.search(r"\w{4}-\w{4}-\w{4}", answer.inner_text())[0]
    )
    ann.locator("#login .main").click()
    ann.get_by_role("textbox", name="New password").fill("remembered")
    ann.get_by_role("textbox", name="New password").press("Enter")
    expect(ann.locator("#menu-title")).to_have_text("Ann")

    ann.locator(".company").get_by_text("Bob").click()
    ann.get_by_text("Report to the Immortals").click()
    ann.get_by_label("What happened").fill("He calls us names")
    ann.get_by_role("button", name="Report", exact=True).click()
    expect(ann.locator("#toast")).to_contain_text("The Immortals have your report")
    host.reload()
    expect(host.locator(".report")).to_contain_text(
        re.compile("He calls us names.*you are all <fools>", re.S)
    )
    assert not scrolls_sideways(host) and serious_faults(host) == []
    host.get_by_role("button", name="Close the report").click()
    expect(host.locator("#reports")).to_contain_text("No report is waiting.")

    command(bob, "deposit 4000")
    expect(bob.locator("#purse")).to_have_text("6,000.00")
    host.get_by_label("Name of the next season").fill("=Été purses")
    host.get_by_label("Level every purse").check()
    host.once("dialog", lambda dialog: dialog.accept())
    host.get_by_role("button", name="Begin the season").click()
    expect(host.locator("#season")).to_have_text("Now: =Été purses")
    expect(bob.locator("#purse")).to_have_text("10,000.00")
    expect(host.locator("#actions li")).to_have_count(6)


def test_a_name_opens_the_players_page_without_leaving_the_table(hall, browse):
    bob, ann = hall.player("Bob"), visit(browse, hall, "Ann", width=1280)
    bob.do("play blackjack")
    command(ann, "play blackjack")

    def press(name, button, field=None, typed=None):
        name.click()
        if field:
            ann.locator("#sheet").get_by_label(field).fill(typed)
        ann.locator("#sheet").get_by_role("button", name=button).click()
        expect(ann.locator("#sheet")).to_be_hidden()

    at_table, log = ann.locator("#table").get_by_text("Bob", exact=True), ann.locator("#log")
    press(at_table, "Tell", "Your words", "Good luck")
    press(at_table, "Give", "Gold", "25")
    bob.do("chat thanks")
    in_talk = log.get_by_role("link", name="Bob")
    press(in_talk, "Invite")
    press(in_talk, "Challenge at")
    press(in_talk, "Ignore")
    expect(log).to_contain_text("You ignore Bob.")
    told = "\n".join(line.text for update in bob.updates for line in update.lines)
    for news in (
        "Ann tells you: Good luck",
        "Ann gives you 25 gold",
        "Ann invites you",
        "Ann challenges you",
    ):
        assert news in told


def test_mail_is_left_from_a_players_page_and_shown_on_coming_in(hall, browse):
    hall.player("Bob").drop()
    ann = visit(browse, hall, "Ann", width=1280)
    ann.goto(f"{hall.url}/player/Bob")
    ann.get_by_label("Your words").fill("Friday?")
    ann.get_by_role("button", name="Tell").click()
    expect(ann.locator("#answer")).to_contain_text("Bob is away")
    ann.goto(hall.url)
    command(ann, f"connect Bob {PASSWORD}")
    expect(ann.locator("#sheet")).to_contain_text("Ann told you just now: Friday?")


def test_a_page_that_shows_no_talk_leaves_mail_for_the_hall(hall):
    hall.player("Bob", token=digest(SECRET)).drop()
    ann = hall.player("Ann")
    ann.do("tell Bob before")
    page = Socket(hall, "form=html&browsing&aside", Authorization=f"Bearer {SECRET}")
    ann.do("tell Bob meanwhile")
    assert page.do("balance")["ok"] and "told you" not in "".join(page.frames)
    assert "before\nAnn told you just now: meanwhile" in hall.player("Bob").heard()


BACKGROUND = """() => {
  window.notified = [];
  window.Notification = class {
    static permission = "granted";
    static requestPermission() {}
    constructor(title, { body }) { notified.push(body); }
    close() {}
  };
  Object.defineProperty(document, "hidden", { get: () => window.behind });
  window.behind = true;
}"""


@pytest.mark.parametrize("asked", [False, True])
def test_a_page_in_the_background_says_when_it_is_the_players_turn(hall, browse, asked):
    """A headless browser has no background and shows no notification, so those two are stood in for."""
    bob, page = hall.player("Bob"), visit(browse, hall, "Ann", width=1280)
    bob.do("chess start 'Ours' variant=standard")
    command(page, f"chess join {bob.table.id}")
    expect(page.locator("#bar")).to_contain_text("Ours")
    if not bob.send("e2e4"):
        command(page, "e2e4")
        expect(page.locator("#log")).to_contain_text("e4")
        move = "e7e5"
    else:
        command(page, "e7e5")
        expect(page.locator("#log")).to_contain_text("e5")
        move = "d2d4"
    page.locator(".back").click()
    page.evaluate(BACKGROUND)
    if asked:
        page.locator("[data-dialog=menu]").click()
        page.get_by_role("switch", name="Notify me").click()
    expect(page).to_have_title("gamehall")
    bob.do(move)
    expect(page).to_have_title(re.compile("^● Your turn: .*hess · gamehall$"))
    expect(page.locator(".part-welcome .due")).to_contain_text("your turn")
    assert len(page.evaluate("notified")) == asked
    page.evaluate("window.behind = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(page).to_have_title("gamehall")


def test_the_pages_fit_a_phone_and_pass_axe_in_german(hall, browse):
    longest = hall.player("W" * 20)
    score(hall, longest, 287)
    page = browse(hall, width=360, height=640, language="de")
    for path in ("/scores", "/members", f"/player/{'W' * 20}"):
        page.goto(hall.url + path)
        assert not scrolls_sideways(page) and serious_faults(page) == [], path
