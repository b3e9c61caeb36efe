"""Takes the README's picture of the web page: three phones in a real game, side by side."""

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
from tests.support.programs import LOOPBACK, Programs  # noqa: E402
from tests.support.tabs import Tab  # noqa: E402

GAP = 24


def play(programs: Programs, browser: Browser) -> list[Tab]:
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
    return [latecomer, bo, cy]


def make_guesses(tab: Tab, *guesses: str) -> None:
    for count, guess in enumerate(guesses, 1):
        tab.guess(guess)
        tab.has_board(*guesses[:count])


def side_by_side(tabs: list[Tab]) -> Image.Image:
    screens = [Image.open(io.BytesIO(tab.page.screenshot(caret="initial"))) for tab in tabs]
    width, height = screens[0].size
    picture = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    for index, screen in enumerate(screens):
        picture.paste(screen, (index * (width + GAP), 0))
    return picture


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        contextlib.closing(Programs()) as started,
        running_chromium() as chromium,
    ):
        os.environ["MASTERMIND_HOME"] = home
        side_by_side(play(started, chromium)).save(
            ROOT / "docs" / "pictures" / "page.png", optimize=True
        )
