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
from mastermind_shared.clubs.roster.workbook import SAVE_AGAIN, sheets_of_workbook
from mastermind_shared.errors import InvalidInput, Refusal
from mastermind_shared.text import decoded, printable, quoted
from mastermind_shared.wording import counted, listed

_MOST_QUOTED = 40
_NO_NAMES = "Give one name on each line, or a table with a column of names."
_PASTE = "Copy or type the names, and paste them."
_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0.*E\0n\0c\0r\0y\0p\0t\0e\0d\0P": (
        "The workbook is encrypted. Save it without a password, or paste the names."
    ),
    rb"\xd0\xcf\x11\xe0": f"This is an old Office file, such as .xls. {SAVE_AGAIN}",
    rb"%PDF": f"This is a PDF. {_PASTE}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|....ftyp": (
        f"This is a picture. {_PASTE}"
    ),
    rb"\{\\rtf": f"This is a Rich Text document. {_PASTE}",
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)": (
        f"This is a web page or XML, whatever its name says. {SAVE_AGAIN}"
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
        raise InvalidInput(f"No names were found in column {key_of(reading)}. Choose another.")
    if len(rows) > MOST_MEMBERS:
        raise InvalidInput(
            f"The roster has {len(rows):,} names, and a club has at most {MOST_MEMBERS}. "
            "Split it, and make a club for each part."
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
    for start, message in _OTHER_FORMATS.items():
        if re.match(start, data, re.DOTALL):
            raise InvalidInput(message)
    text = decoded(data).replace("\ufeff", "").rstrip("\0\x1a")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InvalidInput(f"Line {line} has a zero byte, so this is not plain text. {SAVE_AGAIN}")
    return [sheet_of_text(text)]


def _first_table_with_names(sheets: list[Sheet]) -> tuple[RosterTable, list[str]]:
    tables = [(sheet, table_of(sheet.rows)) for sheet in sheets]
    found = [(sheet, table) for sheet, table in tables if readings_of(table)[0]]
    if not found:
        raise InvalidInput(f"No names were found. {_NO_NAMES}")
    # A sheet with a single line and no header is more likely a cover than a class.
    found.sort(key=lambda each: len(each[1].body) == 1 and not each[1].headings)
    (sheet, table), *others = found
    notes = list(sheet.notes)
    if others:
        titles = listed(quoted(other.title) for other, _ in others)
        notes.append(f"Only the sheet {quoted(sheet.title)} was read. {titles} may have names too.")
    return table, notes


def _checked_name(row: RosterRow, reading: Reading) -> str:
    name = name_in(row, reading)
    if "\ufffd" in name:
        raise InvalidInput(
            f"Line {row.line}: The name {quoted(name)} has a damaged letter. "
            "Correct it, and save the file as UTF-8."
        )
    try:
        return member_name(name)
    except Refusal as refusal:
        raise InvalidInput(f"Line {row.line}: {refusal}") from refusal


def _label(table: RosterTable, reading: Reading) -> str:
    label = "Column " if len(reading) == 1 else "Columns "
    label += " and ".join(key_of((place,)) for place in reading)
    if headings := [quoted(table.headings[place]) for place in reading if place in table.headings]:
        label += ", " + " and ".join(headings)
    names = [name for row in table.body if (name := name_in(row, reading))]
    examples = [printable(name)[:60] for name in names[:2]]
    return f"{label}: {', '.join(examples)}{', ...' if len(names) > 2 else ''}"


def _notes_on_columns(table: RosterTable, reading: Reading) -> list[str]:
    """With no heading to say what they are, words beside the names may be names too."""
    notes = []
    for place in table.places():
        words = [cell for cell in table.column(place) if looks_like_name(cell)]
        if words and place not in reading and place not in table.headings:
            notes.append(
                f"Column {key_of((place,))}, with {listed(map(quoted, words))}, was left out."
            )
    return notes


def _notes_on_rows(table: RosterTable, reading: Reading) -> list[str]:
    reasons = [(row, f"as {what}") for row, what in table.left_out]
    nameless = f"since it has no name in column {key_of(reading)}"
    reasons += [(row, nameless) for row in table.body if not name_in(row, reading)]
    reasons.sort(key=lambda each: each[0].line)
    notes = [
        f"Line {row.line}, {row.shown()}, was left out {why}."
        for row, why in reasons[:_MOST_QUOTED]
    ]
    if len(reasons) > _MOST_QUOTED:
        notes.append(f"That goes for {counted(len(reasons) - _MOST_QUOTED, 'more line')} too.")
    return notes
