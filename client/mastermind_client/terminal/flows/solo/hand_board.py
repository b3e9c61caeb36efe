"""A board whose secret no program knows: a person types each clue."""

from collections.abc import Sequence
from functools import partial

from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_shared.errors import InvalidClue
from mastermind_shared.game.notation import possible_feedback
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.game.typed_clues import how_it_was_read, read_answer, read_clue
from mastermind_shared.game.vocabulary import EXACT, PARTIAL, Meaning
from mastermind_shared.protocol.fields import Row
from mastermind_shared.view.actions import BACK, DETAILS, FIX, RESULT, REVIEW, Action
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import row_views, rules_view

_MARKS_LEGEND = "x right, o elsewhere, - neither"


class HandBoard:
    def __init__(
        self,
        ui: Frontend,
        rules: Rules,
        *,
        title: str,
        caption: str,
        typed_guesses: bool = False,
        hard: bool = False,
        last_rows: Sequence[Row] = (),
    ) -> None:
        self.ui = ui
        self.rules = rules
        self.typed_guesses = typed_guesses
        """Whether the person enters the guesses too, and so may get those wrong."""
        self.hard = hard
        """Whether every guess must fit the clues so far."""
        self.last_rows = tuple(last_rows)
        """The board of the game before this one, if there was one."""
        self.history: list[tuple[Code, Feedback]] = []
        self._title = title
        self._caption = caption

    @property
    def solved(self) -> bool:
        if not self.history:
            return False
        _, last_clue = self.history[-1]
        return last_clue.exact == self.rules.pegs

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row.of(guess, clue) for guess, clue in self.history)

    @property
    def actions(self) -> tuple[Action, ...]:
        last_result = (RESULT,) if self.last_rows else ()
        if self.history:
            return (FIX, REVIEW, DETAILS, *last_result)
        return (REVIEW, DETAILS, RESULT) if self.last_rows else ()

    def scene(self, remarks: Sequence[Remark] = (), pending: Code | None = None) -> BoardScene:
        return BoardScene(
            title=self._title,
            rules=self.rules,
            rows=row_views(self.rules, self.rows),
            pending=pending,
            secret=self.rows[-1].code if self.solved else None,
            caption=self._caption,
            won=self.solved,
            remarks=remarks,
        )

    async def ask_clue(
        self, scene: BoardScene, actions: tuple[Action, ...]
    ) -> Feedback | UseAction:
        """Ask for a clue, until one is given that is possible."""
        if self.rules.clues == "places":
            label = f"What is the clue, place by place ({_MARKS_LEGEND})?"
            return await self.ui.ask(
                scene, Prompt(read=self._read_marks, label=label, actions=actions)
            )
        return await self._ask_counts(scene, actions)

    def _read_marks(self, text: str) -> Feedback:
        reading = read_clue(text, self.rules)
        clue = reading.feedback(self.rules.pegs)
        if reading.doubtful:
            self.ui.notify(Remark(how_it_was_read(text, reading.labelled, reading.marks)))
        return clue

    async def _ask_counts(
        self, scene: BoardScene, actions: tuple[Action, ...]
    ) -> Feedback | UseAction:
        pegs = self.rules.pegs
        counts: dict[Meaning, int] = {}
        while True:
            asked = PARTIAL if EXACT in counts else EXACT
            answer = await self.ui.ask(scene, self._count_prompt(asked, actions))
            if isinstance(answer, UseAction):
                if answer.action is BACK and asked is PARTIAL:
                    counts = {}
                    continue
                return answer
            counts |= answer
            if len(counts) < 2 and counts.get(EXACT) != pegs:
                continue
            try:
                return possible_feedback(counts[EXACT], counts.get(PARTIAL, 0), pegs)
            except InvalidClue as error:
                self.ui.warn(error)
                counts = {}

    def _count_prompt(
        self, asked: Meaning, actions: tuple[Action, ...]
    ) -> Prompt[dict[Meaning, int]]:
        style, shown = self.rules.clue, rules_view(self.rules)
        if asked is EXACT:
            label = f"How many {style.exact} ({shown.exact_meaning})?"
        else:
            label = f"How many {style.partial} ({shown.partial_meaning})?"
            if BACK not in actions:
                actions = (*actions, BACK)
        return Prompt(read=partial(self._read_counts, asked), label=label, actions=actions)

    def _read_counts(self, asked: Meaning, text: str) -> dict[Meaning, int]:
        reading = read_answer(text, self.rules, asked)
        counts = reading.labelled
        largest = max(counts.values())
        if len(counts) == 1 and largest > self.rules.pegs:
            raise InvalidClue(
                f"{largest} is impossible with {self.rules.pegs} pegs. "
                "Type one count, or both with a space between."
            )
        if reading.doubtful:
            self.ui.notify(Remark(how_it_was_read(text, counts)))
        return counts
