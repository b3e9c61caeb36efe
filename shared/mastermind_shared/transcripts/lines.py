"""A transcript's numbered lines, and the limits on its size."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import Phrase, tr, trn
from mastermind_shared.text import decoded, quoted
from mastermind_shared.transcripts.spreadsheets import lines_in_record

MEGABYTE = 2**20
LARGEST_TRANSCRIPT = 4 * MEGABYTE
MOST_LINES = 1_000
"""Blank lines, and a spreadsheet's empty rows, do not count."""
LONGEST_LINE = 2_000

EXAMPLE = Phrase('Write one guess on each line, then its two counts, as in "1122 1 0".')

_LINE_END = re.compile(r"\r{0,2}\n|\r|\x85|\u2028")
_COLOR_CODE = re.compile(r"\x1b\[[0-9;]*m")
"""What colors the text in another program's log."""
_REMARK = re.compile(r"(^|\s)(#|//).*")
"""A quote in one opens no cell."""
_EMPTY_CELLS = " \t,;"
_PICTURE = Phrase("This is a picture.")
_OTHER_FORMS = {
    b"PK\x03\x04": Phrase("This is a workbook or another zipped document."),
    b"\xd0\xcf\x11\xe0": Phrase("This is an Excel or Word document."),
    b"%PDF": Phrase("This is a PDF document."),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"{\\rtf": Phrase("This is a rich text document."),
}


class WrittenLine(NamedTuple):
    number: int
    text: str

    def about(self, message: object) -> str:
        """A message that names this line."""
        text = quoted(self.text, 50)
        return tr("Line {line}, {text}: {message}", line=self.number, text=text, message=message)


class WrittenGuess(NamedTuple):
    """A guess that was found in a transcript, with its clue still as it was written."""

    line: WrittenLine
    guess: Code
    clue: str
    number: int | None = None
    """The number that the row was given, if any."""
    doubtful: bool = False
    """Whether the row could be read in another way."""


def how_to_write(rules: Rules) -> str:
    """The sentence that shows what a row should look like."""
    if rules.clues == "places":
        return tr('Write one guess on each line, then a mark for each place, as in "1122 x-o-".')
    return str(EXAMPLE)


def refuse_other_forms(data: bytes, rules: Rules) -> None:
    """Raise `InvalidInput` if a file's first bytes show that it is not plain text."""
    for start, form in _OTHER_FORMS.items():
        if data.startswith(start):
            advice = tr("Save it as CSV or as plain text.")
            raise InvalidInput(f"{form} {advice} {how_to_write(rules)}")


def lines_of(data: bytes) -> list[WrittenLine]:
    """The lines that have anything on them."""
    if len(data) > LARGEST_TRANSCRIPT:
        raise _too_large(
            tr("A transcript may have up to {size} MB.", size=LARGEST_TRANSCRIPT // MEGABYTE)
        )
    lines = []
    for number, text in _records(_LINE_END.split(_COLOR_CODE.sub("", decoded(data)))):
        length = len(text.rstrip(_EMPTY_CELLS))
        if length == 0:
            continue
        line = WrittenLine(number, text[:LONGEST_LINE])
        if length > LONGEST_LINE:
            limit = trn(
                "A line may have up to {count} character.",
                "A line may have up to {count} characters.",
                LONGEST_LINE,
            )
            raise InvalidInput(line.about(limit))
        lines.append(line)
        if len(lines) > MOST_LINES:
            raise _too_large(
                trn(
                    "A transcript may have up to {count} line.",
                    "A transcript may have up to {count} lines.",
                    MOST_LINES,
                )
            )
    return lines


def _records(texts: list[str]) -> Iterator[tuple[int, str]]:
    """Each line with its number. The lines of a spreadsheet's row are made one."""
    start = 0
    while start < len(texts):
        length = 1
        if _REMARK.sub("", texts[start]).count('"') % 2 == 1:
            length = lines_in_record(texts[start : start + LONGEST_LINE])
        yield start + 1, " ".join(texts[start : start + length])
        start += length


def _too_large(limit: str) -> InvalidInput:
    advice = tr("Keep one game in a file.")
    return InvalidInput(f"{limit} {advice}")
