"""Making puzzles. A puzzle follows from its rules, its level and its seed, on any machine."""

import itertools
import secrets
from collections.abc import Collection, Iterator

from mastermind_shared import language
from mastermind_shared.deduction.bitsets import Bits
from mastermind_shared.deduction.code_sets import CodeSets, code_sets_of, is_one_code
from mastermind_shared.deduction.facts import ScoredGuess
from mastermind_shared.deduction.listed import MOST_SECRETS, can_be_listed
from mastermind_shared.errors import InvalidRules
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.game.secret_codes import seeded_draw
from mastermind_shared.language import tr, trn
from mastermind_shared.puzzle.model import LEVEL_WORDS, Puzzle
from mastermind_shared.puzzle.solution import has_level

# A change to any number below, or to the order of the draws, changes what a seed makes.
_MOST_ROWS = 6
"""These fit on a screen of 24 lines, with a step of the solution under them."""
_FEWEST_ROWS = 3
_TINY_BOARD = 100
"""With fewer codes than this, a puzzle may have fewer than `_FEWEST_ROWS` rows."""
_GUESSES_IN_A_TRY = 30
_MOST_TRIES = 6_000
_MOST_WORK = 60_000_000
"""Tries times codes. The search gives up by a count, since a clock differs between machines."""
_MOST_DUPLICATES = 50

_SEED_DIGITS = 6


def random_seed() -> str:
    """A seed that is short enough to pass to a friend."""
    return f"{secrets.randbelow(10**_SEED_DIGITS):0{_SEED_DIGITS}}"


def seed_from(text: str) -> str:
    """Such a seed, which is always the same for this text."""
    return f"{seeded_draw(text, 0, below=10**_SEED_DIGITS):0{_SEED_DIGITS}}"


def make_puzzle(rules: Rules, level: str, seed: str) -> Puzzle:
    """Try one random puzzle after another until one has the level, or raise `InvalidRules`."""
    if not can_be_listed(rules):
        raise InvalidRules(
            trn(
                "That board is too big for a puzzle. It has {count} code, and the most is {most}. "
                "Choose fewer pegs or colors.",
                "That board is too big for a puzzle. It has {count} codes, and the most is {most}. "
                "Choose fewer pegs or colors.",
                rules.size,
                most=language.number(MOST_SECRETS),
            )
        )
    sets = code_sets_of(rules)
    draws = _drawn_codes(sets.codes, f"puzzle:{level}:{seed}")
    fewest_rows = 1 if rules.size < _TINY_BOARD else _FEWEST_ROWS
    for _ in range(min(_MOST_TRIES, _MOST_WORK // rules.size)):
        code = next(draws)
        rows = _rows_that_single_out(sets, _drawn_rows(rules, level, code, draws))
        if not fewest_rows <= len(rows) <= _MOST_ROWS:
            continue
        if has_level(rules, list(rows), level):
            return Puzzle(rules, level, seed, rows=tuple(rows), code=code)
    raise InvalidRules(
        tr(
            "No {level} puzzle was found on the board {rules}. "
            "Choose another level, or other numbers of pegs and colors.",
            level=LEVEL_WORDS[level],
            rules=rules.worded_title,
        )
    )


def different_puzzles(rules: Rules, level: str, seed: str) -> Iterator[Puzzle]:
    """The puzzles of the seeds SEED, SEED-2, SEED-3 and so on, leaving out any that came before.

    The series never just ends: it raises `InvalidRules` when it finds no more.
    """
    number = 0
    seen: set[str] = set()
    while True:
        number, puzzle = unseen_puzzle(rules, level, seed, number, seen)
        seen.add(puzzle.fingerprint)
        yield puzzle


def unseen_puzzle(
    rules: Rules, level: str, seed: str, after: int, seen: Collection[str]
) -> tuple[int, Puzzle]:
    """The next puzzle of that series whose fingerprint is not in `seen`, with its seed's number."""
    for number in range(after + 1, after + 1 + _MOST_DUPLICATES):
        puzzle = make_puzzle(rules, level, seed if number == 1 else f"{seed}-{number}")
        if puzzle.fingerprint not in seen:
            return number, puzzle
    raise InvalidRules(
        tr(
            "That board ran out of {level} puzzles after {found}. "
            "Ask for fewer, or choose more pegs or colors.",
            level=LEVEL_WORDS[level],
            found=len(seen),
        )
    )


def _drawn_codes(codes: list[Code], seed: str) -> Iterator[Code]:
    """Endless random codes."""
    for number in itertools.count():
        yield codes[seeded_draw(seed, number, below=len(codes))]


def _drawn_rows(
    rules: Rules, level: str, code: Code, draws: Iterator[Code]
) -> Iterator[ScoredGuess]:
    """The rows that one try may use. Each takes a draw only when it is asked for."""
    gives_no_place_away = rules.clues == "places" and level == "hard"
    for guess in itertools.islice(draws, _GUESSES_IN_A_TRY):
        feedback = rules.score(code, guess)
        if guess == code or (gives_no_place_away and feedback.exact > 0):
            continue
        yield guess, feedback


def _rows_that_single_out(sets: CodeSets, drawn: Iterator[ScoredGuess]) -> dict[ScoredGuess, Bits]:
    """Drawn rows that only one code fits, each with the codes that fit it. Empty after bad luck."""
    rows = {}
    left = sets.everything
    for guess, feedback in drawn:
        fitting = sets.fitting_row(guess, feedback)
        rows[guess, feedback] = fitting
        left &= fitting
        if is_one_code(left):
            return _without_spare_rows(rows, sets)
    return {}


def _without_spare_rows(rows: dict[ScoredGuess, Bits], sets: CodeSets) -> dict[ScoredGuess, Bits]:
    """One pass is enough: a row that is needed stays needed when others are dropped."""
    kept = rows
    for row in rows:
        others = {other: codes for other, codes in kept.items() if other != row}
        if is_one_code(sets.common(others.values())):
            kept = others
    return kept
