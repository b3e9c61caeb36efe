"""One game against a hidden code, with no room: the daily code on the page, or a challenge."""

from typing import Self

from msgspec.structs import replace

from mastermind_shared.activities.activity import (
    Activity,
    ActivityQuestion,
    ActivityView,
    Replies,
    go_on,
)
from mastermind_shared.activities.sentences import (
    code_was,
    guess_label,
    not_in_hard_mode,
    win_after,
)
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import cached_by_language, tr, trc, trn
from mastermind_shared.protocol.fields import Row, RuleSheet
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.results import Result
from mastermind_shared.view.actions import DETAILS, HINT, RESIGN, RETRY, REVIEW, Action
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.hints import Tip, next_tip
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import row_views, rules_view


class Breaking(Activity, frozen=True, kw_only=True):
    game: Game
    secret: Code
    offers_hints: bool = False
    guesses: tuple[Code, ...] = ()
    hints: tuple[int, ...] = ()
    """The turn of each."""
    has_resigned: bool = False

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def played(self) -> PlayedBoard:
        score = self.rules.score
        rows = tuple(Row.of(guess, score(self.secret, guess)) for guess in self.guesses)
        return PlayedBoard(self.game, rows, self._outcome)

    @property
    def solved(self) -> bool:
        return self.secret in self.guesses

    @property
    def is_finished(self) -> bool:
        return self._outcome is not None

    def result(self, player: str, started: float, ended: float) -> Result:
        """The finished game, as a history keeps it."""
        rules = self.rules
        return Result(
            player=player,
            round=1,
            guesses=len(self.guesses),
            solved=self.solved,
            seconds=round(max(ended - started, 0), 1),
            hints=len(self.hints),
            score=len(self.guesses) if self.solved else rules.guesses + 1,
            code=self.secret,
            rules=RuleSheet.of(rules),
            rows=self.played.rows,
            ended=ended,
            outcome=self._outcome,
            **self.game.variants,
        )

    def view(self) -> ActivityView:
        rules = self.rules
        rows = row_views(rules, self.played.rows)
        board = BoardScene(tr("Break the code"), rules, rows, caption=tr("hidden code"))
        latest_row = min(len(self.guesses), 1)
        if self.is_finished:
            return self._ending(
                replace(board, rows_discussed=0 if self.has_resigned else latest_row)
            )
        turn = len(self.guesses) + 1
        if turn in self.hints:
            tip = _tip(self.played, self.hints[:-1])
            board = replace(board, remarks=[Remark(tip.text)], highlights=tip.highlights)
        elif turn == 1:
            told = rules_view(rules)
            task = " ".join([told.introduction, *self.game.briefing])
            board = replace(board, reminder=task, introduction=f"{task} {told.legend}")
        else:
            board = replace(board, rows_discussed=latest_row)
        left = self.played.guesses_left
        cost = tr("You will see the code, and this game will count as not solved.")
        question = ActivityQuestion(
            label=guess_label(turn),
            kind="code",
            status=trn("You have {count} guess left.", "You have {count} guesses left.", left),
            actions=(HINT, RESIGN) if self.offers_hints else (RESIGN,),
            submit=trc("what Enter does", "guess"),
            cost_of_resigning=cost,
        )
        return ActivityView(board, question)

    @property
    def _outcome(self) -> str | None:
        if self.solved:
            return "solved"
        if self.has_resigned:
            return "resigned"
        return "exhausted" if len(self.guesses) >= self.rules.guesses else None

    def _ending(self, board: BoardScene) -> ActivityView:
        if self.solved:
            remark = win_after(len(self.guesses))
        else:
            why = tr("You gave up.") if self.has_resigned else tr("You have no guesses left.")
            remark = Remark(f"{why} {code_was(self.secret)}", "strong")
        pause = replace(go_on(), actions=(REVIEW, DETAILS, RETRY) if self.guesses else ())
        board = replace(
            board, secret=self.secret, caption=tr("the code"), won=self.solved, remarks=[remark]
        )
        return ActivityView(board, pause)

    def _answer(self, text: str, replies: Replies) -> Self:
        if self.is_finished:
            return replace(self, is_over=True)
        guess = self.rules.parse(text)
        forbidding = self.game.forbidding_row(guess, self.played.history)
        if forbidding is not None:
            raise InvalidInput(not_in_hard_mode(forbidding.sentence))
        return replace(self, guesses=(*self.guesses, guess))

    def _use(self, action: Action, argument: str, replies: Replies) -> Self:
        if action is RESIGN:
            return replace(self, has_resigned=True)
        if action is not HINT:
            replies.append(self.played)
        elif _tip(self.played, self.hints).is_news:
            return replace(self, hints=(*self.hints, len(self.guesses) + 1))
        return self


@cached_by_language
def _tip(board: PlayedBoard, earlier_hints: tuple[int, ...]) -> Tip:
    return next_tip(board, earlier_hints, names_a_guess=True)
