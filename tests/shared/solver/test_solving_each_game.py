"""The solver with other symbols, with clues by place and in hard mode, against brute force."""

import pytest

from mastermind import Contradiction, InvalidRules, Rules, suggest
from mastermind_shared.game.game import Game
from mastermind_shared.game.scoring import MarkedFeedback, misfits
from mastermind_shared.solver import STRATEGY_NAMES, count_fits
from mastermind_shared.solver.books import known_optimum
from mastermind_shared.solver.fits.places import fits_by_place
from mastermind_shared.solver.shape import Shape, to_code, to_turns
from mastermind_shared.solver.trial import game_lengths, proving_guesser
from tests.support import brute_force
from tests.support.reviews import review_game

WAYS = [("places", False), ("counts", True), ("places", True)]


@pytest.mark.parametrize(
    ("rules", "hard", "optimum"),
    [
        (Rules(symbols="RYBGPW_"), False, 11_228),
        (Rules(symbols="ABCDEFGH"), False, 20_471),
        (Rules(), True, 5_660),
        (Rules(clues="places"), False, 4_211),
        (Rules(clues="places"), True, 4_409),
    ],
)
def test_a_book_reaches_its_total_with_any_symbols(rules, hard, optimum):
    def play(history):
        return suggest(rules, history, hard=hard)

    assert brute_force.total_guesses(rules, play, hard=hard) == optimum
    assert known_optimum(Shape.of(Game(rules, hard=hard))) == optimum


@pytest.mark.parametrize(("clues", "hard"), WAYS)
@pytest.mark.parametrize("strategy", STRATEGY_NAMES)
def test_every_strategy_finds_every_code(strategy, clues, hard):
    rules = Rules(pegs=3, symbols="A1_", clues=clues)

    def play(history):
        return suggest(rules, history, strategy, seed=1, hard=hard)

    assert brute_force.total_guesses(rules, play, hard=hard) <= 4 * rules.size


@pytest.mark.parametrize(("clues", "hard"), WAYS)
@pytest.mark.parametrize(("pegs", "colors", "repeats"), [(3, 3, True), (2, 5, True), (3, 4, False)])
def test_a_proof_finds_the_least_total(pegs, colors, repeats, clues, hard):
    rules = Rules(pegs, colors, repeats=repeats, clues=clues)
    guesser = proving_guesser(Game(rules, hard=hard))
    lengths = game_lengths(guesser, brute_force.secrets_of(rules), clues=rules.clues)
    assert sum(lengths) == brute_force.least_total(rules, hard=hard)


def test_a_proof_that_would_leave_out_legal_guesses_is_refused():
    with pytest.raises(InvalidRules, match="in hard mode is out of reach"):
        proving_guesser(Game(Rules.preset("bagels"), hard=True))


@pytest.mark.parametrize("seed", range(3))
def test_knuth_by_place_has_the_smallest_largest_part(seed):
    rules = Rules(pegs=4, colors=4, clues="places")
    _, history = brute_force.random_game(rules, rows=1, seed=seed)
    codes = brute_force.fitting(rules, history)

    def largest_part(guess):
        return max(map(len, brute_force.parts(rules, codes, guess).values()))

    least = min(map(largest_part, brute_force.secrets_of(rules)))
    assert largest_part(suggest(rules, history, "knuth")) == least


@pytest.mark.parametrize("repeats", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_the_large_board_method_finds_just_the_codes_that_fit_marks(seed, repeats):
    rules = Rules(pegs=4, colors=5, repeats=repeats, clues="places")
    _, history = brute_force.random_game(rules, rows=seed % 3, seed=seed)
    fits = fits_by_place(Shape.of(Game(rules)), to_turns(rules, history), wanted=1_000)
    assert [to_code(rules, code) for code in fits.codes] == brute_force.fitting(rules, history)
    assert fits.complete


def test_codes_left_by_place_are_exact_on_the_largest_board():
    rules = Rules(pegs=10, colors=12, clues="places")
    assert count_fits(rules, [("R" * 10, MarkedFeedback("x" + "-" * 9))]) == (11**9, True)
    with pytest.raises(Contradiction):
        count_fits(rules, [("R" * 10, MarkedFeedback("o" + "-" * 9))])


@pytest.mark.parametrize(("clues", "hard"), WAYS)
def test_a_large_board_is_solved(clues, hard):
    rules = Rules(pegs=6, colors=9, clues=clues)
    secret, history = brute_force.random_game(rules, rows=0, seed=1)
    for _ in range(8):
        guess = suggest(rules, history, hard=hard)
        assert not (hard and misfits(guess, history))
        if guess == secret:
            return
        history.append((guess, rules.score(secret, guess)))
    pytest.fail(f"{secret} was not found: {history}")


@pytest.mark.parametrize(("clues", "hard"), WAYS)
@pytest.mark.parametrize("opening", ["GPGY", "WBBW", "PRYR"])
def test_a_review_adds_up_after_any_opening(opening, clues, hard):
    rules = Rules(clues=clues)
    secret = "YGWB"
    history = [(opening, rules.score(secret, opening))]
    while history[-1][0] != secret:
        guess = suggest(rules, history, hard=hard)
        history.append((guess, rules.score(secret, guess)))

    review = review_game(rules, history, hard=hard)
    assert review.exact
    assert [step.lost for step in review.steps[1:]] == [0] * (len(history) - 1)
    assert review.steps[0].after.number == len(brute_force.fitting(rules, history[:1]))
    balance = review.par + sum(step.lost - step.luck for step in review.steps)
    assert balance == pytest.approx(len(history))


@pytest.mark.parametrize("hard", [False, True])
def test_a_books_reply_by_place_is_translated_to_the_opening_played(hard):
    rules = Rules(clues="places")
    for marks in ("o-xo", "oo--", "xo-o"):
        history = [("GPGY", marks)]
        codes = brute_force.parts(rules, brute_force.secrets_of(rules), "GPGY")[marks]

        def play(history):
            return suggest(rules, history, hard=hard)

        total = brute_force.total_guesses(rules, play, hard=hard, codes=codes, history=history)
        prover = proving_guesser(Game(rules, hard=hard))
        opening = [("GPGY", MarkedFeedback(marks))]
        proved = sum(game_lengths(prover, codes, opening, clues="places")) - len(codes)
        assert total == proved


def test_hard_mode_does_not_blame_a_player_for_a_probe_that_was_not_allowed():
    rules = Rules(clues="places")
    history = [(guess, rules.score("RYBW", guess)) for guess in ("RYBB", "RYBG")]
    assert review_game(rules, history).steps[1].lost > 0
    assert review_game(rules, history, hard=True).steps[1].lost == 0
