from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from mastermind_shared.clubs.roster import read_roster
from mastermind_shared.errors import InvalidInput

SHEET = "xl/worksheets/sheet1.xml"
END = b"</sheetData>"


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


def zipped(parts):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(old, new):
    with ZipFile(BytesIO(workbook(Class=[["Ada"], ["Bo"]]))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


def test_the_first_visible_sheet_with_names_is_read_and_the_others_are_mentioned():
    pupils = [["Klasse 7b"], [], [None, "Name", "Vorname", "Geburtsdatum"]]
    pupils += [[None, "Chen", "Bo", date(2014, 3, 1)], [" "]]
    data = workbook(Hidden=[["Al"], ["Cy"]], Sums=[[1, 2]], Owls=pupils, Larks=[["Di"], ["Ed"]])
    roster = read_roster(data)
    assert (roster.names, roster.column) == (("Bo Chen",), "C+B")
    assert roster.notes[0] == 'Only the sheet "Owls" was read. "Larks" may have names too.'


def test_a_formula_gives_its_cached_value():
    row = b'<row r="3"><c r="A3" t="str"><f>B3</f><v>Cy</v></c></row>'
    assert read_roster(edited(END, row + END)).names == ("Ada", "Bo", "Cy")


@pytest.mark.parametrize("claimed", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_sheet_claims_is_ignored(claimed):
    assert read_roster(edited(b"A1:A2", claimed)).names == ("Ada", "Bo")


def test_a_sheet_is_cut_at_the_limit_with_a_note():
    roster = read_roster(edited(END, b'<row r="999999999999"/>' + END))
    assert roster.notes == ("Only the first 2,000 rows were read.",)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: zipped({"word/document.xml": ""}), "Word"),
        (lambda: zipped({"content.xml": ""}), r"\.ods"),
        (lambda: zipped({"xl/workbook.xml": bytes(20_000_001)}), "over 20 megabytes"),
        (lambda: edited(END, b"<row/>" * 200_000 + END), "too much"),
        (lambda: edited(b"<worksheet", b"<!DOCTYPE a><worksheet"), "damaged"),
        (lambda: edited(END, b""), "damaged"),
        (lambda: workbook(Long=[["a" * 300] * 50] * 34), "too much"),
        (lambda: workbook(Wide=[["Ada", *range(100)]]), "100 columns"),
    ],
)
def test_an_unusable_workbook_is_refused_with_its_cause(make, message):
    with pytest.raises(InvalidInput, match=message):
        read_roster(make())
