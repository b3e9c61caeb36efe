"""Checking rows: that a clue is possible under the rules, and that a guess fits those before it."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_shared.errors import InvalidClue
from mastermind_shared.game.notation import marks_advice, possible_feedback, possible_marks
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import (
    EXACT_MARK,
    MISS_MARK,
    PARTIAL_MARK,
    Code,
    Feedback,
    History,
    MarkedFeedback,
    misfits,
)

_MARKS_IN_WORDS = {
    EXACT_MARK: "in the right place",
    PARTIAL_MARK: "in the wrong place",
    MISS_MARK: "a miss",
}


class BrokenRow(NamedTuple):
    """A row whose clue rules a guess out."""

    number: int
    sentence: str
    """Names the row, and says what its clue would have been."""


def broken_row(
    rules: Rules, code: Code, history: History, numbers: Sequence[int] | None = None
) -> BrokenRow | None:
    """The plainest row that a guess contradicts, or None if it fits them all, as hard mode asks.

    `numbers` are the rows' numbers on the board, for where missed turns lie between them.
    """
    broken = misfits(code, history)
    if not broken:
        return None
    same_guess = [row for row in broken if history[row - 1][0] == code]
    no_marks = [row for row in broken if sum(history[row - 1][1]) == 0]
    plainest = (same_guess or no_marks or broken)[0]
    number = plainest if numbers is None else numbers[plainest - 1]
    guess, clue = history[plainest - 1]
    if guess == code:
        return BrokenRow(number, f"You already tried {code}, as guess {number}.")
    difference = clue_difference(rules, guess, would_be=rules.score(code, guess), was=clue)
    sentence = f"{code} contradicts guess {number}: if it were the code, {difference}."
    return BrokenRow(number, sentence)


def clue_difference(rules: Rules, guess: Code, *, would_be: Feedback, was: tuple[int, int]) -> str:
    """Marks are put in words, since each front end draws them in its own way."""
    if would_be.marks is not None and isinstance(was, MarkedFeedback):
        for place, (new, old) in enumerate(zip(would_be.marks, was.marks, strict=True), 1):
            if new != old:
                return (
                    f"peg {place} of {guess} would be {_MARKS_IN_WORDS[new]}, "
                    f"but it was {_MARKS_IN_WORDS[old]}"
                )
    return (
        f"{guess} would have got {_on_one_line(rules, would_be)}, "
        f"but it got {_on_one_line(rules, was)}"
    )


def _on_one_line(rules: Rules, clue: tuple[int, int]) -> str:
    return " / ".join(rules.describe(clue).splitlines())


def row_data(guess: Code, clue: Feedback) -> dict[str, str | int]:
    """A row as the commands print it in JSON. Only a clue by place has `marks`."""
    data: dict[str, str | int] = {"guess": guess, "exact": clue.exact, "partial": clue.partial}
    if clue.marks is not None:
        data["marks"] = clue.marks
    return data


def checked_rows(rules: Rules, history: History) -> tuple[tuple[Code, Feedback], ...]:
    """A history with clues of the rules' own kind, or `InvalidInput` if a row is not allowed."""
    return tuple((rules.parse(guess), checked_clue(rules, clue)) for guess, clue in history)


def checked_clue(rules: Rules, clue: tuple[int, int]) -> Feedback:
    """A clue of the rules' own kind, or `InvalidClue` if no guess can earn it."""
    if isinstance(clue, MarkedFeedback):
        marked = possible_marks(clue.marks, rules.pegs)
        if rules.clues == "places":
            return marked
    counts = possible_feedback(*clue, rules.pegs)
    if rules.clues == "counts":
        return counts
    return _marks_implied_by(counts, rules.pegs)


def _marks_implied_by(counts: Feedback, pegs: int) -> MarkedFeedback:
    """Counts can stand for marks only where every place has the same one."""
    marks = {(pegs, 0): EXACT_MARK, (0, pegs): PARTIAL_MARK, (0, 0): MISS_MARK}
    if counts not in marks:
        raise InvalidClue(
            f"{counts.exact} exact and {counts.partial} partial does not say which places. "
            f"{marks_advice(pegs)}"
        )
    return MarkedFeedback(marks[counts] * pegs)
