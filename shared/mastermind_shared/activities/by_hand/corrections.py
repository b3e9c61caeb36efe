"""Putting right a board that was scored by hand. People slip, and nobody is blamed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityQuestion, ActivityView, Replies
from mastermind_shared.activities.by_hand.clue_entry import (
    BUTTONS,
    OTHER_GUESS,
    WHICH_GUESS,
    ClueEntry,
)
from mastermind_shared.activities.tapping import ForTyping, numbers
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.notation import words
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.protocol.fields import Row
from mastermind_shared.view.actions import BACK, FIX, Action
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import Highlight, clue_in_words, clue_view

_CLASH = ForTyping(
    "No code fits all of these clues, so one of them is off.",
    "I can find no code that fits all of these clues.",
)
_REAL_CODE = Action("code", "Give the real code", label="I know the code")


class Correction(Struct, frozen=True):
    """The player corrects a row, or gives the real code and learns which rows were wrong."""

    rows: tuple[Row, ...]
    players_guesses: bool
    """Whether the player entered the guesses too, and so may have got those wrong."""
    is_tapped: bool = False
    is_forced: bool = False
    """Whether no code fits the clues, so that there is no going back."""
    index: int | None = None
    """Of the row to correct, once it has been named."""
    entry: ClueEntry | None = None
    asks_for_code: bool = False
    """Whether the real code is being made from pegs. Otherwise it is typed in place of a row."""
    is_done: bool = False

    def view(self, board: BoardScene) -> ActivityView:
        if self.asks_for_code:
            remark = Remark("Put in the real code, and I will correct the clues.", "strong")
            return ActivityView(replace(board, remarks=[remark]), _code_question("The real code:"))
        if self.index is None:
            return self._which_row(board)
        number = self.index + 1
        if self.is_tapped:
            board = replace(board, highlights=[Highlight(number)])
        if self.entry is None:
            typed = f"Guess #{number} (Enter keeps {self._guesses[self.index]}):"
            board = replace(board, remarks=[WHICH_GUESS] if self.is_tapped else [])
            return ActivityView(board, _code_question(ForTyping(typed, f"Row {number} was:")))
        remark = Remark(
            ForTyping(
                f"Row {number} was {self.entry.guess}. What is its clue?",
                f"Row {number} was {self.entry.guess}.",
            ),
            "strong",
        )
        actions = (BACK, OTHER_GUESS) if self.is_tapped and self.players_guesses else (BACK,)
        question = self.entry.question(board.rules, actions)
        return ActivityView(replace(board, remarks=[remark]), question)

    def _which_row(self, board: BoardScene) -> ActivityView:
        reason = Remark(_CLASH if self.is_forced else ForTyping("Which row was off?"), "strong")
        actions = (_REAL_CODE if self.is_tapped else FIX,)
        which = ActivityQuestion(
            label=ForTyping("Row to correct, or the real code:", "Which row was off?"),
            actions=actions if self.is_forced else (*actions, BACK),
            taps=(numbers(1, len(self.rows)),),
            buttons=BUTTONS,
        )
        return ActivityView(replace(board, remarks=[reason], rows_discussed=len(self.rows)), which)

    def answer(self, rules: Rules, text: str, replies: Replies) -> Self:
        if self.asks_for_code:
            return self._from_secret(rules, rules.parse_secret(text), replies)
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
        if action is _REAL_CODE:
            return replace(self, asks_for_code=True)
        if action is OTHER_GUESS:
            return replace(self, entry=None)
        if self.entry and self.entry.is_at_second_count:
            return replace(self, entry=ClueEntry(self.entry.guess))
        return self._done(rules, self.rows)

    @property
    def _guesses(self) -> list[Code]:
        return [row.code for row in self.rows if row.code]

    def _with_row_or_code(self, rules: Rules, text: str, replies: Replies) -> Self:
        for index, guess in enumerate(self._guesses):
            if words(text) == [str(index + 1)]:
                asks_for_guess = self.players_guesses and not self.is_tapped
                entry = None if asks_for_guess else ClueEntry(guess)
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
        typed, tapped = [], []
        for number, (given, right) in enumerate(zip(self.rows, rows, strict=True), 1):
            if given.feedback != right.feedback:
                should_be = f"Row {number} ({right.code}) should be"
                new, old = (clue_view(rules, row.feedback).text for row in (right, given))
                typed.append(f"{should_be} {new}, not {old}.")
                tapped.append(f"{should_be} {clue_in_words(rules, right.feedback)}.")
        if typed:
            told = ForTyping(f"{' '.join(typed)} Corrected.", f"{' '.join(tapped)} Corrected.")
            replies.append(Remark(told))
        else:
            replies.append(Remark("Every clue was right."))
        return self._done(rules, rows)

    def _done(self, rules: Rules, rows: Sequence[Row]) -> Self:
        """No row can follow a win."""
        wins = [number for number, row in enumerate(rows, 1) if row.exact == rules.pegs]
        return replace(self, rows=tuple(rows[: min(wins, default=len(rows))]), is_done=True)


def _code_question(label: str) -> ActivityQuestion:
    return ActivityQuestion(label=label, kind="code", actions=(BACK,), buttons=BUTTONS)
