import csv
import json

import pytest

from tests.support.programs import LOOPBACK, run


def test_a_rotating_match_with_chat_standings_and_export(programs, tmp_path):
    ada = programs.piped(
        "host", *LOOPBACK, "--rotate", "--rules", "bagels", "--name", "=1+1", cwd=tmp_path
    )
    zoe = programs.piped("join", ada.address, "--name", "Zoë")
    ada.type("043")
    zoe.shows("Guess #1")
    zoe.type("say good luck\n123\n043\ny\n987")
    ada.type("y\n987")
    zoe.shows(r"1\. =1\+1: 1 guess\n2\. Zoë: 2 guesses\n=1\+1 wins the match")
    ada.shows("(?s)Zoë: good luck.*wins the match")
    ada.type("export night.csv\nexport night.csv\nexport json")
    ada.shows("(?s)Saved.*File exists.*Saved")
    sheet = (tmp_path / "night.csv").read_bytes()
    rows = list(csv.DictReader(sheet.decode("utf-8-sig").splitlines()))
    assert "of 2:\n1. Zoë: 2 guesses\n" in zoe.output
    assert sheet.startswith(b"\xef\xbb\xbfplayer,round,guesses,solved,seconds,hints")
    assert [(row["player"], row["guesses"], row["code"]) for row in rows] == [
        ("Zoë", "2", '="043"'),
        ("'=1+1", "1", '="987"'),
    ]
    (exported,) = tmp_path.glob("mastermind-*.json")
    results = json.loads(exported.read_bytes())["results"]
    assert [(row["player"], row["code"]) for row in results] == [("Zoë", "043"), ("=1+1", "987")]
    ada.type("y")
    zoe.shows("(?s)wins the match.*Round 1 of 2")


def test_the_owner_runs_the_room_in_line_mode(programs):
    ada = programs.piped("host", *LOOPBACK, "--role", "breaker", "--computer", "easy")
    bo = programs.piped("join", ada.address, "--name", "Bo")
    bo.shows("Waiting for")
    ada.type(
        "remove comp\nrules bulls\nset pegs 5 mode coop clock 7\nset pegs many\nlock\nmute\nstart"
    )
    bo.shows(
        r"(?s)\(easy\) was removed.*bulls 5x10, one shared board, 7 s a guess, locked, chat muted"
    )
    ada.shows("(?s)Pegs takes a number.*5 seconds left")
    ada.type("skip")
    bo.shows("Your turn")
    ada.type("end\nremove bo")
    assert bo.status() == 1
    assert "The code was" in bo.output and "removed you" in bo.output


def test_chat_sets_the_guess_aside_and_a_key_shows_one_board(programs):
    ada = programs.terminal("host", *LOOPBACK, "--name", "Ada", "--computer", "easy")
    bo = programs.terminal("join", ada.address, "--name", "Bo")
    ada.shows("Bo +breaker")
    ada.type("rwgg")
    bo.shows("Guess #1")
    bo.type("rw\tquit? never")
    bo.shows("(?s)Bo: quit. never.*Guess #1: rw")
    ada.shows("Bo: quit. never")
    ada.press("\x1b[C\x1b[C")
    ada.shows("─ Bo ─.*─ Players ─")
    ada.press("\x1b")
    ada.shows(r"─ Computer \(easy\) ─.*─ Bo ─")


@pytest.mark.thorough
def test_watch_with_no_room_follows_the_one_being_played(programs):
    _, address = programs.serve()
    idle = programs.piped("host", "--on", address)
    watcher = programs.piped("watch", idle.address.partition("/")[0])
    watcher.shows(f"Room {idle.address[-4:]}")
    busy = programs.piped("host", "--on", address, "--role", "breaker")
    busy.type("rrrr")
    watcher.shows(f"(?s)Room {busy.address[-4:]}.*RRRR")


def test_set_keeps_the_rest_of_the_rules_and_help_follows():
    changes = (
        "set guesses 12\nset repeats on pegs 5 colors 4\nset guesses 20\nset repeats off\nhelp"
    )
    flags = ("--role", "breaker", "--rules", "bagels", "--no-repeats")
    output = run("host", *LOOPBACK, *flags, input=f"\nresign\n{changes}\n")
    assert "bagels, no repeats, 12 guesses" in output and "at least 5 digits" in output
    assert "How to play bagels 5x4, repeats, 20 guesses" in output


def test_a_mistyped_secret_is_not_shown(programs):
    ada = programs.piped("host", *LOOPBACK, "--computer", "easy")
    ada.type("\nrgbyy\nrgbx")
    ada.shows("(?s)too long.*not a color")
    assert "rgb" not in ada.output
