"""Takes the manual's pictures of the web page, from real games in Chromium."""

import contextlib
import io
import os
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import Browser

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.chromium import LAN_NAME, Devices, running_chromium  # noqa: E402
from tests.support.peers import Peers  # noqa: E402
from tests.support.programs import LOOPBACK, Programs  # noqa: E402
from tests.support.tabs import Tab  # noqa: E402

GAP = 24
LAST_VIEW_MS = 1000
"""A view gathers the guesses of a moment, so the last ones come a little later."""
CLASS = {
    "Bo": ["YYBB", "RRYB", "RGPP", "RWGG"],
    "Cy": ["RRYY", "RBGG", "RWGG"],
    "Dee": ["PPWW", "RYBG", "WRGG", "RWGG"],
    "Ed": ["RYBG", "RYPW", "RWPG", "RWGG"],
    "Flo": ["BBGG", "YYGG", "RPGG", "RWGG"],
    "Gus": ["RRRR", "RYYY", "RBBB", "RGGG", "RWGG"],
}


def take_phones(programs: Programs, browser: Browser) -> None:
    """A guest at the door, one partway through a guess, and one who has found the code."""
    ada = programs.piped(
        "host", *LOOPBACK, "--name", "Ada", "--rounds", 3, "--allow-host", LAN_NAME
    )
    address = urlsplit(f"//{ada.address}")
    path = address.path
    devices = Devices(browser, address.port)
    bo = devices.phone(path).enter("Bo")
    cy = devices.phone(path, color_scheme="dark").enter("Cy")
    ada.type("pwgy")
    make_guesses(bo, "RRYB", "YGGP", "GWPY")
    bo.pick("PW")
    make_guesses(cy, "RRYY", "BBGY", "RWGP", "PWGY")
    latecomer = devices.phone(path)
    latecomer.field("Name").fill("Dee")
    save("page", latecomer, bo, cy)


def take_big_screens(programs: Programs, browser: Browser) -> None:
    """A race of six after three guesses each, and then one of its boards being presented."""
    _server, address = programs.serve("--allow-host", LAN_NAME)
    with Peers(address) as peers:
        ada = peers.create()
        racers = {name: peers.join(ada.room, name) for name in CLASS}
        devices = Devices(browser, urlsplit(f"//{address}").port)
        tv = devices.open(f"/{ada.room}/watch", viewport={"width": 1280, "height": 720})
        tv.shows("Gus")

        def play(*turns: int) -> None:
            for name, guesses in CLASS.items():
                for turn, code in enumerate(guesses, 1):
                    if turn in turns:
                        racers[name].do("guess", round=1, turn=turn, code=code)

        ada.start("RWGG")
        play(1, 2, 3)
        tv.shows("Cy has just solved it")
        tv.page.wait_for_timeout(LAST_VIEW_MS)
        save("big-screen", tv)
        play(4, 5)
        ada.do("present", seat=racers["Bo"].seat, step=2)
        tv.page.get_by_role("table").wait_for()
        save("present", tv)


def make_guesses(tab: Tab, *guesses: str) -> None:
    for count, guess in enumerate(guesses, 1):
        tab.guess(guess)
        tab.has_board(*guesses[:count])


def save(name: str, *tabs: Tab) -> None:
    """Side by side, and in 256 colors, which takes a third of the bytes."""
    screens = [Image.open(io.BytesIO(tab.page.screenshot(caret="initial"))) for tab in tabs]
    width, height = screens[0].size
    picture = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    for index, screen in enumerate(screens):
        picture.paste(screen, (index * (width + GAP), 0))
    picture.quantize().save(ROOT / "docs" / "pictures" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        contextlib.closing(Programs()) as started,
        running_chromium() as chromium,
    ):
        os.environ["MASTERMIND_HOME"] = home
        take_phones(started, chromium)
        take_big_screens(started, chromium)
