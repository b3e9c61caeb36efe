"""Takes the README's picture: it plays a real game over loopback, and saves one screen as SVG."""

import contextlib
import os
import sys
import tempfile
from html import escape
from pathlib import Path

from pyte.screens import Char

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.programs import LOOPBACK, Programs, Terminal  # noqa: E402

CELL_WIDTH = 9
CELL_HEIGHT = 18
BASELINE = 14
"""How far below the top of its cell a letter stands."""
MARGIN = 12
PAPER = "1c1c1c"
INK = "dadada"


def play(programs: Programs) -> Terminal:
    """Bo's terminal, partway through typing a fourth guess in a race with Cy."""
    ada = programs.piped("host", *LOOPBACK, "--name", "Ada", "--rounds", 3)
    bo = programs.terminal("join", ada.address, "--name", "Bo", size=(88, 24))
    bo.shows("Waiting for")
    cy = programs.piped("join", ada.address, "--name", "Cy")
    cy.shows("Waiting for")
    ada.type("pwgy")
    cy.type("rryy\nbbgy\nsay this one is hard\nrwgp")
    bo.shows("Guess #1")
    for turn, guess in enumerate(("rryb", "yggp", "gwpy"), 2):
        bo.type(guess)
        bo.shows(f"Guess #{turn}")
    bo.press("pw")
    bo.shows("(?s)Cy +guess 4.*Guess #4: pw")
    return bo


def as_svg(terminal: Terminal) -> str:
    screen = terminal.screen
    backgrounds = []
    letters = []
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[row][column]
            x = MARGIN + column * CELL_WIDTH
            y = MARGIN + row * CELL_HEIGHT
            if cell.bg != "default":
                backgrounds.append(background(cell, x, y))
            if cell.data.strip():
                letters.append(letter(cell, x, y))
    shapes = backgrounds + letters  # Later shapes are drawn on top.
    width = 2 * MARGIN + screen.columns * CELL_WIDTH
    height = 2 * MARGIN + screen.lines * CELL_HEIGHT
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" '
        f'shape-rendering="crispEdges"><rect width="100%" height="100%" fill="#{PAPER}"/>'
        f"{''.join(shapes)}</svg>\n"
    )


def background(cell: Char, x: int, y: int) -> str:
    return f'<rect x="{x}" y="{y}" width="{CELL_WIDTH}" height="{CELL_HEIGHT}" fill="#{cell.bg}"/>'


def letter(cell: Char, x: int, y: int) -> str:
    ink = INK if cell.fg == "default" else cell.fg
    style = f'fill="#{ink}"'
    if cell.bold:
        style += ' font-weight="bold"'
    return f'<text x="{x}" y="{y + BASELINE}" {style}>{escape(cell.data)}</text>'


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, contextlib.closing(Programs()) as started:
        os.environ["MASTERMIND_HOME"] = home
        picture = as_svg(play(started))
        (ROOT / "docs" / "pictures" / "game.svg").write_text(picture, encoding="utf-8")
