"""What reaches a flow from the keys, in both front ends."""

import asyncio
import contextlib

import pytest

from mastermind_client.terminal.flows.questions import text_prompt
from mastermind_client.terminal.ui.scenes import MenuScene
from tests.support.consoles import FRONT_ENDS, console_running
from tests.support.programs import ON_WINDOWS

ASTRONAUT = "👩\u200d🚀"


@contextlib.asynccontextmanager
async def asking(front_end, hidden=False):
    answers = asyncio.Queue()

    async def play(ui):
        while True:
            answers.put_nowait(await ui.ask(MenuScene(), text_prompt("Text:", hidden)))

    async with console_running(front_end, play) as console:
        await console.shows("Text:")
        yield console, answers


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_halves_are_joined_and_stray_bytes_left_out(front_end, hidden):
    async with asking(front_end, hidden) as (console, answers):
        for key in "a\ud83d\ude00\udce9b\ud83d\r":
            console.press(key)
        assert await answers.get() == "a😀b"
        console.press("\x1b[200~c\ud83d\ude00\udce9\nd\ud83d\x1b[201~\r")
        assert await answers.get() == "c😀 d"


@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_no_idle_key_erases_the_line_or_types_on_it(front_end):
    idle_keys = [*"\x00\x07\x0e\x0f\x10\x11\x12\x13\x14\x16\x18\x19\x1a\x1c\x1d\x1e\x1f\x9b"]
    idle_keys += ["\x1bd", "\x1b[I", "\x1b[1;2H", "\x1b[1;5A", "\x1b[2~", "\x1b[Z", "\x1b[24~"]
    if ON_WINDOWS and front_end == "line":
        idle_keys.remove("\x1a")  # There, Ctrl-Z ends the input.
    async with asking(front_end) as (console, answers):
        for key in idle_keys:
            console.press(f"{key}12{key}3\x1bOt\x1bOM")
            assert await answers.get() == "1234", repr(key)


@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_backspace_takes_a_whole_emoji_and_leaves_the_question_in_sight(front_end):
    async with asking(front_end) as (console, answers):
        console.press(f"a{ASTRONAUT}🇳🇴\x7f\x7fb")
        await console.shows("Text: ab    ")
        console.press("\r")
        assert await answers.get() == "ab"


async def test_the_cursor_steps_over_an_emoji_and_follows_a_long_line_and_a_click():
    async with asking("screen") as (console, answers):
        console.press(f"a{ASTRONAUT}b\x1b[D\x1b[D-\x1b[3~\r")
        assert await answers.get() == "a-b"

        console.press("x" * 200 + "end")
        await console.shows("xend")
        assert "Text: x" in console.text
        x, y = console.display.cursor.x, console.display.cursor.y
        console.press(f"\x1b[<0;{x - 2};{y + 1}M\x1b[<0;{x - 2};{y + 1}m \r")
        assert await answers.get() == "x" * 200 + " end"
