"""The visible sheets of an .xlsx workbook, read within limits that a hostile file cannot pass.

openpyxl is imported on first use, since it is slow to load.
"""

import warnings
from io import BytesIO
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from mastermind_shared.clubs.roster.rows import MOST_COLUMNS, MOST_ROWS, RosterRow, Sheet, row_of
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import Phrase, number, tr

SAVE_AGAIN = Phrase("Save it as .xlsx or CSV, or paste the names.")
_SMALLER = Phrase("Copy the names into a new one, or paste them.")
_TOO_MUCH = Phrase("The workbook holds too much to read.")
_MOST_CHARACTERS = 500_000  # Any number of cells may share one long text.
_MOST_BYTES = 20_000_000
_MOST_TAGS = 200_000  # Parsing takes its time by the tag, and 20 MB can hold millions.
_MOST_SHEETS = 50


def unreadable(problem: str | Phrase, advice: Phrase) -> InvalidInput:
    return InvalidInput(f"{problem} {advice}")


class _MeteredArchive(ZipFile):
    """Counts each part whenever it is opened, since any number of sheets may point at one."""

    bytes_read = 0
    tags_read = 0

    def open(self, name: Any, *args: Any, **options: Any) -> IO[bytes]:
        with super().open(name) as part:
            xml = part.read(_MOST_BYTES)
        self.bytes_read += len(xml)
        self.tags_read += xml.count(b"<") - xml.count(b"</")
        if self.bytes_read > _MOST_BYTES or self.tags_read > _MOST_TAGS:
            raise unreadable(_TOO_MUCH, _SMALLER)
        if b"<!DOCTYPE" in xml.replace(b"\0", b""):
            raise ValueError("Entities could grow past the limits.")
        return BytesIO(xml)


def sheets_of_workbook(data: bytes) -> list[Sheet]:
    try:
        with _MeteredArchive(BytesIO(data)) as archive:
            _check_contents(archive)
            sheets = [_sheet_of(each) for each in _visible_worksheets(data, archive)]
    except InvalidInput:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise unreadable(tr("The workbook is damaged."), SAVE_AGAIN) from error
    cells = (cell for sheet in sheets for row in sheet.rows for cell in row.cells.values())
    if sum(map(len, cells)) > _MOST_CHARACTERS:
        raise unreadable(_TOO_MUCH, _SMALLER)
    return sheets


def _check_contents(archive: ZipFile) -> None:
    parts = archive.namelist()
    if "word/document.xml" in parts:
        raise InvalidInput(tr("This is a Word document (.docx). Copy the names, and paste them."))
    if "content.xml" in parts:
        raise unreadable(tr("This is an OpenDocument file, such as .ods."), SAVE_AGAIN)
    if not any(part.startswith("xl/") for part in parts) or "xl/workbook.bin" in parts:
        raise unreadable(tr("This is an archive, but not an .xlsx workbook."), SAVE_AGAIN)
    if sum(part.file_size for part in archive.infolist()) > _MOST_BYTES:
        problem = tr("The workbook unpacks to over {most} megabytes.", most=_MOST_BYTES // 10**6)
        raise unreadable(problem, _SMALLER)
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in archive.infolist()):
        raise ValueError("zipfile unpacks other methods with no limit.")


def _visible_worksheets(data: bytes, archive: ZipFile) -> list[Any]:
    from openpyxl.reader.excel import ExcelReader

    warnings.filterwarnings("ignore", module="openpyxl")  # They are about what it cannot save.
    # Unlike load_workbook, these steps leave out the styles, which are slow and often faulty.
    reader = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.archive = archive
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    if len(reader.parser.sheets) > _MOST_SHEETS:
        raise unreadable(
            tr("The workbook has more than {most} sheets.", most=_MOST_SHEETS), _SMALLER
        )
    reader.read_worksheets()
    return [each for each in reader.wb.worksheets if each.sheet_state == "visible"]


def _sheet_of(worksheet: Any) -> Sheet:
    worksheet.reset_dimensions()  # The size that a sheet claims may be too small, or huge.
    rows: list[RosterRow] = []
    all_values = worksheet.iter_rows(max_col=MOST_COLUMNS + 1, values_only=True)
    for line, values in enumerate(all_values, 1):
        if line > MOST_ROWS:
            note = tr("Only the first {most} rows were read.", most=number(MOST_ROWS))
            return Sheet(rows, worksheet.title, (note,))
        if values.count(None) < len(values):
            row = row_of(line, ["" if value is None else str(value) for value in values])
            if row.cells:
                rows.append(row)
    return Sheet(rows, worksheet.title)
