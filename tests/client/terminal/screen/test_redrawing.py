"""The layout on terminals that take other widths than ours."""

import asyncio

import pyte.screens
import pytest

from mastermind_client.terminal.flows.room.answers import prompt_for
from mastermind_shared.text import cells
from tests.support.consoles import console_running
from tests.support.tables import RuledRoom

GRAPHEMES = ["👨\u200d👩\u200d👧", "❤\ufe0f", "👍🏽", "🇳🇴", "1\ufe0f\u20e3", "q\u0301", "🫠", "कि"]


async def cells_of_three_frames(text):
    """With the text in names, in chat and on the input line. The cursor's column follows each."""
    game = RuledRoom(f"Ana{text}", f"{text}Bo{text}").start()
    seen = []
    async with console_running("screen", lambda ui: asyncio.Event().wait()) as console:
        for turn, code in enumerate(["RRRR", "YYYY", "BBBB"], 2):
            game.guess(2, code).guess(3, code).do(3, "chat", text=f"{'hi' * turn}{text} ok")
            scene, typed = game.scene(2), "x" * (6 - turn)
            console.ui.show(scene, prompt_for(scene.view, scene.rules))
            console.press(f"\x15{typed}{text}w")
            await console.shows(f"Guess #{turn}: {typed}")
            seen += [console.display.buffer[y][x].data for y in range(24) for x in range(80)]
            seen.append(console.display.cursor.x)
    return seen


@pytest.mark.parametrize("width_of_each_part", [1, 2])
@pytest.mark.parametrize("grapheme", GRAPHEMES, ids=range(len(GRAPHEMES)))
async def test_what_follows_a_grapheme_stays_in_its_column(
    grapheme, width_of_each_part, monkeypatch
):
    """Each frame must match that of a game with two letters, or one, in the grapheme's place."""
    parts = {char for char in grapheme if not char.isascii()}
    monkeypatch.setattr(
        pyte.screens, "wcwidth", lambda char: width_of_each_part if char in parts else 1
    )
    shown = await cells_of_three_frames(grapheme)
    expected = await cells_of_three_frames("é" * cells(grapheme))
    for cell, wanted in zip(shown, expected, strict=True):
        if wanted == "é":
            assert cell in f"{grapheme} "
        else:
            assert cell == wanted
