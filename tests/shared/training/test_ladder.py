"""The puzzles fit players of any skill. The players are those of the benchmark."""

import runpy
from pathlib import Path
from statistics import fmean

import pytest

from mastermind_shared.training.ladder import LADDER, next_puzzle
from mastermind_shared.training.progress import Progress
from mastermind_shared.training.rating import FIRST_RATING, LEAST_RATING, MOST_RATING

BENCHMARK = runpy.run_path(str(Path(__file__).parents[3] / "benchmarks" / "training.py"))


def from_small_pool(rung, seed):
    """Large boards are slow to make, and get fewer puzzles."""
    return BENCHMARK["pooled"](rung, seed % (40 if rung.rules.size < 1000 else 6))


@pytest.mark.parametrize(
    "name",
    ["4 moves, slips 6%", "7 moves, slips 4%", "All but Suppose, slips 2%", "Tries 40 codes"],
)
def test_a_player_solves_about_three_in_four_by_the_twentieth_puzzle(name):
    player, trained = BENCHMARK["PLAYERS"][name], BENCHMARK["trained"]
    runs = [trained(player, str(seed), 20, from_small_pool)[0] for seed in range(30)]
    assert 0.65 <= fmean(solved for run in runs for solved in run[10:]) <= 0.85


def test_it_starts_at_junior_and_a_strong_player_soon_leaves_it():
    progress, boards = Progress(seed="a"), []
    for _ in range(5):
        chosen = next_puzzle(progress)
        boards.append(chosen.puzzle.rules)
        progress = progress.after(progress.attempt_at(chosen, solved=True))
    assert boards[0].title == "junior"
    assert boards[3].clues == boards[4].clues == "counts"


@pytest.mark.parametrize(
    ("rating", "solved", "rung"),
    [(LEAST_RATING, False, LADDER[0]), (MOST_RATING, True, LADDER[-1])],
)
def test_the_ends_of_the_ladder_hold(rating, solved, rung):
    progress = Progress(seed="a", rating=rating)
    chosen = next_puzzle(progress, from_small_pool)
    assert chosen.puzzle.rules == rung.rules
    assert progress.after(progress.attempt_at(chosen, solved=solved)).rating == rating


def test_a_puzzle_in_other_colors_and_another_order_has_the_same_shape():
    chosen = next_puzzle(Progress(seed="a"))
    puzzle = chosen.puzzle
    swap = str.maketrans(puzzle.rules.symbols, puzzle.rules.symbols[::-1])
    code = puzzle.code.translate(swap)[::-1]
    guesses = [guess.translate(swap)[::-1] for guess, _ in reversed(puzzle.rows)]
    rows = tuple((guess, puzzle.rules.score(code, guess)) for guess in guesses)
    assert chosen._replace(puzzle=puzzle._replace(code=code, rows=rows)).shape == chosen.shape


@pytest.mark.parametrize("seed", "abc")
@pytest.mark.thorough
def test_the_easiest_puzzles_vary_in_shape(seed):
    progress, shapes = Progress(seed=seed, rating=LEAST_RATING), []
    for _ in range(20):
        chosen = next_puzzle(progress)
        assert chosen.puzzle.rules.title == "junior"
        assert chosen.shape not in shapes[-5:]
        shapes.append(chosen.shape)
        progress = progress.after(progress.attempt_at(chosen, solved=False))


@pytest.mark.parametrize("seed", "abc")
@pytest.mark.parametrize("misses", [(3, 6, 9, 14), (1, 2, 9, 14)])
def test_early_slips_do_not_sink_a_player(seed, misses):
    progress = Progress(seed=seed)
    for number in range(1, 20):
        before, chosen = progress.rating, next_puzzle(progress, from_small_pool)
        progress = progress.after(progress.attempt_at(chosen, solved=number not in misses))
        assert progress.rating > max(0.84 * before, LEAST_RATING)
    assert progress.rating > FIRST_RATING


def test_one_slip_does_not_end_a_strong_players_climb():
    progress = Progress(seed="a")
    for number in range(1, 16):
        chosen = next_puzzle(progress, from_small_pool)
        progress = progress.after(progress.attempt_at(chosen, solved=number != 5))
    assert progress.rating > 2500


@pytest.mark.parametrize("rating", [3000, MOST_RATING])
def test_few_large_puzzles_are_made_in_a_vain_search_for_a_move(rating):
    puzzle, rungs = next_puzzle(Progress(seed="a"))._replace(moves=()), []

    def make(rung, seed):
        rungs.append(rung)
        return puzzle

    next_puzzle(Progress(seed="a", rating=rating, solved=5), make)
    assert sum(rung.rules.pegs > 5 for rung in rungs) <= 8


def test_some_puzzles_are_for_the_move_to_learn_next():
    for seed in "abcde":
        progress = Progress(seed=seed, rating=1900, solved=5)
        assert "no_marks" in next_puzzle(progress, from_small_pool).moves


def test_a_move_is_known_after_three_more_solves_than_misses_and_stays_known():
    puzzle = next_puzzle(Progress(seed="a"))._replace(moves=("no_marks",))
    progress, next_moves = Progress(seed="a"), []
    for solved in (False, True, True, False, True, True, False):
        progress = progress.after(progress.attempt_at(puzzle, solved=solved))
        next_moves.append(progress.next_move.key)
    assert next_moves == ["no_marks"] * 5 + ["only_whites"] * 2
