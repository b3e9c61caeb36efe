"""Building a room's views, and sending them to the connections that asked for them."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import msgspec

from mastermind_server.clock import Clock
from mastermind_server.diagnostics import log_internal_error
from mastermind_server.presence.attendance import Attendance
from mastermind_server.presence.connections import SLICE, Connection
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.store import Store
from mastermind_server.views.browser import Browser, Picture
from mastermind_server.views.pacing import Pacer, gap_for_players, progress_gap, usual_gap
from mastermind_server.views.seat_table import NewEntry, SeatTable
from mastermind_server.work.queue import ALL_ROOMS, Urgency, WorkQueues
from mastermind_shared.language import Language, speaking
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.commands import RoomCommand
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.view_commands import Download, ViewCommand
from mastermind_shared.view.analyst import Analyst
from mastermind_shared.view.coach import Aids
from mastermind_shared.view.replies import ViewReply
from mastermind_shared.view.room.next_view import BuiltView, next_view
from mastermind_shared.view.room.viewpoint import Viewpoint

_BUILDS_PER_SLICE = 3
"""How many views are built before other rooms get their turn."""


class Feed:
    def __init__(
        self, room: str, attendance: Attendance, store: Store, clock: Clock, work: WorkQueues
    ) -> None:
        self._room = room
        self._attendance = attendance
        self._store = store
        self._clock = clock
        self._work = work
        self._seats: dict[Seat | None, tuple[SeatTable, Aids]] = {}
        """A seat's are kept while it is away, since phones come and go all the time."""
        self._players: dict[Browser, BuiltView | None] = {}
        """Each with its last view."""
        self._spectators: set[Browser] = set()
        self._player_pacer = Pacer(clock, self._send_to_players)
        self._spectator_pacer = Pacer(clock, self._send_to_spectators)
        self._awaiting_findings: set[Browser] = set()
        """The players whose last view lacked a grade or a count. Often that is only the owner."""
        self._findings_pacer = Pacer(clock, self._send_findings)
        self._analyst = Analyst(  # One works out the grades and counts for all.
            partial(work.searches.run, ALL_ROOMS, urgency=Urgency.SOON),
            on_progress=self._on_findings,
            on_fault=partial(log_internal_error, "Skipped a grade or a count"),
        )
        attendance.connections.listener = self._hear

    async def subscribe(
        self, connection: Connection, play: Callable[[Connection, RoomCommand], Awaitable[None]]
    ) -> Browser:
        """Start sending a connection views. Its first is for the caller to ask for, with `send`."""
        seat = connection.seat
        table, aids = self._seats.setdefault(seat, (SeatTable(seat), Aids()))
        await table.load(self._store, self._room)
        browser = Browser(
            connection, table, aids, surroundings=self._surroundings, play=play, work=self._work
        )
        if seat is None:
            self._spectators.add(browser)
        else:
            self._players[browser] = None
        return browser

    def unsubscribe(self, browser: Browser) -> None:
        browser.close()
        self._players.pop(browser, None)
        self._spectators.discard(browser)
        self._awaiting_findings.discard(browser)

    async def answer(self, browser: Browser, command: RoomCommand | ViewCommand) -> None:
        """Have a command carried out, and send the view and the reply that follow."""
        if isinstance(command, Download):
            from mastermind_server.views.downloads import send_file  # Solo play starts without it.

            await send_file(self._store, browser, command)
            return
        reply = await browser.viewer.carry_out(command)
        self.send(browser)
        if reply is not None:
            browser.connection.peer.write(encode(reply))

    def send(self, browser: Browser) -> None:
        """Send one browser a view now, unless it would be the same as its last."""
        self._deliver(browser, self._picture(browser))
        if browser in self._players:
            browser.update_coach(self.send)

    def stop(self) -> None:
        self._player_pacer.stop()
        self._spectator_pacer.stop()
        self._findings_pacer.stop()
        self._analyst.stop()

    def _hear(self, items: Sequence[Entry | bytes]) -> None:
        """Note whatever the room has told its other connections, and plan the passes."""
        players = self._attendance.player_count
        for item in items:
            event = None
            if isinstance(item, Entry):
                new_entry = NewEntry(item)
                event = new_entry.seen_by(None)
                for table, _ in self._seats.values():
                    table.hear(new_entry)
            self._player_pacer.run_after_gap(gap_for_players(event, players))
            if self._spectators:
                self._spectator_pacer.run_after_gap(usual_gap(event, players))

    def _on_findings(self) -> None:
        """During a round they are only the rivals' bars, which are no more urgent than guesses."""
        players = self._attendance.player_count
        gap = usual_gap(None, players)
        if self._spectators:
            self._spectator_pacer.run_after_gap(gap)
        if any(player.table.live for player in self._players):
            gap = progress_gap(players)
        self._findings_pacer.run_after_gap(gap)

    async def _send_to_players(self) -> None:
        self._tidy_seats()
        await self._send_each(list(self._players))

    async def _send_findings(self) -> None:
        waiting, self._awaiting_findings = self._awaiting_findings, set()
        await self._send_each(list(waiting))

    async def _send_each(self, browsers: list[Browser]) -> None:
        for count, browser in enumerate(browsers, 1):
            self.send(browser)
            if count % _BUILDS_PER_SLICE == 0:
                await asyncio.sleep(0)

    async def _send_to_spectators(self) -> None:
        """All who feature the same board, in the same language, share one view."""
        shared: dict[tuple[Seat | None, Language], Picture] = {}
        for count, browser in enumerate(list(self._spectators), 1):
            kind = (browser.viewer.focus, browser.connection.peer.language)
            is_built = kind in shared
            if not is_built:
                shared[kind] = self._picture(browser)
            self._deliver(browser, shared[kind])
            if count % SLICE == 0 or not is_built:
                await asyncio.sleep(0)

    def _tidy_seats(self) -> None:
        """Keep tables that nobody reads from piling up news, and drop those of seats now gone."""
        for seat, (table, _) in list(self._seats.items()):
            table.catch_up()
            is_here = seat in self._attendance.connections.players or seat in self._attendance.away
            if seat is not None and not is_here:
                del self._seats[seat]

    def _surroundings(self, seat_table: SeatTable) -> Viewpoint:
        return Viewpoint(
            table=seat_table.table,
            seat=seat_table.seat,
            presence=self._attendance.presence(),
            now=self._clock.now(),
            compact=True,
            on_server=True,
            findings=self._analyst,
            kept_scorecards=seat_table.scorecards,
        )

    def _picture(self, browser: Browser) -> Picture:
        not_ready = self._analyst.not_ready
        with speaking(browser.connection.peer.language):
            viewpoint = browser.viewer.viewpoint()
            built = next_view(viewpoint, self._players.get(browser))
        if browser in self._players:
            self._players[browser] = built
            if self._analyst.not_ready > not_ready:
                self._awaiting_findings.add(browser)
        view = built.view
        if view.expires is not None:
            pacer = self._spectator_pacer if viewpoint.seat is None else self._player_pacer
            pacer.run_by(view.expires)
        encoded = encode(view)
        message = encode(ViewReply(viewpoint.now, msgspec.Raw(encoded)))
        return Picture(viewpoint.table.seq, encoded, message)

    def _deliver(self, browser: Browser, picture: Picture) -> None:
        if browser.connection not in self._attendance.connections:
            return
        last = browser.last_sent
        # The answer to a spectator's own command may have overtaken a pass.
        if last is not None and (picture.seq < last.seq or picture.view == last.view):
            return
        browser.last_sent = picture
        browser.connection.peer.write(picture.message)
