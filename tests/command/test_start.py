"""What a solo game loads, since nearly all of its start is spent on imports."""

import sys
from pathlib import Path

import pytest

WATCHED_COMMAND = """
import runpy, sys

_, log_path, *sys.argv = sys.argv
log = open(log_path, "w", buffering=1, encoding="utf-8")

def note(event, details):
    if event in ("import", "open"):
        log.write(f"{event} {details[0]}\\n")
    elif event in ("subprocess.Popen", "os.fork", "os.posix_spawn", "os.system"):
        log.write(f"process {event}\\n")

sys.addaudithook(note)
runpy.run_path(sys.argv[0], run_name="__main__")
"""

NEVER_IN_SOLO = (
    "concurrent.futures.process",
    "mastermind_server.people.keeper",
    "mastermind_server.site",
    "mastermind_server.work.processes",
    "multiprocessing",
    "prometheus_client",
    "websockets",
    "zeroconf",
)
NOT_FOR_THE_FIRST_SCREEN = (
    *NEVER_IN_SOLO,
    "filelock",
    "mastermind_client.terminal.flows.room.handlers",
    "mastermind_client.terminal.line",
    "mastermind_shared.activities",
    "mastermind_shared.clubs",
    "mastermind_shared.deduction.steps",
    "mastermind_shared.transcripts",
    "mastermind_shared.view.reasons",
    "mastermind_shared.view.review",
    "numpy",
)


@pytest.fixture
def log(tmp_path):
    return tmp_path / "noted.txt"


@pytest.fixture
def solo(programs, log):
    def start(*flags):
        prefix = [sys.executable, "-c", WATCHED_COMMAND, str(log)]
        return programs.terminal("solo", "--secret", "RYBG", *flags, prefix=prefix)

    return start


def noted(log, kind):
    lines = (line.partition(" ") for line in log.read_text("utf-8").splitlines())
    return {detail for event, _, detail in lines if event == kind}


def catalogs(log):
    return {Path(path).name for path in noted(log, "open") if path.endswith(".mo")}


def test_the_first_screen_loads_only_what_it_shows(solo, log):
    solo().shows("Guess #1")
    assert "mastermind_shared.view.room.build" in noted(log, "import")
    assert not noted(log, "import").intersection(NOT_FOR_THE_FIRST_SCREEN)
    assert not catalogs(log)


def test_another_language_loads_only_its_own_catalog(solo, log):
    solo("--language", "de").shows("Versuch")
    assert catalogs(log) == {"de.mo"}


def test_a_whole_game_starts_no_process_and_loads_no_network(solo, log):
    game = solo("--rival", "easy", "--seed", "1", "--facts")
    game.shows("Guess #1")
    game.type("rrww")
    game.shows("Guess #2")
    game.type("hint")
    game.shows("codes")
    game.type("rybg")
    game.shows("Play again")
    game.type("review")
    game.shows("Accuracy")
    assert not noted(log, "process")
    assert not noted(log, "import").intersection(NEVER_IN_SOLO)


def test_a_guess_that_is_typed_before_the_first_screen_is_played(solo):
    game = solo()
    game.type("rybg")
    game.shows("Play again")
