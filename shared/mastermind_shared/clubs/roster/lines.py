"""The rows of a text file or a pasted list, split at whichever separator it uses."""

import csv
import io
import re

from mastermind_shared.clubs.roster.rows import MOST_ROWS, Sheet, row_of, tidied
from mastermind_shared.clubs.roster.table import find_header
from mastermind_shared.clubs.roster.words import is_above_names, is_heading, looks_like_name
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import number, tr
from mastermind_shared.text import quoted

_SEPARATORS = "\t;|,，、"  # The comma comes late, since a name in any other file may hold one.
_BARE_NUMBER = re.compile(r"^ *(\d{1,3}) +(?=[^\W\d])")
_SUFFIX = re.compile(r"(Jr|Sr|II|III|IV)\.?")

Records = dict[int, list[str]]
"""The cells of each record that is not empty, by the line on which it starts."""


def sheet_of_text(text: str) -> Sheet:
    lines = _with_numbers_marked(io.StringIO(text, newline=None).readlines())
    if sum(bool(line.strip(_SEPARATORS + ' "\n')) for line in lines) > MOST_ROWS:
        raise InvalidInput(
            tr(
                "The roster has over {most} lines. Keep only one class in it.",
                most=number(MOST_ROWS),
            )
        )
    stated = re.fullmatch(r'"?sep=([^"\n])"?[,;\s]*', lines[0], re.IGNORECASE) if lines else None
    if stated:
        lines[0] = "\n"
    separator = stated[1] if stated else _separator(lines)
    records = _records(lines, separator)

    notes = []
    if _is_one_line_of_names(records, separator):
        *titles, (line, names) = records.items()
        if len(names) > MOST_ROWS:
            raise InvalidInput(
                tr(
                    "Line {line} has over {most} entries. Give only one class.",
                    line=line,
                    most=number(MOST_ROWS),
                )
            )
        rows = [row_of(*title) for title in titles]
        rows += [row_of(line, [name]) for name in names if name]
        note = tr("Line {line} was read as a list of several people.", line=line)
        return Sheet(rows, notes=(note,))
    if separator == "," and (joined := _with_names_joined(records, lines)):
        records |= joined
        example = quoted(lines[min(joined) - 1])
        notes.append(tr("A line such as {example} was read as one person.", example=example))
    return Sheet([row_of(*record) for record in records.items()], notes=tuple(notes))


def _with_numbers_marked(lines: list[str]) -> list[str]:
    """The 1 of "1 Ada" numbers a list if most lines have one. Otherwise "50 Cent" is a name."""
    numbered = sum(bool(_BARE_NUMBER.match(line)) for line in lines)
    if numbered < 2 or 2 * numbered <= sum(not line.isspace() for line in lines):
        return lines
    return [_BARE_NUMBER.sub(r"\1. ", line) for line in lines]


def _separator(lines: list[str]) -> str:
    unquoted = [re.sub(r'"[^"]*"', "x", line).strip() for line in lines if not line.isspace()]
    counts = {mark: sum(mark in line for line in unquoted) for mark in _SEPARATORS}
    most = max(counts.values())
    if most == 0:
        return "\t"
    return next(mark for mark, count in counts.items() if 2 * count > most)


def _records(lines: list[str], separator: str) -> Records:
    records = {}
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            records[start] = cells
            start = reader.line_num + 1
    except csv.Error:
        # A stray quote would swallow the pupils after it, so the rest is read line by line.
        for line, text in enumerate(lines[start - 1 :], start):
            if len(text) > csv.field_size_limit():
                problem = tr("Line {line} is too long. Put one name on a line.", line=line)
                raise InvalidInput(problem) from None
            records[line] = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    return {
        line: [cell.strip() for cell in cells]
        for line, cells in records.items()
        if "".join(cells).strip()
    }


def _is_one_line_of_names(records: Records, separator: str) -> bool:
    if not records:
        return False
    *above, last = records.values()
    if not all(len(cells) == 1 and is_above_names(tidied(cells[0])) for cells in above):
        return False
    names = [tidied(cell) for cell in last if cell and not _SUFFIX.fullmatch(cell)]
    if len(names) < 2 or all(map(is_heading, names)):
        return False
    if len(names) == 2 and separator in ",\t" and not all(" " in name for name in names):
        return False
    return 3 * sum(map(looks_like_name, names)) > 2 * len(names)


def _with_names_joined(records: Records, lines: list[str]) -> Records:
    """The records in which a comma stood inside a name, as in "Lovelace, Ada", made whole again."""
    header = find_header([row_of(*record) for record in records.items()])
    width = len(records[header.line]) if header else 0
    if not header and _is_name_and_group(records):
        return {}
    is_spaced = 2 * sum(", " in lines[line - 1] for line in records) > len(records)
    joined = {}
    for line, cells in records.items():
        halves = [place for place, cell in enumerate(cells) if _is_half(tidied(cell))]
        if len(cells) <= width or len(halves) < 2 or halves[1] != halves[0] + 1:
            continue
        if width <= 1 and sum(not _SUFFIX.fullmatch(cells[place]) for place in halves) > 2:
            continue
        start, end = halves[0], halves[1] + 1
        if end < len(cells) and _SUFFIX.fullmatch(cells[end]):
            end += 1
        name = ", ".join(cells[start:end])
        if is_spaced or width == 1 or name in " ".join(lines[line - 1].split()):
            joined[line] = [*cells[:start], name, *cells[end:]]
    return joined


def _is_name_and_group(records: Records) -> bool:
    """Whether whole names are followed by something that recurs, as in "Bo Chen, Ms Day"."""
    pairs = [cells for cells in records.values() if len(cells) > 1]
    recurs = 2 * len({cells[1] for cells in pairs}) <= len(pairs)
    return recurs and all(" " in tidied(cells[0]) and cells[1] for cells in pairs)


def _is_half(cell: str) -> bool:
    return looks_like_name(cell) or cell in ("No", "O") or bool(re.fullmatch(r"[A-Z]\.", cell))
