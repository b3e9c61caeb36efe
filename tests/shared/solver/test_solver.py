"""The solver, checked by a scorer and a list of codes that share nothing with it."""

import functools
import itertools
import random
import subprocess
import sys
from collections import Counter, defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind import Contradiction, InvalidClue, InvalidCode, Rules, suggest
from mastermind_shared.game.game import Game
from mastermind_shared.solver import STRATEGY_NAMES, count_fits
from mastermind_shared.solver.fits.sampling import sample_fits
from mastermind_shared.solver.shape import Shape, to_code, to_turns
from mastermind_shared.solver.trial import proving_guesser
from tests.support.reviews import review_game


def judge(secret, guess):
    misses = [
        (hidden, played) for hidden, played in zip(secret, guess, strict=True) if hidden != played
    ]
    spare = [hidden for hidden, _ in misses]
    for _, played in misses:
        if played in spare:
            spare.remove(played)
    return len(secret) - len(misses), len(misses) - len(spare)


def codes_of(rules, repeats=None):
    codes = map("".join, itertools.product(rules.symbols, repeat=rules.pegs))
    return [code for code in codes if repeats or rules.repeats or len(set(code)) == rules.pegs]


def replay(rules, play, secrets, history=()):
    """How many games take each number of guesses."""
    guess = rules.parse(play(history))
    parts, lengths = defaultdict(list), Counter()
    for secret in secrets:
        parts[judge(secret, guess)].append(secret)
    for clue, part in parts.items():
        if clue[0] == rules.pegs:
            lengths[len(history) + 1] += len(part)
        else:
            lengths += replay(rules, play, part, (*history, (guess, clue)))
    return lengths


def total(lengths):
    return sum(length * games for length, games in lengths.items())


def lengths_of(rules, strategy):
    return replay(rules, lambda history: suggest(rules, history, strategy, seed=1), codes_of(rules))


@pytest.mark.parametrize(
    ("preset", "strategy", "expected"),
    [
        ("classic", "first", 7471),
        ("classic", "knuth", 5801),
        ("classic", "expected", 5696),
        ("classic", "parts", 5668),
        ("classic", "best", 5625),
        ("grid", "best", 5625),
        ("digits", "best", 5625),
        ("bagels", "best", 3575),
        ("bulls", "best", 26274),
    ],
)
def test_the_totals_over_every_secret(preset, strategy, expected):
    lengths = lengths_of(Rules.preset(preset), strategy)
    assert total(lengths) == expected
    assert max(lengths) <= (5 if strategy == "knuth" else 9)


@pytest.mark.thorough
def test_super_meets_its_target():
    assert total(lengths_of(Rules.preset("super"), "best")) <= 178_816


def test_the_levels_are_in_order():
    rules = Rules(colors=5)
    best, normal, easy = (total(lengths_of(rules, level)) for level in ("best", "normal", "easy"))
    assert best < normal < 0.8 * easy


@pytest.mark.parametrize(
    "rules",
    [
        Rules(2, 6),
        Rules(3, 3),
        Rules(4, 2),
        Rules(3, 4, repeats=False),
        Rules.preset("bagels", pegs=2, colors=5),
    ],
)
def test_a_proof_agrees_with_trying_everything(rules):
    @functools.cache
    def least(codes):
        totals = []
        for guess in codes_of(rules, rules.guess_repeats):
            parts = defaultdict(tuple)
            for code in set(codes) - {guess}:
                parts[judge(code, guess)] += (code,)
            if all(len(part) < len(codes) for part in parts.values()):
                totals.append(len(codes) + sum(least(tuple(sorted(p))) for p in parts.values()))
        return min(totals)

    assert total(replay(rules, proving_guesser(Game(rules)), codes_of(rules))) == least(
        tuple(codes_of(rules))
    )


@settings(max_examples=60)
@given(st.integers(2, 6), st.integers(2, 6), st.booleans(), st.integers(0, 5), st.randoms())
def test_the_sampler_finds_exactly_the_codes_that_fit(pegs, colors, repeats, rows, dice):
    rules = Rules(pegs, colors if pegs < 6 else 4, repeats=repeats or colors < pegs or pegs == 6)
    codes = codes_of(rules)
    secret = dice.choice(codes)
    history = [(guess, judge(secret, guess)) for guess in dice.choices(codes, k=rows)]
    fits = sample_fits(Shape.of(Game(rules)), to_turns(rules, history), 10_000)
    expected = [code for code in codes if all(judge(code, g) == clue for g, clue in history)]
    assert fits.complete and [to_code(rules, code) for code in fits.codes] == expected


def test_a_large_boards_count_is_estimated_and_does_not_overflow():
    count = count_fits(Rules(10, 12), [("RRRRRYYYYY", (0, 0))])
    assert not count.exact and 0.8 < count.number / 10**10 < 1.25
    assert 0.9 < count_fits(Rules(6, 9), [("RRRRRR", (0, 0))]).number / 8**6 < 1.1


@pytest.mark.parametrize(
    "rules", [Rules(6, 9), Rules(10, 12), Rules(9, 10, repeats=False), Rules(10, 2), Rules(2, 12)]
)
def test_any_board_is_solved_and_a_game_replays(rules):
    secret = "".join(
        random.Random(0).sample(rules.symbols * (5 if rules.repeats else 1), rules.pegs)
    )
    history = []
    while not history or history[-1][0] != secret:
        history.append((guess := rules.parse(suggest(rules, history)), judge(secret, guess)))
    assert len(history) <= rules.guesses
    board = f"Rules({rules.pegs}, {rules.colors}, repeats={rules.repeats})"
    script = f"from mastermind import *; print(suggest({board}, {history[:-2]}))"
    assert (
        subprocess.check_output([sys.executable, "-c", script], text=True).strip() == history[-2][0]
    )


@pytest.mark.parametrize("strategy", STRATEGY_NAMES)
@pytest.mark.parametrize("rules", [Rules(), Rules(7, 8)])
def test_every_strategy_notices_a_contradiction(rules, strategy):
    history = [(symbol * rules.pegs, (0, 0)) for symbol in rules.symbols]
    assert suggest(rules, history[1:], strategy) == "R" * rules.pegs or strategy == "easy"
    with pytest.raises(Contradiction):
        suggest(rules, history, strategy)


def test_bad_input_is_refused():
    with pytest.raises(InvalidCode):
        suggest(Rules(), [("RRR", (0, 0))])
    with pytest.raises(InvalidClue):
        suggest(Rules(), [("RRYB", (3, 1))])
    with pytest.raises(ValueError, match="knuth"):
        suggest(Rules(), [], "clever")


def test_a_book_move_needs_no_numpy():
    script = "import sys; from mastermind import *; suggest(Rules()); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_a_review_accounts_for_every_guess():
    history = [(guess, judge("RWGG", guess)) for guess in ("RRYY", "RRYY", "RBGP", "RWGG")]
    review = review_game(Rules(), history)
    first, repeat, *_, last = review.steps
    assert review.exact and review.par == 5625 / 1296
    assert (first.before.number, first.after.number, last.after.number) == (1296, 256, 1)
    assert first.lost == pytest.approx((5702 - 5625) / 1296)
    assert (repeat.possible, repeat.lost, repeat.luck) == (False, 1, 0)
    assert review.par + sum(step.lost - step.luck for step in review.steps) == pytest.approx(4)


def test_a_guess_that_rules_nothing_out_loses_one_on_a_large_board():
    rules = Rules(10, 12, clues="places")
    history = [(guess, rules.score("ROYYPBPGBP", guess)) for guess in ("RRRRRYYYYY", "RRRRRRRRRR")]
    assert review_game(rules, history).steps[1].lost == 1


def test_a_review_elsewhere_is_an_estimate():
    history = [(guess, judge("RWGGKTMO", guess)) for guess in ("RRRRRRRR", "RYBGPWOC")]
    review = review_game(Rules(8, 12), history)
    assert not review.exact and review.steps[0].lost > 0.3


@pytest.mark.parametrize(
    ("preset", "opening"), [("classic", "GWBW"), ("classic", "PYYP"), ("bagels", "737")]
)
def test_play_is_optimal_after_any_opening(preset, opening):
    rules = Rules.preset(preset)
    lengths = replay(rules, lambda rows: suggest(rules, rows) if rows else opening, codes_of(rules))
    review = review_game(rules, [(opening, (0, 1))])
    assert total(lengths) / rules.size == pytest.approx(review.par + review.steps[0].lost)
