import csv
import json

import pytest

from mastermind.arguments.parser import parse_arguments
from mastermind.commands.arena import run as run_arena
from mastermind_client.bots import arena
from mastermind_client.bots.bot import BotFault, ProcessLost, running_bot
from mastermind_client.bots.entrants import entrants_from
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from tests.support.programs import PATIENCE, run

COUNTING_BOT = """
import itertools
from mastermind import score

def guess(rules, history):
    for pegs in itertools.product(rules.symbols, repeat=rules.pegs):
        if all(score("".join(pegs), played) == (x, o) for played, (x, o) in history):
            return "".join(pegs)
"""
SMALL = ("--pegs", 2, "--colors", 3)


@pytest.fixture
def write(tmp_path):
    def written(name, source=""):
        path = tmp_path / "class" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source, encoding="utf-8")
        return path

    return written


def test_a_class_is_graded_with_its_failures_and_shortcuts(write, tmp_path):
    folder = write("=bo.py", "import mastermind as m\nguess = lambda r, h: m.suggest(r, h)").parent
    write("cy.py", "from mastermind import suggest\nguess = lambda r, h: 1 / 0 if h else 'RR'")
    write("di/bot.py", "def guess(:")
    run("arena", "--new", folder / "ada.py")

    output = run("arena", folder, *SMALL, "--csv", tmp_path / "grades.csv")
    assert "secret RY, history [('RR', (1, 0))]" in output
    assert output.count("calls the built-in solver") == 1
    rows = csv.DictReader((tmp_path / "grades.csv").read_text("utf-8-sig").splitlines())
    assert {row["name"]: (row["lost"], row["uses_solver"], row["secret"]) for row in rows} == {
        "'=bo.py": ("0", "true", ""),
        "ada.py": ("0", "false", ""),
        "cy.py": ("8", "false", "RY"),
        "di/bot.py": ("9", "false", "RR"),
    }


def test_a_starter_never_overwrites(write):
    mine = write("mine.py", "# a week's work")
    assert "File exists" in run("arena", "--new", mine, status=1)
    assert mine.read_text() == "# a week's work"


def test_whatever_a_folder_has_besides_bots_is_named(write):
    folder = write("ada.py", COUNTING_BOT).parent
    for name in ("bo.py.txt", "_shared.py", ".hidden.py", "cy/deep/bot.py", "__pycache__/a.pyc"):
        write(name)
    warnings = []
    entrants = entrants_from([str(folder), "knuth"], warnings.append)
    assert [entrant.name for entrant in entrants] == ["ada.py", "knuth"]
    assert warnings == [
        f"{folder / 'bo.py.txt'} is left out: it is not a Python file.",
        f"{folder / 'cy/deep'} is left out: a bot may be only one folder deep. Move its file up.",
    ]
    with pytest.raises(InvalidInput, match="has no Python files"):
        entrants_from([str(folder / "__pycache__")], warnings.append)


def test_a_bot_that_keeps_hanging_forfeits_the_rest(monkeypatch, capsys):
    def hang(rules, history, strategy, **options):
        raise ProcessLost("timed out")

    monkeypatch.setattr("mastermind_client.bots.bot.suggest", hang)
    run_arena(parse_arguments(["arena", "first", "--games", "50", "--json"]))
    (bot,) = json.loads(capsys.readouterr().out)["bots"]
    assert bot["losses"] == {"timed out": 20, arena.FORFEITED: 30}


def test_a_bot_that_knows_only_counts_plays_its_own_symbols_by_place(write):
    flags = ("--symbols", "AZ_", "--pegs", 2, "--clues", "places", "--json")
    data = json.loads(run("arena", write("old.py", COUNTING_BOT), "best", *flags))
    assert [(bot["games"], bot["losses"]) for bot in data["bots"]] == [(9, {}), (9, {})]


async def test_a_bot_is_told_of_marks_and_hard_mode_and_held_to_it(write):
    source = (
        "def play(rules, history, hard):\n"
        "    assert history[0][1].marks in ('oo', '-x')\n"
        "    return 'YR' if hard else 'BB'\n"
    )
    rules = Rules(pegs=2, colors=3, clues="places")
    async with running_bot(write("bot.py", source), PATIENCE) as bot:
        history = [("RY", rules.score("YR", "RY"))]
        assert await bot(Game(rules), history) == "BB"
        assert await bot(Game(rules, hard=True), history) == "YR"
        with pytest.raises(BotFault, match="ignored the clue of guess 1"):
            await bot(Game(rules, hard=True), [("YB", rules.score("RB", "YB"))])


@pytest.mark.parametrize(
    ("source", "enters"),
    [
        ("def score(code, guess): pass", False),
        ("def score(code, guess:", False),
        ("class Bot:\n    def guess(self, history): pass", False),
        ("guess = 'RRYY'", False),
        ("if __name__ == '__main__':\n    guess = input()", False),
        ("from ada import guess", False),
        ("from _shared import guess", True),
        ("from mastermind import suggest as guess", True),
        ("guess = Solver().next", True),
        ("try:\n    import fast\nexcept ImportError:\n    def guess(rules, history): pass", True),
        ("def guess(rules, history)\n", True),
    ],
)
def test_in_a_folder_only_files_that_define_guess_enter(write, source, enters):
    folder = write("ada.py", COUNTING_BOT).parent
    write("_shared.py", COUNTING_BOT)
    other = write("other.py", source)
    warnings = []
    names = [entrant.name for entrant in entrants_from([str(folder)], warnings.append)]
    assert names == (["ada.py", "other.py"] if enters else ["ada.py"])
    left_out = f'{other} is left out: it defines no function called "guess".'
    assert warnings == ([] if enters else [left_out])


def arena_output(capfd, *words):
    run_arena(parse_arguments(["arena", *map(str, words)]))
    return capfd.readouterr()


def test_a_bot_that_trims_a_global_list_is_told_that_state_carries_over(write, capfd):
    source = (
        "import random\n"
        "codes = [a + b for a in 'RYB' for b in 'RYB']\n"
        "def guess(rules, history):\n"
        "    codes[:] = [c for c in codes if all(rules.score(c, g) == k for g, k in history)]\n"
        "    print('left', end=' ')\n"
        "    print(len(codes))\n"
        "    return random.choice(codes)\n"
    )
    output = arena_output(capfd, write("ada.py", source).parent, *SMALL)
    assert "ada.py lost to BB, but wins that game in a fresh process. Its state" in output.out
    assert output.err.splitlines().count("[ada.py] left 9") == 1  # The fresh processes are silent.


@pytest.mark.thorough
def test_a_bot_that_loses_by_chance_is_not_told_so_and_its_game_can_be_watched(write, capfd):
    source = (
        "import random\n"
        "def guess(rules, history):\n"
        "    assert random.random() < 0.8\n"
        "    return [a + b for a in 'RYB' for b in 'RYB'][len(history)]\n"
    )
    flags = (write("ada.py", source), *SMALL, "--json")
    (bot,) = json.loads(arena_output(capfd, *flags).out)["bots"]
    (failure,) = bot["failures"]
    assert bot["won_afresh"] is None
    (again,) = json.loads(arena_output(capfd, *flags, "--secret", failure["secret"]).out)["bots"]
    assert "AssertionError" in again["game"].pop("traceback")
    assert again["game"] == failure


def test_one_secret_is_played_with_each_row_and_the_traceback(write, capfd):
    path = write("cy.py", "def guess(rules, history):\n    return ['RY'][len(history)]\n")
    lines = arena_output(capfd, path.parent, "first", *SMALL, "--secret", "rr").out.splitlines()
    assert lines[1:5] == [
        " 1  RY  exact 1, partial 0",
        "Traceback (most recent call last):",
        f'  File "{path}", line 2, in guess',
        "    return ['RY'][len(history)]",
    ]
    assert lines[-4] == "cy.py lost: it raised IndexError at line 2: list index out of range"
    assert lines[-2:] == [" 1  RR  exact 2, partial 0", "first won in 1 guess."]


@pytest.mark.thorough
def test_a_watched_bot_that_hangs_shows_where(write, capfd):
    path = write("di.py", "def guess(rules, history):\n    while True: pass\n")
    output = arena_output(capfd, path, "--secret", "RRYY", "--timeout", 1)
    assert "timed out" in output.out and 'di.py", line 2 in guess' in output.err


def test_an_edited_sheet_is_refused_before_any_game(tmp_path, capfd):
    sheet = tmp_path / "grades.csv"
    for _ in range(2):
        arena_output(capfd, "first", *SMALL, "--csv", sheet)
    sheet.write_bytes(edited := sheet.read_bytes().replace(b"first", b"Ada"))
    with pytest.raises(InvalidInput, match="has been changed"):
        arena_output(capfd, "first", *SMALL, "--csv", sheet)
    assert (sheet.read_bytes(), capfd.readouterr().out) == (edited, "")
