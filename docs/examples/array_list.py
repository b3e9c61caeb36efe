"""A list that manages its own array, and a game of Mastermind built on it."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from mastermind import Feedback, InvalidCode, Rules, score

T = TypeVar("T")
DEFAULT_CAPACITY = 4


class List(ABC, Generic[T]):
    """What any list can do. Iteration and equality follow from `get` and the length."""

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def add(self, item: T, index: int | None = None) -> None:
        """Insert an item at an index, or else at the end."""

    @abstractmethod
    def get(self, index: int) -> T: ...

    @abstractmethod
    def set(self, index: int, item: T) -> None: ...

    @abstractmethod
    def remove(self, index: int) -> T:
        """Take out the item at an index, and return it."""

    def __iter__(self) -> Iterator[T]:
        return (self.get(index) for index in range(len(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, List) and tuple(self) == tuple(other)


class ArrayList(List[T]):
    """A list whose items fill the start of an array, which is replaced when it fits badly."""

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._slots: list[T | None] = [None] * DEFAULT_CAPACITY
        self._size = 0
        for item in items:
            self.add(item)

    def __len__(self) -> int:
        return self._size

    @property
    def capacity(self) -> int:
        return len(self._slots)

    def add(self, item: T, index: int | None = None) -> None:
        if index is None:
            index = self._size
        _check_index(index, end=self._size + 1)
        if self._size == self.capacity:
            self.resize()
        for place in range(self._size, index, -1):
            self._slots[place] = self._slots[place - 1]
        self._slots[index] = item
        self._size += 1

    def get(self, index: int) -> T:
        _check_index(index, end=self._size)
        return cast(T, self._slots[index])

    def set(self, index: int, item: T) -> None:
        _check_index(index, end=self._size)
        self._slots[index] = item

    def remove(self, index: int) -> T:
        item = self.get(index)
        self._size -= 1
        for place in range(index, self._size):
            self._slots[place] = self._slots[place + 1]
        self._slots[self._size] = None
        self.resize()
        return item

    def resize(self) -> None:
        """Double the array when it is full, and halve it when under a quarter is used."""
        if self._size == self.capacity:
            capacity = 2 * self.capacity
        elif self._size < self.capacity / 4 and self.capacity > DEFAULT_CAPACITY:
            capacity = self.capacity // 2
        else:
            return
        slots: list[T | None] = [None] * capacity
        for place in range(self._size):
            slots[place] = self._slots[place]
        self._slots = slots


def _check_index(index: int, end: int) -> None:
    if not 0 <= index < end:
        raise IndexError(f"Index {index} is out of range.")


@dataclass(frozen=True)
class Peg:
    """Two pegs are equal if their colors are."""

    color: str


class Game:
    """One game against the computer. The secret and the latest guess are lists of pegs."""

    rules = Rules.preset("grid")

    def __init__(self, secret: str | None = None) -> None:
        if secret is None:
            secret = "".join(secrets.choice(self.rules.symbols) for _ in range(self.rules.pegs))
        self.secret = ArrayList(Peg(color) for color in secret)
        self.guess: ArrayList[Peg] = ArrayList()

    def check(self, text: str) -> Feedback:
        """Take a typed guess and return its clue, or raise `InvalidCode`."""
        self.guess = ArrayList(Peg(color) for color in self.rules.parse(text))
        return score(_code(self.secret), _code(self.guess))

    def play(self) -> None:
        print("Guess four of black (K), red, blue, green, yellow and white.")
        turn = 1
        while turn <= self.rules.guesses and self.guess != self.secret:
            try:
                clue = self.check(input(f"Guess #{turn}: "))
            except InvalidCode as error:
                print(error)
                continue
            print(self.rules.describe(clue))
            turn += 1
        if self.guess == self.secret:
            print("You got it!")
        else:
            print(f"The computer wins. The code was {_code(self.secret)}.")


def _code(pegs: List[Peg]) -> str:
    return "".join(peg.color for peg in pegs)


def main() -> None:
    numbers: ArrayList[int] = ArrayList()
    for number in range(9):
        numbers.add(number)
        print(f"Added one: size {len(numbers)}, capacity {numbers.capacity}")
    while numbers:
        numbers.remove(0)
        print(f"Removed one: size {len(numbers)}, capacity {numbers.capacity}")
    Game().play()


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print()
