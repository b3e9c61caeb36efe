"""Strategies worked out ahead of time. Reading one needs no NumPy."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mastermind_shared.solver.shape import Pegs, Rows, Shape

FOLDER = Path(__file__).parent


class Book(NamedTuple):
    total: int
    """The guesses needed, added up over every secret."""
    optimal: bool
    """Whether that total is proved least, by our own search or by a published one."""
    moves: dict[str, str]
    """The guess after each series of clues, except where one or two codes are left."""
    openings: dict[str, int]
    """The least total after each kind of first guess, on boards that are solved exactly."""
    replies: dict[str, tuple[int, str]] = {}  # noqa: RUF012 (never changed)
    """On those boards, the least total and the best second guess after each kind and clue."""

    def move(self, rows: Rows) -> Pegs | None:
        """The next guess, if the game has followed the book so far."""
        path = ""
        for guess, clue in rows:
            if self.moves.get(path) != spelled(guess):
                return None
            path += step(clue)
        return tuple(int(color, 16) for color in self.moves.get(path, "")) or None

    def opening_total(self, guess: Pegs) -> int:
        return self.openings[pattern(guess)]

    def reply(self, shape: Shape, guess: Pegs, clue: int) -> tuple[int, Pegs]:
        """The book's reply to a first guess of this kind, turned to suit this one."""
        total, reply = self.replies[pattern(guess) + step(clue)]
        colors = sorted(range(shape.colors), key=lambda color: -guess.count(color))
        places = sorted(range(shape.pegs), key=lambda place: colors.index(guess[place]))
        return total, tuple(
            colors[int(reply[places.index(place)], 16)] for place in range(shape.pegs)
        )


def prepared_move(shape: Shape, rows: Rows) -> Pegs | None:
    """A book's move or, to open a large board, half of the colors in even shares."""
    if book := book_for(shape):
        return book.move(rows)
    if rows or shape.listed:
        return None
    most = (shape.pegs + 1) // 2 if shape.colors <= 9 else shape.pegs  # Pairs measure best on 6x9.
    colors = min((shape.colors + 1) // 2, most) if shape.repeats else shape.pegs
    return tuple(place * colors // shape.pegs for place in range(shape.pegs))


def known_optimum(shape: Shape) -> int | None:
    """The least total over every secret, where that is proved."""
    book = book_for(shape)
    return book.total if book and book.optimal else None


def spelled(guess: Pegs) -> str:
    return "".join(f"{color:x}" for color in guess)


def step(clue: int) -> str:
    return chr(ord("A") + clue)


def pattern(guess: Pegs) -> str:
    """How often a guess uses each color, which is all that sets first guesses apart."""
    return "+".join(sorted((str(guess.count(color)) for color in set(guess)), reverse=True))


def path_of(shape: Shape) -> Path:
    return FOLDER / f"{shape.name}.json.gz"


@lru_cache(maxsize=8)
def book_for(shape: Shape) -> Book | None:
    import gzip
    import json

    path = path_of(shape)
    return Book(**json.loads(gzip.decompress(path.read_bytes()))) if path.exists() else None
