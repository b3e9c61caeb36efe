"""Near the limit of guesses, advice and grades agree with trying every guess everywhere."""

import asyncio
import itertools
import random
from functools import cache

import pytest
from msgspec.structs import replace

from mastermind import Rules, suggest
from mastermind_server.rooms.computers import OwedMove, _choose
from tests.support import brute_force
from tests.support.reviews import review_game
from tests.support.tables import RuledRoom

SMALL_BOARDS = {
    "counts": (lambda limit: Rules(3, 4, limit), False),
    "hard": (lambda limit: Rules(3, 4, limit), True),
    "places": (lambda limit: Rules(2, 7, limit, clues="places"), False),
    "no repeats": (lambda limit: Rules(3, 5, limit, repeats=False), False),
    "bagels": (lambda limit: Rules.preset("bagels", pegs=2, colors=7, guesses=limit), False),
}


def every_guess(rules):
    if not rules.guess_repeats:
        return brute_force.secrets_of(rules)
    return ["".join(pegs) for pegs in itertools.product(rules.symbols, repeat=rules.pegs)]


def outlooks(rules, hard):
    """A function to each guess's games lost and guesses played, if the best play follows it."""
    guesses = every_guess(rules)
    clue = cache(lambda code, guess: brute_force.clue(rules, code, guess))

    @cache
    def of_each_guess(codes, left):
        return {guess: after(guess, codes, left) for guess in (codes if hard else guesses)}

    def after(guess, codes, left):
        parts = {}
        for code in codes:
            if code != guess:
                parts.setdefault(clue(code, guess), []).append(code)
        later = [best(tuple(part), left - 1) for part in parts.values()]
        return sum(lost for lost, _ in later), len(codes) + sum(played for _, played in later)

    def best(codes, left):
        if left == 0:
            return len(codes), 0
        if left == 1 or len(codes) == 1:
            return len(codes) - 1, len(codes)
        return min(of_each_guess(codes, left).values())

    return of_each_guess


def check_the_last_guesses(name, seeds):
    rules_with, hard = SMALL_BOARDS[name]
    of_each_guess = outlooks(rules_with(3), hard)
    for seed in seeds:
        left, rows = 1 + seed % 3, seed // 3 % 3
        rules = rules_with(rows + left)
        secret, history = brute_force.random_game(rules, rows, seed)
        if secret in dict(history):
            continue
        outlook = of_each_guess(tuple(brute_force.fitting(rules, history)), left)
        best = min(outlook.values())
        advised = suggest(rules, history, hard=hard)
        assert outlook[advised] == best, (seed, advised)
        for guess in (advised, *random.Random(seed).choices(list(outlook), k=4)):
            played = [*history, (guess, rules.score(secret, guess))]
            step = review_game(rules, played, hard=hard).steps[-1]
            assert (step.lost == 0) == (outlook[guess] == best), (seed, guess)
            assert outlook[step.best] == best, (seed, guess)


@pytest.mark.parametrize("name", SMALL_BOARDS)
def test_the_last_three_guesses_are_advised_and_graded_as_brute_force_would(name):
    check_the_last_guesses(name, range(9))


@pytest.mark.thorough
@pytest.mark.parametrize("name", SMALL_BOARDS)
def test_the_last_three_guesses_of_many_more_games(name):
    check_the_last_guesses(name, range(9, 200))


@pytest.mark.parametrize("strategy", ["best", "normal", "easy"])
@pytest.mark.parametrize(
    "board", [{}, {"clues": "places"}, {"repeats": False}, {"pegs": 7, "colors": 9}]
)
def test_the_last_guess_can_win(board, strategy):
    rules = Rules(guesses=5, **board)
    for seed in range(4):
        _, history = brute_force.random_game(rules, rows=4, seed=seed)
        code = suggest(rules, history, strategy, seed=seed)
        assert all(rules.score(code, guess) == clue for guess, clue in history)


async def test_a_computer_seat_counts_a_missed_turn_among_the_guesses_used():
    game = RuledRoom("Bo", secret="WPPW", clock=10, rules={"guesses": 4}).start()
    game.wait(11)
    round = game.guess(2, "RRYB", "GGPW").table.round
    board = round.board(2).with_member(replace(round.member(2), computer="best"))
    move = await _choose(OwedMove(round.with_board(board), seat=2), None, asyncio.to_thread)
    assert move.code in brute_force.fitting(round.rules, board.history)


@pytest.mark.thorough
def test_with_five_guesses_best_never_loses_and_needs_the_published_total():
    rules = Rules(guesses=5)

    def play(history):
        assert len(history) < rules.guesses
        return suggest(rules, history)

    assert brute_force.total_guesses(rules, play) == 5626
