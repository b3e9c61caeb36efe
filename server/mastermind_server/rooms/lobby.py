"""All the rooms of one server: opening, finding, listing and ending them."""

import secrets
from functools import cached_property, partial
from typing import TYPE_CHECKING

from mastermind_server.limits import COUNTDOWN, Limits
from mastermind_server.people.cards import Holder
from mastermind_server.presence.connections import Connection, Peer
from mastermind_server.referee.draft import State
from mastermind_server.referee.running.moderation import banned_people
from mastermind_server.rooms.arrivals import needs_password, seat_of_card
from mastermind_server.rooms.attempts import LocalAttempts
from mastermind_server.rooms.card_checks import CardChecks
from mastermind_server.rooms.keeping.directory import Directory
from mastermind_server.rooms.keeping.lists import Lists
from mastermind_server.rooms.keeping.upkeep import Upkeep
from mastermind_server.rooms.passwords import Passwords
from mastermind_server.rooms.room import Cluster, CodeTaken, Room, ServerStopping, unknown_room
from mastermind_server.rooms.rude_codes import is_rude
from mastermind_server.rooms.services import Services
from mastermind_server.storage.store import RoomSummary
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr, trn
from mastermind_shared.protocol import ROOM_LETTERS
from mastermind_shared.protocol.card_commands import (
    BaseCardCommand,
    NewCard,
)
from mastermind_shared.protocol.challenge_commands import MakeChallenge
from mastermind_shared.protocol.club_commands import MakeClub
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.commands import Create, Hello, Join
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.replies import RoomListing, Rooms, Server

if TYPE_CHECKING:  # Solo play starts without these.
    from mastermind_server.rooms.club_rooms import ClubRooms
    from mastermind_server.views.activities.host import ActivityHost

_CODE_LENGTH = 4
_MOST_DRAWS = 100
_DESCRIBED_AT_ONCE = 10
"""How many changed rooms a command brings up to date. Any others lag behind by a second."""


class Lobby:
    def __init__(self, services: Services, limits: Limits, cluster: Cluster | None = None) -> None:
        self.services = services
        self.limits = limits
        self._cluster = cluster
        self._directory = Directory(services.clock)
        self._upkeep = Upkeep(services, limits, cluster, self._directory)
        self._loaded = self._upkeep.loaded
        self.rooms = self._loaded.rooms
        """The rooms that are in memory, by code. One that is being opened holds its code here."""
        self.set_aside = self._loaded.set_aside
        """For the code of each room whose log is damaged, what to tell the operator."""
        self._lists = Lists(self._encoded_listings)
        attempts = services.attempts or LocalAttempts(services.clock)
        self._passwords = Passwords(attempts)
        self._card_checks = CardChecks(services.cards, attempts, services.clock)
        self._opening = 0
        self._giving_up: set[str] = set()
        """The rooms whose places have been promised to new ones."""
        self._stopped = False

    @property
    def room_count(self) -> int:
        """How many rooms are open, in memory or not."""
        return len(self._directory)

    @cached_property
    def _club_rooms(self) -> "ClubRooms":
        from mastermind_server.rooms.club_rooms import ClubRooms

        return ClubRooms(self.services, self._directory, self._loaded.load)

    async def start(self) -> None:
        """Learn which rooms are stored. Everyone is away, so every deadline starts afresh."""
        self.services.store.follow_summaries(self._on_summary)
        await self.reload()
        clock = self.services.clock
        clock.watch(on_resume=self._recheck_rooms_in_play)
        # One node's start is no break in play for the others.
        if self.room_count > 0 and self._cluster is None:
            clock.resumed_at = clock.now()
        await self._upkeep.start()
        if self.services.keeper is not None:
            self.services.keeper.start()

    async def reload(self) -> None:
        """Forget what is known of the rooms that are not in memory, and ask the store again."""
        self._directory.start_afresh(await self.services.store.summaries())

    def drop_rooms(self) -> None:
        """Stop every room where it stands. Each is loaded again when it is wanted."""
        self._upkeep.cancel_chores()
        self._loaded.drop_all()
        self._giving_up.clear()

    def stop(self) -> None:
        """Stop for good. The next start finds every room in the store."""
        self._stopped = True
        self.services.clock.stop_watching()
        self._loaded.describe_changed()
        self._upkeep.stop()
        self._loaded.drop_all()
        if self.services.keeper is not None:
            self.services.keeper.stop()

    async def create(self, peer: Peer, command: Create) -> tuple[Room, Connection]:
        holder = await self._holder(command.card, peer)
        if command.club is not None:
            from mastermind_server.rooms.club_door import opening

            command, holder = await opening(self.services, command, holder)
        # The referee keeps these two kinds of room locked for good.
        is_for_one_device = command.settings.get("solo") or command.settings.get("local")
        if not is_for_one_device:
            await self._require_server_password(command.server_password, peer, holder)
        password_hash = None
        if command.password:
            password_hash = await self._passwords.hash(command.password, peer)
        self._require_running()
        spare_room = self._claim_place(peer.address)
        self._opening += 1
        try:
            room, connection = await self._open(peer, command, holder, password_hash)
        except BaseException:  # A room that was refused costs nobody theirs.
            if spare_room is not None:
                self._giving_up.discard(spare_room)
            raise
        finally:
            self._opening -= 1
        if spare_room is not None:
            self._upkeep.start_chore(f"closing {spare_room}", partial(self._give_up, spare_room))
        return room, connection

    async def join(self, peer: Peer, command: Join) -> tuple[Room, Connection]:
        self._require_running()
        holder = await self._holder(None if command.screen else command.card, peer)
        code = _as_code(command.room)
        room = await self._find(code)
        self._require_running()
        if code in self.set_aside:
            raise Refusal(
                "unknown_room",
                tr("The server cannot read its record of room {code}. Open a new room.", code=code),
            )
        if room is None:
            raise unknown_room(command.room)
        if room.state.vault.club is not None:
            from mastermind_server.rooms.club_door import entering

            command, holder = await entering(self.services, room, command, holder)
            await self._club_rooms.close_if_stale(room)
        password_hash = room.state.vault.password_hash
        if password_hash is not None and needs_password(room.state, command, holder):
            await self._passwords.check(
                command.password, password_hash, peer=peer, room=room.code, holder=holder
            )
        return room, await room.admit(peer, command, holder)

    async def _require_server_password(self, typed: str | None, peer: Peer, holder: Holder) -> None:
        """If the server has a password, refuse whoever opens something for others without it.

        A `holder` who has given it before is not kept out by a guesser at their address.
        """
        stored = self.services.password_hash
        if stored is not None:
            await self._passwords.check_servers(typed, stored, peer=peer, holder=holder)

    async def greet(self, peer: Peer, command: Hello) -> Server:
        """Answer `hello`."""
        server_id = self.services.cards.server_id
        if command.card is None:
            return Server(server_id)
        holder = await self._holder(command.card, peer)
        room = await self._find(_as_code(command.room or ""))
        if room is None:
            return Server(server_id, holder.card)
        visitor = room.state.vault.visitor(holder.person)
        given_name = visitor.name if visitor and visitor.is_named_by_owner else None
        if room.state.vault.club is not None:
            from mastermind_server.rooms.club_door import name_in

            given_name = await name_in(self.services, room, holder)
        if visitor is None:
            return Server(server_id, holder.card, given_name=given_name)
        seat_waits = room.table.led and room.table.head in visitor.seats  # Even if they have left.
        has_seat = seat_waits or seat_of_card(room.state, holder) is not None
        return Server(
            server_id,
            holder.card,
            name=visitor.name if has_seat else None,
            given_name=given_name,
            banned=holder.person in banned_people(room.state),
        )

    async def answer_card(
        self, peer: Peer, command: BaseCardCommand, activities: "ActivityHost", upload: bytes
    ) -> None:
        """Answer a command about what is kept for a card."""
        keeper = self.services.keeper
        if keeper is None:
            raise Refusal("nothing_kept", tr("This server keeps no results."))
        # Most servers start without the league and the activities.
        from mastermind_server.people.caller import Caller
        from mastermind_server.people.commands import answer_caller

        holder = await self._holder(None if isinstance(command, NewCard) else command.card, peer)
        if isinstance(command, (MakeChallenge, MakeClub)):
            await self._require_server_password(command.server_password, peer, holder)
        services = self.services
        caller = Caller(holder, peer, keeper, services.work, services.clock, services.cards, upload)
        catch_up = partial(keeper.catch_up, concerns=partial(self._may_have_met, holder))
        await answer_caller(caller, command, activities, self._club_rooms, catch_up)

    def has_room(self, code: str) -> bool:
        return _as_code(code) in self._directory

    async def knows_room(self, typed_code: str) -> bool:
        """Like `has_room`, but it also finds a room that another node has only just opened."""
        code = _as_code(typed_code)
        may_be_new = code not in self._directory and code not in self.set_aside
        if may_be_new and code.isascii() and code.isalpha():
            await self._ask_store_about(code)
        return code in self._directory

    def listings(self, code: str | None = None) -> tuple[RoomListing, ...]:
        """The rooms that anyone may know about, newest first, or else the one with a code."""
        self._loaded.describe_changed(most=_DESCRIBED_AT_ONCE)
        codes = reversed(self._directory.listed) if code is None else [_as_code(code)]
        summaries = map(self._directory.summary, codes)
        return tuple(summary.listing for summary in summaries if summary is not None)

    async def send_list(self, peer: Peer, code: str | None) -> None:
        """Answer `list`, with what `listings` would return."""
        if code is None:
            await self._lists.send(peer, expected_length=len(self._directory.listed))
            return
        code = _as_code(code)
        if await self.knows_room(code) and code in self._directory.undescribed:
            await self._loaded.load(code)
        if code in self.rooms:
            self._loaded.describe(self.rooms[code])
        peer.write(encode(Rooms(self.listings(code))))

    def expected_players(self, *, besides: tuple[str, Seat | None]) -> int:
        """How many players are connected or may be back in a moment, besides one (room, seat)."""
        count = 0
        for code, room in self.rooms.items():
            for seat in room.attendance.expected(COUNTDOWN):
                if (code, seat) != besides:
                    count += 1
        return count

    def wake(self, code: str) -> None:
        """Load a room in the background, so that it looks at its deadlines and who is there."""
        self._upkeep.start_chore(f"waking {code}", partial(self._wake, code))

    async def end_room(self, code: str) -> None:
        """Close a room for good, if there is one with this code, because its host has gone."""
        room = await self._loaded.load(code)
        if room is not None:
            await room.close("by_host")

    async def end_all_rooms(self) -> None:
        for code in self._directory:
            await self.end_room(code)

    async def _holder(self, card: str | None, peer: Peer) -> Holder:
        """Whoever comes with a card counts as seen."""
        holder = await self._card_checks.holder(card, peer)
        keeper = self.services.keeper
        if holder.card_hash:
            from mastermind_server.people.clubs.access import as_its_member

            holder = await as_its_member(keeper, holder, self.services.clock.now())
        if keeper is not None and not holder.is_new:
            keeper.see(holder.person)
        return holder

    async def _find(self, code: str) -> Room | None:
        return await self._loaded.load(code) if await self.knows_room(code) else None

    async def _may_have_met(self, holder: Holder, code: str, seq: int) -> bool:
        """False if a person had not been in a room by this entry of its log."""
        room = await self._loaded.load(code)
        if room is None or room.table.seq < seq:
            return True
        return room.state.vault.visitor(holder.person) is not None

    async def _ask_store_about(self, code: str) -> None:
        """A node may die between opening a room and describing it. The room is still open."""
        cluster = self._cluster
        summary = await self.services.store.summary(code)
        is_open = summary is not None or (cluster is not None and await cluster.is_open(code))
        if not is_open or code in self._directory:
            return
        if summary is None:
            self._directory.undescribed.add(code)
        else:
            self._directory.note(summary)

    async def _wake(self, code: str) -> None:
        if await self.knows_room(code):
            await self._loaded.wake(code)

    async def _open(
        self, peer: Peer, command: Create, holder: Holder, password_hash: str | None
    ) -> tuple[Room, Connection]:
        code = _with_random_letters("", _CODE_LENGTH)
        while True:
            self._require_running()
            if not (code in self.rooms or code in self._directory or code in self.set_aside):
                room = self._loaded.add(code, State())
                try:
                    return room, await room.open(peer, command, holder, password_hash)
                except CodeTaken:
                    pass
                finally:
                    if room.opened and code in self.rooms:
                        self._loaded.describe_new(room, creator=peer.address)
            # Codes grow on a server so busy that they collide.
            code = _with_random_letters(code, 1)

    def _claim_place(self, address: str) -> str | None:
        """The room that has to make way for a new one, if any does, or else a `Refusal`."""
        taken = self.room_count + self._opening - len(self._giving_up)
        if self.limits.rooms == 0 or taken < self.limits.rooms:
            return None
        self._loaded.describe_changed(most=_DESCRIBED_AT_ONCE)
        spare_room = self._directory.spare_room(address, besides=self._giving_up)
        if spare_room is None:
            raise Refusal(
                "server_full",
                trn(
                    "This server has its limit of {count} room. Join it.",
                    "This server has its limit of {count} rooms. Join one.",
                    self.limits.rooms,
                ),
            )
        self._giving_up.add(spare_room)
        return spare_room

    async def _give_up(self, code: str) -> None:
        """If someone has just come in, it stays, and the server is one over its limit a while."""
        try:
            room = await self._loaded.load(code)
            if room is not None:
                await room.close("given_up", only_if_empty=True)
        finally:
            self._giving_up.discard(code)

    def _encoded_listings(self) -> list[bytes]:
        self._loaded.describe_changed(most=_DESCRIBED_AT_ONCE)
        return list(reversed(self._directory.listed.values()))

    def _on_summary(self, code: str, summary: RoomSummary | None) -> None:
        if summary is None:
            self._directory.forget(code)
        elif code not in self.set_aside:
            self._directory.note(summary)

    def _require_running(self) -> None:
        # To say that the room is unknown would end a client that should come back.
        if self._stopped:
            raise ServerStopping

    def _recheck_rooms_in_play(self) -> None:
        """After a freeze, their players are waiting to see how much time they have."""
        for room in list(self.rooms.values()):
            if room.connections.players and room.table.live:
                room.recheck()


def _as_code(typed: str) -> str:
    return typed.strip().upper()


def _with_random_letters(start: str, count: int) -> str:
    """A longer code. Letters that would make it rude are drawn again."""
    for _ in range(_MOST_DRAWS):
        code = start + "".join(secrets.choice(ROOM_LETTERS) for _ in range(count))
        if not is_rude(code):
            break
    return code
