"""Running one connection's activity."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from mastermind_server.presence.connections import Peer
from mastermind_server.storage.records import Outdated
from mastermind_server.views.activities.shelf import Shelf
from mastermind_server.work.queue import Urgency, WorkQueues
from mastermind_shared.activities.activity import Activity, ActivityView, Replies
from mastermind_shared.activities.picture import ActivityReply, activity_reply, tapped_remarks
from mastermind_shared.activities.plain import PlainActivity
from mastermind_shared.activities.retry import Retry, chosen_mistake
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.activity_commands import Act, RetryShown
from mastermind_shared.protocol.codec import encode
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.view.prose import Page, Remark
from mastermind_shared.view.review.pacing import made_from_comments
from mastermind_shared.view.review.page import review_page

_T = TypeVar("_T")
_Picture: TypeAlias = ActivityReply | PlainActivity


class ActivityHost:
    """Every step and view is worked out by a worker, since any of them may search.

    Nothing is shown before it is on the shelf, and a step that is refused changes nothing.
    """

    def __init__(self, peer: Peer, work: WorkQueues) -> None:
        self._peer = peer
        self._searches = work.searches
        self._shelf = Shelf()
        self._activity: Activity | None = None
        self._reviewed: PlayedBoard | None = None

    async def open(self, shelf: Shelf, *remarks: Remark) -> None:
        """The shelf's activity takes the place of any other."""
        activity, picture = await self._searched(await shelf.take(), shelf, list(remarks))
        await self._show(activity, shelf, picture)

    async def retry(self, board: PlayedBoard, turn: int) -> None:
        """The board must be one that this connection may review."""
        retry = await self._soon(partial(_retry_of, board, turn))
        activity, picture = await self._searched(retry, Shelf(), [])
        await self._show(activity, Shelf(), picture)

    async def answer(self, command: Act | RetryShown) -> None:
        if isinstance(command, Act) and self._activity is not None:
            await self._act(self._activity, command)
        elif isinstance(command, RetryShown) and self._reviewed is not None:
            await self.retry(self._reviewed, command.turn)
        else:
            raise Refusal("no_activity", tr("This connection has no activity. Start one first."))

    async def _act(self, before: Activity, command: Act) -> None:
        shelf = self._shelf
        activity, replies = await self._at_once(partial(before.step, command.text, command.action))
        activity, picture = await self._searched(activity, shelf, replies)
        try:
            if not activity.is_over:  # Whoever comes back finds it as it was just before.
                await shelf.put(activity)
        except Outdated:
            self._activity = None  # Even if the latest cannot be shown, this one must not go on.
            moved_on = tr("You have played on in another window, so that did not count.")
            await self.open(shelf, Remark(moved_on, "bad"))
        else:
            await self._show(activity, shelf, picture)

    async def _searched(
        self, activity: Activity, shelf: Shelf, replies: Replies
    ) -> tuple[Activity, _Picture]:
        """The activity once it has a question. Each search waits for a turn of its own."""
        while True:
            if not activity.is_over:
                activity = await shelf.prepared(activity)
            job = partial(_picture_of, activity, replies, shelf.title, is_plain=shelf.is_plain)
            picture = await self._at_once(job)
            if picture is not None:
                return activity, await self._with_review(picture, replies)
            activity, _ = await self._soon(activity.step)

    async def _show(self, activity: Activity, shelf: Shelf, picture: _Picture) -> None:
        self._shelf, self._activity = shelf, None if activity.is_over else activity
        if isinstance(picture, ActivityReply):
            with suppress(Refusal):  # The step counts by now. The ending comes with a reload.
                picture = replace(picture, ending=await shelf.ending(activity))
        self._peer.write(encode(picture))

    async def _with_review(self, picture: _Picture, replies: Replies) -> _Picture:
        """A client that is sent a plain activity makes its own."""
        for board in replies:
            is_shown = isinstance(picture, ActivityReply) and not picture.is_over
            if is_shown and isinstance(board, PlayedBoard):
                review = partial(review_page, tr("Review"), board)
                page = await made_from_comments(board, review, self._soon)
                picture = replace(picture, page=page, retry=RetryShown())
                self._reviewed = board
        return picture

    async def _at_once(self, job: Callable[[], _T]) -> _T:
        return await self._searches.run(self._peer.address, job)

    async def _soon(self, job: Callable[[], _T]) -> _T:
        return await self._searches.run(self._peer.address, job, Urgency.SOON)


def _retry_of(board: PlayedBoard, turn: int) -> Retry:
    return Retry.before(board, chosen_mistake(board, str(turn)))


def _picture_of(
    activity: Activity, replies: Replies, title: str, *, is_plain: bool
) -> _Picture | None:
    """None if the activity has a search to do first."""
    if activity.is_over:
        return (
            PlainActivity.of(ActivityView(), replies) if is_plain else ActivityReply(is_over=True)
        )
    view = activity.view()
    if view.question is None:
        return None
    if view.board is not None and title:
        view = replace(view, board=replace(view.board, title=title))
    if is_plain:
        return PlainActivity.of(view, replies)
    said = tapped_remarks([each for each in replies if isinstance(each, Remark)])
    pages = [each for each in replies if isinstance(each, Page)]
    return replace(activity_reply(view), said=said, page=pages[-1] if pages else None)
