"""Builds the strategy books: python -m mastermind_shared.solver.books.build [BOOK...]"""

import gzip
import json
import sys
from concurrent.futures import Executor, ProcessPoolExecutor
from typing import NamedTuple

from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.solver.books import Book, book_file, opening_kind, spell_clue, spell_guess
from mastermind_shared.solver.codes.arrays import Array
from mastermind_shared.solver.codes.listing import listing_of
from mastermind_shared.solver.codes.partitions import unsolved_parts
from mastermind_shared.solver.codes.symmetry import distinct_guesses
from mastermind_shared.solver.search.branch_and_bound import Search
from mastermind_shared.solver.shape import PegNumbers, Shape


class BookSpec(NamedTuple):
    """Which board a book is for, and how hard to search for it."""

    shape: Shape
    width: int | None = None
    """How many guesses are tried at each position. With None, all are."""
    opening: PegNumbers | None = None
    """The first guess. With None, every kind of first guess is tried."""
    published_optimum: int | None = None
    """The least total, where others have proved it."""

    @property
    def exact(self) -> bool:
        """Whether nothing is left untried, so that the result is proved optimal."""
        return self.width is None and self.opening is None


BOOK_SPECS = {
    "classic": BookSpec(Shape(pegs=4, colors=6)),
    "classic-places": BookSpec(Shape(pegs=4, colors=6, places=True)),
    "classic-hard": BookSpec(Shape(pegs=4, colors=6, hard=True)),
    "classic-places-hard": BookSpec(Shape(pegs=4, colors=6, places=True, hard=True)),
    "4x7": BookSpec(
        Shape(pegs=4, colors=7), width=30, opening=(0, 0, 1, 2), published_optimum=11_228
    ),
    "4x8": BookSpec(
        Shape(pegs=4, colors=8), width=200, opening=(0, 1, 2, 3), published_optimum=20_471
    ),
    "bagels": BookSpec(Shape.of(Game(Rules.preset("bagels")))),
    "bulls": BookSpec(Shape.of(Game(Rules.preset("bulls"))), width=400, published_optimum=26_274),
    "super": BookSpec(Shape.of(Game(Rules.preset("super"))), width=12, opening=(0, 0, 1, 2, 3)),
    "junior": BookSpec(Shape.of(Game(Rules.preset("junior")))),
}


class _Branch(NamedTuple):
    """The play for some of the secrets: its total, and its moves as in `Book.moves`."""

    total: int
    moves: dict[str, str]


def build(shape: Shape, spec: BookSpec, workers: Executor) -> Book:
    """Search every opening that the spec allows, and make a book of the best."""
    strategies: dict[str, _Branch] = {}
    replies: dict[str, tuple[int, str]] = {}
    for opening in _openings(shape, spec):
        kind = opening_kind(opening)
        total = shape.secret_count
        moves = {"": spell_guess(opening)}
        for path, branch in _branches_after(opening, shape, spec, workers).items():
            total += branch.total
            moves |= branch.moves
            replies[kind + path] = (branch.total, branch.moves[path])
        strategies[kind] = _Branch(total, moves)

    best = min(strategies.values(), key=lambda strategy: strategy.total)
    if spec.exact:
        openings = {kind: strategy.total for kind, strategy in strategies.items()}
        return Book(best.total, optimal=True, moves=best.moves, openings=openings, replies=replies)
    optimal = best.total == spec.published_optimum
    return Book(best.total, optimal=optimal, moves=best.moves, openings={}, replies={})


def _openings(shape: Shape, spec: BookSpec) -> list[PegNumbers]:
    if spec.opening is not None:
        return [spec.opening]
    listing = listing_of(shape)
    indices = distinct_guesses(shape, played=(), codes=listing.secrets)
    return [listing.pegs_at(index) for index in indices]


def _branches_after(
    opening: PegNumbers, shape: Shape, spec: BookSpec, workers: Executor
) -> dict[str, _Branch]:
    """The play after each clue to an opening, by its path. The clues are searched in parallel."""
    jobs = {}
    for clue, codes in unsolved_parts(shape, opening, listing_of(shape).secrets).items():
        path = spell_clue(clue)
        jobs[path] = workers.submit(_search_branch, shape, spec.width, codes, opening, path)
    return {path: job.result() for path, job in jobs.items()}


def _search_branch(
    shape: Shape, width: int | None, codes: Array, opening: PegNumbers, path: str
) -> _Branch:
    search = Search(shape, width)
    moves: dict[str, str] = {}

    def record_play(codes: Array, played: tuple[PegNumbers, ...], path: str) -> int:
        """Add to `moves` the play for these codes, and return its total."""
        plan = search.best(codes, played)
        is_obvious = len(codes) <= 2
        is_reply = len(played) == 1  # `Book.replies` needs even the obvious ones.
        if is_reply or not is_obvious:
            moves[path] = spell_guess(plan.guess)
        if is_obvious:
            return plan.total
        total = len(codes)
        for clue, part in unsolved_parts(shape, plan.guess, codes).items():
            total += record_play(part, (*played, plan.guess), path + spell_clue(clue))
        return total

    total = record_play(codes, (opening,), path)
    return _Branch(total, moves)


def main() -> None:
    """Rebuild the books that the command line names, as in `BOOK_SPECS`, or else all of them."""
    names = sys.argv[1:] or list(BOOK_SPECS)
    with ProcessPoolExecutor() as workers:
        for name in names:
            spec = BOOK_SPECS[name]
            book = build(spec.shape, spec, workers)
            text = json.dumps(book._asdict(), separators=(",", ":"))
            book_file(spec.shape).write_bytes(gzip.compress(text.encode(), mtime=0))
            print(f"{name}: {book.total} guesses in total", flush=True)


if __name__ == "__main__":
    main()
