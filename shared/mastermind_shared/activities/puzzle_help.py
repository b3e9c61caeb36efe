"""The help at each stage of a puzzle."""

from mastermind_shared.activities.tapping import ForTyping, about_commands
from mastermind_shared.game import palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.puzzle.model import is_lock
from mastermind_shared.view.help import worked_example
from mastermind_shared.view.prose import Page, PageLine
from mastermind_shared.view.puzzles import task

_ROWS = "Each row is a guess, with the clue that it got."

IN_THE_SOLUTION = Page(
    "Reading the solution",
    [
        "Each step says what the marked rows prove.",
        "",
        *about_commands(
            "",
            "next      See the next step, as Enter does",
            "previous  See the step before",
            "review    Read the whole solution",
            "back      Skip the rest",
        ),
    ],
)
AFTERWARDS = Page(
    "After a puzzle",
    [
        ForTyping(
            "yes     Get a new puzzle", "You can read the whole solution, or get a new puzzle."
        ),
        *about_commands("", "no      Stop", "review  Read the whole solution"),
    ],
)


def while_solving(rules: Rules) -> Page:
    lines: list[PageLine] = [
        task(rules),
        ForTyping(
            f"{_ROWS} Work out the code, and type it, using {palette.legend(rules.symbols)}.",
            f"{_ROWS} Work out the code, put it in the last row, and check it.",
        ),
        "",
    ]
    if not is_lock(rules):  # A lock's clues are sentences, which need no example.
        lines += [*worked_example(rules), ""]
    lines += about_commands(
        "You can also type",
        "hint      Get a little help, and more each time",
        "previous  See the hint before",
        "resign    Give up, and see the code",
        "board     Read the rows again",
        "result    See the solution of the last puzzle, if there was one",
        "quit      Leave",
    )
    return Page("How to solve a puzzle", lines)
