"""An activity's own view, as a server sends it to a client that knows the rules."""

from typing import Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from mastermind_shared.activities.activity import ActivityQuestion, ActivityView, Replies
from mastermind_shared.protocol.fields import Message
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.view.actions import BY_WORD
from mastermind_shared.view.prose import Page, Remark


class _SentAction(Struct, frozen=True):
    word: str
    help: str


class _SentQuestion(ActivityQuestion, frozen=True, kw_only=True):
    """An `Action` has words for every language, and cannot be sent."""

    actions: tuple[_SentAction, ...] = ()  # type: ignore[assignment]

    @classmethod
    def of(cls, question: ActivityQuestion) -> Self:
        sent = tuple(_SentAction(each.word, str(each.help)) for each in question.actions)
        return replace(cls(**asdict(question)), actions=sent)


class _SentView(ActivityView, frozen=True):
    question: _SentQuestion | None = None


class PlainActivity(Message, frozen=True, tag="plain_activity"):
    """A view with no question means that the activity is over."""

    view: _SentView
    remarks: list[Remark]
    pages: list[Page]
    boards: list[PlayedBoard]

    @classmethod
    def of(cls, view: ActivityView, replies: Replies) -> Self:
        question = _SentQuestion.of(view.question) if view.question else None
        return cls(
            _SentView(view.board, question),
            remarks=[each for each in replies if isinstance(each, Remark)],
            pages=[each for each in replies if isinstance(each, Page)],
            boards=[each for each in replies if isinstance(each, PlayedBoard)],
        )

    @property
    def replies(self) -> Replies:
        return [*self.remarks, *self.pages, *self.boards]

    @property
    def own_view(self) -> ActivityView:
        """With this program's own actions, since a front end knows an action by its identity."""
        sent = self.view.question
        if sent is None:
            return self.view
        own = tuple(BY_WORD[each.word] for each in sent.actions if each.word in BY_WORD)
        question = replace(ActivityQuestion(**asdict(sent)), actions=own)
        return ActivityView(self.view.board, question)
