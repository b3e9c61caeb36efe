"""What every exercise has: a small board, a question, hints, and a way to judge the answer."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityView, Replies
from mastermind_shared.activities.lessons.attempt import Attempt, lesson_question, pause, see_why
from mastermind_shared.activities.lessons.hinting import hint_view
from mastermind_shared.activities.tapping import ForTyping, TapRow
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback, score
from mastermind_shared.language import Phrase, tr
from mastermind_shared.protocol.fields import Row
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.reasons import Passage
from mastermind_shared.view.rules import row_views, rules_view

RULES = Rules(colors=5)
"""The classic board without its white peg, so that "white" only ever means a clue."""


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC):
    """It stores no answer: that is worked out from the board."""

    teaching: Phrase
    """What the player needs to know first. With the question, it must fit a window of 40x12."""
    tapped_teaching: Phrase | None = None
    """What the page says instead, if `teaching` tells how to type."""

    def view(self, title: str, attempt: Attempt) -> ActivityView:
        board = self._board(title, attempt)
        if attempt.outcome:
            text, highlights = self.solution()[attempt.page]
            verdict = [_verdict(attempt)] if attempt.page == 0 else []
            board = replace(board, remarks=[*verdict, Remark(text)], highlights=highlights)
            return ActivityView(board, see_why() if verdict and self.has_more(attempt) else pause())
        if attempt.hints:
            question = lesson_question(self.question, *self.taps)
            return hint_view(board, question, self.hints(attempt), attempt.hints)
        return self._opening(board, attempt)

    def answer(self, attempt: Attempt, text: str, replies: Replies) -> Attempt:
        objection = self.objection(text)
        if objection is None:
            return attempt.ended("solved")
        replies.append(Remark(tr("Not quite. {reason} Try again.", reason=objection), "strong"))
        return attempt

    def has_more(self, attempt: Attempt) -> bool:
        """Whether the pause that is on show leads to more of this exercise."""
        return not attempt.outcome or attempt.page + 1 < len(self.solution())

    def _opening(self, board: BoardScene, attempt: Attempt) -> ActivityView:
        return ActivityView(self._introduced(board), lesson_question(self.question, *self.taps))

    def _introduced(self, board: BoardScene) -> BoardScene:
        in_words = ["", board.title, rules_view(RULES).legend]
        if board.secret and board.pending:
            labels = tr("Code:"), tr("Guess:")
            width = max(map(len, labels))
            for label, code in zip(labels, (board.secret, board.pending), strict=True):
                in_words.append(f"{label:{width}} {' '.join(code)}")
        teaching = ForTyping(str(self.teaching), str(self.tapped_teaching or self.teaching))
        return replace(
            board,
            remarks=[Remark(teaching)],
            introduction="\n".join(in_words),
            rows_discussed=len(board.rows),
        )

    @abstractmethod
    def _board(self, title: str, attempt: Attempt) -> BoardScene: ...

    @property
    @abstractmethod
    def question(self) -> str: ...

    @property
    @abstractmethod
    def taps(self) -> list[TapRow]: ...

    @abstractmethod
    def hints(self, attempt: Attempt) -> list[Passage]: ...

    @abstractmethod
    def objection(self, text: str) -> str | None:
        """Why this answer is wrong, or None if it is right. It may raise `InvalidInput`."""

    @abstractmethod
    def solution(self) -> list[Passage]:
        """The right answer and its reason, a page at a time."""


@dataclass(frozen=True, kw_only=True)
class GameExercise(Exercise):
    """One whose board is the start of a game."""

    secret: Code
    guesses: tuple[Code, ...]

    @property
    def history(self) -> list[tuple[Code, Feedback]]:
        return [(guess, score(self.secret, guess)) for guess in self.guesses]

    def _board(self, title: str, attempt: Attempt) -> BoardScene:
        rows = row_views(RULES, [Row.of(guess, clue) for guess, clue in self.history])
        return BoardScene(title, RULES, rows, caption=tr("hidden code"), is_fitted=True)


def _verdict(attempt: Attempt) -> Remark:
    if attempt.outcome == "solved":
        return Remark(tr("Yes, that is right!"), "good")
    return Remark(tr("Here is how it works."), "strong")
