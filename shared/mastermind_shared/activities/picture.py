"""An activity's view as a server sends it. See docs/programming/views.md."""

from collections.abc import Sequence

from msgspec import Struct

from mastermind_shared.activities.activity import ActivityQuestion, ActivityView
from mastermind_shared.game.scoring import Code
from mastermind_shared.protocol.activity_commands import RetryShown
from mastermind_shared.protocol.fields import Message
from mastermind_shared.view.actions import BACK, DETAILS, RESIGN, RETRY, Action
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Page, PageLine, Remark
from mastermind_shared.view.rules import Highlight, RowView, RulesView, rules_view


class ActivityBoard(Struct, frozen=True, kw_only=True):
    """A `BoardScene`, which explains the fields, with its rules ready to be drawn."""

    title: str
    rules: RulesView
    rows: Sequence[RowView]
    pending: Code | None
    secret: Code | None
    caption: str
    highlights: Sequence[Highlight]
    reminder: str
    remarks: Sequence[Remark]
    won: bool


class ActionButton(Struct, frozen=True):
    word: str
    label: str


class AskedInActivity(Struct, frozen=True, kw_only=True):
    """An `ActivityQuestion`, with buttons."""

    kind: str
    label: str
    status: str
    button: str
    """The name of the button that gives the answer."""
    actions: tuple[ActionButton, ...]
    choices: tuple[str, ...]
    selected: int
    help: Page | None


class WayOn(Struct, frozen=True):
    """A link to another screen of the page."""

    label: str
    path: str


class Ending(Struct, frozen=True, kw_only=True):
    """What stands under a board that is finished."""

    lines: Sequence[PageLine] = ()
    share: str = ""
    """A result to send to friends."""
    links: tuple[WayOn, ...] = ()


class ActivityReply(Message, frozen=True, kw_only=True, tag="activity"):
    board: ActivityBoard | None = None
    question: AskedInActivity | None = None
    said: Sequence[Remark] = ()
    """What the last step says only once."""
    page: Page | None = None
    """What the last step opens, such as a solution or a review."""
    retry: RetryShown | None = None
    """With a review: what its `TryAgain` lines send, once their `turn` is filled in."""
    ending: Ending | None = None
    is_over: bool = False


def activity_reply(view: ActivityView) -> ActivityReply:
    return ActivityReply(
        board=None if view.board is None else _board(view.board),
        question=None if view.question is None else _asked(view.question),
    )


def _board(scene: BoardScene) -> ActivityBoard:
    return ActivityBoard(
        title=scene.title,
        rules=rules_view(scene.rules),
        rows=scene.rows,
        pending=scene.pending,
        secret=scene.secret,
        caption=scene.caption,
        highlights=scene.highlights,
        reminder=scene.reminder,
        remarks=scene.remarks,
        won=scene.won,
    )


def _asked(question: ActivityQuestion) -> AskedInActivity:
    """A client leaves an activity by no longer showing it, and a review leads on by itself."""
    needless = (BACK, DETAILS, RETRY)
    return AskedInActivity(
        kind=question.kind,
        label=question.label,
        status=question.status,
        button=question.submit.capitalize(),
        actions=tuple(_button(action) for action in question.actions if action not in needless),
        choices=question.choices,
        selected=question.selected,
        help=question.help,
    )


def _button(action: Action) -> ActionButton:
    if action == RESIGN:  # Over a room, "Resign" would seem to give up its round.
        return ActionButton(action.word, "Show the answer")
    return ActionButton(action.word, action.label or action.word.capitalize())
