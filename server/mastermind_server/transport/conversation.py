"""One client's commands, from frame to answer, whatever carries them."""

import logging

from mastermind_server.presence.viewers import Peer, Viewer
from mastermind_server.rooms.changes import not_in_room
from mastermind_server.rooms.lobby import Lobby
from mastermind_server.rooms.room import Room, ServerStopping
from mastermind_server.throttle import Throttle
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.protocol.codec import decode_command, encode
from mastermind_shared.protocol.commands import Chat, Create, Join, List, RoomCommand
from mastermind_shared.protocol.replies import Done, Error, Rooms

logger = logging.getLogger(__name__)

_CHAT_RATE = 1.0
_CHAT_BURST = 5
_GOING_AWAY = 1001
"""The websocket close code of a server that shuts down. Clients reconnect after it."""


class Conversation:
    __slots__ = ("_chat_throttle", "_clock", "_ended", "_lobby", "_peer", "_place", "_throttle")

    def __init__(self, lobby: Lobby, peer: Peer) -> None:
        self._lobby = lobby
        self._clock = lobby.services.clock
        self._peer = peer
        self._place: tuple[Room, Viewer] | None = None
        self._ended = False
        self._chat_throttle = Throttle(rate=_CHAT_RATE, burst=_CHAT_BURST)
        self._throttle: Throttle | None = None
        if lobby.limits.rate:
            self._throttle = Throttle(rate=lobby.limits.rate, burst=2 * lobby.limits.rate)

    async def answer(self, frame: str | bytes) -> None:
        """Carry out the command in one frame. A refusal goes to this client alone."""
        command_id = None
        try:
            # An unreadable frame counts too, but a refusal must name the id if there is one.
            too_fast = self._throttle is not None and not self._throttle.spend(self._clock.now())
            command = decode_command(frame)
            command_id = command.id
            if too_fast:
                raise Refusal("rate_limited", "You are sending too fast. Wait a moment.")
            if isinstance(command, List):
                self._peer.write(encode(Rooms(self._lobby.listings(command.room))))
            elif isinstance(command, (Create, Join)):
                await self._enter(command)
            else:
                room, viewer = self._place_for(command)
                await room.play(viewer, command)
        except Refusal as refusal:
            self._peer.write(encode(Error(refusal.code, str(refusal), command_id)))
        except StorageError as error:
            logger.error("%s", error)
            failure = Error("storage_failed", "The server's disk failed.", command_id)
            self._peer.write(encode(failure))
        except ServerStopping:  # A refusal would promise that nothing has changed.
            self._peer.close(_GOING_AWAY)
        else:
            if command_id is not None:
                self._peer.write(encode(Done(command_id)))

    def end(self) -> None:
        """The connection has ended. Its seat keeps."""
        self._ended = True
        if self._place is not None:
            room, viewer = self._place
            room.detach(viewer)

    async def _enter(self, command: Create | Join) -> None:
        if self._place is not None:
            raise Refusal("already_in_room", "One room per connection: open another connection.")
        if isinstance(command, Create):
            room, viewer = await self._lobby.create(self._peer, command)
        else:
            room, viewer = await self._lobby.join(self._peer, command)
        self._place = (room, viewer)
        if self._ended:  # The client hung up while it waited.
            room.detach(viewer)
        else:
            await room.catch_up(viewer)

    def _place_for(self, command: RoomCommand) -> tuple[Room, Viewer]:
        """This client's room and viewer, or a `Refusal` if it may not send the command now."""
        if self._place is None:
            raise not_in_room()
        room, viewer = self._place
        if viewer not in room.viewers:
            raise not_in_room()
        if isinstance(command, Chat) and not self._chat_throttle.spend(self._clock.now()):
            raise Refusal("rate_limited", "You are chatting too fast. Wait a moment.")
        return self._place
