import doctest
import re
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_shared.protocol.codec import COMMAND_TYPES, SERVER_TYPES

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "docs" / "examples"
lists, digits = (
    SimpleNamespace(**runpy.run_path(str(EXAMPLES / name)))
    for name in ("array_list.py", "three_digits.py")
)


def play(name, typed):
    command = [sys.executable, EXAMPLES / name]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=True).stdout


@given(st.lists(st.tuples(st.sampled_from(["add", "add", "set", "remove"]), st.integers(0, 99))))
def test_an_array_list_behaves_like_a_list(steps):
    ours, model = lists.ArrayList(), []
    for step, number in steps:
        if step == "add":
            ours.add(number, number % (len(model) + 1))
            model.insert(number % (len(model) + 1), number)
        elif model and step == "set":
            ours.set(number % len(model), number)
            model[number % len(model)] = number
        elif model:
            assert ours.remove(number % len(model)) == model.pop(number % len(model))
    assert list(ours) == model and ours == lists.ArrayList(model) != lists.ArrayList([*model, 0])
    with pytest.raises(IndexError):
        ours.get(len(model))


def test_the_capacity_grows_and_shrinks_and_then_the_game_plays():
    output = play("array_list.py", "pink\n" + "kkkk\nrrrr\n" * 6)
    capacities = [int(number) for number in re.findall(r"capacity (\d+)", output)]
    assert capacities == [4, 4, 4, 4, 8, 8, 8, 8, 16, 16, 16, 16, 16, 16, 8, 8, 4, 4]
    assert re.search("(?s)not a color.*(The code was|You got it)", output)


def test_the_game_keeps_pegs_in_two_lists():
    game = lists.Game("KRBG")
    assert game.check("blue red green yellow") == (1, 2)
    assert game.guess.get(1) == game.secret.get(1) == lists.Peg("R")


def test_three_digits():
    clues = [digits.guessFlagColor("346", guess) for guess in ("843", "436", "333", "125")]
    assert clues == ["Green Yellow", "Green Yellow Yellow", "Green", "Red"]
    assert len(set(digits.guessCode())) == 3
    output = play("three_digits.py", "Harry\n43\n" + "111\n" * 10)
    assert re.search("(?s)Hello, Harry.*too short.*Guess #10.*The code was", output)


def test_the_api_pages_examples_run():
    result = doctest.testfile(
        str(ROOT / "docs" / "programming" / "api.md"), False, encoding="utf-8"
    )
    assert result.attempted and not result.failed


def test_the_protocol_page_lists_every_message_and_error_code():
    sources = [*ROOT.glob("server/**/*.py"), *ROOT.glob("shared/**/*.py")]
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    names = {*re.findall(r'Refusal\(\s*"(\w+)"', code), *COMMAND_TYPES, *SERVER_TYPES}
    page = (ROOT / "docs" / "programming" / "protocol.md").read_text(encoding="utf-8")
    assert not {name for name in names if f"`{name}`" not in page}
