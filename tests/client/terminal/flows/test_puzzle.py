import pytest

from mastermind_client.terminal.flows.activity import play_activity
from mastermind_shared.activities.puzzles import Puzzles
from mastermind_shared.game.rules import Rules
from tests.support.consoles import FRONT_ENDS, console_running


def lock_puzzles(ui):
    return play_activity(ui, Puzzles(rules=Rules.preset("bagels"), level="hard", seed="a"))


@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_a_lock_is_opened_after_a_wrong_answer_and_some_hints(front_end):
    async with console_running(front_end, lock_puzzles) as console:
        await console.shows("Your answer:")
        assert "One digit is right but in the wrong place" in console.text
        console.press("123\r")
        await console.shows("123 breaks row 2.")
        console.press("hint\r")
        await console.shows("Step 1 of 4. Look at row 1. There is no 7.")
        console.press("hint\rhint\rhint\rhint\r")
        await console.shows("Step 4 of 4. Compare rows 2, 3 and 4")
        assert "314" not in console.text
        console.press("314\r")
        await console.shows("You got it!")


async def test_the_screen_steps_through_the_solution_beside_the_rows():
    async with console_running("screen", lock_puzzles) as console:
        await console.shows("Your answer:")
        console.press("resign\r")
        await console.shows("The code was 314.")
        console.press("next\rnext\r")
        await console.shows("Step 2 of 4. Compare rows 2 and 4")
        assert "Nothing is right" in console.text
        console.press("previous\r")
        await console.shows("Step 1 of 4.")
        console.press("back\r")
        await console.shows("Play again?")
        console.press("review\r")
        await console.shows("Only 314 fits.")


@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_help_is_about_the_puzzle_and_sets_no_limit_on_guesses(front_end):
    async with console_running(front_end, lock_puzzles) as console:
        await console.shows("Your answer:")
        console.press("help\r")
        await console.shows("Get the next step of the solution")
        assert "How to solve a puzzle" in console.text
        assert "guesses" not in console.text


async def test_giving_up_in_plain_words_shows_the_code():
    async with console_running("screen", lock_puzzles) as console:
        await console.shows("Your answer:")
        console.press("Give up\r")
        await console.shows("The code was 314.")
        console.press("help\r")
        await console.shows("Reading the solution")
