"""`solve`, `puzzle` and `review` print each way to play, in text and in JSON."""

import json

import pytest

from mastermind import Rules
from mastermind.cli import main
from tests.support import brute_force


def printed(capsys, *arguments):
    main(list(arguments))
    return capsys.readouterr().out


@pytest.mark.parametrize(("flags", "hard"), [([], False), (["--hard"], True)])
def test_solve_plays_by_marks_and_in_hard_mode(capsys, flags, hard):
    board = ["--pegs", "3", "--symbols", "ab_", "--clues", "places"]
    result = json.loads(printed(capsys, "solve", *board, "--prove", "--json", *flags))
    rules = Rules(pegs=3, symbols="AB_", clues="places")
    assert (result["rules"], result["hard"]) == (rules.title, hard)
    assert result["total"] == brute_force.least_total(rules, hard=hard)


def test_a_puzzle_by_place_prints_its_marks(capsys):
    puzzle = json.loads(printed(capsys, "puzzle", "--clues", "places", "--seed", "1", "--json"))
    for row in puzzle["rows"]:
        assert row["marks"] == brute_force.marks(puzzle["code"], row["guess"])


def test_a_review_by_place_counts_the_codes_that_fit_the_marks(capsys, tmp_path):
    game = tmp_path / "game.txt"
    game.write_text("RYBG x-o-\nRBPP xx--\n")
    review = json.loads(printed(capsys, "review", str(game), "--clues", "places", "--json"))
    rows = [(row["marks"], row["remaining"]) for row in review["guesses"]]
    assert rows == [("x-o-", 21), ("xx--", 6)]
