"""The page takes any word of a board's colors for a code, so the wording must have no other."""

import ast
import re
from pathlib import Path

import pytest

import mastermind_server
import mastermind_shared
from mastermind_shared.game.palette import COLORS

_WORD_OF_COLORS = re.compile(rf"(?<![^\s(])[{COLORS}]{{2,}}(?=[.,:;!?)]*(\s|$))")


def sentences_in(package):
    """All but SQL, and the errors in reading a file, which no page shows."""
    for path in Path(package.__file__).parent.rglob("*.py"):
        if path.parent.name in ("storage", "transcripts"):
            continue
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in nodes:
            is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
            if is_text and " " in node.value and node not in docstrings:
                yield node.value


@pytest.mark.thorough
def test_no_word_such_as_ok_can_be_taken_for_a_code():
    sentences = [*sentences_in(mastermind_shared), *sentences_in(mastermind_server)]
    words = {found[0] for text in sentences for found in _WORD_OF_COLORS.finditer(text)}
    assert words <= {"RRY", "RYBGPO"}, "Add it here if it is meant as pegs."
