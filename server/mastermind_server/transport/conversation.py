"""One client's commands, from frame to answer, whatever carries them."""

import asyncio
from typing import TYPE_CHECKING

from msgspec.structs import replace

from mastermind_server.diagnostics import log_internal_error
from mastermind_server.presence.connections import Connection, Peer
from mastermind_server.rooms.changes import not_in_room
from mastermind_server.rooms.lobby import Lobby
from mastermind_server.rooms.requests import storage_failed
from mastermind_server.rooms.room import Room, ServerStopping
from mastermind_server.throttle import Throttle
from mastermind_server.views.browser import Browser
from mastermind_server.work.queue import coach_busy
from mastermind_shared.errors import InvalidInput, InvalidRules, Refusal, StorageError
from mastermind_shared.language import ENGLISH, language_for, speaking, tr
from mastermind_shared.protocol import VIEW_FEATURE
from mastermind_shared.protocol.activity_commands import Act, RetryGuess, RetryShown
from mastermind_shared.protocol.card_commands import BaseCardCommand
from mastermind_shared.protocol.club_commands import LARGEST_UPLOAD, Upload
from mastermind_shared.protocol.codec import Command, decode_command, encode
from mastermind_shared.protocol.commands import Create, Guess, Hello, Join, List, Ping, RoomCommand
from mastermind_shared.protocol.replies import ComeBack, Done, Error, Pong
from mastermind_shared.protocol.view_commands import (
    Advise,
    BaseViewCommand,
    Download,
    Review,
    ViewCommand,
)

if TYPE_CHECKING:
    from mastermind_server.views.activities.host import ActivityHost

_PONG = encode(Pong())
_SLOW = (BaseCardCommand, Act, RetryShown)
_SLOW_WITH_VIEWS = (*_SLOW, Advise, Review, RetryGuess, Download)
"""These wait for a worker, so their connection must go on answering meanwhile."""


class Conversation:
    __slots__ = (
        "_activity_host",
        "_browser",
        "_clock",
        "_ended",
        "_lobby",
        "_peer",
        "_place",
        "_slow_answers",
        "_throttle",
        "_upload",
    )

    def __init__(self, lobby: Lobby, peer: Peer) -> None:
        self._lobby = lobby
        self._clock = lobby.services.clock
        self._peer = peer
        self._place: tuple[Room, Connection] | None = None
        self._browser: Browser | None = None
        """Set if this client is sent views in place of events."""
        self._activity_host: ActivityHost | None = None
        self._slow_answers: dict[str, asyncio.Task[None]] = {}
        self._ended = False
        self._upload = b""
        self._throttle: Throttle | None = None
        if lobby.limits.rate:
            self._throttle = Throttle(rate=lobby.limits.rate, burst=2 * lobby.limits.rate)

    async def answer(self, frame: str | bytes) -> None:
        """Carry out the command in one frame. A refusal goes to this client alone."""
        # An unreadable frame counts too, but a refusal must name the id if there is one.
        too_fast = self._throttle is not None and not self._throttle.spend(self._clock.now())
        try:
            command = decode_command(frame, self._peer.language)
        except Refusal as refusal:
            self._refuse(refusal, command_id=None)
            return
        if command.language is not None:
            self._peer.language = language_for(command.language) or ENGLISH
        with speaking(self._peer.language):
            if too_fast:
                why = tr("You are sending too fast. Wait a moment.")
                self._refuse(Refusal("rate_limited", why), command.id)
            elif self._waits_for_the_coach(command):
                self._answer_in_background(command)
            else:
                await self._answer(command)

    def end(self) -> None:
        """The connection has ended. Its seat keeps."""
        self._ended = True
        for answer in self._slow_answers.values():
            answer.cancel()
        if self._place is not None:
            room, connection = self._place
            if self._browser is not None:
                room.feed.unsubscribe(self._browser)
            room.detach(connection)

    @property
    def _activities(self) -> "ActivityHost":
        # Solo play starts without it.
        from mastermind_server.views.activities.host import ActivityHost

        if self._activity_host is None:
            self._activity_host = ActivityHost(self._peer, self._lobby.services.work)
        return self._activity_host

    def _waits_for_the_coach(self, command: Command) -> bool:
        if self._browser is None or self._place is None:
            return type(command) is not Guess and isinstance(command, _SLOW)
        room, _ = self._place
        is_evaded = isinstance(command, Guess) and room.table.settings.evasive
        return is_evaded or isinstance(command, _SLOW_WITH_VIEWS)

    async def _answer(self, command: Command) -> None:
        try:
            await self._carry_out(command)
        except Refusal as refusal:
            self._refuse(refusal, command.id)
        except InvalidInput as error:
            self._refuse(Refusal("bad_input", str(error)), command.id)
        except InvalidRules as error:
            self._refuse(Refusal("bad_rules", str(error)), command.id)
        except StorageError as error:
            self._lobby.services.monitor.store_failed(error)
            self._refuse(storage_failed(), command.id)
        except ServerStopping:  # A refusal would promise that nothing has changed.
            self._peer.close(ComeBack.GOING_AWAY)
        else:
            if command.id is not None:
                self._peer.write(encode(Done(command.id)))

    def _answer_in_background(self, command: Command) -> None:
        """A connection has one of these at a time, and one download, which may take minutes."""

        async def answer_or_log() -> None:
            try:
                await self._answer(command)
            except Exception as error:
                log_internal_error("The coach gave up", error)
                self._refuse(coach_busy(), command.id)

        kind = "file" if isinstance(command, Download) else "other"
        if kind not in self._slow_answers or self._slow_answers[kind].done():
            self._slow_answers[kind] = asyncio.create_task(answer_or_log())
        else:
            self._refuse(coach_busy(), command.id)

    def _refuse(self, refusal: Refusal, command_id: int | None) -> None:
        self._lobby.services.monitor.refused(refusal.code, self._peer.address)
        self._peer.write(encode(Error(refusal.code, str(refusal), command_id)))

    async def _carry_out(self, command: Command) -> None:
        if type(command) is Guess and self._browser is None:  # By far the commonest.
            room, connection = self._checked_place()
            await room.play(connection, command)
        elif isinstance(command, Ping):
            self._peer.write(_PONG)
        elif isinstance(command, Hello):
            self._peer.write(encode(await self._lobby.greet(self._peer, command)))
        elif isinstance(command, List):
            await self._lobby.send_list(self._peer, command.room)
        elif isinstance(command, BaseCardCommand):
            await self._lobby.answer_card(self._peer, command, self._activities, self._upload)
        elif isinstance(command, Upload):
            self._take_piece(command)
        elif isinstance(command, (Act, RetryShown)):
            await self._activities.answer(command)
        elif isinstance(command, (Create, Join)):
            await self._enter(command)
        else:
            await self._answer_in_room(command)

    async def _answer_in_room(self, command: RoomCommand | ViewCommand | RetryGuess) -> None:
        room, connection = self._checked_place()
        if self._browser is not None:
            await self._answer_browser(room, self._browser, command)
        elif isinstance(command, BaseViewCommand):
            raise Refusal("no_views", tr('That command needs the feature "view" in the join.'))
        else:
            await room.play(connection, command)

    def _take_piece(self, piece: Upload) -> None:
        """After a refusal nothing is left, so that a part cannot pass for the whole."""
        so_far, self._upload = self._upload if piece.offset else b"", b""
        if piece.offset != len(so_far):
            raise Refusal("bad_upload", tr("A piece of that file is missing. Send it again."))
        if len(so_far) + len(piece.data) > LARGEST_UPLOAD:
            limit = LARGEST_UPLOAD // 1000
            raise Refusal(
                "too_long",
                tr("That file is over {limit} kB. Save only the names in one.", limit=limit),
            )
        self._upload = so_far + piece.data

    async def _answer_browser(
        self, room: Room, browser: Browser, command: RoomCommand | ViewCommand | RetryGuess
    ) -> None:
        if isinstance(command, RetryGuess):
            await self._activities.retry(browser.viewer.board_to_retry(command), command.turn)
        else:
            await room.feed.answer(browser, command)

    async def _enter(self, command: Create | Join) -> None:
        if self._place is not None:
            raise Refusal(
                "already_in_room", tr("One room per connection: open another connection.")
            )
        wants_views = VIEW_FEATURE in command.features
        if isinstance(command, Create):
            room, connection = await self._lobby.create(self._peer, command)
        elif wants_views:
            room, connection = await self._lobby.join(self._peer, replace(command, after=0))
        else:
            room, connection = await self._lobby.join(self._peer, command)
        self._place = (room, connection)
        if self._ended:  # The client hung up while it waited.
            room.detach(connection)
        elif wants_views:
            await self._start_views(room, connection)
        else:
            await room.catch_up(connection)
        room.warn_if_records_are_full(connection)

    async def _start_views(self, room: Room, connection: Connection) -> None:
        self._browser = await room.feed.subscribe(connection, room.play)
        if self._ended:
            room.feed.unsubscribe(self._browser)
        else:
            room.feed.send(self._browser)

    def _checked_place(self) -> tuple[Room, Connection]:
        """This client's room and connection, or a `Refusal` if it is in none."""
        if self._place is None:
            raise not_in_room()
        room, connection = self._place
        room.require_connection(connection)
        return self._place
