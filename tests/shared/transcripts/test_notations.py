import pytest

from mastermind import MastermindError, Rules
from tests.support.reviews import read_transcript

GAME = [("1122", (1, 0)), ("1344", (0, 1))]


def read(text, rules="digits"):
    """The game, and the warnings as one text."""
    warnings = []
    game = read_transcript(text.encode(), Rules.preset(rules), warnings.append)
    return game, "\n".join(warnings)


@pytest.mark.parametrize(
    "text",
    [
        # Labels.
        "Round 1: 1122 B\nRound 2: 1344 W",
        "Round 1: 1122 B\n1344 W",
        "1st 1122 1 0\n2nd 1344 0 1",
        "First guess: 1122 → 1 0\nSecond guess: 1344 => 0 1",
        "Ana: 1122 -> 1 0\nBen: 1344 --> 0 1",
        "Versuch 1: 1122 1 0\nVersuch 2: 1344 0 1",
        "2026-01-02 19:30 1122 1 0\n2026-01-02 19:31 1344 0 1",
        "- **1122** 1-0\n- **1344** 0-1",
        "1) 1 1 2 2 B\n2) 1 3 4 4 W",
        "\x1b[1m1122\x1b[0m 1 0\n1344 \x1b[32m0 1\x1b[0m",
        # Clues that explain each other.
        "1122 +\n1344 -",
        "1122 +1\n1344 -1",
        "1122 1A\n1344 1B",
        # A clue on a line of its own.
        "Guess: 1122\nResponse: 1 exact, 0 misplaced\nGuess: 1344\nResponse: 0 exact, 1 misplaced",
        "1122\n1 0\n1344\n0 1",
        "Your guess: 1122\nBlack: 1\nWhite: 0\nYour guess: 1344\nBlack: 0\nWhite: 1",
        # Headers.
        "Guess,W,B\n1122,0,1\n1344,1,0",
        "Guess,White,Red\n1122,0,1\n1344,1,0",
        "Guess;B;A\n1122;0;1\n1344;1;0",
        "Guess;B;A\n1122;0B;1A\n1344;1B;0A",
        "Guess\t○\t●\n1122\t0\t1\n1344\t1\t0",
        "Guess,-,+\n1122,0,1\n1344,1,0",
        "Guess,Wrong place,Right place\n1122,0,1\n1344,1,0",
        "Guess   White pegs   Black pegs\n1122   0   1\n1344   1   0",
        "Guess,Cows/Bulls\n1122,0/1\n1344,1/0",
        "Guess W B\n1 1 2 2 0 1\n1 3 4 4 1 0",
        "Guess,White,Black\n1122,0 white,1 black\n1344,○,-",
        "1,2,3,4,W,B\n1,1,2,2,0,1\n1,3,4,4,1,0",
        "A,B,C,D,White,Black\n1,1,2,2,0,1\n1,3,4,4,1,0",
        "Player,Guess,Result,Codes left\nAna,1122,B,256\nAna,1344,W,44",
        "Guess,White,Black\n(as played on Friday)\n1122,0,1\n1344,1,0",
        "Guess (white,black)\n1122 0,1\n1344 1,0",
        "Guess,Clue,Notes\n1122,0 white,1 black\n1344,0 black,1 white,",
        "1122 (black,white) = 1,0\n1344 (white,black) = 1,0",
        # Notes in a spreadsheet.
        'Guess,Black,White,Notes\n1122,1,0,"safe\n\n3456 3 0 next"\n1344,0,1,"a ""b""\r\nc"',
        'Notes;Guess;"White\npegs";Black\n"so,\nso";1122;0;1\n;1344;1;0',
        'Guess\tClue\tNotes\n1122\t1,0\t"two\nlines"\n1344\t0,1\t',
        '1122,1,0,"a safe\nstart"\n1344,0,1,hmm',
        'Guess,Black,White,Notes\n1122,1,0,"never closed\n1344,0,1,"fine"',
        # Numbers from a spreadsheet.
        '"1,122",1,0\n"1,344",0,1',
        "1.122;1;0\n1.344;0;1",
        "1 122\t1\t0\n1\u202f344\t0\t1",
        "Guess;Black;White\n1'122;1,00;0,00\n1’344;0,00;1,00",
        "1122,00;1,00;0,00\n1344,00;0,00;1,00",
        # Remarks.
        "1122 1 0\n1344 0 1\nSolved in 4 guesses",
        "Secret: 3632\n1122 1 0 # a safe start\n1344 0 1\nThe code was 3632.\nTotal,1,1",
        "Digits: 1 2 3 4 5 6\n1122 1 0\n-----\n1344 0 1\n# to be continued",
    ],
)
def test_these_are_all_the_same_game(text):
    assert read(text) == (GAME, "")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Zug;Foo;Bar\n1122;1;0\n1344;0;1", '"Foo" as the exact matches and "Bar" as the partial'),
        ("Zug;Weiß;Schwarz\n1122;0;1\n1344;1;0", '"Schwarz" as the exact matches and "Weiß"'),
        ("Guess,Other,Black\n1122,0,1\n1344,1,0", '"Black" as the exact matches and "Other"'),
        ("Guess,Right color,Right place\n1122,0,1\n1344,1,0", '"Right place" as the exact'),
        ("Guess,Black,White\n1122,1,\n1344,,1", "Took the empty count as 0"),
        ("2. 1344 0 1\n1. 1122 1 0", "from the bottom"),
        ("1122 - +\n1344 - -", "1344 with 0 exact, 1 partial"),
        ("Ana: 2457 oops\n1122 1 0\n1344 0 1", "Left out"),
        ("Zug   Gute Stelle   Gute Farbe\n1122 1 0\n1344 0 1", "the first count as the exact"),
        ("Game 2456\n1122 1 0\n1344 0 1", 'Line 1, "Game 2456": Left out'),
        ("1122 1 0\n# not 2456 1 3\n1344 0 1", "Left out"),
    ],
)
def test_a_doubtful_reading_is_told(text, warning):
    game, warnings = read(text)
    assert game == GAME
    assert warning in warnings


@pytest.mark.parametrize(
    ("rules", "text", "game"),
    [
        ("classic", "RRYY red", [("RRYY", (1, 0))]),
        ("classic", "RRYY no pegs", [("RRYY", (0, 0))]),
        ("classic", "🔴🔴🟡🟡 ⚫", [("RRYY", (1, 0))]),
        ("classic", "🟥🟦⬜️🟩⚫️⚪️", [("RBWG", (1, 1))]),
        ("classic", "red red white white black white", [("RRWW", (1, 1))]),
        ("classic", "RGBY\nBWWW", [("RGBY", (1, 3))]),
        ("classic", "Turn 1 Y W W B 0 1", [("YWWB", (0, 1))]),
        ("classic", "Black and white night\n1. GGPR 3 0", [("GGPR", (3, 0))]),
        ("classic", "Code RRWK\nColors: W: B\nGGPR: 2: 0", [("GGPR", (0, 2))]),
        ("digits", "1122 0\n3456 BW", [("1122", (0, 0)), ("3456", (1, 1))]),
        ("digits", "2456 +---", [("2456", (1, 3))]),
        ("digits", "1122\n3456 +-", [("1122", (0, 0)), ("3456", (1, 1))]),
        ("digits", "1122 Red\n3456 Green", [("1122", (0, 0)), ("3456", (1, 0))]),
        ("bagels", "123 Fermi Pico\n456 Bagels", [("123", (1, 1)), ("456", (0, 0))]),
        ("grid", "BRGY x o\no -\nWWWW\n- -\n- -", [("BRGY", (1, 2)), ("WWWW", (0, 0))]),
        ("digits", " 1. out of time\n 2. 1122  1 exact, 0 misplaced", GAME[:1]),
    ],
)
def test_guesses_and_clues_may_be_words_marks_or_emoji(rules, text, game):
    assert read(text, rules)[0] == game


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Round 1: 1127 B\n1344 W", "Line 1.*not a digit"),
        ("Ana: 1122 1 q\n1344 0 1", "Line 1.*two counts"),
        ("Ana: 1127 BW\n1344 W", 'Line 1.*"7" is not a digit'),
        ("1,1,1,2,2,1,0\n2,1,3,4,0,1", "Line 2.*row 2"),
        ("1122 1344 1 0\n1344 0 1", "Line 1"),
        ("1,122,1,0", "too short"),
        ("1122 -\n1344 0 1", "Line 1.*no match or one partial"),
        ("Guess,Black,White\n1122,,\n1344,0,1", "Line 2"),
        ("Guess,W,B\n1122,1B,0W", 'Line 2.*"0W" is under "B"'),
        ("Guess,Black,White\n1122,-1,0", "Line 2.*negative"),
        ("Turn,Guess,Black,White\n1,1127,1,0", "Line 2.*not a digit"),
        ("I guessed 1122 and was told that one of them was good", 'sentence.*"1122 1 0"'),
        ("3344 Correct: 1 Incorrect: 2", "Line 1.*the 2 could be partial matches or misses"),
        ("Guess,Correct,Incorrect\n3344,1,2", 'Line 2.*under "Incorrect" has no sure meaning'),
        ("Guess Black Misses\n3344 1 2", 'Line 2.*under "Misses" has no sure meaning'),
        ("Guess,Exact,Total correct\n3344,1,2", 'Line 2.*under "Total correct"'),
        ("Guess,Black,White\n3344,1,0,2", "Line 2.*two counts"),
        ('Guess,Black,White,Notes\n1122,1,0,"a\nb"\n1347,0,1,', "Line 4.*not a digit"),
        ("3526 +\ufffd\ufffd", "Line 1.*two counts"),
        ("PK\x03\x04", "workbook.*CSV"),
        pytest.param("1122 1 0\n" * 100, "up to 99 guesses", id="guesses"),
        pytest.param("1122 1 0\n" * 2000, "up to 1,000 lines", id="lines"),
        pytest.param("1122 " * 500, "up to 2,000 characters", id="line"),
        pytest.param(" " * 5_000_000, "up to 4 MB", id="bytes"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(text, complaint):
    with pytest.raises(MastermindError, match=complaint):
        read(text)


def test_a_quote_in_a_remark_swallows_no_row():
    game, _ = read('1122 1 0 # she said, "red first\n1344 0 1 # and then blue"')
    assert game == GAME
