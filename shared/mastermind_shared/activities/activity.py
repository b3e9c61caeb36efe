"""What every activity is: a state of plain data, a view of it, and a step to the next state.

- A state survives JSON, and holds no wording, so it can be opened again in any language. It may
  hold a secret, so only views are shown.
- Neither `view` nor `step` reads a file or a clock, or waits. Chance comes from the state's seed.
- A view with no question means that there is a search to do. Its host shows the view, and takes
  the next step at once, off the event loop.
"""

from typing import Literal, Self, TypeAlias

from msgspec import Struct, field

from mastermind_shared.activities.tapping import TapRow
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import tr, trc
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.text import quoted
from mastermind_shared.view.actions import Action
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Page, Remark

Replies: TypeAlias = list[Remark | Page | PlayedBoard]
"""What a step says only once: notices, pages to open, and boards that the host is to review."""


class ActivityQuestion(Struct, frozen=True, kw_only=True):
    label: str
    kind: Literal["text", "code", "yes_or_no", "choice", "pause"] = "text"
    """A choice is answered with its number, from 1, and a pause with anything."""
    status: str = ""
    actions: tuple[Action, ...] = ()
    submit: str = field(default_factory=lambda: trc("what Enter does", "submit"))
    """What giving the answer does, in a word or two."""
    help: Page | None = None
    """What "help" opens, if not the rules and the actions on offer."""
    choices: tuple[str, ...] = ()
    selected: int = 0

    # Only the page uses these.
    taps: tuple[TapRow, ...] = ()
    """The ways to answer a question of the kind "text" without typing."""
    buttons: dict[str, str] = {}
    """By an action's word, its button's name if the usual one will not do. With "" it has none."""
    cost_of_resigning: str = ""
    """What the player would lose by giving up. If anything, they are asked first."""


def go_on() -> ActivityQuestion:
    label, submit = tr("Press Enter to go on:"), trc("what Enter does", "go on")
    return ActivityQuestion(label=label, kind="pause", submit=submit)


class ActivityView(Struct, frozen=True):
    board: BoardScene | None = None
    """None beside a choice, and while there is no board yet."""
    question: ActivityQuestion | None = None


class Activity(Struct, frozen=True, kw_only=True, tag=True):
    """A host calls only `view` and `step`. A subclass adds its state, and the other methods."""

    is_over: bool = False
    """Whether the player has left, or has come to the end. Its host then stops."""

    def view(self) -> ActivityView:
        raise NotImplementedError

    def step(self, text: str = "", action: str = "") -> tuple[Self, Replies]:
        """Take an answer or else, by its word, an action on offer with the text for its argument.

        What cannot be used raises `InvalidInput`.
        """
        replies: Replies = []
        question = self.view().question
        if question is None:
            return self._search(), replies
        if not action:
            return self._answer(text, replies), replies
        for offered in question.actions:
            if offered.word == action:
                return self._use(offered, text, replies), replies
        raise InvalidInput(tr("You cannot use {command} now.", command=quoted(action)))

    def _answer(self, text: str, replies: Replies) -> Self:
        raise NotImplementedError

    def _use(self, action: Action, argument: str, replies: Replies) -> Self:
        raise NotImplementedError

    def _search(self) -> Self:
        """The step after a view with no question."""
        raise NotImplementedError
