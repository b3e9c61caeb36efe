"""An activity's view as a server sends it. See docs/programming/views.md."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityQuestion, ActivityView
from mastermind_shared.activities.tapping import ForTyping, TapRow, for_tapping
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import Phrase, tr, trc
from mastermind_shared.protocol.activity_commands import RetryShown
from mastermind_shared.protocol.fields import Message
from mastermind_shared.puzzle.model import is_lock
from mastermind_shared.view.actions import (
    BACK,
    DETAILS,
    NEXT,
    PREVIOUS,
    RESIGN,
    RETRY,
    SKIP,
    Action,
)
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.help import worked_example
from mastermind_shared.view.prose import Page, PageLine, Remark
from mastermind_shared.view.rules import Highlight, RowView, RulesView, rules_view

_USUAL_BUTTONS = {
    RESIGN.word: Phrase("Show the answer", "a button"),
    PREVIOUS.word: Phrase("Previous", "a button"),
    SKIP.word: Phrase("Skip", "a button"),
    NEXT.word: "",  # The pause's own button does it.
    BACK.word: "",  # A client leaves an activity by no longer showing it.
    DETAILS.word: "",  # A review leads on to these two.
    RETRY.word: "",
}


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
    is_game: bool
    """Whether it has a code on top and a row for every guess, as in a room."""


class ActionButton(Struct, frozen=True):
    word: str
    label: str
    warning: str = ""
    """What to say before it is carried out, if the player should think twice."""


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
    taps: tuple[TapRow, ...]
    help: Page | None


class WayOn(Struct, frozen=True):
    """A link to another screen of the page."""

    label: str
    path: str


class Ending(Struct, frozen=True, kw_only=True):
    """What stands under a board that is finished.

    Once the activity is over, one with no lines leads straight to its first link.
    """

    lines: Sequence[PageLine] = ()
    share: str = ""
    """A result to send to friends."""
    share_url: str | None = None
    """Where they can play the same code, by an address that they can reach."""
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
    board, question = view.board, view.question
    if board is not None and question is not None and question.help is None:
        question = replace(question, help=_how_to_play(board.rules))
    return ActivityReply(
        board=None if board is None else _board(board),
        question=None if question is None else _asked(question),
    )


def tapped_remarks(remarks: Sequence[Remark]) -> list[Remark]:
    tapped = [replace(remark, text=for_tapping(remark.text)) for remark in remarks]
    return [remark for remark in tapped if remark.text]


def _tapped_page(page: Page) -> Page:
    lines: list[PageLine] = []
    for line in page.lines:
        if isinstance(line, Remark):
            lines += tapped_remarks([line])
        elif not isinstance(line, ForTyping):
            lines.append(line)
        elif line.tapped:
            lines.append(line.tapped)
    return replace(page, lines=lines)


def _how_to_play(rules: Rules) -> Page:
    return Page(tr("How to play"), [rules_view(rules).introduction, *worked_example(rules)])


def _board(scene: BoardScene) -> ActivityBoard:
    rules = rules_view(scene.rules)
    if scene.is_fitted and is_lock(scene.rules):  # A lock's clues never use the word for a miss.
        rules = replace(rules, miss_mark="")
    return ActivityBoard(
        title=scene.title,
        rules=rules,
        rows=scene.rows,
        pending=scene.pending,
        secret=scene.secret,
        caption=scene.caption,
        highlights=scene.highlights,
        reminder=for_tapping(scene.reminder),
        remarks=tapped_remarks(scene.remarks),
        won=scene.won,
        is_game=bool(scene.caption) and not scene.is_fitted,
    )


def _asked(question: ActivityQuestion) -> AskedInActivity:
    buttons = [_button(action, question) for action in question.actions]
    submit = for_tapping(question.submit)
    return AskedInActivity(
        kind=question.kind,
        label="" if question.kind == "pause" else for_tapping(question.label),
        status=for_tapping(question.status),
        button=submit[:1].upper() + submit[1:],
        actions=tuple(button for button in buttons if button.label),
        choices=question.choices,
        selected=question.selected,
        taps=question.taps,
        help=None if question.help is None else _tapped_page(question.help),
    )


def _button(action: Action, question: ActivityQuestion) -> ActionButton:
    if action == RESIGN and question.cost_of_resigning:
        return ActionButton(action.word, trc("a button", "Give up"), question.cost_of_resigning)
    labels = _USUAL_BUTTONS | question.buttons
    return ActionButton(action.word, str(labels.get(action.word, action.label)))
