"""A board whose secret no program knows: a person types each clue, and may get one wrong."""

import asyncio
from contextlib import suppress
from functools import partial

from mastermind_client.actions import BACK, FIX, REVIEW, Action, Order
from mastermind_client.flows.questions import PLAY_AGAIN, yes_or_no
from mastermind_client.flows.room.coach import show_review
from mastermind_client.frontend import Frontend
from mastermind_client.scenes import BoardScene, Prompt, Remark
from mastermind_client.words import pages
from mastermind_client.words.rules import clue_line, places
from mastermind_shared.errors import Contradiction, InvalidClue, InvalidInput
from mastermind_shared.game.notation import possible_feedback, read_answer, words
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback, misfits, score
from mastermind_shared.protocol.fields import Row
from mastermind_shared.solver import Advice, advise


class HandBoard:
    def __init__(
        self, ui: Frontend, rules: Rules, title: str, caption: str, typed_guesses: bool = False
    ) -> None:
        """With `typed_guesses` the person enters the guesses too, and may get those wrong."""
        self._typed_guesses = typed_guesses
        self.ui = ui
        self.rules = rules
        self.history: list[tuple[Code, Feedback]] = []
        self._blank = BoardScene(title, rules, caption=caption)

    @property
    def solved(self) -> bool:
        return bool(self.history) and self.history[-1][1].exact == self.rules.pegs

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row.of(*row) for row in self.history)

    @property
    def actions(self) -> tuple[Action, ...]:
        return (FIX, REVIEW) if self.history else ()

    def scene(self, *remarks: Remark, pending: Code | None = None) -> BoardScene:
        return self._blank._replace(
            rows=self.rows,
            pending=pending,
            secret=self.history[-1][0] if self.solved else None,
            remarks=remarks,
        )

    async def advice(self, level: str) -> Advice | None:
        """The solver's next guess, or None after the player has seen to a contradiction."""
        self.ui.show(self.scene(), Prompt(enter=""))
        try:
            return await asyncio.to_thread(advise, self.rules, self.history, level)
        except Contradiction:
            await self.repair("No code fits all of these clues, so one of them is off.")
            return None

    async def obey(self, order: Order) -> None:
        if order.action is FIX:
            await self.repair("Which row was off?", order.argument, may_cancel=True)
        elif order.action is REVIEW:
            await show_review(self.ui, "Review", self.rules, self.history)

    async def ask_to_play_again(self, remarks: list[Remark], deduced: bool = False) -> bool | None:
        """None if a row was corrected instead. A `deduced` last row was not the player's."""
        self.ui.narrate(*remarks)
        prompt = PLAY_AGAIN._replace(actions=self.actions)
        while isinstance(
            answer := await self.ui.ask(self.scene(*remarks), prompt, yes_or_no), Order
        ):
            if answer.action is FIX and deduced:
                self.history.pop()
            await self.obey(answer)
            if answer.action is FIX:
                return None
        return answer

    async def ask_clue(self, scene: BoardScene, actions: tuple[Action, ...]) -> Feedback | Order:
        """Ask for both counts, until they make a clue that is possible."""
        style, pegs = self.rules.clue, self.rules.pegs
        exact, elsewhere = places(self.rules)
        with_back = actions if BACK in actions else (*actions, BACK)
        questions = (
            Prompt(f"How many {style.exact} ({exact})?", actions=actions),
            Prompt(f"How many {style.partial} ({elsewhere})?", actions=with_back),
        )
        counts: dict[int, int] = {}
        while True:
            asked = int(0 in counts)
            answer = await self.ui.ask(scene, questions[asked], partial(self._read_answer, asked))
            if answer == Order(BACK) and asked:
                counts = {}
                continue
            if isinstance(answer, Order):
                return answer
            counts |= answer
            if len(counts) == 2 or counts.get(0) == pegs:
                try:
                    return possible_feedback(counts[0], counts.get(1, 0), pegs)
                except InvalidClue as error:
                    self.ui.warn(error)
                    counts = {}

    def _read_answer(self, asked: int, text: str) -> dict[int, int]:
        counts = read_answer(text, asked)
        if len(counts) == 1 and (count := max(counts.values())) > self.rules.pegs:
            raise InvalidClue(
                f"{count} is impossible with {self.rules.pegs} pegs. "
                "Type one count, or both with a space between."
            )
        return counts

    async def repair(self, reason: str, row: str = "", may_cancel: bool = False) -> None:
        """Have the player correct a row, or give the real code and learn which rows were wrong."""
        answer: int | Code | Order | None = None
        with suppress(InvalidInput):
            answer = self._row_or_code(row)
        if answer is None:
            scene = self.scene(Remark(reason, "strong"))
            self.ui.narrate(reason, *pages.board_page(scene).lines)
            prompt = Prompt(
                "Row to correct, or the real code:", actions=(FIX, BACK)[: 1 + may_cancel]
            )
            answer = await self.ui.ask(scene, prompt, self._row_or_code)
        if isinstance(answer, Order) and answer.action is FIX:
            await self.repair(reason, answer.argument, may_cancel)
        elif isinstance(answer, int):
            await self._correct_row(answer)
        elif isinstance(answer, str):
            self._correct_from(answer)
        solved = [
            turn for turn, row in enumerate(self.history, 1) if row[1].exact == self.rules.pegs
        ]
        del self.history[min(solved, default=len(self.history)) :]

    def _row_or_code(self, text: str) -> int | Code:
        rows = [[str(turn)] for turn in range(1, len(self.history) + 1)]
        if words(text) in rows:
            return rows.index(words(text))
        try:
            return self.rules.parse_secret(text)
        except InvalidInput as error:
            raise InvalidInput(f"Type a row from 1 to {len(rows)}, or the code. {error}") from None

    async def _correct_row(self, index: int) -> None:
        guess = self.history[index][0]
        if self._typed_guesses:
            prompt = Prompt(f"Guess #{index + 1} (Enter keeps {guess}):", "", (BACK,), self.rules)
            typed = await self.ui.ask(
                self.scene(), prompt, lambda text: self.rules.parse(text.strip() or guess)
            )
            if isinstance(typed, Order):
                return
            guess = typed
        remark = Remark(f"Row {index + 1} was {guess}. What is its clue?", "strong")
        self.ui.narrate(remark)
        clue = await self.ask_clue(self.scene(remark), (BACK,))
        if isinstance(clue, Feedback):
            self.history[index] = guess, clue

    def _correct_from(self, secret: Code) -> None:
        notes = []
        for row in misfits(secret, self.history):
            guess, given = self.history[row - 1]
            self.history[row - 1] = guess, (right := score(secret, guess))
            notes.append(
                f"Row {row} ({guess}) should be {clue_line(self.rules, right)}, "
                f"not {clue_line(self.rules, given)}."
            )
        # The solver is told only the clues, so it plays on without knowing the code.
        self.ui.notify(
            Remark(" ".join([*notes, "Corrected."]) if notes else "Every clue was right.")
        )
