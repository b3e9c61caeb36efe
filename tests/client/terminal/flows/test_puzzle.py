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
        await console.shows("123 does not fit row 2.")
        console.press("hint\r")
        await console.shows("Look at row 4.")
        console.press("hint\r")
        await console.shows("Row 4 has only misplaced digits.")
        console.press("hint\r" * 30)
        await console.shows("one place for the 3.")
        assert "329" not in console.text and "the 3 is in place 1" not in console.text
        console.press("329\r")
        await console.shows("You got it!" if front_end == "screen" else "Step 11 of 11.")


async def test_the_screen_steps_through_the_solution_beside_the_rows():
    async with console_running("screen", lock_puzzles) as console:
        await console.shows("Your answer:")
        console.press("resign\r")
        await console.shows("The code was 329.")
        console.press("next\rnext\r")
        await console.shows("Step 2 of 11. Row 3 has the 0 in place 3")
        assert "One digit is right and in its place" in console.text
        console.press("previous\r")
        await console.shows("Step 1 of 11.")
        console.press("back\r")
        await console.shows("Play again?")
        console.press("review\r")
        await console.shows("The solution")


@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_help_is_about_the_puzzle_and_sets_no_limit_on_guesses(front_end):
    async with console_running(front_end, lock_puzzles) as console:
        await console.shows("Your answer:")
        console.press("help\r")
        await console.shows("Get a little help, and more each time")
        assert "How to solve a puzzle" in console.text
        assert "guesses" not in console.text


async def test_giving_up_in_plain_words_shows_the_code():
    async with console_running("screen", lock_puzzles) as console:
        await console.shows("Your answer:")
        console.press("Give up\r")
        await console.shows("The code was 329.")
        console.press("help\r")
        await console.shows("Reading the solution")
