"""An activity's own view, as a server sends it to a client that knows the rules."""

from typing import Self

from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityView, Replies
from mastermind_shared.protocol.fields import Message
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.view import actions
from mastermind_shared.view.prose import Page, Remark


class PlainActivity(Message, frozen=True, tag="plain_activity"):
    """A view with no question means that the activity is over."""

    view: ActivityView
    remarks: list[Remark]
    pages: list[Page]
    boards: list[PlayedBoard]

    @classmethod
    def of(cls, view: ActivityView, replies: Replies) -> Self:
        return cls(
            view,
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
        question = self.view.question
        if question is None:
            return self.view
        known = {action.word: action for action in actions.ALL}
        own = tuple(known[each.word] for each in question.actions if each.word in known)
        return replace(self.view, question=replace(question, actions=own))
