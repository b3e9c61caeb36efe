"""Books: strategies worked out ahead of time. Reading one needs no NumPy.

A book is a gzipped JSON file in this folder, with the fields of `Book`. In it, a guess is spelled
with a hexadecimal digit for each peg, and a clue with one character. A *path* is the clues of a
game so far, spelled one after another. An *opening* is a first guess.
"""

import gzip
import json
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mastermind_shared.game.game import Game
from mastermind_shared.game.scoring import MarkedFeedback
from mastermind_shared.solver.shape import PegNumbers, Shape, Turns

_MOST_COLORS_OPENED_IN_PAIRS = 9
"""Up to this many colors, an opening uses each of its colors twice or more. That is best on 6x9."""


class Book(NamedTuple):
    """A whole strategy for one shape."""

    total: int
    """The guesses needed, added up over every secret."""
    optimal: bool
    """Whether that total is proved least, by our own search or by a published one."""
    moves: dict[str, str]
    """The guess after each path, except where one or two codes are left."""
    openings: dict[str, int]
    """If the shape is solved exactly, the least total after each kind of opening."""
    replies: dict[str, tuple[int, str]] = {}  # noqa: RUF012 (never changed)
    """If it is, the least total and the best second guess after each kind of opening and clue."""

    @property
    def solved_exactly(self) -> bool:
        """Whether the book comes from an exact search, which tried every kind of opening."""
        return bool(self.openings)

    def move(self, turns: Turns) -> PegNumbers | None:
        """The next guess, or None if the game has left the book or gone past its end."""
        path = ""
        for guess, clue in turns:
            if self.moves.get(path) != spell_guess(guess):
                return None
            path += spell_clue(clue)
        if path not in self.moves:
            return None
        return _read_guess(self.moves[path])

    def opening_total(self, opening: PegNumbers) -> int:
        """The least total of games that start with this guess."""
        return self.openings[opening_kind(opening)]

    def reply(self, shape: Shape, opening: PegNumbers, clue: int) -> tuple[int, PegNumbers]:
        """The least total of the codes that give this clue to any opening, and the next guess.

        The book holds one opening of each kind, with its colors in order of use, such as 0012.
        Its reply is translated to the colors and places of the opening that was played.
        """
        # Both lists are indexed by the book's color or place, and give the one in this game.
        colors = sorted(range(shape.colors), key=opening.count, reverse=True)
        places = sorted(range(shape.pegs), key=lambda place: colors.index(opening[place]))
        if shape.places:
            marks = shape.marks(clue)
            clue = shape.clue(MarkedFeedback("".join(marks[place] for place in places)))
        total, spelled_reply = self.replies[opening_kind(opening) + spell_clue(clue)]
        book_reply = _read_guess(spelled_reply)
        reply = tuple(colors[book_reply[places.index(place)]] for place in range(shape.pegs))
        return total, reply


def prepared_move(shape: Shape, turns: Turns) -> PegNumbers | None:
    """A move that takes no search, if there is one: from a book, or a large board's opening."""
    book = book_for(shape)
    if book is not None:
        return book.move(turns)
    if turns or shape.listed:
        return None
    return _large_board_opening(shape)


def _large_board_opening(shape: Shape) -> PegNumbers:
    """Some of the colors, in even shares."""
    colors_used = _colors_in_opening(shape)
    return tuple(place * colors_used // shape.pegs for place in range(shape.pegs))


def _colors_in_opening(shape: Shape) -> int:
    """About half of the colors. Marks by place tell colors apart, so with those, all that fit."""
    if shape.places or not shape.repeats:
        return min(shape.colors, shape.pegs)
    colors_used = min((shape.colors + 1) // 2, shape.pegs)
    if shape.colors <= _MOST_COLORS_OPENED_IN_PAIRS:
        return min(colors_used, (shape.pegs + 1) // 2)
    return colors_used


def optimal_mean(game: Game) -> float | None:
    """The fewest guesses that any strategy can average, if that is known for this game."""
    if game.evasive:  # The books count on a fixed secret.
        return None
    total = known_optimum(Shape.of(game))
    if total is None:
        return None
    return total / game.rules.size


def known_optimum(shape: Shape) -> int | None:
    """The least total over every secret, where that is proved."""
    book = book_for(shape)
    if book is None or not book.optimal:
        return None
    return book.total


@lru_cache(maxsize=16)
def book_for(shape: Shape) -> Book | None:
    """The book of a shape, if it has one."""
    file = book_file(shape)
    if not file.exists():
        return None
    fields = json.loads(gzip.decompress(file.read_bytes()))
    return Book(**fields)


def book_file(shape: Shape) -> Path:
    """Where the book of a shape is, or would be."""
    return Path(__file__).parent / f"{shape.name}.json.gz"


def spell_guess(guess: PegNumbers) -> str:
    """A guess as a book writes it: (0, 0, 1, 11) is "001b"."""
    return "".join(f"{color:x}" for color in guess)


def _read_guess(spelled: str) -> PegNumbers:
    return tuple(int(digit, 16) for digit in spelled)


def spell_clue(clue: int) -> str:
    """A clue as a book writes it: 0 is "A", 1 is "B", and so on."""
    return chr(ord("A") + clue)


def opening_kind(opening: PegNumbers) -> str:
    """How often a guess uses each of its colors, such as "2+1+1". Openings of a kind play alike."""
    uses = [str(opening.count(color)) for color in set(opening)]
    return "+".join(sorted(uses, reverse=True))
