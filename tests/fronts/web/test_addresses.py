"""The hall at the address that its operator gave it."""

import re
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from gamehall import games
from gamehall.fronts.web.pages.routes import ROUTES
from gamehall.hall.errors import StartError
from gamehall.hall.settings import load_settings
from tests.hall.replays.rounds import secret_of
from tests.support.browser import command
from tests.support.hall import PASSWORD
from tests.support.web import Socket, get

ROOT = "/club/games"
ADDRESSES = """() => [...document.querySelectorAll("[href], [src], [action]")]
  .flatMap((one) => ["href", "src", "action"].map((name) => one.getAttribute(name)))
  .filter((address) => address && !/^(#|data:)/.test(address))
  .map((address) => new URL(address, location).href)"""


@pytest.fixture
def beneath(open_hall):
    return open_hall({"public_url": f"http://127.0.0.1{ROOT}/"})


def test_under_a_path_the_hall_is_there_and_its_cookie_too(beneath):
    page = get(beneath, "/")
    assert (page.url.path, page.cookies["gamehall"]["path"]) == (f"{ROOT}/", ROOT)
    assert get(beneath, ROOT).url.path == f"{ROOT}/" and "Blackjack" in page.content_text
    paths = ["/play/craps", f"{ROOT}/play/craps", "/healthz", f"{ROOT}/healthz", f"{ROOT}/nowhere"]
    assert [get(beneath, path).status for path in paths] == [404, 200, 200, 200, 404]
    assert f"http://127.0.0.1{ROOT}/table/1" in beneath.guest().do("play craps", "invite")


def test_under_a_path_no_page_script_or_link_leads_outside_it(beneath, browse):
    ann = beneath.player("Ann")
    ann.do("play roulette", "bet red 5", "spin", "leave")
    ann.do("tournament create blackjack chips", "night create hangman darts")
    beneath.change(lambda c: c.amend(ann.id, immortal=True))
    page = browse(SimpleNamespace(url=beneath.url + ROOT))
    fetched, linked = {}, set()
    page.on("response", lambda response: fetched.update({response.url: response.status}))
    command(page, f"connect Ann {PASSWORD}")
    expect(page.locator("#log")).to_contain_text("Welcome back, Ann")
    page.reload()
    for name in games.BUILT_IN:
        page.click(f'a[href="{ROOT}/play/{name}"]')
        page.wait_for_url(re.compile(f"{ROOT}/(play|table)/"))
        page.wait_for_selector("#table > .part", state="attached")
        linked.update(page.evaluate(ADDRESSES))
        page.click(f'#bar a[href="{ROOT}/"]')
        page.wait_for_url(f"**{ROOT}/")

    # One page of each kind: those with a fixed address, and all that links lead to from there.
    waiting = {beneath.url + ROOT + route.path for route in ROUTES if "{" not in route.path}
    waiting.add(f"{beneath.url}{ROOT}/screen/2")
    kinds = set()
    while waiting:
        address = waiting.pop()
        kind = re.sub(r"[0-9]+", "N", urlsplit(address).path)
        if kind not in kinds and not re.search(rf"^{ROOT}/(play/|table/|$)|\.\w+$", kind):
            kinds.add(kind)
            page.goto(address)
            linked.update(found := page.evaluate(ADDRESSES))
            waiting.update(one for one in found if one.startswith(beneath.url + ROOT))
    assert {f"{ROOT}/{kind}" for kind in ("player/Ann", "round/N", "tournament/N", "screen/N")} <= kinds
    assert {one for one in (*fetched, *linked) if not urlsplit(one).path.startswith(f"{ROOT}/")} == set()
    assert {address for address, status in fetched.items() if status >= 400} == set()


def test_under_a_path_the_forms_and_buttons_of_the_pages_work(beneath, browse):
    ann, base = beneath.player("Ann"), beneath.url + ROOT
    ann.do("play roulette", "bet red 5", "spin", "leave")
    code = re.search(r"night join (\w+)", beneath.player("Bob").do("night create hangman fee=7"))[1]
    page, fetched = browse(SimpleNamespace(url=base)), {}
    page.context.add_cookies(
        [{"name": "gamehall", "value": secret_of(ann), "domain": "127.0.0.1", "path": ROOT}]
    )
    page.on("response", lambda response: fetched.update({response.url: response.status}))

    manifest = page.request.get(beneath.url + page.get_attribute("[rel=manifest]", "href")).json()
    assert (
        manifest["start_url"] == f"{ROOT}/" and page.request.get(beneath.url + manifest["icons"][0]["src"]).ok
    )

    with page.expect_response(f"{base}/round/1/analysis", timeout=90_000):
        page.goto(f"{base}/round/1")
    page.click("#share")
    expect(page.locator("#shared input")).to_have_value(re.compile(rf"{ROOT}/round/1\?key="))

    page.goto(f"{base}/house-rules/roulette")
    expect(page.locator("#edge")).to_contain_text("5.26%", timeout=90_000)
    page.get_by_role("button", name="Open the table").click()
    page.wait_for_url(f"{base}/table/*")

    page.goto(f"{base}/screen/1")
    expect(page.locator("body")).to_contain_text(f"{ROOT}/join")
    purse = ann.record.funds.purse
    page.goto(f"{base}/join/{code}")
    assert ann.record.funds.purse == purse
    with page.expect_navigation():
        page.click("text=Join for 7 gold")
    assert ann.record.funds.purse == purse - 700

    page.goto(f"{base}/tournaments")
    page.click("main summary")
    page.click("#create button")
    page.wait_for_url(f"{base}/tournament/2")
    page.goto(f"{base}/daily")
    page.click('[data-line="daily hangman"]')
    expect(page.locator("#bar h2")).to_have_text("Daily Hangman")
    assert {
        url for url, status in fetched.items() if status >= 400 or not url.startswith(f"{base}/")
    } == set()


@pytest.mark.parametrize("url", ["https://", "https://a.example/x?y", "https://a.example/a b", "http://a:b"])
def test_a_public_url_that_cannot_work_stops_the_start(url):
    with pytest.raises(StartError, match="public_url"):
        load_settings(None, {"public_url": url})


def test_set_takes_values_as_the_settings_file_writes_them():
    settings = load_settings(None, {"public_url": '"https://a.example"', "players.purse": "20_000"})
    assert (settings.public_url, settings.players.purse) == ("https://a.example", 20_000)


@pytest.mark.parametrize("url", ["https://Würfel.example", "https://xn--wrfel-kva.example:443"])
def test_a_host_name_with_an_umlaut_is_known_as_browsers_send_it(open_hall, url):
    hall, punycode = open_hall({"public_url": url}), "xn--wrfel-kva.example"
    assert get(hall, "/", Host=punycode).status == 200
    assert Socket(hall, Origin=f"https://{punycode}").first["ok"]


def test_loopback_reads_the_metrics_although_the_proxy_is_there_too(open_hall):
    hall = open_hall({"network.proxies": '["127.0.0.1"]'})
    assert get(hall, "/metrics").status == 200
    assert get(hall, "/metrics", X_Forwarded_For="127.0.0.1").status == 403


def test_if_none_match_is_a_list_whose_tags_are_compared_weakly(hall):
    tag = get(hall, "/styles.css").headers["ETag"].removeprefix("W/")
    asked = [tag, f"W/{tag}", f'"other", W/{tag}', "*", '"other"']
    assert [get(hall, "/styles.css", If_None_Match=one).status for one in asked] == [304] * 4 + [200]
