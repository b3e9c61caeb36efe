"""What every exercise has: a small board, a question, and a way to judge the answer."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, History, score

RULES = Rules(colors=5)
"""The classic board without its white peg, so that "white" only ever means a clue."""

_T = TypeVar("_T")


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC, Generic[_T]):
    """It stores no answer: the scorer or the engine of facts works that out from the board."""

    shows_secret: ClassVar[bool] = False
    """If so, the guess has no clue until the question is answered."""

    secret: Code
    guesses: tuple[Code, ...]
    teaching: str
    """What the player needs to know first. With the question, it must fit a window of 40x12."""
    hint: str

    @property
    def history(self) -> History:
        return [(guess, score(self.secret, guess)) for guess in self.guesses]

    @property
    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def read(self, text: str) -> _T:
        """The answer that a line gives, or `InvalidInput`."""

    @abstractmethod
    def objection(self, answer: _T) -> str | None:
        """Why this answer is wrong, or None if it is right."""

    @abstractmethod
    def solution(self) -> str:
        """The right answer, with its reason."""
