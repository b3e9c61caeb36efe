import json
import re
from html import escape

import pytest

from mastermind import score
from mastermind.cli import main
from tests.support.programs import run


@pytest.fixture
def puzzle(capsys):
    """Runs the command in this process, and returns what it printed."""

    def puzzle(*words, status=0):
        assert main(["puzzle", *map(str, words)]) == status
        return "".join(capsys.readouterr())

    return puzzle


def test_json_has_the_rows_and_the_code_and_a_seed_that_repeats_them(puzzle):
    data = json.loads(puzzle("--json", "--level", "medium"))
    assert len(data["rows"]) >= 3
    for row in data["rows"]:
        assert score(data["code"], row["guess"]) == (row["exact"], row["partial"])
    assert json.loads(puzzle("--json", "--level", "medium", "--seed", data["seed"])) == data


def test_a_worksheet_keeps_its_answers_for_the_key_and_the_seed_as_text(puzzle, tmp_path):
    path, seed = tmp_path / "class.html", "<script>é&"
    assert "Wrote 4 puzzles" in puzzle("--sheet", path, "--count", 4, "--seed", seed)
    page = path.read_text(encoding="utf-8")
    assert "<script>" not in page and "&lt;script&gt;é&amp;" in page

    questions, key = page.split("Answer key")
    assert questions.count("<section>") == 4
    answers = re.findall(r"<li><b>(\w+)", key)
    third = json.loads(puzzle("--json", "--seed", f"{seed}-3"))
    assert len(answers) == 4 and answers[2] == third["code"]
    assert all(f"<li>{escape(step['text'])}</li>" in key for step in third["steps"])
    assert not any(answer in questions for answer in answers)


def test_a_worksheet_overwrites_nothing(puzzle, tmp_path):
    path = tmp_path / "class.html"
    path.write_text("mine")
    assert "Choose another name" in puzzle("--sheet", path, status=1)
    assert path.read_text() == "mine"


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("--sheet a.pdf", "must end in .html"),
        ("--sheet a.html --count 101", "from 1 to 100"),
        ("--sheet a.html --json", "Choose one."),
    ],
)
def test_a_wrong_request_for_a_worksheet_is_refused(puzzle, words, told, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert told in puzzle(*words.split(), status=2)


def test_flags_that_do_nothing_are_named(puzzle):
    output = puzzle("--json", "--guesses", 3, "--count", 2)
    assert "--guesses has no effect" in output and "--count has no effect" in output


def test_the_menu_offers_puzzles_and_giving_up_explains_one():
    typed = "more\npuzzle\nseed\na\nstart\nrrrr\nrrrr\nresign\ny\nquit\nquit\n"
    output = run(input=typed)
    assert output.count("RRRR does not fit row 1.") == 2
    assert re.search(r"(?s)The code was GYGG.*Step 1 of 8.*Step 8 of 8.*Play again\?", output)
    assert output.count("Mastermind puzzle: easy.") == 2


def test_the_last_hint_is_said_again_though_it_cites_no_row():
    output = run("puzzle", "--seed", "a", input="hint\n" * 30 + "quit\n")
    assert output.count("Only one color is left for place 2. Which color is it?") > 1
