"""A puzzle in words: its task, its rows, what is wrong with an answer, and its solution."""

from msgspec.structs import replace

from mastermind_shared.deduction.steps import Step
from mastermind_shared.deduction.steps.claims import is_firm
from mastermind_shared.game.rows import clue_difference
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.puzzle.model import Puzzle, is_lock
from mastermind_shared.puzzle.solution import solution_of
from mastermind_shared.view.naming import NUMBERS
from mastermind_shared.view.prose import Page, PageLine
from mastermind_shared.view.reasons import (
    Passage,
    Terms,
    hint_passages,
    step_passages,
    terms_of,
)
from mastermind_shared.view.reasons.terms import ROW
from mastermind_shared.view.room.pages import row_lines
from mastermind_shared.view.rules import ClueView, RowView, clue_view, composition


def name(rules: Rules) -> str:
    return "Lock puzzle" if is_lock(rules) else "Mastermind puzzle"


def title(puzzle: Puzzle) -> str:
    return f"{name(puzzle.rules)}: {puzzle.level}"


def task(rules: Rules) -> str:
    question = "Can you open the lock?" if is_lock(rules) else "Can you find it?"
    # An answer must be a possible secret, even where a game's guesses may have repeats.
    answers = Rules(rules.pegs, repeats=rules.repeats, base=rules.base, symbols=rules.symbols)
    return f"{composition(answers)} Only one code fits every row. {question}"


def puzzle_rows(puzzle: Puzzle) -> list[RowView]:
    return [RowView(guess, _clue(puzzle.rules, feedback)) for guess, feedback in puzzle.rows]


def broken_row(puzzle: Puzzle, answer: Code, number: int) -> str:
    """Why a wrong answer cannot be the code, given the number of a row that it breaks."""
    guess, feedback = puzzle.rows[number - 1]
    other = puzzle.rules.score(answer, guess)
    if puzzle.rules.clues == "places":
        difference = clue_difference(puzzle.rules, guess, would_be=other, was=feedback)
        return f"{answer} does not fit row {number}. If it were the code, {difference}."
    given, would_be = (_clue(puzzle.rules, clue).text for clue in (feedback, other))
    return (
        f'{answer} does not fit row {number}. That row says "{given}" for {guess}. '
        f'If the code were {answer}, it would say "{would_be}".'
    )


def puzzle_terms(rules: Rules) -> Terms:
    return terms_of(rules, ROW)


def explanation(puzzle: Puzzle) -> list[Passage]:
    """The solution, step by step."""
    steps, terms = solution_of(puzzle), puzzle_terms(puzzle.rules)
    passages = []
    for number, step in enumerate(steps, start=1):
        opening = f"Step {number} of {len(steps)}."
        for passage in step_passages(terms, step):
            passages.append(passage._replace(text=f"{opening} {passage.text}"))
            opening = f"Step {number} goes on."
    return passages


def hints(puzzle: Puzzle) -> list[Passage]:
    """The solution as one hint for each firm conclusion. The very last is left to the player."""
    terms = puzzle_terms(puzzle.rules)
    passages: list[Passage] = []
    chain: list[Step] = []
    for step in solution_of(puzzle):
        chain.append(step)
        if any(map(is_firm, step.conclusions)):
            passages += hint_passages(terms, chain)
            chain = []
    return passages[:-1]


def solution_lines(puzzle: Puzzle) -> list[list[str]]:
    """The lines of each step. Only a `suppose` has several."""
    terms = puzzle_terms(puzzle.rules)
    return [[each.text for each in step_passages(terms, step)] for step in solution_of(puzzle)]


def solution_page(puzzle: Puzzle) -> Page:
    lines: list[PageLine] = [*row_lines(puzzle_rows(puzzle), puzzle.rules.pegs), ""]
    for number, (first, *later) in enumerate(solution_lines(puzzle), start=1):
        lines += [f"Step {number}. {first}", *(f"    {line}" for line in later)]
    return Page("The solution", [*lines, "", f"The code is {puzzle.code}."])


def how_to_repeat(puzzle: Puzzle) -> str:
    return f"The seed of this puzzle: {puzzle.seed}"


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
