"""Files in which a mark, a row or the order of the counts is easily lost."""

import pytest

from mastermind import MastermindError, Rules
from tests.support.reviews import read_transcript

DIGITS = Rules.preset("digits")


@pytest.mark.parametrize(
    "text",
    [
        "Guess,Incorrectly placed,Correctly placed\n1122,0,1\n1344,1,0",
        "Guess,Wrong order,Exact\n1122,0,1\n1344,1,0",
        'Guess,Black,White,Notes\n1122,1,0,"\n1344,0,1,"',
        'Guess;Black;Notes;White\n1122;1;"\n";0\n1344;0;;1',
        "1122 ▶ x\n1344 ▸ o",
    ],
)
def test_every_row_keeps_its_counts(text):
    game = read_transcript(text.encode(), DIGITS, pytest.fail)
    assert game == [("1122", (1, 0)), ("1344", (0, 1))]


@pytest.mark.parametrize("text", ["3526 ○△△", "3526 ▲▲●", "3526 ⚫🔺🔻"])
def test_a_triangle_among_marks_is_not_dropped(text):
    with pytest.raises(MastermindError, match="Line 1"):
        read_transcript(text.encode(), DIGITS)


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("BGRG ⬛⬜⬜⬛", ["xoox"]),
        ("BGRG ⬛·⬛·", ["x-x-"]),
        ("BGRG ⬛⬜⬜⬛\nBRGG ⬛⬛⬛⬛", ["xoox", "xxxx"]),
    ],
)
def test_squares_that_cannot_be_wordles_are_key_pegs(text, marks):
    warnings = []
    game = read_transcript(text.encode(), Rules(clues="places"), warnings.append)
    assert [clue.marks for _, clue in game] == marks
    assert f"with {marks[0]}" in warnings[0]
