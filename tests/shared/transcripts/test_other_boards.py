import pytest

from mastermind import MastermindError, Rules
from tests.support.reviews import read_transcript

PLACES = Rules(clues="places")


@pytest.mark.parametrize(
    "text",
    [
        "RYWB x-o-\nYYBB ----\nWRGG ooxx",
        "1. RYWB - x-o-\n2. YYBB - ----\n3. WRGG - ooxx",
        "R Y W B  x - o -\nY Y B B  - - - -\nW R G G  o o x x",
        "Guess,Clue\nRYWB,x-o-\nYYBB,----\nWRGG,ooxx",
        "RYWB\nx-o-\nYYBB\n----\nWRGG\nooxx",
        "RYWB 🟩⬛🟨⬛\nYYBB ⬛⬛⬛⬛\nWRGG 🟨🟨🟩🟩",
        "RYWB 🟧⬛🟦⬛\nYYBB ⬜⬜⬜⬜\nWRGG 🟦🟦🟧🟧",
        "RYWB ✓–↔–\nYYBB ––––\nWRGG blue blue orange orange",
        "RYWB ●·○·\nYYBB 0\nWRGG ○○●●",
        "The code has 4 pegs from 6 colors.\nGuess #1: rywb\nx-o-\nGuess #2: yybb\n----\n"
        "Guess #3: wrgg\nooxx",
    ],
)
def test_clues_by_place_are_read_with_their_marks(text):
    rows = [(guess, clue.marks) for guess, clue in read_transcript(text.encode(), PLACES, print)]
    assert rows == [("RYWB", "x-o-"), ("YYBB", "----"), ("WRGG", "ooxx")]


def test_counts_are_refused_where_the_places_matter():
    with pytest.raises(MastermindError, match=r"Line 1.*does not say which places"):
        read_transcript(b"RYWB 1 1", PLACES)


@pytest.mark.parametrize(
    ("symbols", "text", "guesses"),
    [
        ("RYBGPW_", "RR__ 1 0\n_ Y _ B 0 1", ["RR__", "_Y_B"]),
        ("ABCDEF", "1. aabb 1 0\n2. C D E F 0 2", ["AABB", "CDEF"]),
        ("ABC123", "AB12 1 0\nC C 3 3 0 1", ["AB12", "CC33"]),
        ("012345", "0011 1 0\n2233 0 1", ["0011", "2233"]),
    ],
)
def test_a_board_with_its_own_symbols_is_read(symbols, text, guesses):
    history = read_transcript(text.encode(), Rules(symbols=symbols), print)
    assert [guess for guess, _ in history] == guesses


@pytest.mark.parametrize("text", ["RRYY 1 0\nROBG 0 1", "red orange blue green 0 1"])
def test_an_unknown_color_suggests_the_flag_for_it(text):
    with pytest.raises(MastermindError, match="--symbols RYBGPWO"):
        read_transcript(text.encode(), Rules())


@pytest.mark.parametrize(("clue", "warnings"), [("x-o-", 1), ("xo--", 0)])
def test_marks_that_look_placed_suggest_the_flag_for_them(clue, warnings):
    told = []
    assert read_transcript(f"RYWB {clue}".encode(), Rules(), told.append) == [("RYWB", (1, 1))]
    assert sum("--clues places" in line for line in told) == warnings


@pytest.mark.parametrize("row", ["Muë Nölâ,x-o-", "zzz -o--"])
def test_a_first_row_with_marks_but_no_guess_is_not_taken_for_a_title(row):
    with pytest.raises(MastermindError, match="Line 2"):
        read_transcript(f"Guess,Clue\n{row}\nYYBB,----".encode(), PLACES)


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("R__G 1 1", "RYBGPW_"),
        ("R_GB 1 0", "RYBGPW_"),
        ("ABCD 1 0", "ABCDEF"),
        ("0123 1 0", "012345"),
    ],
)
def test_the_suggested_symbols_take_in_the_guess(text, symbols):
    with pytest.raises(MastermindError, match=f"--symbols {symbols}"):
        read_transcript(text.encode(), Rules(), print)
    assert len(read_transcript(text.encode(), Rules(symbols=symbols), print)) == 1
