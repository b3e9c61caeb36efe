"""Running one connection's activity."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from mastermind_server.presence.connections import Peer
from mastermind_server.storage.records import Outdated
from mastermind_server.views.activities.shelf import Shelf
from mastermind_server.views.coach_queue import CoachQueue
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
from mastermind_shared.view.review.pacing import comments_off_loop
from mastermind_shared.view.review.page import review_page

_T = TypeVar("_T")
_Picture: TypeAlias = ActivityReply | PlainActivity


class ActivityHost:
    """Every step and view is worked out on the coach's thread, since any of them may search.

    Nothing is shown before it is on the shelf, and a step that is refused changes nothing.
    """

    def __init__(self, peer: Peer, queue: CoachQueue) -> None:
        self._peer = peer
        self._queue = queue
        self._shelf = Shelf()
        self._activity: Activity | None = None
        self._reviewed: PlayedBoard | None = None

    async def open(self, shelf: Shelf, *remarks: Remark) -> None:
        """The shelf's activity takes the place of any other."""
        activity = await self._searched(await shelf.take(), shelf)
        await self._show(activity, shelf, await self._picture(activity, shelf, list(remarks)))

    async def retry(self, board: PlayedBoard, turn: int) -> None:
        """The board must be one that this connection may review."""
        retry = await self._off_loop(lambda: Retry.before(board, chosen_mistake(board, str(turn))))
        await self._show(retry, Shelf(), await self._picture(retry, Shelf(), []))

    async def answer(self, command: Act | RetryShown) -> None:
        if isinstance(command, Act) and self._activity is not None:
            await self._act(self._activity, command)
        elif isinstance(command, RetryShown) and self._reviewed is not None:
            await self.retry(self._reviewed, command.turn)
        else:
            raise Refusal("no_activity", tr("This connection has no activity. Start one first."))

    async def _act(self, before: Activity, command: Act) -> None:
        shelf = self._shelf
        activity, replies = await self._off_loop(partial(before.step, command.text, command.action))
        activity = await self._searched(activity, shelf)
        picture = await self._picture(activity, shelf, replies)
        try:
            if not activity.is_over:  # Whoever comes back finds it as it was just before.
                await shelf.put(activity)
        except Outdated:
            self._activity = None  # Even if the latest cannot be shown, this one must not go on.
            moved_on = tr("You have played on in another window, so that did not count.")
            await self.open(shelf, Remark(moved_on, "bad"))
        else:
            await self._show(activity, shelf, picture)

    async def _searched(self, activity: Activity, shelf: Shelf) -> Activity:
        """The activity once it has a question. Each search waits for a turn of its own."""
        while not activity.is_over:
            activity = await shelf.prepared(activity)
            if (await self._off_loop(activity.view)).question is not None:
                break
            activity, _ = await self._off_loop(activity.step)
        return activity

    async def _show(self, activity: Activity, shelf: Shelf, picture: _Picture) -> None:
        self._shelf, self._activity = shelf, None if activity.is_over else activity
        if isinstance(picture, ActivityReply):
            with suppress(Refusal):  # The step counts by now. The ending comes with a reload.
                picture = replace(picture, ending=await shelf.ending(activity))
        self._peer.write(encode(picture))

    async def _picture(self, activity: Activity, shelf: Shelf, replies: Replies) -> _Picture:
        view = ActivityView() if activity.is_over else await self._off_loop(activity.view)
        if view.board is not None and shelf.title:
            view = replace(view, board=replace(view.board, title=shelf.title))
        if shelf.is_plain:
            return PlainActivity.of(view, replies)
        if activity.is_over:
            return ActivityReply(is_over=True)
        return await self._with_replies(activity_reply(view), replies)

    async def _with_replies(self, reply: ActivityReply, replies: Replies) -> ActivityReply:
        for each in replies:
            if isinstance(each, Remark):
                reply = replace(reply, said=[*reply.said, *tapped_remarks([each])])
            elif isinstance(each, Page):
                reply = replace(reply, page=each)
            else:
                reply = replace(reply, page=await self._review(each), retry=RetryShown())
        return reply

    async def _review(self, board: PlayedBoard) -> Page:
        comments = await comments_off_loop(board, self._off_loop)
        self._reviewed = board
        return await self._off_loop(partial(review_page, tr("Review"), board, comments))

    async def _off_loop(self, job: Callable[[], _T]) -> _T:
        return await self._queue.run(self._peer.address, job)
