import re
import sys
from datetime import date
from pathlib import Path

import pytest

from mastermind.arguments.parser import parse_arguments
from mastermind.commands import league
from mastermind_client.reports.printing import print_lines
from mastermind_shared.language import language_for, speaking
from mastermind_shared.text import hanging_lines
from mastermind_shared.wording import date_in_report

RELEASED = Path(__file__).parents[2] / "promises" / "released-match"
LONG = "  Ein ungelöstes Spiel zählt als 11 Versuche."


def test_a_terminal_gets_lines_that_break_at_spaces(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    print_lines(LONG, "", "Ende")
    assert capsys.readouterr().out == "  Ein ungelöstes Spiel zählt\n  als 11 Versuche.\n\nEnde\n"


def test_a_pipe_gets_whole_lines(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    print_lines(LONG)
    assert capsys.readouterr().out == f"{LONG}\n"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("hint   Get a little help", ["hint   Get a little", "       help"]),
        ("hint           Get a little help", ["hint  Get a little", "  help"]),
    ],
)
def test_a_second_column_wraps_under_itself_if_it_has_room(text, lines):
    assert hanging_lines(text, 20) == lines


@pytest.mark.parametrize(("language", "written"), [("en", "2027-01-02"), ("de", "2. Jan 2027")])
def test_only_english_has_iso_dates(language, written):
    with speaking(language_for(language)):
        assert date_in_report(date(2027, 1, 2)) == written


def test_a_league_has_the_dates_of_its_language(capsys):
    with speaking(language_for("de")):
        league.run(parse_arguments(["league", *map(str, RELEASED.rglob("*.json"))]))
    assert re.search(r", \d+\. \w+ \d{4}$", capsys.readouterr().out.splitlines()[0])
