"""Puzzles that fit the player, with now and then a mistake of theirs to mend.

Its host does two things between steps. It keeps the progress, through `counted_in`. And when the
training `wants_a_mistake`, it may look for one in the player's games, and call `revisiting`.
"""

from typing import Self

from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityView, Replies
from mastermind_shared.activities.puzzles import PuzzlePlay
from mastermind_shared.activities.retry import Retry
from mastermind_shared.activities.tapping import ForTyping
from mastermind_shared.puzzle.model import Puzzle
from mastermind_shared.training.difficulty import rated
from mastermind_shared.training.ladder import next_puzzle
from mastermind_shared.training.positions import PastMistake
from mastermind_shared.training.progress import FirstAttempt, Progress, PuzzleAttempt
from mastermind_shared.view import training as words
from mastermind_shared.view.actions import HINT, RESIGN, Action
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import WIN, Remark


class Training(PuzzlePlay, frozen=True, kw_only=True):
    progress: Progress
    attempt: FirstAttempt | None = None
    """How the first attempt at this puzzle or position went, once that is known."""
    rating_before: int | None = None
    """Before that attempt. None if it did not count."""
    learned: tuple[str, ...] = ()
    """The keys of the moves that it made known."""
    mistake: PastMistake | None = None
    retry: Retry | None = None
    """The play of that mistake's position, which comes before the next puzzle."""

    @property
    def is_choosing(self) -> bool:
        """Whether the next step sets a puzzle, for which the progress should be up to date."""
        return self.stage == "making" and self.retry is None

    @property
    def wants_a_mistake(self) -> bool:
        """Never before the first puzzle, which should not wait for a search."""
        return self.is_choosing and bool(self.latest) and self.progress.is_time_for_a_position

    def revisiting(self, mistake: PastMistake) -> Self:
        retry = Retry.before(mistake.board, mistake.turn)
        return replace(self, mistake=mistake, retry=retry, attempt=None)

    def counted_in(self, kept: Progress) -> Self:
        """With `attempt` added to the kept progress, which another screen may have moved on."""
        progress = kept if self.attempt is None else kept.after(self.attempt)
        learned = [move.key for move in progress.known_moves if move not in kept.known_moves]
        rating_before = kept.rating if progress != kept else None
        return replace(self, progress=progress, rating_before=rating_before, learned=tuple(learned))

    def view(self) -> ActivityView:
        if self.retry is None or self.mistake is None:
            return super().view()
        view = self.retry.view()
        assert view.board is not None
        board = replace(view.board, title=str(words.POSITION_TITLE))
        if board.introduction:
            origin = words.position_origin(self.mistake)
            introduction = f"{origin} {words.position_rules(board.rules)} {board.introduction}"
            # A server does not know the time on the player's clock.
            reminder = ForTyping(f"{origin} {board.reminder}", f"{words.OWN_GAME} {board.reminder}")
            board = replace(board, reminder=reminder, introduction=introduction)
        if self.retry.stage in ("solved", "resigned"):
            fate = words.mended() if self.retry.solved_at_once else words.comes_back()
            if self.rating_before is None:
                fate = words.already_counted()
            board = replace(board, remarks=[*board.remarks, fate])
        return replace(view, board=board)

    def step(self, text: str = "", action: str = "") -> tuple[Self, Replies]:
        if self.retry is not None and self.mistake is not None:
            retry, replies = self.retry.step(text, action)
            return self._following(retry, self.mistake), replies
        return super().step(text, action)

    def _answering(self, board: BoardScene, puzzle: Puzzle) -> ActivityView:
        view = super()._answering(board, puzzle)
        if self.attempt is None and view.question is not None:
            question = replace(
                view.question,
                status=ForTyping("", words.welcome().text),  # A terminal says it at the start.
                cost_of_resigning=str(words.COST_OF_RESIGNING),
            )
            view = replace(view, question=question)
        elif view.board and self.rating_before and self.rating_before > self.progress.rating:
            lost = words.points_lost(self.rating_before, self.progress)
            return replace(view, board=replace(view.board, reminder=lost))
        has_other_clues = any(each.rules.clues != puzzle.rules.clues for each in self.latest)
        if not (has_other_clues and view.board and view.board.introduction):
            return view
        # It takes the place of the task, since a small screen has no room for both.
        remark = words.change_of_clues(puzzle.rules)
        return replace(view, board=replace(view.board, reminder="", remarks=[remark]))

    def _title(self, puzzle: Puzzle) -> str:
        return words.title(self.progress)

    def _last_words(self, puzzle: Puzzle) -> list[Remark]:
        assert isinstance(self.attempt, PuzzleAttempt)
        solved = self.attempt.solved
        remarks = [Remark(str(WIN), "win")] if solved else []
        if self.rating_before is None:
            return [*remarks, words.already_counted()]
        if solved:
            return remarks + words.after_a_solve(self.rating_before, self.progress, self.learned)
        return words.after_a_miss(self.rating_before, self.progress, self.attempt.moves)

    def _search(self) -> Self:
        return replace(self._beginning(next_puzzle(self.progress).puzzle), attempt=None)

    def _answer(self, text: str, replies: Replies) -> Self:
        after = super()._answer(text, replies)
        if self.attempt is not None:
            return after
        if after.answer == after.latest[0].code:  # They have no need of the explanation.
            return replace(after, stage="deciding")._first_attempt(solved=True)
        return after._first_attempt(solved=False)

    def _use(self, action: Action, argument: str, replies: Replies) -> Self:
        after = super()._use(action, argument, replies)
        if self.attempt is None and action in (HINT, RESIGN):
            return after._first_attempt(solved=False)
        return after

    def _first_attempt(self, *, solved: bool) -> Self:
        attempt = self.progress.attempt_at(rated(self.puzzle()), solved=solved)
        return replace(self, attempt=attempt).counted_in(self.progress)

    def _following(self, retry: Retry, mistake: PastMistake) -> Self:
        """After a step in a position. It comes back unless it is solved at once."""
        after = replace(self, retry=retry)
        is_undecided = retry.stage in ("opening", "judging") and not retry.is_over
        if self.attempt is None and not is_undecided:
            attempt = self.progress.attempt_at_position(mistake, solved=retry.solved_at_once)
            after = replace(after, attempt=attempt).counted_in(self.progress)
        if not retry.is_over:
            return after
        return replace(after, mistake=None, retry=None)
