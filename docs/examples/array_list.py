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
        index = _checked(self._size if index is None else index, self._size + 1)
        if self._size == self.capacity:
            self.resize()
        for place in range(self._size, index, -1):
            self._slots[place] = self._slots[place - 1]
        self._slots[index] = item
        self._size += 1

    def get(self, index: int) -> T:
        return cast(T, self._slots[_checked(index, self._size)])

    def set(self, index: int, item: T) -> None:
        self._slots[_checked(index, self._size)] = item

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
        self._slots = [*self._slots[: self._size], *[None] * (capacity - self._size)]


def _checked(index: int, end: int) -> int:
    if not 0 <= index < end:
        raise IndexError(f"Index {index} is out of range.")
    return index


@dataclass(frozen=True)
class Peg:
    """Two pegs are equal if their colors are."""

    color: str


class Game:
    rules = Rules.preset("grid")

    def __init__(self, secret: str | None = None) -> None:
        colors = secret or [secrets.choice(self.rules.symbols) for _ in range(self.rules.pegs)]
        self.secret = ArrayList(map(Peg, colors))
        self.guess: ArrayList[Peg] = ArrayList()

    def check(self, text: str) -> Feedback:
        self.guess = ArrayList(map(Peg, self.rules.parse(text)))
        return score(_code(self.secret), _code(self.guess))

    def play(self) -> None:
        print("Guess four of black (K), red, blue, green, yellow and white.")
        turn = 1
        while turn <= self.rules.guesses and self.guess != self.secret:
            try:
                print(self.rules.describe(self.check(input(f"Guess #{turn}: "))))
                turn += 1
            except InvalidCode as error:
                print(error)
        lost = f"The computer wins. The code was {_code(self.secret)}."
        print("You got it!" if self.guess == self.secret else lost)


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
