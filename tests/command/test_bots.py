import json
import re
from pathlib import Path

import pytest

from tests.support.programs import LOOPBACK, run

MANUAL = Path(__file__).parents[2] / "docs" / "programming"
BOT, PROGRAM = (
    re.search(r"(?s)```python\n(.*?)```", (MANUAL / page).read_text("utf-8"))[1]
    for page in ("bots.md", "session.md")
)
SMALL = ("--pegs", 2, "--colors", 3)


@pytest.fixture
def write(tmp_path):
    def written(name, source):
        (tmp_path / name).write_text(source, encoding="utf-8")
        return tmp_path / name

    return written


def test_the_manuals_bot_is_short_and_wins_in_a_room(programs, write):
    assert len(BOT.splitlines()) <= 15
    ada = programs.piped("host", *LOOPBACK, *SMALL)
    bot = programs.piped("join", ada.address, "--bot", write("mybot.py", BOT))
    bot.child.sendeof()
    ada.type("yb")
    ada.shows("mybot wins in")
    ada.type("quit\ny")
    assert (bot.status(), ada.status()) == (0, 0)


def test_the_manuals_program_plays_a_round(programs):
    _, address = programs.serve()
    exec(PROGRAM.replace("192.168.1.5", address), names := {})
    assert names["winners"] == [1]


def test_the_arena_ranks_files_and_strategies_beside_the_optimum(write):
    output = run("arena", write("mybot.py", BOT), "knuth", "best", "--games", 20)
    assert re.search(r"(?s)1 +(best|knuth).*3 +\S*mybot.py.*optimum +4.3403", output)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("1 / 0", "raised ZeroDivisionError at line 5"),
        ("while True: pass", "timed out after 1 s"),
        ("return 'XX'", 'illegal code "XX"'),
        ("return None", "returned None"),
        ("__import__('os')._exit(3)", "crashed"),
        ("input()", "EOFError"),
    ],
)
def test_a_fault_loses_one_game_and_the_contest_goes_on(write, fault, cause):
    source = (
        "from neighbor import suggest\n"
        "def play(rules, history):\n"
        "    print('thinking')\n"
        "    if history and history[0][1] == (0, 2):\n"
        f"        {fault}\n"
        "    return suggest(rules, history, 'knuth') if history else 'RY'\n"
    )
    # A first suggestion imports NumPy, which on a slow machine would use up a guess's second.
    write("neighbor.py", "from mastermind import Rules, suggest\nsuggest(Rules(), [], 'knuth')")
    output = run("arena", write("random.py", source), "first", *SMALL, "--timeout", 1, "--json")
    _, faulty = json.loads(output[output.index("{") :])["bots"]
    ((said, games),) = faulty["losses"].items()
    assert cause in said and (games, faulty["games"]) == (1, 9)


def test_a_bot_that_cannot_load_or_is_missing_is_named(write):
    assert "could not be loaded" in run("arena", write("empty.py", ""), "first", *SMALL)
    assert "no function" in run("join", "127.0.0.1:1", "--bot", write("empty.py", ""), status=1)
    assert "neither a file nor a strategy" in run("arena", "missing.py", status=1)


def test_a_bot_seated_from_the_menu_is_seen_playing(programs):
    ada = programs.piped("host", *LOOPBACK, *SMALL)
    menu = programs.terminal()
    for shown, typed in [
        ("Solo", "more"),
        ("Join options", "join options"),
        ("Address", "address"),
        ("Address:", ada.address),
        ("Start", "bot"),
        ("Bot:", "knuth"),
        ("Bot +knuth", "start"),
    ]:
        menu.shows(shown)
        menu.type(typed)
    ada.type("yb")
    menu.shows("You got it!")
