"""A game that a person typed, or saved from a spreadsheet: a row for each guess.

A title and a header may come first. Anything that looks like a row but cannot be read is an error,
so that no row is ever skipped.
"""

import csv
import re
from contextlib import suppress
from typing import NamedTuple

from mastermind_shared.errors import Contradiction, InvalidClue, InvalidCode, InvalidInput
from mastermind_shared.game import notation, palette
from mastermind_shared.game.notation import possible_feedback, read_counts, words
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.solver import count_fits
from mastermind_shared.text import decoded, quoted

_ROW_WORDS = ("guess", "turn", "row", "try", "move", "attempt", "no")
_GUESS_WORDS = {"guess", "guesses", "code", "peg", "pegs"}
_DATE = re.compile(r"\b(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?:\d\d)\b")
_CLUE_WORD = re.compile(r"\d\d?[a-z]?|[xo]+|none|zero|one|two|three|four|green|yellow|red")
_WHOLE_NUMBER = re.compile(r"(?<![\d.])(\d+)\.0+(?![\d.])")


class _Row(NamedTuple):
    number: int | None
    guess: Code
    feedback: Feedback


class _Columns(NamedTuple):
    """Where a header puts the guess and the two counts."""

    separator: str
    places: list[int]

    def pick(self, line: str) -> str:
        cells = _cells(line, self.separator)
        if len(cells) <= max(self.places):
            return line
        return " ".join(cells[place] for place in self.places)


def read_transcript(data: bytes, rules: Rules) -> list[tuple[Code, Feedback]]:
    rows: list[_Row] = []
    header, columns = None, None
    for place, line in enumerate(re.split(r"\r*\n|\r|\x85|\u2028", decoded(data)), 1):
        if not words(line) or line == header:
            continue
        optional = not (rows or columns) or line.lstrip().startswith("#")
        if optional and not _resembles_row(line, rules):
            if found := _columns(line):
                header, columns = line, found
            continue
        try:
            rows.append(_next_row(columns.pick(line) if columns else line, rows, rules))
            count_fits(rules, [row[1:] for row in rows])
        except InvalidInput as error:
            raise InvalidInput(f"Line {place}, {quoted(line, 50)}: {error}") from None
        except Contradiction:
            raise Contradiction(
                f"Line {place}, {quoted(line, 50)}: no code fits this clue and those above it. "
                "Check them, and --rules."
            ) from None
    if not rows:
        raise InvalidInput('There are no guesses in it. Write one on each line, as in "1122 1 0".')
    return [row[1:] for row in rows]


def _next_row(line: str, rows: list[_Row], rules: Rules) -> _Row:
    if rows and rows[-1].feedback.exact == rules.pegs:
        raise InvalidInput("The game was already won. Keep one game in a file.")
    if re.search(r"(?<![\w-])[-−]\d", line.lstrip("- ")):
        raise InvalidClue("A count cannot be negative.")
    tokens = _tokens(line)
    if rows:
        numbered = rows[0].number is not None
    else:
        numbered = _may_be_number(tokens) and int(tokens[0]) <= 1 and not _parses(tokens, rules)
    if not numbered:
        return _Row(None, *_guess_and_clue(tokens, rules))
    number = int(tokens[0]) if _may_be_number(tokens) else None
    if rows and number != (expected := (rows[-1].number or 0) + 1):
        raise InvalidInput(f"The rows are numbered, and this should be row {expected}.")
    return _Row(number, *_guess_and_clue(tokens[1:], rules))


def _tokens(line: str) -> list[str]:
    tokens = words(_WHOLE_NUMBER.sub(r"\1", line))
    return tokens[1:] if tokens[1:] and tokens[0] in _ROW_WORDS else tokens


def _may_be_number(tokens: list[str]) -> bool:
    return bool(tokens) and re.fullmatch("[0-9]{1,2}", tokens[0]) is not None


def _parses(tokens: list[str], rules: Rules) -> bool:
    with suppress(InvalidInput):
        return bool(_guess_and_clue(tokens, rules))
    return False


def _guess_and_clue(tokens: list[str], rules: Rules) -> tuple[Code, Feedback]:
    """A guess is one word, or one word for each peg."""
    first = "".join(tokens[:1])
    length = rules.pegs if len(notation.read_symbols(first, rules.symbols)) == 1 else 1
    try:
        guess = rules.parse(" ".join(tokens[:length]))
    except InvalidCode as error:
        lost_zero = "0" in rules.symbols and len(first) < rules.pegs and length == 1
        advice = "A spreadsheet may have dropped a leading 0." if lost_zero else "Check --rules."
        raise InvalidCode(f"{error} {advice}") from None
    counts: tuple[int, ...] = ()
    with suppress(InvalidClue):
        counts = read_counts(" ".join(tokens[length:]))
    if len(counts) != 2:
        raise InvalidClue("After the guess come two counts: exact matches, then partial ones.")
    return guess, possible_feedback(*counts, rules.pegs)


def _resembles_row(line: str, rules: Rules) -> bool:
    tokens = _tokens(_DATE.sub(" ", line))
    text = " ".join(tokens)
    if re.search(r"(^| )\d\d? \d\d?$|\d ?(b|black|exact|bulls?) \d", text):
        return True
    first, *rest = tokens[_may_be_number(tokens) :] or [""]
    if all(word in palette.COLOR_NAMES.values() for word in [first, *rest[:2]]) and rest[1:]:
        return True
    with suppress(InvalidCode):
        return bool(rules.parse(first))
    known = sum(char.isdigit() or char.upper() in rules.symbols for char in first)
    if len(first) == 1:
        return bool(known) and len(rest) >= rules.pegs and len(rest[0]) == 1
    clue_follows = _CLUE_WORD.fullmatch(rest[0]) if rest else abs(len(first) - rules.pegs) <= 1
    return bool(first and clue_follows) and 2 * known >= len(first)


def _columns(line: str) -> _Columns | None:
    for separator in "\t;,| ":
        names = [set(words(cell)) for cell in _cells(line, separator)]
        exact, partial = (
            [
                place
                for place, name in enumerate(names)
                if {w.removesuffix("s") for w in name} & {*kind}
            ]
            for kind in (notation.EXACT_WORDS, notation.PARTIAL_WORDS)
        )
        if len(exact) == len(partial) == 1 and exact != partial:
            others = [place for place in range(len(names)) if place not in exact + partial]
            named = [place for place in others if names[place] & _GUESS_WORDS]
            if others and (separator != " " or partial < exact):
                return _Columns(separator, (named or others) + exact + partial)
    return None


def _cells(line: str, separator: str) -> list[str]:
    if separator == " ":
        return line.split()
    with suppress(csv.Error):
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [line]
