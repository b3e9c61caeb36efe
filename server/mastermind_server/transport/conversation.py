"""One client's commands, from frame to answer, whatever carries them."""

import logging

from mastermind_server.rooms.lobby import Lobby
from mastermind_server.rooms.room import Room
from mastermind_server.rooms.throttle import Throttle
from mastermind_server.rooms.viewers import Peer, Viewer
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.protocol.codec import decode_command, encode
from mastermind_shared.protocol.commands import Chat, Command, Create, Join, Leave, List
from mastermind_shared.protocol.replies import Done, Error, Rooms

logger = logging.getLogger(__name__)

_CHAT_RATE, _CHAT_BURST = 1.0, 5


class Conversation:
    __slots__ = ("_chatting", "_commands", "_lobby", "_peer", "_place")

    def __init__(self, lobby: Lobby, peer: Peer) -> None:
        self._lobby = lobby
        self._peer = peer
        self._place: tuple[Room, Viewer] | None = None
        rate = lobby.limits.rate
        self._commands = Throttle(rate, 2 * rate) if rate else None
        self._chatting = Throttle(_CHAT_RATE, _CHAT_BURST)

    async def hear(self, frame: str | bytes) -> None:
        """Answer one frame. A refusal goes to this client alone."""
        request = None
        try:
            hasty = self._commands and not self._commands.spend(self._lobby.services.clock.now())
            command = decode_command(frame)
            request = command.id
            if hasty:
                raise Refusal("rate_limited", "You are sending too fast. Wait a moment.")
            await self._carry_out(command)
        except Refusal as refusal:
            self._peer.write(encode(Error(refusal.code, str(refusal), request)))
        except StorageError as error:
            logger.error("%s", error)
            self._peer.write(encode(Error("storage_failed", "The server's disk failed.", request)))
        else:
            if request is not None:
                self._peer.write(encode(Done(request)))

    def end(self) -> None:
        if self._place:
            room, viewer = self._place
            room.detach(viewer)

    async def _carry_out(self, command: Command) -> None:
        if isinstance(command, List):
            self._peer.write(encode(Rooms(self._lobby.listings(command.room))))
        elif isinstance(command, Create | Join):
            await self._enter(command)
        elif not self._place or self._place[1] not in self._place[0].viewers:
            raise Refusal("not_in_room", "Create or join a room first.")
        else:
            room, viewer = self._place
            if isinstance(command, Chat) and not self._chatting.spend(
                self._lobby.services.clock.now()
            ):
                raise Refusal("rate_limited", "You are chatting too fast. Wait a moment.")
            if isinstance(command, Leave) and viewer.seat is None:
                room.detach(viewer)
            else:
                room.play(viewer.seat, command, viewer.name)

    async def _enter(self, command: Create | Join) -> None:
        if self._place:
            raise Refusal("already_in_room", "One room per connection: open another connection.")
        if isinstance(command, Create):
            self._place = await self._lobby.create(self._peer, command)
        else:
            self._place = await self._lobby.join(self._peer, command)
        room, viewer = self._place
        await room.catch_up(viewer)
