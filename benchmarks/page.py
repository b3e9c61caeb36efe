"""What the web page costs a phone: a first visit to each screen, and a tap. Usage: page.py

It needs the extra `browser`, and Chromium on the PATH or named by MASTERMIND_CHROMIUM.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, Request, sync_playwright
from websockets.sync.client import ClientConnection, connect

MOST_BYTES = 60_000
TAPS = 50
SLOWDOWNS = (1, 4)
"""Chromium can slow its CPU by a factor, to stand for a phone's."""
LARGEST_RULES = {"pegs": 10, "colors": 12, "guesses": 30}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
ONLY_LOOPBACK = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]

# A frame's callbacks run before it is painted, so what they find is what that frame shows.
WATCH_TAPS = """() => {
    const row = () => document.querySelector("[aria-current] [role=img]").ariaLabel;
    let before, started;
    window.taps = [];
    addEventListener("click", () => {
        before = row();
        started = performance.now();
    }, { capture: true });
    addEventListener("click", () => {
        document.body.getBoundingClientRect();  // So that the time includes the layout.
        const milliseconds = performance.now() - started;
        requestAnimationFrame(() => taps.push({ shown: row() !== before, milliseconds }));
    });
}"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(done))"


@contextmanager
def running_server() -> Iterator[str]:
    """The HOST:PORT of a `mastermind serve` on loopback."""
    command = [sys.executable, "-m", "mastermind", "serve", "--bind", "127.0.0.1", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"MASTERMIND_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
            try:
                yield next(line for line in server.stdout if "http://" in line).split("/")[2]
            finally:
                server.kill()


@contextmanager
def first_visit(browser: Browser, url: str, title: str, button: str = "Guess") -> Iterator[Page]:
    """A new phone at an address. The block takes it to a button, and its files are then weighed."""
    page = browser.new_page(**PHONE)
    requests: list[Request] = []
    page.on("request", lambda request: requests.append(request))
    page.goto(url)
    yield page
    page.get_by_role("button", name=button, exact=True).wait_for()
    sizes = [request.sizes() for request in requests]
    bodies = sum(size["responseBodySize"] for size in sizes)
    headers = sum(size["responseHeadersSize"] for size in sizes)
    print(f"A first visit {title}")
    print(f"  gzipped        {bodies / 1000:6.1f} kB  (target: {MOST_BYTES / 1000:.0f} kB)")
    print(f"  their headers  {headers / 1000:6.1f} kB")
    print(f"  requests       {len(requests):6}     and the websocket")


@contextmanager
def new_room(address: str) -> Iterator[tuple[ClientConnection, str]]:
    """The link of the room's owner, and the room's code."""
    with connect(f"ws://{address}/v1", proxy=None, max_queue=None) as owner:
        create = {"type": "create", "name": "Ada", "role": "spectator", "rules": LARGEST_RULES}
        owner.send(json.dumps(create))
        yield owner, json.loads(owner.recv())["room"]


def enter_and_start(page: Page, owner: ClientConnection) -> None:
    page.get_by_role("button", name="Watch").wait_for()
    page.get_by_label("Name").fill("Bo")
    page.get_by_role("button", name="Play", exact=True).tap()
    page.get_by_role("button", name="Menu").wait_for()
    owner.send(json.dumps({"type": "start"}))


def report_taps(page: Page, slowdown: int) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.evaluate("taps = []")
    for _ in range(TAPS // 2):
        for name in ("red", "Delete"):
            page.get_by_role("button", name=name, exact=True).tap()
            page.evaluate(NEXT_FRAME)
    taps = page.evaluate("taps")
    shown = sum(tap["shown"] for tap in taps)
    times = [tap["milliseconds"] for tap in taps]
    print(f"Taps on the largest board, with the CPU slowed {slowdown}x")
    print(f"  in the next frame  {shown} of {len(taps)}")
    print(
        f"  script and layout  median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms"
    )


def report_other_screens(browser: Browser, front_page: str) -> None:
    with first_visit(browser, f"{front_page}daily", "to the daily code, like any activity"):
        pass
    with first_visit(browser, f"{front_page}stats", "to the statistics", "My card"):
        pass
    with first_visit(browser, f"{front_page}challenge", "to send a challenge", "Share") as sender:
        for _ in range(4):
            sender.get_by_role("button", name="red", exact=True).first.tap()
        sender.get_by_label("Your name").fill("Ada")
        sender.get_by_role("button", name="Make the link").tap()
    with first_visit(browser, sender.url, "to play a challenge") as page:
        page.get_by_label("Your name").fill("Bo")
        page.get_by_role("button", name="Play", exact=True).tap()


def main() -> None:
    chromium = shutil.which(os.environ.get("MASTERMIND_CHROMIUM", "chromium"))
    if chromium is None:
        sys.exit("There is no Chromium on the PATH. Install it, or set MASTERMIND_CHROMIUM.")
    with running_server() as address, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=ONLY_LOOPBACK)
        front_page = f"http://{address}/"
        report_other_screens(browser, front_page)
        with first_visit(browser, front_page, "to play the computer") as page:
            page.get_by_role("button", name="Play the computer").tap()
        with (
            new_room(address) as (owner, room),
            first_visit(browser, front_page, "with a room's code") as page,
        ):
            page.get_by_label("Room code").fill(room)
            page.get_by_role("button", name="Join", exact=True).tap()
            enter_and_start(page, owner)
        with (
            new_room(address) as (owner, room),
            first_visit(browser, front_page + room, "to a room's address") as page,
        ):
            enter_and_start(page, owner)

        page.evaluate(WATCH_TAPS)
        for slowdown in SLOWDOWNS:
            report_taps(page, slowdown)


if __name__ == "__main__":
    main()
