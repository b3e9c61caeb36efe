"""Builds the strategy books: python -m mastermind_shared.solver.books.build [PRESET...]"""

import gzip
import json
import sys
from concurrent.futures import Executor, ProcessPoolExecutor
from typing import NamedTuple

from mastermind_shared.game.rules import Rules
from mastermind_shared.solver.books import Book, path_of, pattern, spelled, step
from mastermind_shared.solver.listing import listing_of
from mastermind_shared.solver.partitions import Array, as_pegs, unsolved
from mastermind_shared.solver.search import Search
from mastermind_shared.solver.shape import Pegs, Shape


class Recipe(NamedTuple):
    width: int | None = None
    """With none, the search is exact."""
    opening: Pegs | None = None
    """With none, every kind of first guess is tried."""
    published_optimum: int | None = None


RECIPES = {
    "classic": Recipe(),
    "bagels": Recipe(),
    "bulls": Recipe(width=400, published_optimum=26_274),
    "super": Recipe(width=12, opening=(0, 0, 1, 2, 3)),
}


def build(shape: Shape, recipe: Recipe, workers: Executor) -> Book:
    listing = listing_of(shape)
    kinds = map(as_pegs, listing.guesses[listing.distinct((), listing.secrets)])
    books, replies = {}, {}
    for opening in [recipe.opening] if recipe.opening else kinds:
        chapters = {
            step(clue): workers.submit(_chapter, shape, recipe.width, codes, opening, clue)
            for clue, codes in unsolved(shape, opening, listing.secrets).items()
        }
        total, moves = len(listing.secrets), {"": spelled(opening)}
        for path, chapter in chapters.items():
            subtotal, later = chapter.result()
            total, moves = total + subtotal, moves | later
            replies[pattern(opening) + path] = subtotal, later[path]
        books[pattern(opening)] = total, moves
    total, moves = min(books.values(), key=lambda book: book[0])
    exact = recipe.width is None and recipe.opening is None
    openings = {kind: book[0] for kind, book in books.items() if exact}
    return Book(
        total, exact or total == recipe.published_optimum, moves, openings, replies if exact else {}
    )


def _chapter(
    shape: Shape, width: int | None, codes: Array, opening: Pegs, clue: int
) -> tuple[int, dict[str, str]]:
    """The total and the moves that follow one clue to the first guess."""
    search, moves = Search(shape, width), {}

    def write(codes: Array, played: tuple[Pegs, ...], path: str) -> int:
        total, guess = search.best(codes, played)
        if len(codes) > 2 or len(played) == 1:
            moves[path] = spelled(guess)
        if len(codes) <= 2:
            return total
        return len(codes) + sum(
            write(part, (*played, guess), path + step(clue))
            for clue, part in unsolved(shape, guess, codes).items()
        )

    return write(codes, (opening,), step(clue)), moves


def main() -> None:
    with ProcessPoolExecutor() as workers:
        for name in sys.argv[1:] or RECIPES:
            shape = Shape.of(Rules.preset(name))
            book = build(shape, RECIPES[name], workers)
            text = json.dumps(book._asdict(), separators=(",", ":"))
            path_of(shape).write_bytes(gzip.compress(text.encode(), mtime=0))
            print(f"{name}: {book.total} guesses in total", flush=True)


if __name__ == "__main__":
    main()
