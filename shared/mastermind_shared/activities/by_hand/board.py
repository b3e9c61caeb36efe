"""What every board scored by hand has: the solver's turn, a clue, corrections, and its end."""

from typing import ClassVar, Literal, Self

from msgspec.structs import replace

from mastermind_shared.activities.activity import Activity, ActivityQuestion, ActivityView, Replies
from mastermind_shared.activities.by_hand.clue_entry import OTHER_GUESS, ClueEntry, buttons
from mastermind_shared.activities.by_hand.corrections import Correction
from mastermind_shared.errors import Contradiction
from mastermind_shared.game.game import Game
from mastermind_shared.game.yes_or_no import read_yes_or_no
from mastermind_shared.language import Phrase, tr, trc
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.settings import SETTINGS
from mastermind_shared.solver import Advice, advise, fits_within_reach
from mastermind_shared.view.actions import BACK, DETAILS, FIX, RESULT, RETRY, REVIEW, Action
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.help import worked_example
from mastermind_shared.view.prose import Page, Remark
from mastermind_shared.view.room.pages import row_lines
from mastermind_shared.view.room.question import PLAY_AGAIN
from mastermind_shared.view.rules import row_views, rules_view

PROBE = Phrase("It cannot be the code: it is a probe, to learn the most.")


class HandBoard(Activity, frozen=True, kw_only=True):
    """One game after another. A subclass says how a turn is played, and how a game ends.

    A server stores it, so its fields, and those of `ClueEntry` and `Correction`, keep their names.
    """

    title: ClassVar[Phrase]
    caption: ClassVar[Phrase]
    instructions: ClassVar[tuple[Phrase, ...]]
    """For whoever taps."""
    players_guesses: ClassVar[bool] = False
    """Whether the player enters the guesses too."""

    game: Game
    is_tapped: bool = False
    """Whether a server runs it for the page. Each clue is then asked for first, since a guess
    takes many taps, and no search may go on for long."""
    level: str = "best"
    seed: str = ""
    """For the levels that guess by chance."""
    number: int = 1
    """Of this game."""
    stage: Literal["opening", "thinking", "turn", "ended", "accepted"] = "opening"
    """A game that has ended can be corrected, until the player answers "Play again?"."""
    rows: tuple[Row, ...] = ()
    last_rows: tuple[Row, ...] = ()
    """The board of the game before this one, if there was one."""
    advice: Advice | None = None
    entry: ClueEntry | None = None
    """The guess of this turn, while its clue is being asked for."""
    correction: Correction | None = None

    @property
    def played(self) -> PlayedBoard:
        return PlayedBoard(self.game, self.rows)

    def view(self) -> ActivityView:
        view = self._view()
        if view.question is None or not self.is_tapped:
            return view
        lines = [self._task(), *map(str, self.instructions)]
        help = Page(tr("How it works"), [*lines, *worked_example(self.game.rules)])
        return replace(view, question=replace(view.question, help=help))

    def _view(self) -> ActivityView:
        rules, solved = self.game.rules, self.played.solved
        board = BoardScene(
            str(self.title),
            rules,
            row_views(rules, self.rows),
            secret=self.rows[-1].code if solved else None,
            caption=str(self.caption),
            won=solved,
        )
        if self.correction:
            return self.correction.view(board)
        if self.stage == "opening":
            board = replace(board, introduction=self._introduction(), rows_discussed=len(self.rows))
        if self.stage == "turn":
            return self._turn(board)
        if self.stage == "ended":
            again = ActivityQuestion(
                label=str(PLAY_AGAIN),
                kind="pause" if self.is_tapped else "yes_or_no",
                actions=self._actions,
                submit=trc("what Enter does", "play again"),
                buttons=buttons(),
            )
            return ActivityView(replace(board, remarks=self._ending()), again)
        return ActivityView(board)

    def _introduction(self) -> str:
        return " ".join([self._task(), rules_view(self.game.rules).legend, *self._variants()])

    def _variants(self) -> list[str]:
        variants = [SETTINGS[key] for key, is_on in self.game.variants.items() if is_on]
        return [
            tr("{setting}: {meaning}", setting=each.label, meaning=each.help) for each in variants
        ]

    def _tapped_reminder(self, task: str) -> str:
        """The page has no opening, so this stands over its first turn."""
        return "" if self.rows else " ".join([task, *self._variants()])

    @property
    def _actions(self) -> tuple[Action, ...]:
        last_result = (RESULT,) if self.last_rows else ()
        reviewing = (REVIEW, DETAILS, RETRY) if self.players_guesses else (REVIEW, DETAILS)
        if self.rows:
            return (FIX, *reviewing, *last_result)
        return (*reviewing, RESULT) if self.last_rows else ()

    def _search(self) -> Self:
        if self.stage == "accepted":
            empty = self._thinking(rows=())
            return replace(empty, stage="opening", number=self.number + 1, last_rows=self.rows)
        advice = self._advice()  # After a win too, to notice a wrong clue.
        if advice is None:
            return replace(self, correction=replace(self._correction, is_forced=True))
        if self.played.solved:
            return replace(self, stage="ended")
        return self._advised(advice)

    def _advice(self) -> Advice | None:
        """None if the clues clash."""
        history = self.played.history
        if self.is_tapped and not fits_within_reach(self.game.rules, history):
            return None
        try:
            return advise(self.game, history, self.level, seed=f"{self.seed}:{self.number}")
        except Contradiction:
            return None

    @property
    def _correction(self) -> Correction:
        return self.correction or Correction(self._given_rows, self.players_guesses, self.is_tapped)

    def _answer(self, text: str, replies: Replies) -> Self:
        rules = self.game.rules
        if self.correction:
            return self._correcting(self.correction.answer(rules, text, replies))
        if self.entry is None:
            goes_on = self.is_tapped or read_yes_or_no(text)
            return replace(self, stage="accepted", is_over=not goes_on)
        scored = self.entry.answer(rules, text, replies)
        if isinstance(scored, ClueEntry):
            return replace(self, entry=scored)
        return self._thinking((*self.rows, scored))

    def _use(self, action: Action, argument: str, replies: Replies) -> Self:
        rules = self.game.rules
        if self.correction or action is FIX:
            return self._correcting(self._correction.use(rules, action, argument, replies))
        if action is OTHER_GUESS:
            return replace(self, entry=None)
        if action is BACK and self.entry and self.entry.is_at_second_count:
            return replace(self, entry=ClueEntry(self.entry.guess))
        if action is RESULT:
            rows = row_lines(row_views(rules, self.last_rows), rules.pegs)
            replies.append(Page(tr("The last result"), rows))
        elif action in (REVIEW, DETAILS, RETRY):
            replies.append(PlayedBoard(self.game, self.rows or self.last_rows))
        stays = self.stage == "ended" or (self.is_tapped and action is not BACK)
        return self if stays else self._thinking(self.rows)

    def _correcting(self, correction: Correction) -> Self:
        if correction.is_done:
            return self._thinking(correction.rows)
        return replace(self, rows=correction.rows, correction=correction)

    def _thinking(self, rows: tuple[Row, ...]) -> Self:
        """A turn starts afresh from these rows."""
        return replace(self, stage="thinking", rows=rows, advice=None, entry=None, correction=None)

    # What a subclass supplies.

    @property
    def _given_rows(self) -> tuple[Row, ...]:
        """The rows whose clues came from the player."""
        return self.rows

    def _task(self) -> str:
        raise NotImplementedError

    def _advised(self, advice: Advice) -> Self:
        """The turn, or the ending, that follows from the solver's guess."""
        raise NotImplementedError

    def _turn(self, board: BoardScene) -> ActivityView:
        raise NotImplementedError

    def _ending(self) -> list[Remark]:
        raise NotImplementedError
