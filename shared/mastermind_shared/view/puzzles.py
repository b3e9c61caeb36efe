"""A puzzle in words: its task, its rows, what is wrong with an answer, and its solution."""

from collections.abc import Sequence

from msgspec.structs import replace

from mastermind_shared.game import clues, palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.puzzle.model import Puzzle
from mastermind_shared.puzzle.solution import Step
from mastermind_shared.view.facts import NUMBERS, fact_claim
from mastermind_shared.view.help import worked_example
from mastermind_shared.view.prose import Page, PageLine, Remark
from mastermind_shared.view.room.pages import row_lines
from mastermind_shared.view.rules import ClueView, RowView, clue_view, composition
from mastermind_shared.wording import listed


def is_lock(rules: Rules) -> bool:
    """Whether a puzzle is told as a combination lock, with a sentence for each clue."""
    has_digits = palette.noun(rules.symbols) == "digit"
    return rules.clue is clues.FLAGS and rules.clues == "counts" and has_digits


def name(rules: Rules) -> str:
    return "Lock puzzle" if is_lock(rules) else "Mastermind puzzle"


def title(puzzle: Puzzle) -> str:
    return f"{name(puzzle.rules)}: {puzzle.level}"


def task(rules: Rules) -> str:
    question = "Can you open the lock?" if is_lock(rules) else "Can you find it?"
    # An answer must be a possible secret, even where a game's guesses may have repeats.
    answers = Rules(rules.pegs, repeats=rules.repeats, base=rules.base, symbols=rules.symbols)
    return f"{composition(answers)} Only one code fits every row. {question}"


def help_page(rules: Rules) -> Page:
    lines: list[PageLine] = [
        task(rules),
        "Each row is a guess, with the clue that it got. Work out the code, and type it, "
        f"using {palette.legend(rules.symbols)}. You can try as often as you like.",
        "",
    ]
    if not is_lock(rules):  # A lock's clues are sentences, which need no example.
        lines += [*worked_example(rules), ""]
    commands: list[PageLine] = [
        Remark("You can also type", "strong"),
        "hint      Get the next step of the solution",
        "previous  See the step before",
        "resign    Give up, and see the code",
        "board     Read the rows again",
        "result    See the solution of the last puzzle, if there was one",
        "quit      Leave",
    ]
    return Page("How to solve a puzzle", [*lines, *commands])


def solution_help() -> Page:
    lines: list[PageLine] = [
        "Each step says what the marked rows prove.",
        "",
        "next      See the next step, as Enter does",
        "previous  See the step before",
        "back      Skip the rest",
    ]
    return Page("Reading the solution", lines)


def play_again_help() -> Page:
    lines: list[PageLine] = [
        "yes     Get a new puzzle",
        "no      Stop",
        "review  Read the whole solution",
    ]
    return Page("After a puzzle", lines)


def puzzle_rows(puzzle: Puzzle) -> list[RowView]:
    return [RowView(guess, _clue(puzzle.rules, feedback)) for guess, feedback in puzzle.rows]


def broken_row(puzzle: Puzzle, answer: Code, number: int) -> str:
    """Why a wrong answer cannot be the code, given the number of a row that it breaks."""
    guess, feedback = puzzle.rows[number - 1]
    given = _clue(puzzle.rules, feedback).text
    would_be = _clue(puzzle.rules, puzzle.rules.score(answer, guess)).text
    return (
        f'{answer} breaks row {number}. That row says "{given}" for {guess}. '
        f'If the code were {answer}, it would say "{would_be}".'
    )


def explanation(puzzle: Puzzle, steps: Sequence[Step]) -> list[str]:
    """The solution, in a short paragraph for each step."""
    paragraphs = []
    for number, step in enumerate(steps, start=1):
        if number < len(steps):
            finding = " ".join(f"{fact_claim(puzzle.rules, fact)}." for fact in step.facts)
        else:
            finding = f"Only {puzzle.code} fits."
        paragraphs.append(f"{_opening(steps, number)} {finding}")
    return paragraphs


def hints(puzzle: Puzzle, steps: Sequence[Step]) -> list[str]:
    """The solution's steps, but the last only says where to look."""
    last = f"{_opening(steps, len(steps))} Which code fits?"
    return [*explanation(puzzle, steps)[:-1], last]


def solution_page(puzzle: Puzzle, steps: Sequence[Step]) -> Page:
    lines: list[PageLine] = row_lines(puzzle_rows(puzzle), puzzle.rules.pegs)
    return Page("The solution", [*lines, "", *explanation(puzzle, steps)])


def how_to_repeat(puzzle: Puzzle) -> str:
    return f"The seed of this puzzle: {puzzle.seed}"


def _opening(steps: Sequence[Step], number: int) -> str:
    rows = steps[number - 1].rows
    if len(rows) == 1:
        look = f"Look at row {rows[0]}"
    else:
        look = f"Compare rows {listed(map(str, rows))}"
    if number > 1:
        look += ", with what you know"
    return f"Step {number} of {len(steps)}. {look}."


def _clue(rules: Rules, feedback: Feedback) -> ClueView:
    clue = clue_view(rules, feedback)
    if not is_lock(rules):
        return clue
    sentence = _lock_sentence(feedback)
    return replace(clue, lines=(sentence,), text=sentence)


def _lock_sentence(feedback: Feedback) -> str:
    """Each is short enough to stand beside its row on a screen of 80 columns."""
    right = feedback.exact + feedback.partial
    if right == 0:
        return "Nothing is right"
    if feedback == (1, 0):
        return "One digit is right and in its place"
    if feedback == (0, 1):
        return "One digit is right but in the wrong place"
    digits = f"{NUMBERS[right].capitalize()} digits are right"
    if feedback.partial == 0:
        return f"{digits} and in their places"
    if feedback.exact == 0:
        return f"{digits} but wrongly placed"
    if feedback.exact == 1:
        return f"{digits}, one in its place"
    return f"{digits}, {NUMBERS[feedback.exact]} in their places"
