"""Checking rows: that a clue is possible under the rules, and that a guess fits those before it."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_shared.errors import InvalidClue
from mastermind_shared.game.clues import EXACT_MATCHES, PARTIAL_MATCHES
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
from mastermind_shared.language import Phrase, tr

_MARKS_IN_WORDS = {
    EXACT_MARK: Phrase("in the right place", "what a peg is, by its mark"),
    PARTIAL_MARK: Phrase("in the wrong place", "what a peg is, by its mark"),
    MISS_MARK: Phrase("a miss", "what a peg is, by its mark"),
}


class BrokenRow(NamedTuple):
    """A row whose clue rules a guess out."""

    number: int
    sentence: str
    """Names the row, and says what its clue would have been."""


class MarkDifference(NamedTuple):
    """The marks are in words, since each front end draws them in its own way."""

    place: int
    would_be: Phrase
    was: Phrase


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
        tried = tr("You already tried {code}, as guess {row}.", code=code, row=number)
        return BrokenRow(number, tried)
    return BrokenRow(number, _contradiction(rules, code, number, guess, clue))


def _contradiction(rules: Rules, code: Code, row: int, guess: Code, clue: tuple[int, int]) -> str:
    would_be = rules.score(code, guess)
    difference = marks_differ(would_be, clue)
    if difference is not None:
        return tr(
            "{code} contradicts guess {row}: if it were the code, peg {place} of {guess} would be "
            "{would_be}, but it was {was}.",
            code=code,
            row=row,
            guess=guess,
            **difference._asdict(),
        )
    return tr(
        "{code} contradicts guess {row}: if it were the code, {guess} would have got {would_be}, "
        "but it got {was}.",
        code=code,
        row=row,
        guess=guess,
        would_be=_on_one_line(rules, would_be),
        was=_on_one_line(rules, clue),
    )


def marks_differ(would_be: Feedback, was: tuple[int, int]) -> MarkDifference | None:
    """The first place where two clues differ, if they are by place."""
    if would_be.marks is not None and isinstance(was, MarkedFeedback):
        for place, (new, old) in enumerate(zip(would_be.marks, was.marks, strict=True), 1):
            if new != old:
                return MarkDifference(place, _MARKS_IN_WORDS[new], _MARKS_IN_WORDS[old])
    return None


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
        fault = tr(
            "{exact} and {partial} does not say which places.",
            exact=EXACT_MATCHES.of(counts.exact),
            partial=PARTIAL_MATCHES.of(counts.partial),
        )
        raise InvalidClue(f"{fault} {marks_advice(pegs)}")
    return MarkedFeedback(marks[counts] * pegs)
