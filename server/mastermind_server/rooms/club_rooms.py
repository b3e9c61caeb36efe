"""A club's rooms: who is let into them, and keeping them in step with the club."""

import hmac
from collections.abc import Awaitable, Callable
from secrets import token_hex

from msgspec.structs import replace

from mastermind_server.people.cards import ClubPass, Holder
from mastermind_server.people.clubs.access import led_club, read_club
from mastermind_server.people.clubs.stored import filed_under
from mastermind_server.referee import naming, seating
from mastermind_server.referee.draft import Draft
from mastermind_server.referee.running.moderation import names_in_use
from mastermind_server.referee.visitors import Visitor
from mastermind_server.rooms.keeping.directory import Directory
from mastermind_server.rooms.room import Room
from mastermind_server.rooms.services import Services
from mastermind_server.rooms.tokens import hash_token, seat_of_token
from mastermind_shared.clubs.club import ClubMember, not_a_member
from mastermind_shared.clubs.pages.lesson import ClubRoom
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol import events
from mastermind_shared.protocol.commands import Create, Join
from mastermind_shared.protocol.fields import is_removed
from mastermind_shared.protocol.replies import ComeBack
from mastermind_shared.room.names import distinct_name
from mastermind_shared.room.teams import teams_of

_CLOSED = "The club's leader has closed the room."
_SECONDS_FOR_RESULTS = 3.0


class ClubRooms:
    """It is the `OpenRooms` of every club."""

    def __init__(
        self,
        services: Services,
        directory: Directory,
        load: Callable[[str], Awaitable[Room | None]],
    ) -> None:
        self._services = services
        self._directory = directory
        self._load = load

    async def opening(self, command: Create, holder: Holder) -> tuple[Create, Holder]:
        """The command and its sender, as the room is to take them."""
        records = self._services.records
        if records is None:
            raise Refusal("nothing_kept", "This server keeps no clubs.")
        club = await led_club(records, holder, command.club or "")
        if command.password or command.settings.get("solo") or command.settings.get("local"):
            raise Refusal(
                "bad_settings",
                "Members come into a club's room with their cards, so it cannot have a password, "
                "or be for one device.",
            )
        command = replace(command, club=club.id, settings={**command.settings, "unlisted": True})
        return command, holder._replace(club_pass=ClubPass(leads=True))

    async def entering(self, room: Room, command: Join, holder: Holder) -> tuple[Join, Holder]:
        """The same for someone at the door, or else a `Refusal`."""
        if command.screen:
            self._require_screen_key(room, command.password or "")
            return command, holder
        person = holder.person
        if command.token is not None:
            person = _owner_of_token(room, command.token)
        found = await self._look_up(room, person)
        if found is None:
            raise not_a_member()
        member, leads = found
        # Another's former token would make this member play as them.
        command = replace(command, name=member.room_name, former_token=None)
        return command, holder._replace(club_pass=ClubPass(leads, member.team))

    async def name_in(self, room: Room, holder: Holder) -> str | None:
        """None for someone who may not come in."""
        found = await self._look_up(room, holder.person)
        return None if found is None else found[0].room_name

    def codes(self, club: str) -> list[str]:
        return self._directory.of_club(club)

    async def describe(self, club: str, code: str) -> ClubRoom | None:
        room = await self._room(club, code)
        if room is None:
            return None
        people = room.state.vault.people_in(room.table)
        teams = {
            people[seat]: number
            for number, seats in enumerate(teams_of(room.table), start=1)
            for seat in seats
            if seat in people
        }
        present = {people.get(each.seat or 0, each.person) for each in room.attendance.people()}
        key = self._services.cards.screen_key(club, room.code)
        return ClubRoom(room.code, {person for person in present if person}, teams, key)

    async def rename(self, club: str, person: str, name: str) -> None:
        def rule(draft: Draft, visitor: Visitor) -> None:
            is_banned = any(is_removed(draft.table.name(seat)) for seat in visitor.seats)
            if visitor.name != name and not is_banned:
                taken = names_in_use(draft.table, visitor.seats, visitor.who)
                naming.record_name(draft, visitor, distinct_name(name, taken), by_owner=True)

        await self._change_rooms(club, person, rule)

    async def remove(self, club: str, person: str) -> None:
        def rule(draft: Draft, visitor: Visitor) -> None:
            seat = naming.seat_of(draft.table, visitor)
            if seat is not None:
                draft.record(events.PlayerLeft(seat, removed=True))

        await self._change_rooms(club, person, rule)
        await self._send_to_the_door(club, person)

    async def ask_for_card(self, club: str, person: str) -> None:
        def rule(draft: Draft, visitor: Visitor) -> None:
            seat = naming.seat_of(draft.table, visitor)
            if seat is not None:
                seating.attach_token(draft, seat, hash_token(token_hex()))

        await self._change_rooms(club, person, rule)
        await self._send_to_the_door(club, person)

    async def close(self, club: str, code: str) -> None:
        room = await self._room(club, code)
        if room is not None:
            await room.close(_CLOSED)
            await self.keep_results(club)

    async def keep_results(self, club: str) -> None:
        async def may_be_the_clubs(code: str, seq: int) -> bool:
            summary = self._directory.summary(code)
            return summary is None or summary.club == club

        keeper = self._services.keeper
        assert keeper is not None
        keeper.see(filed_under(club))
        await keeper.catch_up(_SECONDS_FOR_RESULTS, may_be_the_clubs)

    def _require_screen_key(self, room: Room, typed: str) -> None:
        key = self._services.cards.screen_key(room.state.vault.club or "", room.code)
        if not hmac.compare_digest(key.encode(), typed.strip().upper().encode()):
            raise Refusal(
                "not_member",
                "This room is a club's, so its big screen needs a link of its own. "
                "A leader finds that on the club's page.",
            )

    async def _look_up(self, room: Room, person: str) -> tuple[ClubMember, bool] | None:
        """A person in the room's club, and whether they lead it."""
        records = self._services.records
        club = None if records is None else await read_club(records, room.state.vault.club or "")
        if club is None:
            return None
        leader = club.as_leader(person)
        member = leader or club.as_member(person)
        return None if member is None else (member, leader is not None)

    async def _room(self, club: str, code: str) -> Room | None:
        return await self._load(code.upper()) if code.upper() in self.codes(club) else None

    async def _rooms(self, club: str) -> list[Room]:
        return [room for code in self.codes(club) if (room := await self._load(code))]

    async def _change_rooms(
        self, club: str, person: str, rule: Callable[[Draft, Visitor], None]
    ) -> None:
        def rule_if_met(draft: Draft) -> None:
            visitor = draft.state.vault.visitor(person)
            if visitor is not None:
                rule(draft, visitor)

        for room in await self._rooms(club):
            await room.change(rule_if_met)

    async def _send_to_the_door(self, club: str, person: str) -> None:
        """A person's connections to this node must come in afresh."""
        for room in await self._rooms(club):
            people = room.state.vault.people_in(room.table)
            for connection in [*room.connections.players.values(), *room.connections.spectators]:
                if people.get(connection.seat or 0, connection.person) == person:
                    room.detach(connection)
                    connection.peer.close(ComeBack.TRY_AGAIN)


def _owner_of_token(room: Room, token: str) -> str:
    vault = room.state.vault
    seat = seat_of_token(token, vault.token_hashes)
    if seat is None:
        raise Refusal("bad_token", "That seat is no longer yours. Join the room afresh.")
    return vault.people_in(room.table)[seat]
