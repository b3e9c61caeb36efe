"""Facts are said as a person would, for colors and for digits."""

import pytest

from mastermind_shared.deduction import CountFact, PlaceFact
from mastermind_shared.game.rules import Rules
from mastermind_shared.view.facts import fact_sentence


@pytest.mark.parametrize(
    ("preset", "fact", "sentence"),
    [
        ("classic", CountFact("Y", 0, 0, (2,)), "There is no yellow: see guess 2."),
        ("classic", CountFact("Y", 0, 1, (2,)), "There is at most one yellow: see guess 2."),
        ("classic", CountFact("R", 2, 4, (1,)), "There are at least two reds: see guess 1."),
        ("classic", CountFact("R", 1, 2, (1,)), "There are one or two reds: see guess 1."),
        ("classic", CountFact("R", 1, 3, (1,)), "There are one to three reds: see guess 1."),
        ("digits", CountFact("5", 2, 2, (1,)), "There are exactly two 5s: see guess 1."),
        ("bagels", CountFact("0", 1, 1, (1,)), "There is one 0: see guess 1."),
        ("classic", PlaceFact(4, "G", (1, 3)), "Place 4 is green: compare guesses 1 and 3."),
        ("classic", PlaceFact(1, "GW", (1,)), "Place 1 is green or white: see guess 1."),
        ("classic", PlaceFact(1, "BGPW", (1,)), "Place 1 is not red or yellow: see guess 1."),
        (
            "bulls",
            PlaceFact(2, "7", (1, 2, 3, 4, 6)),
            "The digit in place 2 is 7: compare guesses 1, 2, 3, 4 and 6.",
        ),
    ],
)
def test_a_fact_is_said_with_its_rows(preset, fact, sentence):
    assert fact_sentence(Rules.preset(preset), fact) == sentence


def test_a_count_of_white_pegs_cannot_be_taken_for_a_clue():
    fact = CountFact("W", least=1, most=2, rows=(3,))
    assert fact_sentence(Rules(), fact) == "There are one or two whites in the code: see guess 3."
