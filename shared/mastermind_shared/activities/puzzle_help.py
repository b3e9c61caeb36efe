"""The help at each stage of a puzzle."""

from mastermind_shared.activities.tapping import ForTyping, about_commands, you_can_also_type
from mastermind_shared.game import palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.yes_or_no import NO, YES
from mastermind_shared.language import tr
from mastermind_shared.puzzle.model import is_lock
from mastermind_shared.view.actions import (
    BACK,
    BOARD,
    HINT,
    NEXT,
    PREVIOUS,
    QUIT,
    RESIGN,
    RESULT,
    REVIEW,
)
from mastermind_shared.view.help import worked_example
from mastermind_shared.view.prose import Page, PageLine
from mastermind_shared.view.puzzles import task


def in_the_solution() -> Page:
    helps = {
        NEXT.typed: tr("See the next step, as Enter does"),
        PREVIOUS.typed: tr("See the step before"),
        REVIEW.typed: tr("Read the whole solution"),
        BACK.typed: tr("Skip the rest"),
    }
    steps = tr("Each step says what the marked rows prove.")
    return Page(tr("Reading the solution"), [steps, "", *about_commands(helps)])


def afterwards() -> Page:
    helps = {
        YES: tr("Get a new puzzle"),
        NO: tr("Stop"),
        REVIEW.typed: tr("Read the whole solution"),
    }
    first, *others = about_commands(helps)
    tapped = tr("You can read the whole solution, or get a new puzzle.")
    return Page(tr("After a puzzle"), [ForTyping(first, tapped), *others])


def while_solving(rules: Rules) -> Page:
    rows, legend = (
        tr("Each row is a guess, with the clue that it got."),
        palette.legend(rules.symbols),
    )
    typed = tr("Work out the code, and type it, using {legend}.", legend=legend)
    tapped = tr("Work out the code, put it in the last row, and check it.")
    lines: list[PageLine] = [task(rules), ForTyping(f"{rows} {typed}", f"{rows} {tapped}"), ""]
    if not is_lock(rules):  # A lock's clues are sentences, which need no example.
        lines += [*worked_example(rules), ""]
    helps = {
        HINT.typed: tr("Get a little help, and more each time"),
        PREVIOUS.typed: tr("See the hint before"),
        RESIGN.typed: tr("Give up, and see the code"),
        BOARD.typed: tr("Read the rows again"),
        RESULT.typed: tr("See the solution of the last puzzle, if there was one"),
        QUIT.typed: tr("Leave"),
    }
    return Page(tr("How to solve a puzzle"), [*lines, *you_can_also_type(helps)])
