"""Putting right a board that was scored by hand. People slip, and nobody is blamed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityQuestion, ActivityView, Replies
from mastermind_shared.activities.by_hand.clue_entry import (
    OTHER_GUESS,
    WHICH_GUESS,
    ClueEntry,
    buttons,
)
from mastermind_shared.activities.tapping import ForTyping, numbers
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.notation import words
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import Phrase, Typed, tr
from mastermind_shared.protocol.fields import Row
from mastermind_shared.view.actions import BACK, FIX, Action
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import Highlight, clue_in_words, clue_view

_REAL_CODE = Action(
    Typed("code", "command"),
    Phrase("I know the code", "a button"),
    Phrase("Give the real code"),
)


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
            remark = Remark(tr("Put in the real code, and I will correct the clues."), "strong")
            question = _code_question(tr("The real code:"))
            return ActivityView(replace(board, remarks=[remark]), question)
        if self.index is None:
            return self._which_row(board)
        number = self.index + 1
        if self.is_tapped:
            board = replace(board, highlights=[Highlight(number)])
        if self.entry is None:
            guess = self._guesses[self.index]
            typed = tr("Guess #{number} (Enter keeps {guess}):", number=number, guess=guess)
            label = ForTyping(typed, tr("Row {number} was:", number=number))
            remarks = [Remark(str(WHICH_GUESS), "strong")] if self.is_tapped else []
            return ActivityView(replace(board, remarks=remarks), _code_question(label))
        was = tr("Row {number} was {guess}.", number=number, guess=self.entry.guess)
        remark = Remark(ForTyping(f"{was} {tr('What is its clue?')}", was), "strong")
        actions = (BACK, OTHER_GUESS) if self.is_tapped and self.players_guesses else (BACK,)
        question = self.entry.question(board.rules, actions)
        return ActivityView(replace(board, remarks=[remark]), question)

    def _which_row(self, board: BoardScene) -> ActivityView:
        which_row = tr("Which row was off?")
        clash = ForTyping(
            tr("No code fits all of these clues, so one of them is off."),
            tr("I can find no code that fits all of these clues."),
        )
        reason = Remark(clash if self.is_forced else ForTyping(which_row), "strong")
        actions = (_REAL_CODE if self.is_tapped else FIX,)
        which = ActivityQuestion(
            label=ForTyping(tr("Row to correct, or the real code:"), which_row),
            actions=actions if self.is_forced else (*actions, BACK),
            taps=(numbers(1, len(self.rows)),),
            buttons=buttons(),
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
            advice = tr("Type a row from 1 to {last}, or the code.", last=len(self.rows))
            raise InvalidInput(f"{advice} {error}") from None
        return self._from_secret(rules, secret, replies)

    def _from_secret(self, rules: Rules, secret: Code, replies: Replies) -> Self:
        """Only the clues change, so the solver plays on without knowing the code."""
        rows = [Row.of(guess, rules.score(secret, guess)) for guess in self._guesses]
        typed, tapped = [], []
        for number, (given, right) in enumerate(zip(self.rows, rows, strict=True), 1):
            if given.feedback != right.feedback:
                row = {"number": number, "guess": right.code}
                new, old = (clue_view(rules, each.feedback).text for each in (right, given))
                typed.append(
                    tr(
                        "Row {number} ({guess}) should be {clue}, not {given}.",
                        clue=new,
                        given=old,
                        **row,
                    )
                )
                clue = clue_in_words(rules, right.feedback)
                tapped.append(tr("Row {number} ({guess}) should be {clue}.", clue=clue, **row))
        if typed:
            corrected = tr("Corrected.")
            told = ForTyping(" ".join([*typed, corrected]), " ".join([*tapped, corrected]))
            replies.append(Remark(told))
        else:
            replies.append(Remark(tr("Every clue was right.")))
        return self._done(rules, rows)

    def _done(self, rules: Rules, rows: Sequence[Row]) -> Self:
        """No row can follow a win."""
        wins = [number for number, row in enumerate(rows, 1) if row.exact == rules.pegs]
        return replace(self, rows=tuple(rows[: min(wins, default=len(rows))]), is_done=True)


def _code_question(label: str) -> ActivityQuestion:
    return ActivityQuestion(label=label, kind="code", actions=(BACK,), buttons=buttons())
