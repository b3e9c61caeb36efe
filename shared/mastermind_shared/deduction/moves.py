"""The common moves, in the order in which they are taught. Each gathers a few techniques."""

from typing import NamedTuple

from mastermind_shared.deduction.steps import Technique
from mastermind_shared.language import Phrase

_LESSONS_ON_THE_RULES = 6


class TaughtMove(NamedTuple):
    key: str
    """Its name in saved files and in JSON."""
    title: Phrase
    techniques: tuple[Technique, ...]

    @property
    def lesson(self) -> int:
        """The number of the lesson that teaches it."""
        return _LESSONS_ON_THE_RULES + MOVES.index(self) + 1


MOVES = (
    TaughtMove("no_marks", Phrase("A row with no marks", "a move in reasoning"), ("no_marks",)),
    TaughtMove("only_whites", Phrase("Only whites", "a move in reasoning"), ("only_whites",)),
    TaughtMove(
        "last_place",
        Phrase("One place left", "a move in reasoning"),
        ("one_place_left", "no_place_left", "color_used_up"),
    ),
    TaughtMove(
        "last_color",
        Phrase("One color left", "a move in reasoning"),
        ("one_color_left", "only_colors_left"),
    ),
    TaughtMove(
        "rest_must_count",
        Phrase("The rest must count", "a move in reasoning"),
        ("rest_must_count",),
    ),
    TaughtMove(
        "clue_used_up", Phrase("The clue is used up", "a move in reasoning"), ("clue_used_up",)
    ),
    TaughtMove(
        "find_the_black",
        Phrase("Find the black", "a move in reasoning"),
        ("black_left", "black_used_up"),
    ),
    TaughtMove("only_blacks", Phrase("Only blacks", "a move in reasoning"), ("only_blacks",)),
    TaughtMove(
        "missing_pegs",
        Phrase("The missing pegs", "a move in reasoning"),
        ("colors_outside", "all_found", "add_rows"),
    ),
    TaughtMove("clash", Phrase("Two rows clash", "a move in reasoning"), ("clash",)),
    TaughtMove(
        "compare_rows",
        Phrase("Compare two rows", "a move in reasoning"),
        ("compare_marks", "compare_blacks"),
    ),
    TaughtMove("suppose", Phrase("Suppose", "a move in reasoning"), ("suppose",)),
)
"""Reading a clue by place, or a row of one color, is just knowing the rules."""
