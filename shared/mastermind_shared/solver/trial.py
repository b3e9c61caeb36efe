"""A strategy against many secrets, and the proof of a small board's optimum."""

from collections.abc import Callable, Iterator, Sequence

from mastermind_shared.errors import InvalidRules
from mastermind_shared.game.rules import MOST_GUESSES, Rules
from mastermind_shared.game.scoring import Code, Feedback, History, score
from mastermind_shared.game.secret_codes import seeded_secrets
from mastermind_shared.solver.partitions import every_code
from mastermind_shared.solver.position import Position
from mastermind_shared.solver.search import OutOfEffort, Search
from mastermind_shared.solver.shape import MOST_LISTED, Shape, to_code, to_rows

SAMPLED_GAMES = 200
_LARGEST_PROOF = 2_500
_PROOF_WORK = 6 * 10**9


def trial_secrets(rules: Rules, games: int | None, seed: str) -> list[Code]:
    """Every secret, or a seeded sample if the board is large or a number of games is given."""
    if games is None and rules.size <= MOST_LISTED:
        codes = every_code(rules.pegs, rules.colors, rules.repeats).tolist()
        return [to_code(rules, code) for code in codes]
    secret = seeded_secrets(seed)
    return [secret(rules, game + 1) for game in range(games or SAMPLED_GAMES)]


def game_lengths(
    play: Callable[[History], Code], secrets: Sequence[Code], history: History = ()
) -> Iterator[int]:
    """The guesses that each secret takes. Games that have run alike share their next move."""
    guess = play(history)
    parts: dict[Feedback, list[Code]] = {}
    for secret in secrets:
        parts.setdefault(score(secret, guess), []).append(secret)
    for feedback, part in parts.items():
        if feedback.exact == len(guess) or len(history) == MOST_GUESSES:
            yield from [len(history) + 1] * len(part)
        else:
            yield from game_lengths(play, part, [*history, (guess, feedback)])


def proving(rules: Rules, effort: int = 1) -> Callable[[History], Code]:
    """A player that finds every move by exact search, and opens no book."""
    shape = Shape.of(rules)
    if shape.guesses > _LARGEST_PROOF:
        raise InvalidRules(
            f"A proof is out of reach with {shape.guesses:,} possible guesses. "
            f"Choose a board with at most {_LARGEST_PROOF:,}."
        )
    search = Search(shape, budget=_PROOF_WORK * effort)

    def play(history: History) -> Code:
        position = Position(shape, to_rows(rules, history))
        try:
            return to_code(rules, search.best(position.fits().codes, position.played)[1])
        except OutOfEffort:
            raise InvalidRules(
                f"The search gave up: a proof for {rules.title} is out of reach at --effort "
                f"{effort}. Raise it, or choose a smaller board."
            ) from None

    return play
