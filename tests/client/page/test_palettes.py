"""The page's color-blind palette is the terminal's, and its colors can be told apart."""

import re
from pathlib import Path

import pytest

from mastermind_client.terminal.screen.drawing import theme
from mastermind_shared.game.palette import COLORS
from mastermind_shared.game.presets import PRESETS
from tests.support.color_vision import VISIONS, closest_pair, difference

ROOT = Path(__file__).parents[3]
STYLES = ROOT / "client" / "mastermind_client" / "page" / "styles"


def palette_in(sheet):
    css = (STYLES / sheet).read_text(encoding="utf-8")
    found = re.findall(r'="([A-Z])"\] \{\s+--color: (#\w+);', css)
    return {symbol: color if len(color) == 7 else _doubled(color) for symbol, color in found}


def _doubled(short):
    return "#" + "".join(digit * 2 for digit in short[1:])


def least_difference(sheet, symbols, vision):
    palette = palette_in(sheet)
    return closest_pair({symbol: palette[symbol] for symbol in symbols}, vision)[0]


def test_the_page_has_the_terminals_palette():
    inks = dict(theme.style(colorblind=True).style_rules)
    assert palette_in("peg-style.css") == {each: inks[f"ink-{each.lower()}"] for each in COLORS}


def test_the_measure_agrees_with_published_ciede2000_figures():
    assert difference((50, 2.6772, -79.7751), (50, 0, -82.7485)) == pytest.approx(2.0425, abs=1e-4)
    assert difference((50, 2.5, 0), (73, 25, -18)) == pytest.approx(27.1492, abs=1e-4)


@pytest.mark.parametrize("vision", VISIONS)
def test_no_two_colors_of_that_palette_look_alike(vision):
    assert least_difference("peg-style.css", COLORS, vision) > 7.5


@pytest.mark.parametrize("vision", ["protanopia", "deuteranopia", "tritanopia"])
def test_the_manual_has_the_measured_figures(vision):
    figures = [
        f"{least_difference(sheet, symbols, vision):.1f}"
        for symbols in (PRESETS["classic"].symbols, COLORS)
        for sheet in ("pegs.css", "peg-style.css")
    ]
    manual = (ROOT / "docs" / "playing" / "colors.md").read_text(encoding="utf-8")
    assert f"| {vision.capitalize()} | {' | '.join(figures)} |" in manual
