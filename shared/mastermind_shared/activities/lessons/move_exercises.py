"""The exercises for each of the common moves, from a plain case to one that needs a thought."""

from mastermind_shared.activities.lessons.asking import (
    color_in,
    color_not_in,
    missing_color,
    place_of,
    place_without,
    present_color,
)
from mastermind_shared.activities.lessons.deducing import Deduce
from mastermind_shared.language import Phrase

EXERCISES_BY_MOVE = {
    "no_marks": (
        Deduce(
            teaching=Phrase(
                "Blacks and whites are called marks. No marks? Then no color of that guess "
                "is in the code."
            ),
            secret="YBBY",
            guesses=("RGRP",),
            ask=missing_color(),
        ),
        Deduce(
            teaching=Phrase("In a real game, look first for a guess with no marks at all."),
            secret="RRGR",
            guesses=("RYBG", "PPYY"),
            ask=missing_color(),
        ),
    ),
    "only_whites": (
        Deduce(
            teaching=Phrase(
                "Only whites, and no black? Then every peg of that guess is in a wrong place."
            ),
            secret="GPPY",
            guesses=("RYBG",),
            ask=place_without("B"),
        ),
        Deduce(
            teaching=Phrase("It works for every peg, even when a color is there twice."),
            secret="BRPG",
            guesses=("GYGB",),
            ask=place_without("G"),
        ),
        Deduce(
            teaching=Phrase("Only one of these guesses can help you. Which one has no black?"),
            secret="RGYP",
            guesses=("RYBG", "PBGY"),
            ask=color_not_in(3),
        ),
    ),
    "last_place": (
        Deduce(
            teaching=Phrase(
                "If a color is in the code, it must be somewhere. Cross off its wrong "
                "places, and see what is left."
            ),
            secret="RBGP",
            guesses=("BBBB", "BYBB"),
            ask=place_of("B"),
        ),
        Deduce(
            teaching=Phrase("Here the code has two purples, so they need two places."),
            secret="PRPG",
            guesses=("PPPP", "YPYP"),
            ask=place_of("P"),
        ),
        Deduce(
            teaching=Phrase("What if a color has no place left at all?"),
            secret="BBBY",
            guesses=("YYGG", "GGGB"),
            ask=missing_color(),
        ),
    ),
    "last_color": (
        Deduce(
            teaching=Phrase(
                "Every place has a color. Cross off the colors that it cannot have, and see "
                "what is left."
            ),
            secret="YYYY",
            guesses=("RGBP",),
            ask=color_in(1),
        ),
        Deduce(
            teaching=Phrase(
                "Guess 1 crosses off three colors. Guess 2 can cross off one more for place 2."
            ),
            secret="YGYG",
            guesses=("PRRB", "BYRP"),
            ask=color_in(2),
        ),
    ),
    "rest_must_count": (
        Deduce(
            teaching=Phrase(
                "Each mark comes from a peg. Cross off the pegs that are out, and the rest "
                "must have got the marks."
            ),
            secret="GRPR",
            guesses=("YYBB", "YGBP"),
            ask=present_color(),
        ),
        Deduce(
            teaching=Phrase(
                "One guess can be enough. Could the blue peg get two marks all by itself?"
            ),
            secret="GGRR",
            guesses=("RRBR",),
            ask=present_color(),
        ),
        Deduce(
            teaching=Phrase(
                "First work out if red is in the code. Then cross off its wrong places."
            ),
            secret="PRBY",
            guesses=("RYRR",),
            ask=place_of("R"),
        ),
    ),
    "clue_used_up": (
        Deduce(
            teaching=Phrase(
                "When pegs that you know about explain all the marks of a guess, its other "
                "pegs got nothing."
            ),
            secret="GRGY",
            guesses=("GGGG", "GGBP"),
            ask=missing_color(),
        ),
        Deduce(
            teaching=Phrase(
                "Guess 1 has three marks, so it needs both of its colors. Which color got "
                "the mark in guess 2?"
            ),
            secret="BRGB",
            guesses=("RRBB", "RRRP"),
            ask=missing_color(),
        ),
    ),
    "find_the_black": (
        Deduce(
            teaching=Phrase(
                "A black means that one peg is in its right place. Cross off the pegs that "
                "cannot be that one."
            ),
            secret="GPBG",
            guesses=("RRYY", "RYBR"),
            ask=color_in(3),
        ),
        Deduce(
            teaching=Phrase(
                "Guess 1 has only whites, so its pegs are in wrong places. Cross those off "
                "in guess 2."
            ),
            secret="BYRG",
            guesses=("GGBR", "GGBG"),
            ask=place_of("G"),
        ),
    ),
    "only_blacks": (
        Deduce(
            teaching=Phrase(
                "No whites? Then if a color of that guess is in the code, it is in the right "
                "place already."
            ),
            secret="BBYR",
            guesses=("RRRR", "GBPR"),
            ask=place_of("R"),
        ),
        Deduce(
            teaching=Phrase(
                "This guess has no whites. Try a red in each place of the code. Where would "
                "it bring a white?"
            ),
            secret="BBRY",
            guesses=("RPRR",),
            ask=place_without("R"),
        ),
        Deduce(
            teaching=Phrase(
                "First find a color that must be in the code. Then use the guess with no whites."
            ),
            secret="GGGP",
            guesses=("GRGG", "YGYY"),
            ask=color_in(2),
        ),
    ),
    "missing_pegs": (
        Deduce(
            teaching=Phrase(
                "The code has four pegs. Four marks mean that a guess has found them all, so "
                "no other color fits in."
            ),
            secret="GRYB",
            guesses=("BRYG",),
            ask=missing_color(),
        ),
        Deduce(
            teaching=Phrase(
                "These guesses share no color, so you can add up their marks. How many pegs "
                "have they found?"
            ),
            secret="BBRY",
            guesses=("RYYR", "BBPP"),
            ask=missing_color(),
        ),
        Deduce(
            teaching=Phrase(
                "Guess 2 has three marks, so it misses one peg of the code. Guess 1 tells "
                "you which."
            ),
            secret="GPRR",
            guesses=("RRRR", "PGYR"),
            ask=missing_color(),
        ),
    ),
    "clash": (
        Deduce(
            teaching=Phrase(
                "Only blacks says: right place. Only whites says: wrong place. One peg "
                "cannot be both, so its color is out."
            ),
            secret="GGBP",
            guesses=("RYBY", "RPGG"),
            ask=missing_color(),
        ),
        Deduce(
            teaching=Phrase(
                "Look for a color that stays in the same places. A color that moves does not clash."
            ),
            secret="RPPP",
            guesses=("RBBG", "YBBR"),
            ask=missing_color(),
        ),
        Deduce(
            teaching=Phrase(
                "Find the clash, and cross that color off. Then which color got the white?"
            ),
            secret="GGBP",
            guesses=("RRRB", "YPRP"),
            ask=present_color(),
        ),
    ),
    "compare_rows": (
        Deduce(
            teaching=Phrase(
                "When two guesses are almost the same, the peg that changed is the reason "
                "for the new clue."
            ),
            secret="PRGR",
            guesses=("GYBG", "GYRG"),
            ask=present_color(),
        ),
        Deduce(
            teaching=Phrase(
                "Now count just the blacks. It may help to compare from guess 2 back to guess 1."
            ),
            secret="GRYR",
            guesses=("RRYR", "RRGR"),
            ask=color_in(3),
        ),
        Deduce(
            teaching=Phrase(
                "The pegs have moved, but only one color is new. Count all the marks of each guess."
            ),
            secret="PYRP",
            guesses=("YBRP", "GRYB"),
            ask=missing_color(),
        ),
    ),
    "suppose": (
        Deduce(
            teaching=Phrase(
                "Suppose that a color is in the code. If that breaks a clue, the color is "
                "out. Try blue, then red."
            ),
            secret="GYGB",
            guesses=("RPRG", "GGPP"),
            ask=missing_color(),
        ),
        Deduce(
            teaching=Phrase(
                "It works for places too. Suppose that place 4 is green, and check both "
                "clues. Then try red."
            ),
            secret="RGPG",
            guesses=("RGPY", "YGYR"),
            ask=color_not_in(4),
        ),
        Deduce(
            teaching=Phrase(
                "You can also suppose that a peg is wrong. If that breaks a clue, the peg "
                "must be right."
            ),
            secret="YPBB",
            guesses=("YPBR", "YPRB"),
            ask=color_in(2),
        ),
    ),
}
"""By the key of the move. An exercise needs no move that is taught after its own."""
