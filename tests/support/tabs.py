"""One tab of the web page, used as a person uses it: by the roles and names of its controls."""

import contextlib
import io
import json
import re
import time
from functools import partial

import zxingcpp

from mastermind_shared.game.palette import COLOR_NAMES
from tests.support.tools import axe_source, required_module

expect = required_module("playwright.sync_api").expect
Image = required_module("PIL.Image")

PATIENCE = 20
THEMES = ("light", "dark")

expect.set_options(timeout=PATIENCE * 1000)

_LEAD_SECONDS = 4
"""A clock can only be stopped at a time that is still ahead when the request arrives."""
_SYMBOLS = {name: symbol for symbol, name in COLOR_NAMES.items()} | {"empty": ""}
_AXE_VIOLATIONS = """async () => {
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
_REST_MS = 600
"""As in the page's presses.js."""
_NEEDED_SCROLLING = """(element) => {
    const { top } = element.getBoundingClientRect();
    element.scrollIntoViewIfNeeded();
    return element.getBoundingClientRect().top !== top;
}"""
_WITHIN_REACH = "dialog[open] *, body:not(:has(dialog[open])) *"
"""It is looked up at each try, so a sheet may open or close while a test waits."""
_MOST_TAPS = 3
_WATCH_FOR_A_PRESS = """(word) => {
    window.wasPressed = false;
    document.removeEventListener("click", window.notePress, true);
    window.notePress = ({ target }) => {
        window.wasPressed ||= target.closest(`[data-action="${word}"]`) !== null;
    };
    document.addEventListener("click", window.notePress, true);
}"""
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_SIDEWAYS_SCROLLERS = """() => [...document.querySelectorAll("*")]
    .filter((element) => element.scrollWidth > element.clientWidth + 1)
    .filter((element) => element === document.documentElement
        || ["auto", "scroll"].includes(getComputedStyle(element).overflowX))
    .map((element) => element.cloneNode().outerHTML)"""


class Tab:
    def __init__(self, page, *, has_touch):
        self.page = page
        self.view = None
        """The latest view that the server has sent to it."""
        self.card = None
        """The card with which it was last let in."""
        self.sockets = []
        self.sent = []
        """Each message that it has sent, as JSON."""
        self._has_touch = has_touch
        page.set_default_timeout(PATIENCE * 1000)
        page.on("websocket", self._listen)

    def duplicate(self, path=None):
        """A new tab of the same browser, at the same address unless another is given."""
        tab = Tab(self.page.context.new_page(), has_touch=self._has_touch)
        tab.page.goto(path or self.page.url)
        return tab

    # Finding things.

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True).filter(visible=True)

    def control(self, word):
        """The control of one of the view's actions. It may be in the closed menu."""
        return self.page.locator(f'[data-action="{word}"]')

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def chat(self):
        return self.page.get_by_role("log")

    @property
    def lost_link(self):
        return self.page.get_by_role("alert").filter(has_text="Connection lost")

    @property
    def errors(self):
        return self.page.get_by_role("status").locator(".bad")

    @property
    def rows(self):
        return self.page.get_by_role("list", name="Guesses").get_by_role("listitem")

    @property
    def room(self):
        self.page.wait_for_url(re.compile("/[A-Z]{4}$"))
        return self.page.url[-4:]

    # Doing things.

    def touch(self, element):
        """Tap or click, once the control will take it."""
        if len(self.page.context.pages) > 1:
            self.page.bring_to_front()  # Behind another tab, each frame takes a second.
        self._let_it_settle(element)
        if self._has_touch:
            element.tap()
        else:
            element.click()

    def aim(self, element):
        """A function that taps where an element is now, whatever is there by then."""
        # The page would take a trial click for a press.
        expect(element).to_be_enabled()
        element.hover(trial=True)
        box = element.bounding_box()
        point = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return partial(
            self.page.touchscreen.tap if self._has_touch else self.page.mouse.click, *point
        )

    def stop_time(self):
        """Stop a fake clock, so that only a test's own steps make the page's timers run."""
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000") + _LEAD_SECONDS)

    @contextlib.contextmanager
    def in_one_instant(self):
        """With a fake clock, the page takes all this as quick, however slow the machine is."""
        self.stop_time()
        yield
        self.page.clock.resume()

    def press(self, name):
        """Press a button: the open dialog's, if there is one."""
        self.touch(self.button(name).and_(self.page.locator(_WITHIN_REACH)))

    def enter(self, name):
        """Answer the door, and wait to be let in."""
        self.field("Name").fill(name)
        self.press("Play")
        expect(self.button("Menu")).to_be_visible()
        return self

    def use(self, word):
        """Press an action's control, by way of the menu if it is there."""
        control = self.control(word)
        expect(control.first).to_be_attached()
        if not control.filter(visible=True).count():
            self.touch(self.button("Menu"))  # This waits for a sheet that is still closing.
        # Another's move may shift the menu just as it is tapped. The page then drops that tap.
        self.page.evaluate(_WATCH_FOR_A_PRESS, word)
        for _ in range(_MOST_TAPS):
            self.touch(control.filter(visible=True).first)
            if self.page.evaluate("window.wasPressed"):
                return
        raise AssertionError(f"The page took no tap on {word}.")

    def show_more(self):
        """Unfold the rest of the one form for a game that is open."""
        more = self.page.get_by_text("More", exact=True).filter(visible=True)
        # Playwright waits out the rest of a button, but not of a summary.
        self.touch(more.and_(self.page.locator(":not([aria-disabled])")))

    def pick(self, symbols):
        palette = self.page.get_by_role("group", name="Pegs").get_by_role("button")
        for symbol in symbols:
            self.touch(palette.filter(has_text=symbol))

    def guess(self, code):
        self.pick(code)
        self.press("Guess")

    def set_code(self, code):
        self.pick(code)
        self.press("Set the code")

    def show_chat(self):
        """Open the panel of players and chat, on a screen too narrow to have it always."""
        toggle = self.page.get_by_role("button", name=re.compile("^Chat"))
        expect(self.chat.or_(toggle).first).to_be_visible()
        if not self.chat.is_visible():
            self.touch(toggle)

    def say(self, text):
        self.show_chat()
        self.field("Message").fill(text)
        self.press("Send")

    # Checking things.

    def until(self, read, expected):
        """Wait until a function returns what is expected."""
        deadline = time.monotonic() + PATIENCE
        while (found := read()) != expected:
            assert time.monotonic() < deadline, f"Wanted {expected!r}, and found {found!r}."
            self.page.wait_for_timeout(25)

    def shows(self, text):
        """Wait for text on the screen. What is only said to a screen reader does not count."""
        on_screen = self.page.locator("#app, dialog").get_by_text(text).filter(visible=True)
        expect(on_screen.first).to_be_visible()

    def is_asked(self, kind):
        self.until(lambda: self.view and self.view["question"]["kind"], kind)

    def has_board(self, *played, draft=None):
        """Wait until just these guesses are scored, and `draft` is in the row being made."""
        current = self.page.locator("[aria-current]")
        scored = self.rows.filter(has_not_text="sending").and_(
            self.page.locator(":not([aria-current])")
        )
        self.until(lambda: _codes(scored), list(played))
        if draft is not None:
            self.until(lambda: _codes(self.rows.and_(current)), [draft])

    def scan(self):
        """The texts of the QR codes on the screen. Light on dark does not count."""
        # Hiding the caret takes a style sheet, which the page's policy would refuse.
        picture = Image.open(io.BytesIO(self.page.screenshot(caret="initial"))).convert("L")
        found = zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode, try_invert=False)
        return [code.text for code in found]

    def in_each_theme(self):
        for theme in THEMES:
            self.page.emulate_media(color_scheme=theme)
            yield theme

    def violations(self):
        """What axe-core finds on this screen, in either theme."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(axe_source())
        found = []
        for theme in self.in_each_theme():
            found += [f"{theme}: {violation}" for violation in self.page.evaluate(_AXE_VIOLATIONS)]
        return found

    def stored(self):
        """All that the browser has stored for this tab, as one text."""
        return self.page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    def resize(self, width, height):
        """The page hears of its new size only with the next frame."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.let_it_draw()

    def let_it_draw(self):
        self.page.evaluate(_TWO_FRAMES)

    def sideways_scrollers(self):
        return self.page.evaluate(_SIDEWAYS_SCROLLERS)

    def _let_it_settle(self, element):
        """A control that has just moved rests, which shows as `aria-disabled`, and drops a tap."""
        if not self.dialog.count():
            expect(self.page.get_by_text("Looking for open rooms")).to_have_count(0)
        if element.evaluate(_NEEDED_SCROLLING):
            self.page.wait_for_timeout(_REST_MS)  # It may now be where the last tap was.
        expect(element).not_to_have_attribute("aria-disabled", "true")

    def _listen(self, socket):
        self.sockets.append(socket)
        socket.on("framereceived", self._receive)
        socket.on("framesent", lambda frame: self.sent.append(frame))

    def _receive(self, frame):
        message = json.loads(frame)
        if message["type"] == "view":
            self.view = message["view"]
        elif message["type"] == "seated":
            self.card = message.get("card")


def _codes(rows):
    """The pegs of each row, as a screen reader names them, turned back into symbols."""
    labels = rows.get_by_role("img").evaluate_all("rows => rows.map((row) => row.ariaLabel)")
    return ["".join(_SYMBOLS.get(name, name) for name in label.split(", ")) for label in labels]
