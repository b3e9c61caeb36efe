import pytest

from mastermind import InvalidClue, Rules
from mastermind_shared.game.clues import marks
from mastermind_shared.game.rules import PRESETS
from mastermind_shared.game.scoring import Feedback
from mastermind_shared.game.typed_clues import read_answer, read_clue
from mastermind_shared.game.vocabulary import EXACT, PARTIAL


@pytest.mark.parametrize(
    "text",
    [
        *("1 2", "1-2", "1/2", "one, two", "+1 -2", "-2 +1", "1+ 2-", "１，２"),
        *("BWW", "wbw", "B W W -", "RWW", "KWW", "BCC", "xoo.", "GYY", "+--", "- + -"),
        *("1A2B", "2b1a", "A1B2", "1S 2B", "1H2B", "W2 B1", "1R 2W", "1x 2o"),
        *("●○○·", "⚫️⚪️⚪️", "🔴⚪⚪", "🟩🟨⬛🟨", "🟨⬜🟨🟩", "1🐂 2🐄", "●1 ○2"),
        *("1 red 2 white", "White: 2, Black: 1", "bulls=1 cows=2", "black, white, white"),
        *("two white pegs and one black peg", "1 hit, 2 blows", "1 strike 2 balls"),
        *("1 correct, 2 misplaced", "2 in the wrong place, 1 in the right place"),
        *("1 correct position, 2 wrong positions", "1 well-placed, 2 misplaced"),
        *("1 black, 2 white, 1 empty", "Response: 1 exact, 2 near", "Green Red Yellow Yellow"),
        *("x o / o -  (1 exact, 2 misplaced)", "●○○· 1 black, 2 white"),
        *("(black,white) = 1,2", "white/black: 2/1", "B/W 1/2", "2,1 (cows, bulls)"),
        *("(black, white, empty) = (1, 2, 1)", "⬛🟦🟦🟧", "✓↔↔–", "+‒‒", "+‑‑"),
    ],
)
def test_a_clue_is_read_by_its_labels(text):
    reading = read_clue(text, Rules())
    assert (reading.feedback(4), reading.doubtful) == ((1, 2), False)


@pytest.mark.parametrize(
    ("rules", "text", "clue", "doubtful"),
    [
        ("classic", "red", (1, 0), True),
        ("bagels", "red", (0, 0), False),
        ("digits", "--", (0, 2), True),
        ("grid", "--", (0, 0), False),
        ("digits", "----", (0, 0), True),
        ("classic", "no pegs", (0, 0), False),
        ("classic", "nothing", (0, 0), False),
        ("classic", "no black, 2 white", (0, 2), False),
        ("bagels", "Fermi Pico", (1, 1), True),
        ("bagels", "Bagels", (0, 0), False),
        ("bagels", "⬛⬛⬛", (0, 0), False),
        ("classic", "⬛⬛⬛⬛", (4, 0), True),
        ("classic", "*++", (1, 2), True),
        ("classic", "1 black 2 red", (1, 2), True),
        ("classic", "2 red 2 yellow", (0, 2), True),
        ("classic", "🔴🟡", (0, 1), True),
        ("bagels", "Red Red Yellow", (0, 1), False),
        ("classic", "3 black, 1 wrong", (3, 0), False),
        ("classic", "2 white, 2 wrong", (0, 2), False),
        ("classic", "Correct: 1 Incorrect: 0", (1, 0), True),
        ("classic", "1 black 3 empty", (1, 0), False),
        ("classic", "2 weiß, 1 schwarz", (1, 2), True),
        ("classic", "Correct!", (4, 0), True),
        ("classic", "You got it!", (4, 0), False),
        ("classic", "4 0 solved", (4, 0), False),
    ],
)
def test_some_clues_depend_on_the_rules_or_must_be_told(rules, text, clue, doubtful):
    board = Rules.preset(rules)
    reading = read_clue(text, board)
    assert (reading.feedback(board.pegs), reading.doubtful) == (clue, doubtful)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("-", "no match or one partial match"),
        ("3 correct, 1 in place", "could each be an exact match"),
        ("●○ 2 black, 0 white", "disagree"),
        ("1 -2", "negative"),
        ("Correct: 1 Incorrect: 2", "the 2 could be partial matches or misses"),
        ("Correct: 1 Incorrect: 3", "the 3 could be partial matches or misses"),
        ("1 right place, 2 wrong", "the 2 could be"),
        ("1 black 1 gray", "the 1 could be"),
        ("1 black, 2 white, 3 empty", "add up to 6"),
        ("2 white, 1 wrong", "add up to 3"),
        ("2 colors, 1 match", "which count is which"),
        ("BW 2 1", "disagree"),
        *[(text, "not a clue") for text in ("X//", "++==", "+!!")],
        *[(text, "not a clue") for text in ("1 black 2", "+#", "2 wrong", ".", "the", "1²")],
    ],
)
def test_an_unclear_clue_is_refused(text, complaint):
    with pytest.raises(InvalidClue, match=complaint):
        read_clue(text, Rules())


@pytest.mark.parametrize(
    ("text", "asked", "counts"),
    [
        ("2", PARTIAL, {PARTIAL: 2}),
        ("none", EXACT, {EXACT: 0}),
        ("two pegs", EXACT, {EXACT: 2}),
        ("white: 2", EXACT, {PARTIAL: 2}),
        ("no white", EXACT, {PARTIAL: 0}),
        ("no pegs", EXACT, {EXACT: 0, PARTIAL: 0}),
        ("no pegs", PARTIAL, {PARTIAL: 0}),
        ("BB", EXACT, {EXACT: 2, PARTIAL: 0}),
    ],
)
def test_an_answer_gives_one_count_or_both(text, asked, counts):
    assert read_answer(text, Rules(), asked).labelled == counts


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("pegs", [2, 3, 4, 5, 6])
def test_every_printed_clue_is_read_back(name, pegs):
    rules = Rules.preset(name, pegs=pegs, clues="counts")
    for exact in range(pegs + 1):
        for partial in range(pegs + 1 - exact):
            clue = Feedback(exact, partial)
            drawn = [marks(clue, pegs, symbols) for symbols in ("●○·", "xo-", "xo.")]
            for text in (rules.describe(clue), *drawn, *map(" ".join, drawn)):
                assert read_clue(text, rules).labelled == {EXACT: exact, PARTIAL: partial}, text
