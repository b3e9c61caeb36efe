"""The full screen, in real terminals."""

import os
import sys
import time

import pytest

from mastermind_client.terminal.ui.taps import SECOND_TAP_SECONDS
from tests.support.programs import LOOPBACK

CTRL_C, ESCAPE = "\x03", "\x1b"


def test_a_host_a_breaker_and_a_spectator_play_a_round(programs):
    ada = programs.terminal("host", *LOOPBACK, "--name", "Ada")
    bo = programs.terminal("join", ada.address, "--name", "Bo")
    watcher = programs.terminal("watch", ada.address)
    ada.shows("(?s)Bo +breaker.*Press Enter to start")
    ada.type("")
    ada.shows("Your secret code")
    ada.press("rwgg")
    ada.shows(r"Your secret code: \*{4}")
    ada.type("")
    bo.shows("Guess #1:")
    bo.type("bbrr")
    for terminal in (ada, bo, watcher):
        terminal.shows("B +B +R +R +○ · · ·")
    bo.type("red white green green")
    bo.shows("You got it!")
    watcher.shows("Bo wins in 2 guesses. The code was RWGG")
    ada.shows("✓ fair")
    ada.press(CTRL_C)
    ada.shows("Keep serving?")
    ada.type("back")
    ada.shows("Play again?")
    ada.press(CTRL_C)
    ada.shows("Keep serving?")
    ada.press(CTRL_C)
    assert ada.status() == 130
    assert watcher.status() == 1
    assert "The host has ended the game." in watcher.output


BREAK_THE_ARROW_KEYS = """
import sys
from mastermind.cli import main
from mastermind_client.terminal.screen.input.controls import Controls
Controls.move = lambda controls, steps: 1 / 0
sys.exit(main(sys.argv[2:]))
"""


def test_a_host_plays_on_after_a_failing_key_and_a_stray_byte(programs):
    prefix = (sys.executable, "-c", BREAK_THE_ARROW_KEYS)
    ada = programs.terminal("host", *LOOPBACK, "--name", "Ada", prefix=prefix)
    bo = programs.piped("join", ada.address, "--name", "Bo")
    ada.shows("Bo +breaker")
    ada.press("\x1b[A")
    ada.shows("Something went wrong: ZeroDivisionError")
    os.write(ada.child.child_fd, b"\tcaf\xe9 time\r")
    bo.shows("Ada: caf time")


@pytest.fixture
def game(programs):
    terminal = programs.terminal("solo", "--secret", "RWGG")
    terminal.shows("Guess #1:")
    return terminal


def test_an_error_appears_beside_the_input_and_keeps_the_text(game):
    game.type("rrx")
    game.shows(r'Guess #1: rrx *\n *"x" is not a color')


def test_enter_twice_plays_one_row_and_a_repeat_needs_confirming(game):
    game.press("bbrr\r\r")
    game.shows("Guess #2:")
    game.type("bbrr")
    game.shows("(?s)Guess #2: bbrr.*already played")
    time.sleep(SECOND_TAP_SECONDS)  # An Enter that came sooner would be taken for a slip.
    game.type("")
    game.shows("Guess #3:")


def test_one_pasted_code_is_one_guess_and_several_spend_no_turn(game):
    game.press("\x1b[200~bbrr\n\x1b[201~\r")
    game.shows("Guess #2:")
    game.press("\x1b[200~rrrr\nyyyy\n\x1b[201~\r")
    game.shows("(?s)Guess #2: rrrr yyyy.*too long")


def test_help_opens_over_a_half_typed_guess(game):
    game.press("rw?")
    game.shows("1,296")
    game.press(ESCAPE)
    game.shows("Guess #1: rw")


def test_the_summary_stays_in_the_terminal(game):
    game.type("rwgg")
    game.shows("Play again?")
    game.type("n")
    assert game.status() == 0
    assert "Total games = 1" in game.output.rpartition("\x1b[?1049l")[2]


def test_scoring_by_hand_fits_a_small_window(programs):
    game = programs.terminal("solo", "--role", "maker", size=(40, 12))
    game.shows("(?s)My guess is.*How many black pegs")
    game.type("4")
    game.shows("(?s)I got it in 1.*Play again?")


def test_the_menu_sets_up_and_starts_a_game(programs):
    menu = programs.terminal()
    menu.shows("▸ 5 Learn")
    menu.type("8")
    menu.shows("1 Solo options")
    menu.type("1")
    menu.shows("Rules +classic")
    menu.type("rules")
    menu.shows("bulls")
    menu.type("bulls")
    menu.shows("Rules +bulls")
    menu.type("start")
    menu.shows("(?s)bulls.*Guess #1:")
    menu.type("quit")
    menu.shows("Join options")
    menu.press(CTRL_C)
    assert menu.status() == 130
