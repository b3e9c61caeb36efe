"""Trying a player against many secrets, and the player that proves a small board's optimum."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from mastermind_shared.errors import InvalidRules
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import MOST_GUESSES, Rules
from mastermind_shared.game.scoring import ClueKind, Code, Feedback, History, score
from mastermind_shared.game.secret_codes import every_secret, seeded_secrets
from mastermind_shared.solver.fits.position import Position
from mastermind_shared.solver.search.branch_and_bound import OutOfEffort, Search
from mastermind_shared.solver.shape import MOST_LISTED, Shape, to_code, to_turns

Guesser: TypeAlias = Callable[[History], Code]
"""Gives the next guess of a game."""

SAMPLED_GAMES = 200
"""How many secrets a trial plays, unless told otherwise, on a board too large to play them all."""

_MOST_GUESSES_IN_A_PROOF = 2_500
_PROOF_BUDGET_PER_EFFORT = 6 * 10**9


def trial_secrets(rules: Rules, games: int | None, seed: str) -> list[Code]:
    """Every secret, or a seeded sample if the board is large or a number of games is given."""
    if games is None and rules.size <= MOST_LISTED:
        return every_secret(rules)
    if games is None:
        games = SAMPLED_GAMES
    secret_of_game = seeded_secrets(seed)
    return [secret_of_game(rules, game) for game in range(1, games + 1)]


def game_lengths(
    guesser: Guesser, secrets: Sequence[Code], history: History = (), *, clues: ClueKind = "counts"
) -> Iterator[int]:
    """How many guesses each secret takes, though not in the order of `secrets`.

    Games that have had the same clues are played together, so each position is asked about once.
    """
    guess = guesser(history)
    parts: dict[Feedback, list[Code]] = defaultdict(list)
    for secret in secrets:
        parts[score(secret, guess, clues)].append(secret)
    for feedback, part in parts.items():
        won = feedback.exact == len(guess)
        if won or len(history) == MOST_GUESSES:
            yield from itertools.repeat(len(history) + 1, len(part))
        else:
            yield from game_lengths(guesser, part, [*history, (guess, feedback)], clues=clues)


def proving_guesser(game: Game, effort: int = 1) -> Guesser:
    """A guesser that opens no book and finds every move by exact search, so its total is least."""
    rules, shape = game.rules, Shape.of(game)
    if game.hard and rules.guess_repeats and not rules.repeats:
        raise InvalidRules(
            f"A proof for {rules.title} in hard mode is out of reach: a guess may repeat a symbol "
            "there, and the search tries only codes that can be the secret. Add --no-repeats."
        )
    if shape.guess_count > _MOST_GUESSES_IN_A_PROOF:
        raise InvalidRules(
            f"A proof is out of reach with {shape.guess_count:,} possible guesses. "
            f"Choose a board with at most {_MOST_GUESSES_IN_A_PROOF:,}."
        )
    search = Search(shape, budget=_PROOF_BUDGET_PER_EFFORT * effort)

    def next_guess(history: History) -> Code:
        position = Position(shape, to_turns(rules, history))
        try:
            plan = search.best(position.fits().codes, position.played)
        except OutOfEffort:
            raise InvalidRules(
                f"The search gave up: a proof for {rules.title} is out of reach at --effort "
                f"{effort}. Raise it, or choose a smaller board."
            ) from None
        return to_code(rules, plan.guess)

    return next_guess
