"""Trying a guess again: the board as it was before a mistake, and a search for a better guess.

The player may know the code by now, so a guess gets no clue. Only its grade counts.
"""

from functools import lru_cache
from typing import Literal, Self

from msgspec.structs import replace

from mastermind_shared.activities.activity import (
    Activity,
    ActivityQuestion,
    ActivityView,
    Replies,
    go_on,
)
from mastermind_shared.activities.sentences import not_in_hard_mode
from mastermind_shared.deduction.commentary import Splits, splits_of
from mastermind_shared.deduction.grading import GuessGrade, graded_guesses
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rules import MOST_GUESSES, Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import cached_by_language, tr, trc
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.solver import NEAR_THE_LIMIT, suggest
from mastermind_shared.text import quoted
from mastermind_shared.view.actions import BACK, HINT, RESIGN, Action
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.hints import Tip, next_tip
from mastermind_shared.view.prose import Remark, Tone
from mastermind_shared.view.review import retry as words
from mastermind_shared.view.rules import row_views

_Stage = Literal[
    "opening", "judging", "refuted", "solved", "seeking_hint", "hinted", "seeking_best", "resigned"
]
_SEARCHES = ("judging", "seeking_hint", "seeking_best")


def mistaken_turns(board: PlayedBoard) -> list[int]:
    """The rows whose guess was worse than good, the worst first. It is slow until graded."""
    mistakes = [graded for graded in graded_guesses(board) if graded.slip is not None]
    return [graded.turn for graded in sorted(mistakes, key=lambda graded: -graded.step.lost)]


def chosen_mistake(board: PlayedBoard, text: str) -> int:
    """The mistaken turn that a player names, or the worst if they name none. It is slow too."""
    mistakes = mistaken_turns(board)
    if not mistakes:
        raise InvalidInput(tr("There is no mistake to try again on this board."))
    if not text:
        return mistakes[0]
    for turn in mistakes:
        if text == str(turn):
            return turn
    numbers = ", ".join(str(turn) for turn in sorted(mistakes))
    raise InvalidInput(
        tr(
            "{typed} is not the number of a mistake. Choose from: {numbers}.",
            typed=quoted(text),
            numbers=numbers,
        )
    )


class Retry(Activity, frozen=True, kw_only=True):
    board: PlayedBoard
    """As it was just before the mistake."""
    played: Code
    """The mistake."""
    stage: _Stage = "opening"
    guess: Code = ""
    """The latest attempt."""
    attempts: int = 0
    hints: int = 0

    @classmethod
    def before(cls, board: PlayedBoard, turn: int) -> Self:
        """The position in which the guess of this row was chosen."""
        if turn not in board.turns:
            raise InvalidInput(tr("There is no guess {number} on this board.", number=turn))
        played, _ = board.history[board.turns.index(turn)]
        game = board.game
        if board.turns[-1] > game.rules.guesses:  # It was played, and graded, with no limit.
            game = game._replace(rules=_far_from_the_limit(game.rules, turn))
        return cls(board=PlayedBoard(game, board.rows[: turn - 1]), played=played)

    @property
    def turn(self) -> int:
        return len(self.board.rows) + 1

    @property
    def solved(self) -> bool:
        return self.stage == "solved"

    @property
    def solved_at_once(self) -> bool:
        """Whether the first attempt succeeded, with no hint."""
        return self.solved and self.attempts == 1 and self.hints == 0

    def view(self) -> ActivityView:
        rules, task = self.board.rules, words.task(self.board, self.played)
        scene = BoardScene(tr("Try it again"), rules, row_views(rules, self.board.rows), pending="")
        if self.stage in _SEARCHES:
            return ActivityView(replace(scene, pending=self.guess, reminder=tr("Thinking...")))
        if self.stage in ("solved", "resigned"):
            return ActivityView(self._ending(scene), go_on())

        scene = replace(scene, reminder=task)
        if self.stage == "refuted":
            why_not = words.why_not(self.board, *_weighed(self.board, self.guess))
            scene = _telling(replace(scene, pending=self.guess), why_not, "bad")
        elif self.stage == "hinted":
            scene = _telling(scene, _tip(self.board, self.hints), "strong")
        else:
            introduction = f"{task} {words.commands()}"
            scene = replace(scene, introduction=introduction, rows_discussed=len(scene.rows))
        question = ActivityQuestion(
            label=tr("A better guess:"),
            kind="code",
            actions=(HINT, RESIGN, BACK),
            submit=trc("what Enter does", "check"),
        )
        return ActivityView(scene, question)

    def _ending(self, scene: BoardScene) -> BoardScene:
        if self.solved:
            graded, _ = _weighed(self.board, self.guess)
            return replace(scene, pending=self.guess, won=True, remarks=[words.praise(graded)])
        graded, splits = _weighed(self.board, self.played)
        remarks = words.solution(self.board, graded, splits)
        return replace(scene, pending=graded.step.best, remarks=remarks)

    def _answer(self, text: str, replies: Replies) -> Self:
        if self.stage in ("solved", "resigned"):
            return replace(self, is_over=True)
        board = self.board
        guess = board.rules.parse(text)
        forbidding = board.game.forbidding_row(guess, board.history, board.turns)
        if forbidding is not None:
            raise InvalidInput(not_in_hard_mode(forbidding.sentence))
        return replace(self, stage="judging", guess=guess, attempts=self.attempts + 1)

    def _use(self, action: Action, argument: str, replies: Replies) -> Self:
        if action is BACK:
            return replace(self, is_over=True)
        if action is RESIGN:
            return replace(self, stage="seeking_best", guess="")
        return replace(self, stage="seeking_hint", guess="", hints=self.hints + 1)

    def _search(self) -> Self:
        """Each leaves its result in a cache. A view in another process works it out again."""
        if self.stage == "seeking_hint":
            _tip(self.board, self.hints)
            return replace(self, stage="hinted")
        if self.stage == "seeking_best":
            _weighed(self.board, self.played)
            return replace(self, stage="resigned")
        graded, _ = _weighed(self.board, self.guess)
        return replace(self, stage="solved" if graded.slip is None else "refuted")


def _telling(scene: BoardScene, tip: Tip, tone: Tone) -> BoardScene:
    return replace(scene, remarks=[Remark(tip.text, tone)], highlights=tip.highlights)


@lru_cache(maxsize=256)
def _weighed(board: PlayedBoard, guess: Code) -> tuple[GuessGrade, Splits | None]:
    """How good a next guess would be. That does not depend on its clue, so any true one will do."""
    could_be_the_code = suggest(board.game, board.history, "first")
    row = Row.of(guess, board.rules.score(could_be_the_code, guess))
    *_, graded = graded_guesses(replace(board, rows=(*board.rows, row)))
    return graded, splits_of(board.rules, board.history, graded)


@cached_by_language
def _tip(board: PlayedBoard, number: int) -> Tip:
    """The hint of this number, from 1."""
    steps_taken = [len(board.rows) + 1] * (number - 1)
    return next_tip(board, steps_taken, names_a_guess=True)


def _far_from_the_limit(rules: Rules, turn: int) -> Rules:
    return Rules(
        pegs=rules.pegs,
        guesses=min(turn + NEAR_THE_LIMIT, MOST_GUESSES),
        repeats=rules.repeats,
        guess_repeats=rules.guess_repeats,
        base=rules.base,
        symbols=rules.symbols,
        clues=rules.clues,
    )
