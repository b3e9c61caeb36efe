"""Putting right a board that was scored by hand. People slip, and nobody is blamed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityQuestion, ActivityView, Replies
from mastermind_shared.activities.by_hand.clue_entry import ClueEntry
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.notation import words
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.protocol.fields import Row
from mastermind_shared.view.actions import BACK, FIX, Action
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import clue_view

_CLASH = "No code fits all of these clues, so one of them is off."


class Correction(Struct, frozen=True):
    """The player corrects a row, or gives the real code and learns which rows were wrong."""

    rows: tuple[Row, ...]
    typed_guesses: bool
    """Whether the player entered the guesses too, and so may have got those wrong."""
    is_forced: bool = False
    """Whether no code fits the clues, so that there is no going back."""
    index: int | None = None
    """Of the row to correct, once it has been named."""
    entry: ClueEntry | None = None
    is_done: bool = False

    def view(self, board: BoardScene) -> ActivityView:
        if self.index is None:
            reason = Remark(_CLASH if self.is_forced else "Which row was off?", "strong")
            which = ActivityQuestion(
                label="Row to correct, or the real code:",
                actions=(FIX,) if self.is_forced else (FIX, BACK),
            )
            board = replace(board, remarks=[reason], rows_discussed=len(self.rows))
            return ActivityView(board, which)
        number = self.index + 1
        if self.entry is None:
            label = f"Guess #{number} (Enter keeps {self._guesses[self.index]}):"
            return ActivityView(board, ActivityQuestion(label=label, kind="code", actions=(BACK,)))
        remark = Remark(f"Row {number} was {self.entry.guess}. What is its clue?", "strong")
        question = self.entry.question(board.rules, actions=(BACK,))
        return ActivityView(replace(board, remarks=[remark]), question)

    def answer(self, rules: Rules, text: str, replies: Replies) -> Self:
        if self.index is None:
            return self._with_row_or_code(rules, text, replies)
        if self.entry is None:
            guess = rules.parse(text.strip() or self._guesses[self.index])
            return replace(self, entry=ClueEntry(guess))
        scored = self.entry.answer(rules, text, replies)
        if isinstance(scored, ClueEntry):
            return replace(self, entry=scored)
        return self._done(rules, [*self.rows[: self.index], scored, *self.rows[self.index + 1 :]])

    def use(self, rules: Rules, action: Action, argument: str, replies: Replies) -> Self:
        if action is FIX:
            with suppress(InvalidInput):  # Without a row or a code, the question is asked.
                return self._with_row_or_code(rules, argument, replies)
            return self
        if self.entry and self.entry.is_at_second_count:
            return replace(self, entry=ClueEntry(self.entry.guess))
        return self._done(rules, self.rows)

    @property
    def _guesses(self) -> list[Code]:
        return [row.code for row in self.rows if row.code]

    def _with_row_or_code(self, rules: Rules, text: str, replies: Replies) -> Self:
        for index, guess in enumerate(self._guesses):
            if words(text) == [str(index + 1)]:
                entry = None if self.typed_guesses else ClueEntry(guess)
                return replace(self, index=index, entry=entry)
        try:
            secret = rules.parse_secret(text)
        except InvalidInput as error:
            advice = f"Type a row from 1 to {len(self.rows)}, or the code."
            raise InvalidInput(f"{advice} {error}") from None
        return self._from_secret(rules, secret, replies)

    def _from_secret(self, rules: Rules, secret: Code, replies: Replies) -> Self:
        """Only the clues change, so the solver plays on without knowing the code."""
        rows = [Row.of(guess, rules.score(secret, guess)) for guess in self._guesses]
        sentences = [
            f"Row {number} ({right.code}) should be {clue_view(rules, right.feedback).text}, "
            f"not {clue_view(rules, given.feedback).text}."
            for number, (given, right) in enumerate(zip(self.rows, rows, strict=True), 1)
            if given.feedback != right.feedback
        ]
        if sentences:
            replies.append(Remark(f"{' '.join(sentences)} Corrected."))
        else:
            replies.append(Remark("Every clue was right."))
        return self._done(rules, rows)

    def _done(self, rules: Rules, rows: Sequence[Row]) -> Self:
        """No row can follow a win."""
        wins = [number for number, row in enumerate(rows, 1) if row.exact == rules.pegs]
        return replace(self, rows=tuple(rows[: min(wins, default=len(rows))]), is_done=True)
