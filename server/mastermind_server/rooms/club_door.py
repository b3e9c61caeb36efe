"""Who may open a club's room and come into it, and under which name."""

import hmac

from msgspec.structs import replace

from mastermind_server.people.cards import ClubPass, Holder, has_run_out
from mastermind_server.people.clubs.access import led_club, read_club
from mastermind_server.rooms.room import Room
from mastermind_server.rooms.services import Services
from mastermind_server.rooms.tokens import seat_of_token, token_is_void
from mastermind_shared.clubs.club import ClubMember, not_a_member
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.commands import Create, Join
from mastermind_shared.room.names import checked_name, distinct_name


async def opening(services: Services, command: Create, holder: Holder) -> tuple[Create, Holder]:
    """The command and its sender, as the room is to take them."""
    if services.records is None:
        raise Refusal("nothing_kept", tr("This server keeps no clubs."))
    club = await led_club(services.records, holder, command.club or "")
    if command.password or command.settings.get("solo") or command.settings.get("local"):
        raise Refusal(
            "bad_settings",
            tr(
                "Members come into a club's room with their cards, so it cannot have a "
                "password, or be for one device."
            ),
        )
    name = distinct_name(checked_name(command.name), [each.room_name for each in club.members])
    settings = {**command.settings, "unlisted": True}
    command = replace(command, name=name, club=club.id, settings=settings)
    return command, holder._replace(club_pass=ClubPass(leads=True))


async def entering(
    services: Services, room: Room, command: Join, holder: Holder
) -> tuple[Join, Holder]:
    """The same for someone at the door, or else a `Refusal`."""
    if command.screen:
        _require_screen_key(services, room, command.password or "")
        return command, holder
    person = holder.person
    if command.token is not None:
        person = _owner_of_token(room, command.token, services.clock.now())
    member, leads = await _look_up(services, room, person)
    if member is None:
        raise not_a_member()
    # Another's former token would make this member play as them.
    command = replace(command, name=member.room_name, former_token=None)
    return command, holder._replace(club_pass=ClubPass(leads, member.team))


async def name_in(services: Services, room: Room, holder: Holder) -> str | None:
    """None for someone who may not come in."""
    member, _ = await _look_up(services, room, holder.person)
    return None if member is None else member.room_name


def _require_screen_key(services: Services, room: Room, typed: str) -> None:
    key = services.cards.screen_key(room.state.vault.club or "", room.code)
    if not hmac.compare_digest(key.encode(), typed.strip().upper().encode()):
        raise Refusal(
            "not_member",
            tr(
                "This room is a club's, so its big screen needs a link of its own. A leader "
                "finds that on the club's page."
            ),
        )


async def _look_up(services: Services, room: Room, person: str) -> tuple[ClubMember | None, bool]:
    """A person in the room's club, and whether they lead it."""
    records = services.records
    club = None if records is None else await read_club(records, room.state.vault.club or "")
    if club is None:
        return None, False
    leader = club.as_leader(person)
    return leader or club.as_member(person), leader is not None


def _owner_of_token(room: Room, token: str, now: float) -> str:
    vault = room.state.vault
    seat = seat_of_token(token, vault.token_hashes)
    if seat is None or has_run_out(token, now):
        raise token_is_void()
    return vault.people_in(room.table)[seat]
