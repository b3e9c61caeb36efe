"""Takes the README's picture: it plays a real game over loopback, and saves one screen as SVG."""

import contextlib
import os
import sys
import tempfile
from html import escape
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.programs import LOOPBACK, Programs, Terminal  # noqa: E402

CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 12
PAPER, INK = "1c1c1c", "dadada"


def play(programs: Programs) -> Terminal:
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
    screen, shapes = terminal.screen, []
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[row][column]
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            if cell.bg != "default":
                size = f'width="{CELL_WIDTH}" height="{CELL_HEIGHT}"'
                shapes.insert(0, f'<rect x="{x}" y="{y}" {size} fill="#{cell.bg}"/>')
            if cell.data.strip():
                ink = INK if cell.fg == "default" else cell.fg
                style = f'fill="#{ink}"' + ' font-weight="bold"' * cell.bold
                shapes.append(f'<text x="{x}" y="{y + 14}" {style}>{escape(cell.data)}</text>')
    width, height = (
        2 * MARGIN + screen.columns * CELL_WIDTH,
        2 * MARGIN + screen.lines * CELL_HEIGHT,
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" '
        f'shape-rendering="crispEdges"><rect width="100%" height="100%" fill="#{PAPER}"/>'
        f"{''.join(shapes)}</svg>\n"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, contextlib.closing(Programs()) as started:
        os.environ["MASTERMIND_HOME"] = home
        (ROOT / "docs" / "game.svg").write_text(as_svg(play(started)), encoding="utf-8")
