"""What every exercise has: a small board, a question, and a way to judge the answer."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityView, Replies
from mastermind_shared.activities.lessons.attempt import PAUSE, Attempt, lesson_question
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, History, score
from mastermind_shared.protocol.fields import Row
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import row_views, rules_view

RULES = Rules(colors=5)
"""The classic board without its white peg, so that "white" only ever means a clue."""

_VERDICTS = {
    "solved": Remark("Yes, that is right!", "good"),
    "skipped": Remark("Here is how it works.", "strong"),
}


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC):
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

    def view(self, title: str, attempt: Attempt) -> ActivityView:
        rows = row_views(RULES, [Row.of(guess, clue) for guess, clue in self.history])
        board = BoardScene(title, RULES, rows, caption="hidden code", is_fitted=True)
        if self.shows_secret:
            board = replace(board, secret=self.secret, caption="the code")
        if attempt.outcome:
            remarks = [_VERDICTS[attempt.outcome], Remark(self.solution())]
            return ActivityView(replace(board, remarks=remarks), PAUSE)

        in_words = ["", title, rules_view(RULES).legend]
        if self.shows_secret:
            guess = self.guesses[0]
            board = replace(board, rows=(), pending=guess)
            in_words += [f"Code:  {' '.join(self.secret)}", f"Guess: {' '.join(guess)}"]
        board = replace(
            board,
            remarks=[Remark(self.teaching)],
            introduction="\n".join(in_words),
            rows_discussed=len(board.rows),
        )
        return ActivityView(board, lesson_question(self.question))

    def answer(self, attempt: Attempt, text: str, replies: Replies) -> Attempt:
        objection = self.objection(text)
        if objection is None:
            return replace(attempt, outcome="solved")
        replies.append(Remark(f"Not quite. {objection} Try again.", "strong"))
        return attempt

    def next_hint(self, attempt: Attempt) -> str:
        return self.hint

    @property
    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def objection(self, text: str) -> str | None:
        """Why this answer is wrong, or None if it is right. It may raise `InvalidInput`."""

    @abstractmethod
    def solution(self) -> str:
        """The right answer, with its reason."""
