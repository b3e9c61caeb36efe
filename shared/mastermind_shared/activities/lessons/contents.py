"""The lessons, in order. A saved bookmark counts lessons and exercises from 1."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_shared.activities.lessons.asking import color_in, missing_color, place_of
from mastermind_shared.activities.lessons.choosing import ChooseAGuess
from mastermind_shared.activities.lessons.clues import ReadTheClue, ScoreTheGuess
from mastermind_shared.activities.lessons.deducing import Deduce
from mastermind_shared.activities.lessons.exercise import Exercise
from mastermind_shared.activities.lessons.guided_game import GuidedGame
from mastermind_shared.activities.lessons.move_exercises import EXERCISES_BY_MOVE
from mastermind_shared.deduction.moves import MOVES
from mastermind_shared.game.vocabulary import EXACT, PARTIAL
from mastermind_shared.language import Phrase


class Lesson(NamedTuple):
    title: Phrase
    exercises: Sequence[Exercise | GuidedGame]


_WHAT_A_CLUE_MEANS = (
    ScoreTheGuess(
        teaching=Phrase(
            "In this game you guess my secret code. Here it is, on top. Each peg that "
            "matches the one above it gets a black mark."
        ),
        secret="RYBG",
        guesses=("RPBP",),
        asked=(EXACT,),
        hint=Phrase(
            "Go from left to right. Count each peg that has the same color as the one above it."
        ),
    ),
    ScoreTheGuess(
        teaching=Phrase(
            "The marks are your clue. A right color in the wrong place gets a white mark."
        ),
        secret="RYBG",
        guesses=("YPGR",),
        asked=(PARTIAL,),
        hint=Phrase(
            "Take each peg of the guess. Is its color somewhere else in the code? Count those."
        ),
    ),
    ReadTheClue(
        teaching=Phrase(
            "In a real game the code is hidden. You see only your guess, and its clue."
        ),
        secret="BYGR",
        guesses=("PYRB",),
        hint=Phrase("A black is a right color. A white is a right color too. Add them up."),
    ),
)
_SCORE_A_ROW = (
    ScoreTheGuess(
        teaching=Phrase(
            "Now you give the clue. Type two numbers: blacks, then whites. Like this: 0 3"
        ),
        tapped_teaching=Phrase(
            "Now you give the clue. Pick one number for the blacks, and one for the whites."
        ),
        secret="GBRY",
        guesses=("GPYP",),
        hint=Phrase(
            "First count the matches: those are blacks. Then count right colors in wrong places."
        ),
    ),
    ScoreTheGuess(
        teaching=Phrase(
            "One more. A peg gets a black, or a white, or nothing. It never gets both."
        ),
        secret="PRGB",
        guesses=("YRBG",),
        hint=Phrase(
            "Find the match first, and cover it up. Which other pegs have a color of the code?"
        ),
    ),
)
_REPEATED_COLORS = (
    ScoreTheGuess(
        teaching=Phrase("A guess can repeat a color. But each peg of the code counts only once."),
        secret="RYBG",
        guesses=("RRRP",),
        hint=Phrase("The code has just one red. Once it is matched, the other reds get nothing."),
    ),
    ScoreTheGuess(
        teaching=Phrase(
            "The code can repeat a color too. Pair up the pegs, and start with the matches."
        ),
        secret="BBGY",
        guesses=("BGBB",),
        hint=Phrase(
            "The code has two blues, so only two blues of the guess count. Then look at green."
        ),
    ),
)
_RULE_A_COLOR_OUT = (
    Deduce(
        teaching=Phrase(
            "Now be a detective. This guess got no black and no white. That tells you a lot!"
        ),
        secret="RGPG",
        guesses=("YYBB",),
        ask=missing_color(),
    ),
    Deduce(
        teaching=Phrase("Two clues together can tell you more. Read guess 1 first, then guess 2."),
        secret="RBYB",
        guesses=("RRRR", "RRGG"),
        ask=missing_color(),
    ),
)
_PIN_A_PLACE = (
    Deduce(
        teaching=Phrase(
            "The places are 1, 2, 3 and 4, from the left. A white says: try another place."
        ),
        secret="RBPG",
        guesses=("GGGG", "GGGY"),
        ask=place_of("G"),
    ),
    Deduce(
        teaching=Phrase("Here is a trick: change just one peg, and see how the clue changes."),
        secret="RPRR",
        guesses=("RYBG", "RPBG"),
        ask=color_in(2),
    ),
)
_CHOOSE_A_GUESS = (
    ChooseAGuess(
        teaching=Phrase("A good guess gets a different clue from each. Let us try two."),
        codes=("RRBG", "RRGB", "RRGG"),
        options=("RRYY", "RRBG"),
    ),
    ChooseAGuess(
        teaching=Phrase(
            "Both guesses could win this time. But if you miss, which one helps you more?"
        ),
        codes=("YBGP", "BYGP", "YBPG"),
        options=("YBPG", "YBGP"),
    ),
    ChooseAGuess(
        teaching=Phrase("A guess that cannot win may still tell you the most!"),
        codes=("PPPR", "PPPY", "PPPB"),
        options=("PPPR", "RRYY"),
    ),
)

FIRST_LESSONS = (
    Lesson(Phrase("What a clue means"), _WHAT_A_CLUE_MEANS),
    Lesson(Phrase("Score a row"), _SCORE_A_ROW),
    Lesson(Phrase("Repeated colors"), _REPEATED_COLORS),
    Lesson(Phrase("Rule a color out"), _RULE_A_COLOR_OUT),
    Lesson(Phrase("Pin a place"), _PIN_A_PLACE),
    Lesson(Phrase("Your first game"), (GuidedGame(),)),
)
"""All that a beginner needs in order to play."""

LESSONS = (
    *FIRST_LESSONS,
    *(Lesson(move.title, EXERCISES_BY_MOVE[move.key]) for move in MOVES),
    Lesson(Phrase("Choose a good guess"), _CHOOSE_A_GUESS),
)
