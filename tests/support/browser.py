import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.programs import missing, program

expect.set_options(timeout=20_000)
AXE = Path(sys.prefix, "axe/node_modules/axe-core/axe.min.js")

# A test presses faster than anyone means to. This puts a second between presses, as the page sees them.
UNHURRIED = """{
  let skew = 0;
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (skew += 1000), true);
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return stamp.call(this) + skew; } });
}"""


class Browsers:
    def __init__(self):
        path = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
        self.playwright = sync_playwright().start()
        self.chromium = self.playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic"]
        )
        self.errors = []

    def open(
        self,
        hall,
        path="/",
        width=1280,
        height=None,
        language="en",
        motion=False,
        hasty=False,
        ready=None,
        **options,
    ):
        """Each page is another visitor, returned once drawn. A `hasty` one's presses keep their pace."""
        context = self.chromium.new_context(
            viewport={"width": width, "height": height or (800 if width > 640 else 740)},
            locale=language,
            reduced_motion="no-preference" if motion else "reduce",
            **{"has_touch": width <= 640, **options},
        )
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        if not hasty:
            context.add_init_script(UNHURRIED)
        page = context.new_page()
        page.goto(hall.url + path)
        page.wait_for_selector(
            ready or ("#line" if path == "/" else "#table > .part, #toast.refusal, .part-door"),
            state="attached",
        )
        return page

    def close_pages(self):
        for context in self.chromium.contexts:
            context.close()
        errors, self.errors = self.errors, []
        return errors

    def close(self):
        self.chromium.close()
        self.playwright.stop()


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def use_tool(page, name):
    """One of the bar's, which on a small screen are in the menu."""
    if page.viewport_size["width"] < 900:
        page.click("[data-dialog=menu]")
    button(page, name).click()


def command(page, line):
    """Type a line into the page's command line, which on a small screen lies in a drawer."""
    page.wait_for_selector("#line", state="attached")
    shut = not page.is_visible("#line")
    if shut:
        page.click("#talk")
    page.fill("#line", line)
    page.press("#line", "Enter")
    if shut:
        page.evaluate("document.getElementById('talk').click()")


def unpainted(page):
    """The page is still laid out and touched, but no time goes into pixels that nobody looks at."""
    page.evaluate("document.documentElement.style.opacity = 0")


@contextmanager
def laid_out(page):
    """Afterwards the page follows the hall without being laid out, until the next time."""
    page.evaluate("document.body.hidden = false")
    yield
    page.evaluate("document.body.hidden = true")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def serious_faults(page):
    """What axe-core rates serious or critical, each with the first places where it occurs."""
    if not AXE.exists():
        missing("axe-core")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    return [
        (fault["id"], [(node["target"], node["failureSummary"]) for node in fault["nodes"][:3]])
        for fault in page.evaluate("axe.run({resultTypes: ['violations']}).then((found) => found.violations)")
        if fault["impact"] in ("serious", "critical")
    ]


def tab_to(page, control):
    """Press Tab until the control has the focus, as someone without a pointer does."""
    expect(control).to_be_visible()
    for _press in range(80):
        if control.evaluate("(one) => one === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")
