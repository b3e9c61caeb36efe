"""One puzzle after another: taking answers, giving hints, and walking through the solution."""

from typing import Literal, NamedTuple, Self

from msgspec.structs import replace

from mastermind_shared.activities import puzzle_help
from mastermind_shared.activities.activity import Activity, ActivityQuestion, ActivityView, Replies
from mastermind_shared.activities.sentences import code_was
from mastermind_shared.activities.tapping import ForTyping
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, misfits
from mastermind_shared.game.yes_or_no import read_yes_or_no
from mastermind_shared.language import tr, trc
from mastermind_shared.puzzle.making import unseen_puzzle
from mastermind_shared.puzzle.model import Puzzle
from mastermind_shared.view import puzzles
from mastermind_shared.view.actions import (
    BACK,
    HINT,
    NEXT,
    PREVIOUS,
    RESIGN,
    RESULT,
    REVIEW,
    Action,
)
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import WIN, Page, Remark
from mastermind_shared.view.reasons import Passage
from mastermind_shared.view.room.question import PLAY_AGAIN
from mastermind_shared.view.rules import Highlight, rules_view

_MOST_SEEN = 500
"""A state that a server keeps must not grow for ever."""


class _PackedPuzzle(NamedTuple):
    """Without its clues, which follow from the code."""

    rules: Rules
    level: str
    seed: str
    guesses: tuple[Code, ...]
    code: Code


class PuzzlePlay(Activity, frozen=True, kw_only=True):
    """Playing each puzzle. A subclass finds the next one in `_search`, and calls `_beginning`."""

    stage: Literal["making", "answering", "explaining", "deciding"] = "making"
    latest: tuple[_PackedPuzzle, ...] = ()
    """This puzzle, and then the one before it."""
    shown_step: int = 0
    """The hint or, afterwards, the passage of the solution that was last shown, from 1."""
    answer: Code = ""
    """The answer that is on show, right or wrong."""

    def view(self) -> ActivityView:
        if self.stage == "making":
            return ActivityView()
        puzzle = self.puzzle()
        rows = puzzles.puzzle_rows(puzzle)
        board = BoardScene(self._title(puzzle), puzzle.rules, rows, is_fitted=True)
        if self.stage == "answering":
            return self._answering(board, puzzle)
        board = replace(board, secret=puzzle.code, won=self.answer == puzzle.code)
        if self.stage == "explaining":
            return self._explaining(board, puzzle)
        again = ActivityQuestion(
            label=ForTyping(str(PLAY_AGAIN), tr("Another puzzle?")),
            kind="yes_or_no",
            actions=(REVIEW,),
            submit=trc("what Enter does", "play again"),
            help=puzzle_help.afterwards(),
            buttons={REVIEW.word: tr("Whole solution")},
        )
        return ActivityView(replace(board, remarks=self._last_words(puzzle)), again)

    def _title(self, puzzle: Puzzle) -> str:
        return puzzles.title(puzzle)

    def _last_words(self, puzzle: Puzzle) -> list[Remark]:
        return [Remark(ForTyping(puzzles.how_to_repeat(puzzle)), "muted")]

    def _answering(self, board: BoardScene, puzzle: Puzzle) -> ActivityView:
        board = replace(board, pending=self.answer)
        if self.answer:
            broken = misfits(self.answer, puzzle.rows)[0]
            remark = Remark(puzzles.broken_row(puzzle, self.answer, broken), "bad")
            board = replace(board, remarks=[remark], highlights=[Highlight(broken)])
        elif self.shown_step:
            board = self._with_passage(board, puzzles.hints(puzzle))
        else:
            task, legend = puzzles.task(puzzle.rules), rules_view(puzzle.rules).legend
            commands = tr(
                'Type "{hint}" for help, or "{resign}" to give up.',
                hint=HINT.typed,
                resign=RESIGN.typed,
            )
            in_words = f"{board.title}. {task} {legend} {commands}"
            board = replace(
                board, reminder=task, introduction=in_words, rows_discussed=len(board.rows)
            )
        stepping = (HINT, PREVIOUS) if self.shown_step else (HINT,)
        looking_back = (RESULT, REVIEW) if len(self.latest) > 1 else ()
        question = ActivityQuestion(
            label=tr("Your answer:"),
            kind="code",
            actions=(*stepping, RESIGN, *looking_back),
            submit=trc("what Enter does", "check"),
            help=puzzle_help.while_solving(puzzle.rules),
            buttons={
                REVIEW.word: "",
                RESULT.word: tr("Last solution"),
                PREVIOUS.word: tr("Previous hint") if self.shown_step > 1 else "",
            },
        )
        return ActivityView(board, question)

    def _explaining(self, board: BoardScene, puzzle: Puzzle) -> ActivityView:
        """The result, and then each step of the solution, with the rows in sight."""
        if self.shown_step:
            board = self._with_passage(board, puzzles.explanation(puzzle))
        elif board.won:
            board = replace(board, remarks=[Remark(str(WIN), "win")])
        else:
            board = replace(board, remarks=[Remark(code_was(puzzle.code), "strong")])
        label, submit = tr("Press Enter to go on:"), trc("what Enter does", "next")
        if not self.shown_step:
            label = tr("Press Enter to see why:")
            submit = ForTyping(submit, trc("what Enter does", "see why"))
        pause = ActivityQuestion(
            label=label,
            kind="pause",
            actions=(PREVIOUS, NEXT, REVIEW, BACK),
            submit=submit,
            help=puzzle_help.in_the_solution(),
            buttons={
                PREVIOUS.word: trc("a button", "Previous") if self.shown_step else "",
                REVIEW.word: tr("Whole solution"),
                BACK.word: trc("a button", "Done"),
            },
        )
        return ActivityView(board, pause)

    def _with_passage(self, board: BoardScene, passages: list[Passage]) -> BoardScene:
        text, highlights = passages[self.shown_step - 1]
        return replace(board, remarks=[Remark(text)], highlights=highlights)

    def _beginning(self, puzzle: Puzzle) -> Self:
        guesses = tuple(guess for guess, _ in puzzle.rows)
        packed = _PackedPuzzle(puzzle.rules, puzzle.level, puzzle.seed, guesses, puzzle.code)
        latest = (packed, *self.latest[:1])
        return replace(self, stage="answering", latest=latest, shown_step=0, answer="")

    def _answer(self, text: str, replies: Replies) -> Self:
        if self.stage == "explaining":
            return self._use(NEXT, "", replies)
        if self.stage == "deciding":
            return replace(self, stage="making", is_over=not read_yes_or_no(text))
        answer = self.latest[0].rules.parse_secret(text)
        if answer == self.latest[0].code:
            return replace(self, answer=answer, stage="explaining", shown_step=0)
        return replace(self, answer=answer)

    def _use(self, action: Action, argument: str, replies: Replies) -> Self:
        puzzle = self.puzzle()
        if action is REVIEW and self.stage != "answering":
            replies.append(puzzles.solution_page(puzzle))
            return self
        if self.stage == "explaining":
            if action is PREVIOUS:
                return replace(self, shown_step=max(self.shown_step - 1, 0))
            if action is NEXT and self.shown_step < len(puzzles.explanation(puzzle)):
                return replace(self, shown_step=self.shown_step + 1)
            return replace(self, stage="deciding")
        if action is HINT:
            last = len(puzzles.hints(puzzle))
            return replace(self, answer="", shown_step=min(self.shown_step + 1, last))
        if action is PREVIOUS:
            return replace(self, answer="", shown_step=max(self.shown_step - 1, 1))
        if action is RESIGN:
            return replace(self, answer="", stage="explaining", shown_step=0)
        last_solution = puzzles.solution_page(self.puzzle(ago=1))
        replies.append(Page(tr("The last puzzle"), last_solution.lines))
        return self

    def puzzle(self, ago: int = 0) -> Puzzle:
        rules, level, seed, guesses, code = self.latest[ago]
        rows = tuple((guess, rules.score(code, guess)) for guess in guesses)
        return Puzzle(rules, level, seed, rows, code)


class Puzzles(PuzzlePlay, frozen=True, kw_only=True):
    """The series that a seed begins, on one board and at one level."""

    rules: Rules
    level: str
    seed: str
    number: int = 0
    """Of the latest puzzle in the series."""
    seen: tuple[str, ...] = ()
    """The fingerprints of the latest puzzles."""

    def _search(self) -> Self:
        number, puzzle = unseen_puzzle(self.rules, self.level, self.seed, self.number, self.seen)
        seen = (*self.seen, puzzle.fingerprint)[-_MOST_SEEN:]
        return replace(self._beginning(puzzle), number=number, seen=seen)
