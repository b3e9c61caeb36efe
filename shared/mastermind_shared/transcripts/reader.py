"""A game that a person typed, saved from a spreadsheet, or copied from line mode."""

from bisect import bisect_left
from collections.abc import Callable
from itertools import zip_longest

from mastermind_shared.errors import Contradiction, InvalidClue, InvalidInput
from mastermind_shared.game.clues import KEY_PEGS
from mastermind_shared.game.notation import words
from mastermind_shared.game.rows import checked_clue
from mastermind_shared.game.rules import MOST_GUESSES, Rules
from mastermind_shared.game.scoring import MISS_MARK, Code, Feedback
from mastermind_shared.game.typed_clues import NotAClue, read_clue, row_in_words
from mastermind_shared.game.typed_marks import marks_in
from mastermind_shared.game.vocabulary import terms_in
from mastermind_shared.language import tr, trn
from mastermind_shared.protocol.fields import Row
from mastermind_shared.solver import count_fits
from mastermind_shared.transcripts.layout import Layout
from mastermind_shared.transcripts.lines import (
    WrittenGuess,
    WrittenLine,
    how_to_write,
    lines_of,
    refuse_other_forms,
)
from mastermind_shared.transcripts.printed import Printed
from mastermind_shared.transcripts.remarks import without_commentary
from mastermind_shared.transcripts.sessions import PrintedGame, wording_of_session

_SHORTEST_SENTENCE = 4
"""In words."""


def read_rows(data: bytes, rules: Rules, warn: Callable[[str], None]) -> tuple[Row, ...]:
    """A transcript's board, missed turns included, or an error that names the line at fault.

    `warn` is told how each line was read that could also be read in another way.
    """
    refuse_other_forms(data, rules)
    lines = lines_of(data)
    printed = wording_of_session(lines)
    if printed is not None:
        entries, missed_turns = _entries_of_session(lines, printed, rules, warn)
    else:
        entries, missed_turns = _entries_as_written(without_commentary(lines, rules), rules, warn)
    if not entries:
        raise InvalidInput(" ".join([tr("There are no guesses in it."), how_to_write(rules)]))
    if len(entries) + len(missed_turns) > MOST_GUESSES:
        raise InvalidInput(
            trn(
                "A game may have up to {count} guess. Keep one in a file.",
                "A game may have up to {count} guesses. Keep one in a file.",
                MOST_GUESSES,
            )
        )
    history = _read_clues(entries, rules, warn)
    if rules.clues == "counts":
        _warn_of_marks_by_place(entries, rules, warn)
    _check_that_a_code_fits(entries, history, rules)
    rows = [Row.of(guess, clue) for guess, clue in history]
    for entries_before in reversed(missed_turns):
        rows.insert(entries_before, Row(seat=0, code=None, missed=True))
    return tuple(rows)


def _entries_of_session(
    lines: list[WrittenLine], printed: Printed, rules: Rules, warn: Callable[[str], None]
) -> tuple[list[WrittenGuess], list[int]]:
    """The entries and, for each turn without one, how many of them come before it."""
    session = PrintedGame(rules, printed, warn)
    for line in lines:
        session.take(line)
    if not session.entries:
        raise InvalidInput(
            tr("No guess in this session has a clue of these rules. Check --rules and --clues.")
        )
    missed_turns: list[int] = []
    for index, entry in enumerate(session.entries):
        expected = index + len(missed_turns) + 1
        gap = min((entry.number or 0) - expected, MOST_GUESSES)
        if gap > 0 and not missed_turns:
            missing = tr("Guess {row} is missing above it, and counts as missed.", row=expected)
            warn(entry.line.about(missing))
        missed_turns += [index] * gap
    return session.entries, missed_turns


def _entries_as_written(
    lines: list[WrittenLine], rules: Rules, warn: Callable[[str], None]
) -> tuple[list[WrittenGuess], list[int]]:
    layout = Layout(rules, warn)
    for line, next_line in zip_longest(lines, lines[1:]):
        layout.take(line, next_line)
    entries = layout.entries

    numbers = [entry.number for entry in entries]
    if len(entries) > 1 and numbers == list(range(len(entries), 0, -1)):
        warn(entries[-1].line.about(tr("The rows are numbered from the bottom, and were read so.")))
        return entries[::-1], []
    fault = _fault_in_numbers(entries, len(layout.missed_turns))
    if fault is not None and layout.has_number_column:
        warn(" ".join([fault, tr("Took them in the order of the file.")]))
    elif fault is not None:
        raise InvalidInput(fault)
    return entries, layout.missed_turns


def _fault_in_numbers(entries: list[WrittenGuess], missed_turns: int) -> str | None:
    """A sentence about the first row that is out of sequence, since a row may be missing there."""
    numbers = {entry.number for entry in entries}
    if numbers <= {None} or numbers == {1}:  # "Round 1" may stand before every guess of a round.
        return None
    # Before a guess that is written peg by peg, a number may be a peg, so all rows need one.
    needs_numbers = any(_is_digit_by_digit(entry) for entry in entries)
    expected = 0 if entries[0].number == 0 else 1
    for entry in entries:
        number = entry.number
        if number is None and not needs_numbers:
            number = expected
        if number is None or not expected <= number <= expected + missed_turns:
            fault = tr("The rows are numbered, and this should be row {row}.", row=expected)
            return entry.line.about(fault)
        expected = number + 1
    return None


def _is_digit_by_digit(entry: WrittenGuess) -> bool:
    digits = [word for word in words(entry.line.text) if word.isdigit() and len(word) == 1]
    return len(digits) >= len(entry.guess) and entry.guess not in entry.line.text.upper()


def _read_clues(
    entries: list[WrittenGuess], rules: Rules, warn: Callable[[str], None]
) -> list[tuple[Code, Feedback]]:
    game = {term for entry in entries for term in terms_in(entry.clue)}
    history: list[tuple[Code, Feedback]] = []
    for entry in entries:
        if history and history[-1][1].exact == rules.pegs:
            raise InvalidInput(
                entry.line.about(tr("The game was already won. Keep one in a file."))
            )
        try:
            feedback, doubtful = _read_clue(entry, rules, game, is_last=entry is entries[-1])
        except InvalidClue as error:
            raise InvalidInput(entry.line.about(error)) from None
        if doubtful or entry.doubtful:
            warn(entry.line.about(tr("Took it as {row}.", row=row_in_words(entry.guess, feedback))))
        history.append((entry.guess, feedback))
    return history


def _read_clue(
    entry: WrittenGuess, rules: Rules, game: set[str], is_last: bool
) -> tuple[Feedback, bool]:
    """An entry's clue, and whether it could mean another."""
    # Where a clue has a mark for each match, people write no match as a 0, or as nothing at all.
    marks = game - {"0"}
    clues_are_marks = bool(marks) and not any(term.isdigit() for term in marks)
    terms = terms_in(entry.clue)
    if clues_are_marks and (terms == ["0"] or not (terms or is_last)):
        return checked_clue(rules, Feedback(0, 0)), True
    try:
        reading = read_clue(entry.clue, rules, game)
    except NotAClue:
        if rules.clues == "places":
            raise
        if sum(word.isalpha() for word in words(entry.clue)) >= _SHORTEST_SENTENCE:
            fault = tr("A clue in a sentence cannot be read.")
            raise InvalidClue(f"{fault} {how_to_write(rules)}") from None
        raise InvalidClue(
            tr(
                'After the guess come two counts, exact then partial, or a clue such as "{clue}" '
                'or "BWW".',
                clue=KEY_PEGS.write(Feedback(1, 2), rules.pegs)[0],
            )
        ) from None
    return reading.feedback(rules.pegs), reading.doubtful


def _warn_of_marks_by_place(
    entries: list[WrittenGuess], rules: Rules, warn: Callable[[str], None]
) -> None:
    """Marks that only count come with the matches first, so a miss before one suggests places."""
    for entry in entries:
        typed = marks_in(entry.clue, rules.clue)
        if typed is None or len(typed.marks) != rules.pegs:
            continue
        if MISS_MARK in typed.marks.rstrip(MISS_MARK):
            advice = tr(
                "Took the marks as counts. If each is for its own place, add --clues places."
            )
            warn(entry.line.about(advice))
            return


def _check_that_a_code_fits(
    entries: list[WrittenGuess], history: list[tuple[Code, Feedback]], rules: Rules
) -> None:
    def clash(turns: int) -> bool:
        try:
            count_fits(rules, history[:turns])
        except Contradiction:
            return True
        return False

    if clash(len(history)):
        first_clash = bisect_left(range(1, len(history)), True, key=clash)
        fault = tr("no code fits this clue and those above it. Check them, and --rules.")
        raise Contradiction(entries[first_clash].line.about(fault))
