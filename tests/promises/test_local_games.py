"""An interrupted game of pass and play, with every kind of move in it."""

import shutil
from pathlib import Path

from tests.support.programs import run


def test_it_is_continued_with_its_score_its_rows_and_its_code(home):
    shutil.copytree(Path(__file__).parent / "local-1", home)
    output = run("local", "--continue", input="yybb\nn\n")
    assert " 1. RRRR  0 black, 0 white\nBo's turn.\nGuess #2: yybb" in output
    assert "1. Bo: 4 guesses\n2. Ada: 13 points\n2. Cy: 13 points\n" in output
