"""One viewer's place in one room: it follows the room's log, and outlives a dropped link.

Invariants:

- `table` is the fold of the room's events 1 to `table.seq`, each applied once and in order. It
  goes back only as far as the server has lost.
- There is at most one link, and one task reads it. Only that task folds events and calls listeners.
- `connected` means that the link is up and `table` has caught up. Commands wait for it.
- A dropped link is dialed again, for as long as it takes. Any other failure ends the session, and
  `until` and `request` raise it.
- A command is sent a second time only if it cannot count twice.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from msgspec.structs import replace

from mastermind_client.network.backoff import Backoff
from mastermind_client.network.handshake import Greeting, as_refusal, greet, is_card_banned
from mastermind_client.network.requests import OpenRequests, safe_to_resend, took_effect
from mastermind_client.network.room_log import RoomLog
from mastermind_client.network.wallet import Wallet
from mastermind_shared.errors import ConnectionFailed, MastermindError, Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol import WEB_FEATURE, commands
from mastermind_shared.protocol.codec import decode_from_server, encode
from mastermind_shared.protocol.events import Event
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.link import Dialer, Link
from mastermind_shared.protocol.replies import Done, Error, Farewell, Presence, Seated
from mastermind_shared.room.table import Table
from mastermind_shared.system.steady_time import steady_time

_LEAVE_TIMEOUT = 1.0
_FAREWELL_CODES = {farewell.name.lower() for farewell in Farewell}
_TEMPORARY_REFUSALS = {"room_full", "rate_limited", "too_many_attempts", "storage_failed"}

Listener: TypeAlias = Callable[[Event | None, Table], None]
"""Called with a new event and the table before it. The event is None for any other change."""


class RoomSession:
    """Call `enter` first and `close` last. In between, the attributes keep themselves current."""

    def __init__(self, dial: Dialer, *, wallet: Wallet | None = None) -> None:
        self.log = RoomLog()
        self.seat: Seat | None = None
        """None for a spectator."""
        self.token: str | None = None
        """The secret that gets the seat back on another link."""
        self.server: str | None = None
        """The server's id."""
        self.may_be_a_projector = False
        """Whether a ban is taken for someone else's, and leaves it watching as a big screen.

        It ends with the first line of chat, or a seat.
        """
        self.presence = Presence()
        self.connected = False
        self.clock_offset = 0.0
        """The server's clock minus this machine's `steady_time`, in seconds."""
        self.lan_hosts: tuple[str, ...] = ()
        """The server's addresses on the LAN, if it runs on this machine."""
        self.public_url: str | None = None
        """Where the server wants everyone invited to, if it says."""
        self.has_page = False
        """Whether the server lets browsers in."""
        self.club: str | None = None
        """The id of the club whose room it is."""
        self.screen_key: str | None = None
        """What lets a big screen into a club's room. Only a leader has it."""
        self.not_kept: str | None = None
        """Why the server keeps no more of this room's results, if it has said so."""
        self.listeners: list[Listener] = []
        self._dial = dial
        self._wallet = Wallet() if wallet is None else wallet
        self._link: Link | None = None
        self._reader: asyncio.Task[None] | None = None
        self._rejoin_command = commands.Join(room="")
        self._caught_up_at = 0
        self._requests = OpenRequests()
        self._failure: Exception | None = None
        self._changed = asyncio.Event()

    @property
    def table(self) -> Table:
        return self.log.table

    @property
    def card(self) -> str | None:
        """The secret that stands for this person on this server, if the session knows it."""
        return None if self.server is None else self._wallet.cards.get(self.server)

    @property
    def is_replaced(self) -> bool:
        """Whether the session has ended because its seat was taken up somewhere else."""
        return isinstance(self._failure, Refusal) and self._failure.code == "replaced"

    async def enter(self, greeting: Greeting) -> None:
        """Create or join a room, and return once its log has been read."""
        try:
            link, seated = await self._greet(greeting)
        except Refusal as refusal:
            if refusal.code != "banned" or not self._is_a_projector():
                raise
            # It may share its address or its login's name with someone who is banned.
            assert isinstance(greeting, commands.Join)
            if await is_card_banned(self._dial, self._wallet, greeting.room):
                raise
            greeting = replace(greeting, screen=True)
            link, seated = await self._greet(greeting)
        self._adopt(link, greeting, seated)
        try:
            await self._start_reading()
        except BaseException:
            await self.close()
            raise

    async def take_seat(self, name: str) -> None:
        """Turn from a spectator into a breaker, on a new link. If refused, go on watching."""
        greeting = replace(self._rejoin_command, name=name, role="breaker", screen=False)
        greeting = self._from_position(greeting)
        try:
            link, seated = await self._greet(greeting)
        except Refusal as refusal:
            if refusal.code != "bad_after":
                raise
            greeting = replace(greeting, after=0, after_at=None)
            link, seated = await self._greet(greeting)
        await self._stop_reading()
        if greeting.after == 0:
            self.log.read_again()
        self._adopt(link, greeting, seated)
        await self._start_reading()

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait for a condition. If the session ends first, raise the error that ended it."""
        while not condition():
            if self._failure:
                raise self._failure
            await self._changed.wait()

    async def request(self, command: commands.RoomCommand) -> None:
        """Have the server carry out a command, or raise its `Refusal`."""
        while True:
            await self.until(lambda: self.connected)
            if self._took_effect(command):
                return
            if isinstance(command, commands.Chat):
                self.may_be_a_projector = False
            answer = await self._send_and_wait(command)
            if isinstance(answer, Done) or self._took_effect(command):
                return
            if isinstance(answer, Error):
                raise as_refusal(answer)
            # On a shared device the same command could count again, as the next player's.
            if not safe_to_resend(command) or self.table.settings.local:
                raise Refusal(
                    "link_lost", tr("The connection dropped. Check whether that went through.")
                )

    async def leave(self) -> bool:
        """Give up the seat. False if there is none, or the server could not be told."""
        if not self.connected or self.seat is None:
            return False
        try:
            async with asyncio.timeout(_LEAVE_TIMEOUT):
                await self.request(commands.Leave())
        except (MastermindError, TimeoutError):
            return False
        return True

    def free_card(self) -> None:
        """This window plays no more, so another of this login may come in with its card."""
        if self.server is not None and self.card is not None:
            self._wallet.keep(self.server, self.card, playing=False)

    async def close(self) -> None:
        """Disconnect. The server keeps the seat, for whoever has its token."""
        if self._failure is None:
            self._failure = ConnectionFailed(tr("This session is closed."))
        await self._stop_reading()
        self._wake_waiters()

    async def _greet(self, greeting: Greeting) -> tuple[Link, Seated]:
        return await greet(self._dial, greeting, self._wallet)

    async def _send_and_wait(self, command: commands.RoomCommand) -> Done | Error | None:
        """The answer. None if the link dropped first, or the log showed the command first."""
        link = self._link
        with self._requests.opened() as request_id:

            def is_settled() -> bool:
                answered = self._requests.answer_to(request_id) is not None
                return answered or self._link is not link or self._took_effect(command)

            if link is not None:
                with suppress(ConnectionFailed):  # The reader notices too, and reconnects.
                    await link.send(encode(replace(command, id=request_id)))
            await self.until(is_settled)
            return self._requests.answer_to(request_id)

    def _took_effect(self, command: commands.RoomCommand) -> bool:
        return took_effect(command, self.table.round, self.seat)

    def _adopt(self, link: Link, greeting: Greeting, seated: Seated) -> None:
        """Make a new link the session's own, and note how to get back if it drops."""
        self._link = link
        self._caught_up_at = max(seated.latest, 1)  # Every log begins with `room_created`.
        self.seat = seated.seat
        self.server = seated.server
        self.lan_hosts = seated.hosts
        self.public_url = seated.public_url
        self.club = seated.club
        self.screen_key = seated.screen_key
        self.has_page = WEB_FEATURE in seated.features
        if seated.token or seated.seat is None:
            self.token = seated.token
        self.clock_offset = seated.now - steady_time()
        self._rejoin_command = commands.Join(
            room=seated.room,
            name=greeting.name,
            role="spectator" if self.seat is None else greeting.role,
            token=self.token,
            password=greeting.password,
            screen=isinstance(greeting, commands.Join) and greeting.screen,
        )

    async def _start_reading(self) -> None:
        self._reader = asyncio.create_task(self._read_and_reconnect())
        await self.until(lambda: self.connected)

    async def _stop_reading(self) -> None:
        if self._reader is not None:
            self._reader.cancel()
            await asyncio.wait([self._reader])
        await self._close_link()

    async def _read_and_reconnect(self) -> None:
        backoff = Backoff()
        try:
            while True:
                began = time.monotonic()
                with suppress(ConnectionFailed):
                    link = self._link
                    if link is None:
                        link = await self._reconnect()
                    await self._read_until_dropped(link)
                await self._close_link()
                self._notify(None, self.table)
                await backoff.pause(link_lasted=time.monotonic() - began)
        except Exception as error:  # Not swallowed: `until` raises it.
            self._failure = error
            self.connected = False
            self._wake_waiters()

    async def _reconnect(self) -> Link:
        """Enter the room again. `ConnectionFailed` means that another try may succeed."""
        greeting = self._from_position(self._rejoin_command)
        try:
            link, seated = await self._greet(greeting)
        except Refusal as refusal:
            if refusal.code == "bad_after":
                # The server lost the end of its log, perhaps in a power cut.
                self.log.read_again()
            elif refusal.code == "bad_token" and self.log.is_read_again:
                self._ask_for_lost_seat()
            elif refusal.code == "banned" and self._is_a_projector():
                self._rejoin_command = replace(self._rejoin_command, screen=True)
            elif refusal.code not in _TEMPORARY_REFUSALS:
                raise
            raise ConnectionFailed(str(refusal)) from None
        self._adopt(link, greeting, seated)
        self.presence = Presence()  # Presence is not in the log: the server states it again.
        return link

    def _is_a_projector(self) -> bool:
        return self.may_be_a_projector and self.seat is None

    def _from_position(self, greeting: commands.Join) -> commands.Join:
        return replace(greeting, after=self.log.position, after_at=self.log.position_at)

    def _ask_for_lost_seat(self) -> None:
        """The seat went with the log's tail, so come back as a newcomer of the same name."""
        greeting = replace(self._rejoin_command, token=None)
        if self.seat is not None and self.seat in self.table.players:
            me = self.table.players[self.seat]
            greeting = replace(greeting, name=me.name, role=me.role)
        self._rejoin_command = greeting

    async def _read_until_dropped(self, link: Link) -> None:
        while True:
            if not self.connected and self.log.position >= self._caught_up_at:
                self._cut_lost_tail()
                self.connected = True
                self._notify(None, self.table)
            message = decode_from_server(await link.receive())
            if isinstance(message, Event):
                self._fold(message)
            elif isinstance(message, Presence):
                self.presence = message
                self._notify(None, self.table)
            elif isinstance(message, Done | Error):
                self._hear(message)

    def _hear(self, message: Done | Error) -> None:
        """Take in an answer to a command, a warning, or the reason why the link is ending."""
        if isinstance(message, Error) and message.code in _FAREWELL_CODES:
            if message.code == "removed" and self._is_a_projector():
                raise ConnectionFailed(message.message)
            raise as_refusal(message)
        if isinstance(message, Error) and message.code == "records_full" and message.id is None:
            self.not_kept = str(as_refusal(message))
            self._notify(None, self.table)
        else:
            self._requests.deliver(message)
            self._wake_waiters()

    def _fold(self, event: Event) -> None:
        if self.log.contradicts(event):
            self._cut_lost_tail()
        before = self.table
        if self.log.add(event):
            self._notify(event, before)

    def _cut_lost_tail(self) -> None:
        before = self.table
        if self.log.cut():
            self._notify(None, before)

    async def _close_link(self) -> None:
        link = self._link
        self._link = None
        self.connected = False
        if link is not None:
            await link.close()

    def _notify(self, event: Event | None, before: Table) -> None:
        for listener in self.listeners:
            listener(event, before)
        self._wake_waiters()

    def _wake_waiters(self) -> None:
        self._changed.set()
        self._changed.clear()
