"""Pegs of any symbols, the empty hole, marks by place and a rival's board."""

import re

from mastermind.arguments.parser import parse_arguments
from mastermind.commands import solo
from tests.support.consoles import console_running
from tests.support.rooms import eventually


def solo_game(flags):
    return console_running("screen", lambda ui: solo.play(ui, parse_arguments(flags.split())))


async def play(console, guess, turn=1):
    await console.shows(f"Guess #{turn}:")
    console.press(f"{guess}\r")
    await console.shows(f"Guess #{turn + 1}:")


def backgrounds(console, pattern):
    """The color behind each group of a pattern on the screen."""
    for y, line in enumerate(console.text.splitlines()):
        match = re.search(pattern, line)
        if match:
            columns = [match.start(group + 1) for group in range(len(match.groups()))]
            return [console.display.buffer[y][x].bg for x in columns]
    raise AssertionError(console.text)


async def test_the_b_of_a_board_of_letters_is_not_blue():
    async with solo_game("solo --symbols ABCG --secret AAAA") as console:
        await play(console, "abcg")
        letters = backgrounds(console, "1 +(A) +(B) +(C) +(G)")
    async with solo_game("solo --symbols RBCG --secret RRRR") as console:
        await play(console, "rbcg")
        colors = backgrounds(console, "1 +(R) +(B) +(C) +(G)")
    assert len(set(letters)) == 1 and len(set(letters + colors) - {"default"}) == 5


async def test_an_empty_hole_is_a_peg_and_a_free_place_is_not():
    async with solo_game("solo --symbols RYBG_ --secret R_GG") as console:
        await play(console, "r_yy")
        console.press("_")
        await console.shows("Guess #2: _")
        hole, free = backgrounds(console, r"2 ▸ +(_) +(\.) +\. +\.")
        assert backgrounds(console, "1 +R +(_) +Y +Y +● ● · ·") == [hole]
        assert hole != free == "default" and "_  empty" in console.text


async def test_marks_by_place_keep_their_order_and_each_kind_has_a_color():
    async with solo_game("solo --clues places --secret RWGG") as console:
        await play(console, "bgrg")
        miss, elsewhere, exact = backgrounds(console, "1 +B +G +R +G +(·) +(○) +○ +(●)")
    assert len({miss, elsewhere, exact}) == 3


async def test_a_rival_has_a_board_whose_hidden_marks_by_place_are_only_counted():
    async with solo_game("solo --rival best --clues places --hard --secret RWGG") as console:
        await play(console, "bbyy")
        await eventually(lambda: re.search(r"│ +1 +\d● \d○ ", console.text))
        assert re.search(r"Your board, hard mode.*Computer \(best\)", console.text)
        assert "● x right color, right place" in console.text
