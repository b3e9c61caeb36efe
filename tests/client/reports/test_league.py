import csv
import json
import re
import shutil
from pathlib import Path

import pytest

from mastermind.arguments.parser import parse_arguments
from mastermind.commands.league import run
from mastermind_client.saved.matches import kept_accuracy
from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol.cards import written_card
from tests.support.matches import (
    SECRET,
    exported,
    game_of_people,
    new_game,
    play_round,
    write_export,
)
from tests.support.tables import fold

RELEASED = Path(__file__).parents[2] / "promises" / "released-match"


@pytest.fixture
def term(tmp_path):
    (tmp_path / "term").mkdir()
    return tmp_path / "term"


@pytest.fixture
def league(capsys):
    """Run the command, and return its JSON, with what it said on standard error as `errors`."""

    def data(*words, **files):
        flags = [f"--{flag}={path}" for flag, path in files.items()]
        run(parse_arguments(["league", "--json", *map(str, words), *flags]))
        printed = capsys.readouterr()
        return json.loads(printed.out) | {"errors": printed.err}

    return data


def column(data, *fields):
    return [tuple(player[field] for field in fields) for player in data["players"]]


def test_a_term_is_summed_up_whatever_the_case_and_spacing_of_names(league, term):
    write_export(play_round(new_game("Cy", "Mary Ann"), 4, 2), term / "b.json")
    write_export(play_round(new_game("MARYANN", "cy", "Di", day=1), 3, 5, 4), term / "x/a.json")
    data = league(term)
    assert column(data, "rank", "name", "matches", "wins", "mean_guesses", "attendance") == [
        (1, "Mary Ann", 2, 2, 2.5, 1.0),
        (2, "Di", 1, 0, 4.0, 0.5),
        (3, "Cy", 2, 0, 4.5, 1.0),
    ]
    assert (data["matches"], data["errors"]) == (2, "")


def test_tied_winners_are_rated_above_a_lone_runner_up(league, term):
    names = [f"Pupil {letter}" for letter in "ABCDEFGH"]
    write_export(play_round(new_game(*names), 1, 1, 1, 2, 3, 3, 3, 3), term / "a.json")
    assert column(league(term), "rank", "wins") == [(1, 1)] * 3 + [(4, 0)] + [(5, 0)] * 4


def test_a_match_counts_once_whether_saved_or_exported_partly_or_whole(league, term, home):
    game = play_round(new_game("Bo", "Cy", rounds=3), 2, 3)
    write_export(game, term / "z-part.json")
    game.seat("Di")
    write_export(play_round(game, 5, 2, 1), home / "matches" / "1.json")
    whole = write_export(game, term / "whole.json")
    data = league(term, whole, home / "matches")
    assert data == league()
    assert column(data, "name", "matches", "wins") == [("Cy", 1, 1), ("Bo", 1, 0), ("Di", 1, 0)]
    assert data["players"][2]["mean_guesses"] == 1  # The round that Di missed is not hers.


def test_a_rematch_with_the_same_moves_is_another_match(league, term):
    game = new_game("Bo", rounds=1)
    write_export(play_round(game, 2), term / "1.json")
    write_export(play_round(game, 2), term / "2.json")
    assert column(league(term), "matches", "rating") == [(2, 1000)]


def test_a_match_in_which_no_code_was_broken_has_no_winner(league, term):
    game = new_game("Bo", "Cy", mode="coop", rounds=1).start()
    write_export(game.do(1, "end_round", round=1), term / "a.json")
    assert column(league(term), "wins", "rating") == [(0, 1000), (0, 1000)]


def test_a_round_that_never_had_a_code_is_in_no_mean(league, term):
    game = play_round(new_game("Bo", "Cy", rounds=2), 3, 4)
    write_export(game.do(1, "start").do(1, "end_round", round=2), term / "a.json")
    assert column(league(term), "name", "mean_guesses") == [("Bo", 3.0), ("Cy", 4.0)]


def test_a_shared_board_rates_nobody(league, term):
    game = new_game("Bo", "Cy", mode="coop").start().guess(2, "RRYY").guess(3, SECRET)
    assert column(league(write_export(game, term / "a.json")), "wins", "rating") == [(1, 1000)] * 2


def test_released_exports_are_graded_once_and_left_as_they_are(league, term, monkeypatch):
    shutil.copytree(RELEASED, term, dirs_exist_ok=True)
    first = league(term)
    assert column(first, "name", "matches", "wins", "accuracy") == [
        ("Ada", 1, 1, 94.0),
        ("Zoë <b>", 1, 1, 87.5),
        ("=1+1", 1, 0, 59.5),
    ]
    monkeypatch.delattr(kept_accuracy, "board_accuracy")
    assert league(term) == first
    assert (term / "whole.json").read_bytes() == (RELEASED / "whole.json").read_bytes()


def test_an_interrupted_run_keeps_what_it_worked_out(league, home, monkeypatch):
    accuracies = [70, 80]

    def grade_two(result):
        if not accuracies:
            raise KeyboardInterrupt
        return accuracies.pop()

    monkeypatch.setattr(kept_accuracy, "board_accuracy", grade_two)
    with pytest.raises(KeyboardInterrupt):
        league(RELEASED)
    assert list(json.loads((home / "accuracy.json").read_bytes())["boards"].values()) == [80, 70]


def test_every_file_that_cannot_be_read_is_named(league, term):
    game = play_round(new_game("Bo"), 2)
    sound = write_export(game, term / "sound.json").read_bytes()
    contents = {
        "cut.json": (sound[:200], "is damaged"),
        "empty.json": (b"", "is empty"),
        "list.json": (b"[1]", "is not the results of a match"),
        "newer.json": (b'{"version": 99}', "is from a newer release"),
        "other.json": (b'{"name": "x"}', "is not the results of a match"),
        "photo.png": (b"\x89PNG\xff", "is not the results of a match"),
        "players.csv": (exported(game.table, "csv", players=True), "is a CSV export"),
        "saved.xlsx": (b"PK\x03\x04", "is a spreadsheet. A league needs the JSON export"),
        "scores.csv": (exported(game.table, "csv"), "is a CSV export"),
    }
    for name, (content, _) in contents.items():
        (term / name).write_bytes(content)
    (term / ".DS_Store").touch()

    data = league(term, term / "missing.json")
    assert [Path(path).name for path in data["unreadable"]] == [*contents, "missing.json"]
    for name, (_, problem) in contents.items():
        assert f"{name} {problem}" in data["errors"]
    assert data["matches"] == 1
    with pytest.raises(InvalidInput, match="No match could be read"):
        league(term / "cut.json")


def test_impossible_rows_cost_only_their_accuracy(league, term):
    path = write_export(play_round(new_game("Bo"), 2), term / "a.json")
    data = json.loads(path.read_bytes())
    del data["results"][0]["accuracy"]
    data["results"][0]["rows"][0] |= {"code": "?", "exact": 9}
    path.write_text(json.dumps(data), encoding="utf-16")
    assert column(league(term), "wins", "accuracy") == [(1, None)]


def test_a_name_that_was_corrected_in_the_standings_keeps_its_boards(league, term):
    path = write_export(play_round(new_game("Bo"), 2), term / "a.json")
    path.write_bytes(path.read_bytes().replace(b'"name": "Bo"', b'"name": "Bob"'))
    assert column(league(term), "name", "mean_guesses") == [("Bob", 2)]


def test_names_stay_text_in_the_sheet_and_the_page(league, term, tmp_path):
    write_export(play_round(new_game("=1+1", '<img src="x">'), 2, 3), term / "a.json")
    sheet, page = tmp_path / "term.csv", tmp_path / "term.html"
    league(term, csv=sheet, html=page)
    rows = csv.DictReader(sheet.read_text("utf-8-sig").splitlines())
    assert [row["name"] for row in rows] == ["'=1+1", '<img src="x">']
    text = page.read_text("utf-8")
    assert text.count("<polyline") == 2 and "&lt;img" in text
    assert not re.search("<img|<script|<link|http", text)


def test_only_an_earlier_report_is_replaced(league, term, tmp_path):
    export = write_export(play_round(new_game("Bo"), 2), term / "a.json")
    sheet = tmp_path / "term.csv"
    league(csv=sheet)
    league(term, csv=sheet)
    assert "Bo" in sheet.read_text("utf-8-sig")
    with pytest.raises(InvalidInput, match="not an earlier report"):
        league(term, html=export)
    assert league(term)["matches"] == 1


@pytest.mark.parametrize("flag", ["csv", "html"])
def test_a_report_that_was_edited_is_kept(league, term, tmp_path, flag):
    write_export(play_round(new_game("Bo"), 2), term / "a.json")
    report = tmp_path / "report"
    league(term, **{flag: report})
    edited = report.read_bytes().replace(b"Bo", b"Al")
    report.write_bytes(edited)
    with pytest.raises(InvalidInput, match="has been changed"):
        league(term, **{flag: report})
    assert report.read_bytes() == edited


def test_two_seats_are_two_players_and_two_spellings_are_one(league, term):
    write_export(play_round(new_game("Evan", "Eva N", "José"), 2, 3, 4), term / "a.json")
    write_export(play_round(new_game("Jose!", "eva n", day=7), 2, 3), term / "b.json")
    data = league(term)
    assert sorted(column(data, "name", "matches")) == [("Eva N", 2), ("Evan", 1), ("José", 2)]
    assert 'one player: "José", "Jose!".' in data["notices"][0]
    assert data["errors"].splitlines() == data["notices"]


def test_ratings_stay_as_they_are_from_release_to_release(league, term):
    for day, lengths in enumerate([(2, 3, 4), (5, 3, 3), (2, 4, 3)]):
        write_export(
            play_round(new_game("Bo", "Cy", "Di", day=day), *lengths), term / f"{day}.json"
        )
    assert column(league(term), "name", "rating") == [("Bo", 1056), ("Di", 986), ("Cy", 976)]


def test_a_helped_board_is_marked_in_every_form(league, term, tmp_path, capsys):
    game = new_game("Bo", "Cy", hints=True).start().guess(2, "RRYY").do(2, "hint", round=1)
    write_export(game.guess(2, SECRET).guess(3, "RRYY", "BBPP", SECRET), term / "a.json")
    sheet, page = tmp_path / "term.csv", tmp_path / "term.html"
    data = league(term, csv=sheet, html=page)
    assert column(data, "name", "helped") == [("Bo", 1), ("Cy", 0)]
    rows = csv.DictReader(sheet.read_text("utf-8-sig").splitlines())
    assert [row["helped"] for row in rows] == ["1", "0"]
    assert re.search(r"(?s)Helped</th></tr>.*Bo[^\n]*<td>1</td></tr>", page.read_text("utf-8"))
    run(parse_arguments(["league", str(term)]))
    assert re.search(r"Helped\n1  Bo .* 1\n2  Cy .* 0\n", capsys.readouterr().out)


def test_a_lost_card_gets_a_second_row_and_a_flag_that_merges_it(league, term):
    write_export(play_round(game_of_people({"a": "Bo", "c": "Cy"}), 2, 3), term / "a.json")
    write_export(
        play_round(game_of_people({"b": "Bo", "c": "Cyrus"}, day=7), 2, 3), term / "b.json"
    )
    apart, merged = league(term), league(term, "--merge-names")
    assert sorted(column(apart, "name", "matches")) == [("Bo", 1), ("Bo (2)", 1), ("Cyrus", 2)]
    assert '2 people are called "Bo"' in apart["errors"] and "--merge-names" in apart["errors"]
    assert column(merged, "name", "matches") == [("Bo", 2), ("Cyrus", 2)]
    assert merged["errors"] == ""


def test_one_class_on_two_servers_and_in_older_files_has_a_row_each(league, term):
    write_export(play_round(new_game("Bo", "Cy"), 2, 3), term / "older.json")
    for day, server in enumerate(["school", "laptop"], start=1):
        game = game_of_people({"a": "Bo", "b": "Cy"}, server, day=day)
        write_export(play_round(game, 2, 3), term / f"{server}.json")
    assert column(league(term), "name", "matches") == [("Bo", 3), ("Cy", 3)]


def test_of_two_copies_of_a_match_the_one_with_persons_counts(league, term):
    first = play_round(game_of_people({"a": "Bo"}), 2)
    write_export(first, term / "owners.json")
    for name in ("a.json", "z.json"):
        (term / name).write_bytes(exported(fold(first.entries, seat=2), "json"))
    write_export(play_round(game_of_people({"a": "Bob"}, day=7), 2), term / "later.json")
    assert column(league(term), "name", "matches") == [("Bob", 2)]


def test_a_card_with_no_server_is_refused(league):
    with pytest.raises(InvalidInput, match="Name it with --on"):
        league("--card", written_card("2" * 15))
