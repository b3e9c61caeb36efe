"""Finding a club's open rooms, and keeping them in step with the club."""

from collections.abc import Awaitable, Callable
from datetime import date
from secrets import token_hex

from mastermind_server.referee import naming, seating
from mastermind_server.referee.draft import Draft
from mastermind_server.referee.running.moderation import names_in_use
from mastermind_server.referee.visitors import Visitor
from mastermind_server.rooms.keeping.directory import Directory
from mastermind_server.rooms.room import Room
from mastermind_server.rooms.services import Services
from mastermind_server.rooms.tokens import hash_token
from mastermind_shared.clubs.pages.lesson import ClubRoom
from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import is_removed
from mastermind_shared.protocol.replies import ComeBack
from mastermind_shared.room.names import distinct_name
from mastermind_shared.room.teams import teams_of

_SECONDS_FOR_RESULTS = 3.0
_LONGEST_BREAK = 6 * 3600
"""An evening that runs past midnight is still one lesson."""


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

    async def codes(self, club: str) -> list[str]:
        return [room.code for room in await self._rooms(club)]

    async def close_if_stale(self, room: Room) -> None:
        """A room from an earlier day would seat absent members, and make two lessons one match."""
        table, now = room.table, self._services.clock.now()
        summary = self._directory.summary(room.code)
        opened = now if summary is None else summary.opened_at
        last_played = max(opened, table.played_until, table.round.started if table.round else 0)
        is_another_day = date.fromtimestamp(last_played) < date.fromtimestamp(now)
        if is_another_day and now - last_played > _LONGEST_BREAK:
            await room.close("earlier_day")

    async def describe_all(self, club: str) -> list[ClubRoom]:
        return [self._described(club, room) for room in await self._rooms(club)]

    async def describe(self, club: str, code: str) -> ClubRoom | None:
        room = await self._room(club, code)
        return None if room is None else self._described(club, room)

    def _described(self, club: str, room: Room) -> ClubRoom:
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
            await room.close("by_leader")
            await self.keep_results(club)

    async def keep_results(self, club: str) -> None:
        async def may_be_the_clubs(code: str, seq: int) -> bool:
            summary = self._directory.summary(code)
            return summary is None or summary.club == club

        await self._rooms(club)  # That closes those of earlier days, which ends their rounds.
        keeper = self._services.keeper
        assert keeper is not None
        await keeper.catch_up(_SECONDS_FOR_RESULTS, may_be_the_clubs)

    async def _room(self, club: str, code: str) -> Room | None:
        return next((room for room in await self._rooms(club) if room.code == code.upper()), None)

    async def _rooms(self, club: str) -> list[Room]:
        """The newest first."""
        rooms = [room for code in self._directory.of_club(club) if (room := await self._load(code))]
        for room in rooms:
            await self.close_if_stale(room)
        return [room for room in rooms if not room.closed]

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
