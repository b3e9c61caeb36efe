"""A file's bytes turned into names, with the other ways to read it and what was left out."""

import re

from msgspec import Struct

from mastermind_shared.clubs.names import MOST_MEMBERS, member_name
from mastermind_shared.clubs.roster.columns import (
    Reading,
    key_of,
    name_in,
    reading_named,
    readings_of,
)
from mastermind_shared.clubs.roster.lines import sheet_of_text
from mastermind_shared.clubs.roster.rows import RosterRow, Sheet
from mastermind_shared.clubs.roster.table import RosterTable, table_of
from mastermind_shared.clubs.roster.words import looks_like_name
from mastermind_shared.clubs.roster.workbook import SAVE_AGAIN, sheets_of_workbook, unreadable
from mastermind_shared.errors import InvalidInput, Refusal
from mastermind_shared.language import Phrase, number, tr, trn
from mastermind_shared.text import decoded, printable, quoted
from mastermind_shared.wording import all_of, listed

_MOST_QUOTED = 40
_NAMELESS = Phrase("Line {line}, {row}, was left out since it has no name in column {column}.")
_PASTE = Phrase("Copy or type the names, and paste them.")
_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0.*E\0n\0c\0r\0y\0p\0t\0e\0d\0P": (
        Phrase("The workbook is encrypted."),
        Phrase("Save it without a password, or paste the names."),
    ),
    rb"\xd0\xcf\x11\xe0": (Phrase("This is an old Office file, such as .xls."), SAVE_AGAIN),
    rb"%PDF": (Phrase("This is a PDF."), _PASTE),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|....ftyp": (
        Phrase("This is a picture."),
        _PASTE,
    ),
    rb"\{\\rtf": (Phrase("This is a Rich Text document."), _PASTE),
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)": (
        Phrase("This is a web page or XML, whatever its name says."),
        SAVE_AGAIN,
    ),
}


class RosterColumn(Struct, frozen=True):
    key: str
    """A spreadsheet's letters: "B", or "C+B" for first names in C and last names in B."""
    label: str


class RosterNames(Struct, frozen=True):
    names: tuple[str, ...]
    """In the file's order. Two pupils may share a name, so duplicates are kept."""
    column: str
    """The key that was used."""
    columns: tuple[RosterColumn, ...]
    """Every plausible reading."""
    is_in_doubt: bool
    """Whether a person must choose the column. `names` is then the best guess."""
    notes: tuple[str, ...]
    """Sentences on what was left out or assumed."""


def read_roster(data: bytes, column: str = "") -> RosterNames:
    """The roster, or `InvalidInput`. `column` is a key, a heading, or a number counted from 1."""
    table, notes = _first_table_with_names(_sheets(data))
    readings, is_in_doubt = readings_of(table)
    reading = readings[0]
    if column.strip():
        reading, is_in_doubt = reading_named(table, column), False
    if reading not in readings:
        readings.append(reading)

    rows = [row for row in table.body if name_in(row, reading)]
    if not rows:
        raise InvalidInput(
            tr("No names were found in column {column}. Choose another.", column=key_of(reading))
        )
    if len(rows) > MOST_MEMBERS:
        raise InvalidInput(
            tr(
                "The roster has {names} names, and a club has at most {most}. "
                "Split it, and make a club for each part.",
                names=number(len(rows)),
                most=MOST_MEMBERS,
            )
        )
    return RosterNames(
        names=tuple(_checked_name(row, reading) for row in rows),
        column=key_of(reading),
        columns=tuple(RosterColumn(key_of(each), _label(table, each)) for each in readings),
        is_in_doubt=is_in_doubt,
        notes=(*notes, *_notes_on_rows(table, reading), *_notes_on_columns(table, reading)),
    )


def _sheets(data: bytes) -> list[Sheet]:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return sheets_of_workbook(data)
    for start, (problem, advice) in _OTHER_FORMATS.items():
        if re.match(start, data, re.DOTALL):
            raise unreadable(problem, advice)
    text = decoded(data).replace("\ufeff", "").rstrip("\0\x1a")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise unreadable(
            tr("Line {line} has a zero byte, so this is not plain text.", line=line), SAVE_AGAIN
        )
    return [sheet_of_text(text)]


def _first_table_with_names(sheets: list[Sheet]) -> tuple[RosterTable, list[str]]:
    tables = [(sheet, table_of(sheet.rows)) for sheet in sheets]
    found = [(sheet, table) for sheet, table in tables if readings_of(table)[0]]
    if not found:
        raise InvalidInput(
            tr(
                "No names were found. "
                "Give one name on each line, or a table with a column of names."
            )
        )
    # A sheet with a single line and no header is more likely a cover than a class.
    found.sort(key=lambda each: len(each[1].body) == 1 and not each[1].headings)
    (sheet, table), *others = found
    notes = list(sheet.notes)
    if others:
        titles = listed(quoted(other.title) for other, _ in others)
        notes.append(
            trn(
                "Only the sheet {sheet} was read. {others} may have names too.",
                "Only the sheet {sheet} was read. {others} may have names too.",
                len(others),
                sheet=quoted(sheet.title),
                others=titles,
            )
        )
    return table, notes


def _checked_name(row: RosterRow, reading: Reading) -> str:
    name = name_in(row, reading)
    if "\ufffd" in name:
        raise InvalidInput(
            tr(
                "Line {line}: The name {name} has a damaged letter. "
                "Correct it, and save the file as UTF-8.",
                line=row.line,
                name=quoted(name),
            )
        )
    try:
        return member_name(name)
    except Refusal as refusal:
        raise InvalidInput(
            tr("Line {line}: {problem}", line=row.line, problem=refusal)
        ) from refusal


def _label(table: RosterTable, reading: Reading) -> str:
    """As in 'Columns C and B, "First" and "Last": Ada Byron, Bo Chen, ...'."""
    columns = [all_of(key_of((place,)) for place in reading)]
    if headings := [quoted(table.headings[place]) for place in reading if place in table.headings]:
        columns.append(all_of(headings))
    names = [name for row in table.body if (name := name_in(row, reading))]
    examples = [printable(name)[:60] for name in names[:2]]
    if len(names) > 2:
        examples.append("...")
    return trn(
        "Column {columns}: {examples}",
        "Columns {columns}: {examples}",
        len(reading),
        columns=", ".join(map(str, columns)),
        examples=", ".join(examples),
    )


def _notes_on_columns(table: RosterTable, reading: Reading) -> list[str]:
    """With no heading to say what they are, words beside the names may be names too."""
    notes = []
    for place in table.places():
        words = [cell for cell in table.column(place) if looks_like_name(cell)]
        if words and place not in reading and place not in table.headings:
            column, cells = key_of((place,)), listed(map(quoted, words))
            notes.append(
                tr("Column {column}, with {cells}, was left out.", column=column, cells=cells)
            )
    return notes


def _notes_on_rows(table: RosterTable, reading: Reading) -> list[str]:
    nameless = [(row, _NAMELESS) for row in table.body if not name_in(row, reading)]
    left_out = sorted(table.left_out + nameless, key=lambda each: each[0].line)
    notes = [
        str(why.with_values(line=row.line, row=row.shown(), column=key_of(reading)))
        for row, why in left_out[:_MOST_QUOTED]
    ]
    if more := len(left_out[_MOST_QUOTED:]):
        notes.append(
            trn(
                "That goes for {count} more line too.",
                "That goes for {count} more lines too.",
                more,
            )
        )
    return notes
