"""Draws the home screen's icons from icons/icon.svg, with the Chromium of the browser tests."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ICONS = Path(__file__).parents[1] / "icons"
ROUNDED = "margin: 0"
SQUARE = "margin: 10%; background: #272d3c"
"""For a device that cuts out a shape of its own, which may lose a tenth at each edge."""
PICTURES = {
    "icon-192.png": (192, ROUNDED),
    "icon-512.png": (512, ROUNDED),
    "icon-maskable.png": (512, SQUARE),
    "apple-touch-icon.png": (180, SQUARE),
}


def main() -> None:
    svg = (ICONS / "icon.svg").read_text(encoding="utf-8")
    chromium = shutil.which(os.environ.get("MASTERMIND_CHROMIUM", "chromium"))
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium).new_page()
        for name, (size, style) in PICTURES.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f'<body style="{style}">{svg}')
            page.screenshot(path=ICONS / name, omit_background=True)


if __name__ == "__main__":
    main()
