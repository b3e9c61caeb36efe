"""One puzzle whose answers and hints are counted, as a task of a challenge."""

from typing import Self

from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityView, Replies, go_on
from mastermind_shared.activities.puzzles import PuzzlePlay
from mastermind_shared.activities.sentences import code_was
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import tr, trn
from mastermind_shared.puzzle.model import Puzzle
from mastermind_shared.view.actions import HINT, RESIGN, REVIEW, Action
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import WIN, Remark

MOST_ANSWERS = 10


class OnePuzzle(PuzzlePlay, frozen=True, kw_only=True):
    answers: tuple[Code, ...] = ()
    """The different ones that were given, in order."""
    hints: int = 0

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls()._beginning(puzzle)

    @property
    def rules(self) -> Rules:
        return self.latest[0].rules

    @property
    def secret(self) -> Code:
        return self.latest[0].code

    @property
    def solved(self) -> bool:
        return self.secret in self.answers

    @property
    def is_finished(self) -> bool:
        return self.stage != "answering"

    def view(self) -> ActivityView:
        view = super().view()
        if self.stage != "deciding":
            return view
        pause = replace(go_on(), actions=(REVIEW,), buttons={REVIEW.word: tr("Whole solution")})
        return replace(view, question=pause)

    def _answering(self, board: BoardScene, puzzle: Puzzle) -> ActivityView:
        view = super()._answering(board, puzzle)
        assert view.question is not None
        left = MOST_ANSWERS - len(self.answers)
        tries = trn("You have {count} try left.", "You have {count} tries left.", left)
        status = f"{tries} {tr('Every try and hint is counted.')}"
        cost = tr("You will see the code, and this puzzle will count as not solved.")
        return replace(view, question=replace(view.question, status=status, cost_of_resigning=cost))

    def _last_words(self, puzzle: Puzzle) -> list[Remark]:
        if self.solved:
            return [Remark(str(WIN), "win")]
        return [Remark(code_was(puzzle.code), "strong")]

    def _answer(self, text: str, replies: Replies) -> Self:
        if self.stage == "deciding":
            return replace(self, is_over=True)
        after = super()._answer(text, replies)
        if self.is_finished:
            return after
        if after.answer in self.answers:
            free = tr("You have tried that one already, so it costs no try.")
            replies.append(Remark(free, "muted"))
            return after
        after = replace(after, answers=(*self.answers, after.answer))
        if after.solved:  # They have no need of the explanation.
            return replace(after, stage="deciding")
        if len(after.answers) == MOST_ANSWERS:
            replies.append(Remark(tr("That was your last try."), "bad"))
            return after._use(RESIGN, "", replies)
        return after

    def _use(self, action: Action, argument: str, replies: Replies) -> Self:
        after = super()._use(action, argument, replies)
        if action is HINT:
            return replace(after, hints=max(self.hints, after.shown_step))
        return after
