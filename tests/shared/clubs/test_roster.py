import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_shared.clubs.roster import RosterColumn, read_roster
from mastermind_shared.errors import InvalidInput

BOTH = ("Ada Lovelace", "Bo Chen")


def read(text, column=""):
    return read_roster(text.encode(), column)


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\nBo Chen",
        "\r\n  Ada\u00a0 Lovelace \r\rBo Chen\r\n",
        "1. Ada Lovelace\n2) Bo Chen",
        "1 Ada Lovelace\n2 Bo Chen",
        "• Ada Lovelace\n- Bo Chen",
        "1.\tAda Lovelace\n2.\tBo Chen",
        "The Owls\n1. Ada Lovelace\n2. Bo Chen",
        "Ada Lovelace, Bo Chen",
        "Ada Lovelace,\nBo Chen,",
        "Class 7b\nAda Lovelace; Bo Chen;",
        "Ada Lovelace <ada@example.org>; Bo Chen <bo@example.org>",
        "Class 7b, autumn 2026\nAda Lovelace\nBo Chen\nTotal: 2",
        "Hill School\nMs Day\n\nName\nAda Lovelace\nPage 1 of 2\nName\nBo Chen\n2 pupils",
        "Ada Lovelace, 7b\nBo Chen, 7b",
        "1,Ada Lovelace,F,2014-03-01,a@example.org\n2,Bo Chen,M,2014-05-06,b@example.org",
        "Year 7,Ada Lovelace\nYear 7,Bo Chen",
        "Ada Lovelace,Ms Day\nBo Chen,Ms Day",
        "sep=;\nName;Class\nAda Lovelace;7b\nBo Chen;7b",
        "| No | Pupil |\n|---|---|\n| 1 | Ada Lovelace |\n| 2 | Bo Chen |",
        "Teacher:;Ms Day\n;;\n;Nr.;;Name\n;1;;Ada Lovelace\n;Nr.;;Name\n;2;;Bo Chen\n;Total;;2",
        'Name,Notes\n"Ada Lovelace","late,\nagain"\nBo Chen,',
        '"Ada Lovelace\nBo Chen',
        "Parent name,Student name\nAnne Byron,Ada Lovelace\nLi Chen,Bo Chen",
        "Student,Name\nS01,Ada Lovelace\nS02,Bo Chen",
        "Name,First name\nAda Lovelace,Ada\nBo Chen,Bo",
        "Last name, First name\nLovelace, Ada\nChen, Bo",
        "StudentID,FirstName,last_name\n1,Ada,Lovelace\n2,Bo,Chen",
        "Name,Surname\nAda,Lovelace\nBo,Chen",
        "Name;Vorname;Klasse\nLovelace;Ada;7b\nChen;Bo;7b",
        "N°\tNOM\tPrénom\n1\tLovelace\tAda\n2\tChen\tBo",
        "Nom de famille;Prénom de l'élève\nLovelace;Ada\nChen;Bo",
        "Apellidos,Nombre\nLovelace,Ada\nChen,Bo",
        "Nachname;Vorname(n)\nLovelace;Ada\nChen;Bo",
        "Vorname des Kindes;Nachname des Kindes\nAda;Lovelace\nBo;Chen",
        "Vor- und Nachname\nAda Lovelace\nBo Chen",
        "Nom d'usage;Prénom usuel\nLovelace;Ada\nChen;Bo",
        "Enfants\nAda Lovelace\nBo Chen",
        "Alumnado\nAda Lovelace\nBo Chen",
        "Nombre del alumno;Apellidos del alumno\nAda;Lovelace\nBo;Chen",
        "Name (as on register),Guardian 1\nAda Lovelace,Al Day\nBo Chen,Li Chen",
        "Ada Lovelace, Ms Day\nBo Chen, Ms Day",
        "Ada Lovelace\nBo Chen\nPrinted by Ms Day",
        "Nome,Sobrenome\nAda,Lovelace\nBo,Chen",
        "Cognome;Nome\nLovelace;Ada\nChen;Bo",
        "Achternaam;Voornaam\nLovelace;Ada\nChen;Bo",
        "Cognome e nome;Classe\nAda Lovelace;2A\nBo Chen;2A",
        "Ученик;Класс\nAda Lovelace;7б\nBo Chen;7б",
    ],
)
def test_a_clear_roster_is_read_without_a_question(text):
    roster = read(text)
    assert (roster.names, roster.is_in_doubt) == (BOTH, False)


@pytest.mark.parametrize(
    "names",
    [
        ("Lovelace, Ada",),
        ("Lovelace, Ada", "García López, María José", "No, Min", "King, Martin, Jr.", "Li, B."),
        ("Bo Chen", "Lovelace, Ada", "Cher", "Chen, Bo", "Day, Cy"),
        ("Ada", "Ada", "Bo"),
        ("王芳", "محمد علي", "Ольга", "अनु"),
        ("Julia Child", "Jimmy Page", "Nome", "No", "50 Cent", "Ada 2", "O"),
        ("Ada", "Bo", "Student", "Cy"),
        ("Student A", "Student B"),
        ("Ada (Year 7)", "Bo (Year 7)"),
        ("Student 1", "Student 2"),
        ('Robert "Bob" Day', "Seán O'Neill"),
    ],
)
def test_each_line_of_a_list_is_one_pupil(names):
    roster = read("\n".join(names))
    assert (roster.names, roster.is_in_doubt, len(roster.columns)) == (names, False, 1)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name,Class\nLovelace, Ada,7b\nBo Chen,7b", ("Lovelace, Ada", "Bo Chen")),
        ("Name\nLovelace,Ada\nChen, Bo", ("Lovelace, Ada", "Chen, Bo")),
        ("Lovelace, Ada; Chen, Bo", ("Lovelace, Ada", "Chen, Bo")),
        ("Mae,Child\nAda,Day", ("Mae Child", "Ada Day")),
        ("Day, Ada\nChen,Bo\nFox, Cy", ("Day, Ada", "Chen, Bo", "Fox, Cy")),
        ("Ada, Bo, Cy", ("Ada", "Bo", "Cy")),
        (
            "Achternaam;Tussenvoegsel;Roepnaam\nBerg;van den;An\nVos;;Bo",
            ("An van den Berg", "Bo Vos"),
        ),
        ("Apellido 1;Apellido 2;Nombre\nGarcía;López;Ana", ("Ana García López",)),
    ],
)
def test_no_part_of_a_name_is_lost(text, names):
    assert read(text).names == names


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_does_not_matter(encoding):
    data = "Prénom;Nom\nZoë;Müller\nJosé;Peña".encode(encoding)
    assert read_roster(data).names == ("Zoë Müller", "José Peña")


def test_words_beside_the_names_are_quoted():
    assert read("Ada\nBo\nCy;Di").notes == ('Column B, with "Di", was left out.',)


def test_whatever_is_left_out_is_quoted():
    assert read("Class 7b\nNo,Name\n1,Ada\n2,007\nTotal: 2").notes == (
        'Line 1, "Class 7b", was left out as a title.',
        'Line 2, "No, Name", was left out as a header.',
        'Line 4, "2, 007", was left out since it has no name in column B.',
        'Line 5, "Total: 2", was left out as a title or a footer.',
    )


@pytest.mark.parametrize(
    "text",
    [
        "Ada,Lovelace\nBo,Chen",
        "Ada Lovelace;Anne Byron\nBo Chen;Li Chen",
        "Name,Name\nAda Lovelace,Cy Day\nBo Chen,Di Fox",
    ],
)
def test_columns_that_nothing_tells_apart_are_a_doubt_until_one_is_chosen(text):
    roster = read(text)
    assert (roster.names, roster.is_in_doubt) == (BOTH, True)
    assert not any(read(text, column.key).is_in_doubt for column in roster.columns)


@pytest.mark.parametrize("column", ["b", "B", "2", " pupil "])
def test_a_column_is_chosen_by_letter_number_or_heading(column):
    roster = read("Name,Pupil\nAl,Ada Lovelace\nBea,Bo Chen", column)
    assert (roster.names, roster.column) == (BOTH, "B")
    assert RosterColumn("B", 'Column B, "Pupil": Ada Lovelace, Bo Chen') in roster.columns


@pytest.mark.parametrize(
    ("data", "column", "message"),
    [
        (b"", "", "No names"),
        (b"Name,Class\n", "", "No names"),
        (b"1,Ada\n2,Bo", "A", "No names were found in column A"),
        (b"1,Ada\n2,Bo", "Z", 'no column "Z"'),
        (b"Ada\n" * 201, "", "201 names.*at most 200"),
        (b"Ada\n" * 2001, "", "2,000 lines"),
        (b"Ada" + b",1" * 100, "", "Line 1 has more than 100 columns"),
        (b"Ada\n" + b"x" * 61, "", "Line 2: .* too long"),
        (b"Ada\n" + b"x" * 140_000, "", "Line 2 is too long"),
        (b"Ada Lovelace\nBo\0Chen", "", "Line 2 has a zero byte"),
        (b"%PDF-1.7", "", "PDF"),
        (b"\x89PNG\r\n", "", "picture"),
        (b"\xd0\xcf\x11\xe0", "", r"\.xls\."),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "", "encrypted"),
        (b"<html><table>", "", "web page"),
        (b"PK\x03\x04 and no more", "", "damaged"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_an_unusable_roster_is_refused_with_its_cause(data, column, message):
    with pytest.raises(InvalidInput, match=message):
        read_roster(data, column)


PIECES = ["Ada", "Bo Chen", "Name", "Vorname", "Total", "7b", "1.", "王", *',;\t|" :\n\n\n']


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_refused_or_read_and_every_offered_column_can_be_chosen(text):
    try:
        roster = read(text)
    except InvalidInput:
        return
    assert read(text, roster.column).names == roster.names
    for column in roster.columns:
        assert read(text, column.key).names
