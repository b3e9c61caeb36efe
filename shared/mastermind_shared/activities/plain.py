"""An activity's own view, as a server sends it to a client that knows the rules."""

from typing import Self

from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityView, Replies
from mastermind_shared.protocol.fields import Message
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.view.actions import BY_WORD, Action
from mastermind_shared.view.prose import Page, Remark


class PlainActivity(Message, frozen=True, tag="plain_activity"):
    """A view with no question means that the activity is over."""

    view: ActivityView
    remarks: list[Remark]
    pages: list[Page]
    boards: list[PlayedBoard]
    actions: tuple[str, ...] = ()
    """The words of the question's actions, which are not sent themselves."""

    @classmethod
    def of(cls, view: ActivityView, replies: Replies) -> Self:
        offered = view.question.actions if view.question else ()
        return cls(
            _with_actions(view, ()),
            remarks=[each for each in replies if isinstance(each, Remark)],
            pages=[each for each in replies if isinstance(each, Page)],
            boards=[each for each in replies if isinstance(each, PlayedBoard)],
            actions=tuple(action.word for action in offered),
        )

    @property
    def replies(self) -> Replies:
        return [*self.remarks, *self.pages, *self.boards]

    @property
    def own_view(self) -> ActivityView:
        """With this program's own actions, since a front end knows an action by its identity."""
        own = tuple(BY_WORD[word] for word in self.actions if word in BY_WORD)
        return _with_actions(self.view, own)


def _with_actions(view: ActivityView, actions: tuple[Action, ...]) -> ActivityView:
    if view.question is None:
        return view
    return replace(view, question=replace(view.question, actions=actions))
