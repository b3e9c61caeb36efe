"""Solo as maker: the code stays in the player's head, and they score the computer's guesses."""

from typing import ClassVar, Self

from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityView
from mastermind_shared.activities.by_hand.board import PROBE, HandBoard
from mastermind_shared.activities.by_hand.clue_entry import ClueEntry
from mastermind_shared.activities.tapping import ForTyping
from mastermind_shared.protocol.fields import Row
from mastermind_shared.solver import Advice, Count
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import composition
from mastermind_shared.wording import guesses

_FORGETFUL = "It cannot be the code: at this level I forget clues."


class CodeInYourHead(HandBoard, frozen=True):
    title: ClassVar[str] = "You score"
    caption: ClassVar[str] = "in your head"
    instructions: ClassVar[tuple[str, ...]] = (
        "Keep your code in your head. I guess, and you tap the clue that each guess gets.",
        '"Fix a row" mends a slip. If you tell me your code there, I find the slip for you.',
    )

    @property
    def _is_deduced(self) -> bool:
        """Whether the last row is the solver's conclusion, and not a clue that the player gave."""
        return self.stage == "ended" and self.advice is not None

    @property
    def _given_rows(self) -> tuple[Row, ...]:
        return self.rows[:-1] if self._is_deduced else self.rows

    def _task(self) -> str:
        return f"Think of a code. {composition(self.game.rules)}"

    def _advised(self, advice: Advice) -> Self:
        if self.played.guesses_left == 0:
            return replace(self, stage="ended")
        if advice.remaining == Count(1) and not advice.probe:
            # With one code left there is no need to ask for its clue. It still counts as a guess.
            win = Row.of(advice.guess, self.game.rules.score(advice.guess, advice.guess))
            return replace(self, stage="ended", advice=advice, rows=(*self.rows, win))
        return replace(self, stage="turn", advice=advice, entry=ClueEntry(advice.guess))

    def _turn(self, board: BoardScene) -> ActivityView:
        assert self.advice is not None and self.entry is not None
        remarks = [Remark(f"My guess is {self.entry.guess}", "strong")]
        if self.advice.probe:
            remarks.append(Remark(_FORGETFUL if self.level == "easy" else PROBE, "muted"))
        task = self._task()
        reminder = "" if self.rows else ForTyping(task, self._tapped_reminder(task))
        board = replace(board, remarks=remarks, pending=self.entry.guess, reminder=reminder)
        return ActivityView(board, self.entry.question(board.rules, self._actions))

    def _ending(self) -> list[Remark]:
        took = guesses(len(self.rows))
        if self._is_deduced:
            ask = f"That took {took}. Not yours?"
            return [
                Remark(f"I think I have it! Your combination is {self.rows[-1].code}", "strong"),
                Remark(ForTyping(f'{ask} Type "fix".', f"{ask} Fix a row.")),
            ]
        if self.played.solved:
            return [Remark(f"The computer wins: I got it in {took}.", "strong")]
        return [Remark(f"You win! I did not find it in {guesses(self.game.rules.guesses)}.", "win")]
