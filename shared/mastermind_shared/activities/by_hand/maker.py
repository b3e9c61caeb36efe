"""Solo as maker: the code stays in the player's head, and they score the computer's guesses."""

from typing import ClassVar, Self

from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityView
from mastermind_shared.activities.by_hand.board import PROBE, HandBoard
from mastermind_shared.activities.by_hand.clue_entry import ClueEntry
from mastermind_shared.activities.sentences import guesses_taken
from mastermind_shared.activities.tapping import ForTyping
from mastermind_shared.language import Phrase, tr, trn
from mastermind_shared.protocol.fields import Row
from mastermind_shared.solver import Advice, Count
from mastermind_shared.view.actions import FIX
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import composition

_FORGETFUL = Phrase("It cannot be the code: at this level I forget clues.")


class CodeInYourHead(HandBoard, frozen=True):
    title: ClassVar[Phrase] = Phrase("You score")
    caption: ClassVar[Phrase] = Phrase("in your head")
    instructions: ClassVar[tuple[Phrase, ...]] = (
        Phrase("Keep your code in your head. I guess, and you tap the clue that each guess gets."),
        Phrase(
            '"Fix a row" mends a slip. If you tell me your code there, I find the slip for you.'
        ),
    )

    @property
    def _is_deduced(self) -> bool:
        """Whether the last row is the solver's conclusion, and not a clue that the player gave."""
        return self.stage == "ended" and self.advice is not None

    @property
    def _given_rows(self) -> tuple[Row, ...]:
        return self.rows[:-1] if self._is_deduced else self.rows

    def _task(self) -> str:
        return f"{tr('Think of a code.')} {composition(self.game.rules)}"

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
        remarks = [Remark(tr("My guess is {guess}", guess=self.entry.guess), "strong")]
        if self.advice.probe:
            remarks.append(Remark(str(_FORGETFUL if self.level == "easy" else PROBE), "muted"))
        task = self._task()
        reminder = "" if self.rows else ForTyping(task, self._tapped_reminder(task))
        board = replace(board, remarks=remarks, pending=self.entry.guess, reminder=reminder)
        return ActivityView(board, self.entry.question(board.rules, self._actions))

    def _ending(self) -> list[Remark]:
        if self._is_deduced:
            found = tr("I think I have it! Your combination is {code}", code=self.rows[-1].code)
            took = guesses_taken(len(self.rows))
            typed = tr('Not yours? Type "{fix}".', fix=FIX.typed)
            tapped = tr("Not yours? Fix a row.")
            return [
                Remark(found, "strong"),
                Remark(ForTyping(f"{took} {typed}", f"{took} {tapped}")),
            ]
        if self.played.solved:
            lost = trn(
                "The computer wins: I got it in {count} guess.",
                "The computer wins: I got it in {count} guesses.",
                len(self.rows),
            )
            return [Remark(lost, "strong")]
        won = trn(
            "You win! I did not find it in {count} guess.",
            "You win! I did not find it in {count} guesses.",
            self.game.rules.guesses,
        )
        return [Remark(won, "win")]
