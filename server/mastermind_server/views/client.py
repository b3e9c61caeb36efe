"""The server's stand-in for what a terminal does by itself: looking about, coaching and exports."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from mastermind_server.diagnostics import log_internal_error
from mastermind_server.views.coach_queue import CoachQueue
from mastermind_server.views.feed import Feed, Subscriber
from mastermind_shared.errors import InvalidCode, MastermindError, Refusal
from mastermind_shared.protocol import view_commands
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.commands import RoomCommand
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.permissions import Permission, refusal_for
from mastermind_shared.room.table import Round, Table
from mastermind_shared.view.coach import Coach
from mastermind_shared.view.help import how_to_play
from mastermind_shared.view.prose import Page
from mastermind_shared.view.replies import PageReply, RemarkReply
from mastermind_shared.view.review.pacing import comments_for
from mastermind_shared.view.review.page import review_page
from mastermind_shared.view.room import pages
from mastermind_shared.view.room.briefing import briefing_for
from mastermind_shared.view.room.build import view_of
from mastermind_shared.view.room.last_result import last_result_page
from mastermind_shared.view.room.pegs import peek_at
from mastermind_shared.view.room.spotlight import board_in_sight
from mastermind_shared.view.room.team import board_to_review, review_title
from mastermind_shared.view.room.viewpoint import Viewpoint

_T = TypeVar("_T")

SLOW_COMMANDS = (view_commands.Advise, view_commands.Review, view_commands.Export)
"""These wait for the coach's thread, so their connection must go on answering meanwhile."""


class ViewClient:
    """One connection that is sent views. To its `Coach`, it is the pupil."""

    def __init__(
        self,
        feed: Feed,
        subscriber: Subscriber,
        queue: CoachQueue,
        play: Callable[[RoomCommand], Awaitable[None]],
    ) -> None:
        self._feed = feed
        self._subscriber = subscriber
        self._queue = queue
        self._play = play
        self._peer = subscriber.connection.peer
        self._one_job_at_a_time = asyncio.Lock()
        self._updating: asyncio.Task[None] | None = None
        self._coach = Coach(self, off_loop=self._off_loop)
        feed.start_analyst(queue)
        if self.seat is not None:
            self._coach.counting = subscriber.perspective.wants_count
            self._coach.keeping_facts = subscriber.perspective.wants_facts
            subscriber.coach = self._coach
            subscriber.on_view = self._update_if_owed

    @property
    def table(self) -> Table:
        return self._subscriber.perspective.table

    @property
    def seat(self) -> Seat | None:
        return self._subscriber.connection.seat

    async def request(self, command: RoomCommand) -> None:
        """Have the room carry out a command, and send the view that follows."""
        await self._play(command)
        self.send_view()

    def send_view(self) -> None:
        self._feed.send(self._subscriber)

    def close(self) -> None:
        self._feed.unsubscribe(self._subscriber)
        if self._updating is not None:
            self._updating.cancel()

    async def carry_out(self, command: RoomCommand | view_commands.ViewCommand) -> None:
        match command:
            case view_commands.Look():
                await self._look(command)
            case view_commands.Read():
                self._peer.write(encode(PageReply(self._page(command))))
            case view_commands.ShowCount():
                self._show_count(command.on)
            case view_commands.ShowFacts():
                self._show_facts(command.on)
            case view_commands.Advise():
                await self._advise(command.guess)
            case view_commands.Review():
                await self._review(command.seat)
            case view_commands.Export():
                await self._export(command)
            case _:
                await self.request(command)

    async def _look(self, look: view_commands.Look) -> None:
        round, peek = self.table.round, None
        if look.seat is not None:
            if round is None:
                raise Refusal("unknown_seat", f"Seat {look.seat} has no board in this round.")
            board_in_sight(self._viewpoint(), round, look.seat)
            peek = None if look.passing else peek_at(self._viewpoint(), look.seat)
        if peek is not None:
            await self._play(peek)
        self._subscriber.focus = look.seat
        self._subscriber.focus_round = round.number if round else 0
        self._subscriber.pegs_open = peek is not None
        self.send_view()

    def _page(self, command: view_commands.Read) -> Page:
        if command.page == "help":
            return how_to_play(self.table.rules, briefing_for(self.table))
        if command.page == "result":
            return last_result_page(self._viewpoint())
        view = view_of(self._feed.viewpoint(self._subscriber, compact=False))
        if command.page == "players":
            return pages.players_page(view)
        if command.page == "standings":
            return pages.standings_page(view)
        if view.summary is None:
            raise Refusal("no_round", "A class summary is for the room's owner, after a race.")
        return pages.summary_page(view)

    def _show_count(self, on: bool) -> None:
        if on:
            self._require(Permission.HINT)
        self._coach.counting = self._subscriber.perspective.wants_count = on
        self.send_view()

    def _show_facts(self, on: bool) -> None:
        if on:
            self._require(Permission.HINT)
        self._coach.keeping_facts = self._subscriber.perspective.wants_facts = on
        self.send_view()

    def _update_if_owed(self) -> None:
        if self._updating is None and self._coach.owes_update():
            self._updating = asyncio.create_task(self._update())

    async def _update(self) -> None:
        try:
            with suppress(MastermindError):  # The coach is busy, and the next view asks again.
                while self._coach.owes_update():
                    await self._coach.update()
                self.send_view()
        except Exception as error:
            log_internal_error("Skipped a count of codes, or the facts", error)
        finally:
            self._updating = None

    async def _advise(self, guess: str) -> None:
        self._require(Permission.HINT)
        self._queue.require_space(self._peer.address)  # Before the hint is counted against anyone.
        try:
            advice = await self._coach.hint(guess)
        except InvalidCode as error:
            raise Refusal("bad_code", str(error)) from None
        self.send_view()  # It marks the rows that the hint points to.
        self._peer.write(encode(RemarkReply(advice, "strong")))

    async def _review(self, seat: Seat) -> None:
        round = self.table.last_ended or self._finished_round()
        board = board_in_sight(self._viewpoint(), round, seat)
        whole = board_to_review(round, board)
        if not whole.history:
            raise Refusal("unknown_seat", "There are no guesses to review.")
        title = review_title(round, board, self.seat)
        page = review_page(title, whole, await comments_for(whole, self._off_loop))
        self._peer.write(encode(PageReply(page)))

    async def _export(self, command: view_commands.Export) -> None:
        from mastermind_server.views.downloads import download_job  # Solo play starts without it.

        self._require(Permission.EXPORT)
        if not self.table.is_owner(self.seat):
            self._finished_round()
            if command.match is not None and command.match <= len(self.table.past_matches):
                raise Refusal("not_owner", "Only the room's owner can download an earlier match.")
        self._queue.require_space(self._peer.address)  # Before the log is read for nothing.
        job = await download_job(self._feed.store, self.table, command, self.seat)
        await self._peer.write_large(encode(await self._off_loop(job)))

    def _finished_round(self) -> Round:
        round = self.table.round
        if round is None:
            raise Refusal("no_round", "No round has been played yet.")
        if not round.over:
            raise Refusal("round_running", "That can be done when this round is over.")
        return round

    def _viewpoint(self) -> Viewpoint:
        return self._feed.viewpoint(self._subscriber)

    def _require(self, permission: Permission) -> None:
        refusal = refusal_for(self._viewpoint().asker, permission)
        if refusal is not None:
            raise refusal

    async def _off_loop(self, job: Callable[[], _T]) -> _T:
        async with self._one_job_at_a_time:
            return await self._queue.run(self._peer.address, job)
