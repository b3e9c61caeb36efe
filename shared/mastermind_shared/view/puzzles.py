"""A puzzle in words: its task, its rows, what is wrong with an answer, and its solution."""

from msgspec.structs import replace

from mastermind_shared.deduction.steps import Step
from mastermind_shared.deduction.steps.claims import is_firm
from mastermind_shared.game.rows import marks_differ
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.language import Plural, tr, trc
from mastermind_shared.puzzle.model import LEVEL_WORDS, Puzzle, is_lock
from mastermind_shared.puzzle.solution import solution_of
from mastermind_shared.view.naming import in_words, spelled
from mastermind_shared.view.prose import Page, PageLine
from mastermind_shared.view.reasons import (
    Passage,
    Terms,
    hint_passages,
    step_passages,
    terms_of,
)
from mastermind_shared.view.reasons.terms import ROWS
from mastermind_shared.view.room.pages import row_lines
from mastermind_shared.view.rules import ClueView, RowView, clue_view, composition


def title(puzzle: Puzzle) -> str:
    level = LEVEL_WORDS[puzzle.level]
    if is_lock(puzzle.rules):
        return tr("Lock puzzle: {level}", level=level)
    return tr("Mastermind puzzle: {level}", level=level)


def task(rules: Rules) -> str:
    if is_lock(rules):
        question = tr("Only one code fits every row. Can you open the lock?")
    else:
        question = tr("Only one code fits every row. Can you find it?")
    # An answer must be a possible secret, even where a game's guesses may have repeats.
    answers = Rules(rules.pegs, repeats=rules.repeats, base=rules.base, symbols=rules.symbols)
    return f"{composition(answers)} {question}"


def puzzle_rows(puzzle: Puzzle) -> list[RowView]:
    return [RowView(guess, _clue(puzzle.rules, feedback)) for guess, feedback in puzzle.rows]


def broken_row(puzzle: Puzzle, answer: Code, number: int) -> str:
    """Why a wrong answer cannot be the code, given the number of a row that it breaks."""
    guess, feedback = puzzle.rows[number - 1]
    other = puzzle.rules.score(answer, guess)
    misfit = tr("{answer} does not fit row {number}.", answer=answer, number=number)
    if difference := marks_differ(other, feedback):
        place, would_be, was = difference
        why = tr(
            "If it were the code, peg {place} of {guess} would be {would_be}, but it was {was}.",
            place=place,
            guess=guess,
            would_be=would_be,
            was=was,
        )
    else:
        why = tr(
            'That row says "{clue}" for {guess}. '
            'If the code were {answer}, it would say "{other_clue}".',
            clue=_clue(puzzle.rules, feedback).text,
            guess=guess,
            answer=answer,
            other_clue=_clue(puzzle.rules, other).text,
        )
    return f"{misfit} {why}"


def puzzle_terms(rules: Rules) -> Terms:
    return terms_of(rules, ROWS)


def explanation(puzzle: Puzzle) -> list[Passage]:
    """The solution, step by step."""
    steps, terms = solution_of(puzzle), puzzle_terms(puzzle.rules)
    passages = []
    for number, step in enumerate(steps, start=1):
        opening = tr("Step {number} of {total}.", number=number, total=len(steps))
        for passage in step_passages(terms, step):
            passages.append(passage._replace(text=f"{opening} {passage.text}"))
            opening = tr("Step {number} goes on.", number=number)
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
        step = tr("Step {number}.", number=number)
        lines += [f"{step} {first}", *(f"    {line}" for line in later)]
    return Page(tr("The solution"), [*lines, "", tr("The code is {code}.", code=puzzle.code)])


def how_to_repeat(puzzle: Puzzle) -> str:
    return tr("The seed of this puzzle: {seed}", seed=puzzle.seed)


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
        return trc("a lock's clue", "Nothing is right")
    if feedback.partial == 0:
        sentence = Plural(
            "One digit is right and in its place", "{Count} digits are right and in their places"
        )
        return str(spelled(sentence, right))
    if feedback.exact == 0:
        sentence = Plural(
            "One digit is right but in the wrong place",
            "{Count} digits are right but wrongly placed",
        )
        return str(spelled(sentence, right))
    sentence = Plural(
        "{Right} digits are right, one in its place",
        "{Right} digits are right, {count} in their places",
    )
    return str(spelled(sentence, feedback.exact, right=in_words(right)))
