"""Finding a card's clubs and their rooms, which no public list has."""

from pathlib import Path

from mastermind_client.network.address import Address
from mastermind_client.network.card_requests import reply_to
from mastermind_client.network.discovery import FoundRoom, SearchResult, search_rooms
from mastermind_client.network.handshake import server_id
from mastermind_client.network.socket_link import socket_dialer
from mastermind_client.network.wallet import Wallet
from mastermind_shared.clubs.replies import ClubLine, ClubList
from mastermind_shared.protocol.club_commands import ListClubs
from mastermind_shared.protocol.link import Link


async def clubs_of(link: Link, card: str) -> tuple[ClubLine, ...]:
    return (await reply_to(link, ListClubs(card=card), ClubList)).clubs


def room_codes(club: ClubLine) -> list[str]:
    return [room.path.removeprefix("/") for room in club.rooms]


async def search_with_card(wanted: Address, trust: Path | None, wallet: Wallet) -> SearchResult:
    """As `search_rooms`, but any open rooms of the card's clubs take the place of the listed ones.

    Of several servers none is asked, since all but one would be shown a card that is not theirs.
    """
    found = await search_rooms(wanted, trust)
    if wanted.room or len(found.servers) != 1:
        return found
    (server,) = found.servers
    clubs = await _clubs_at(server, trust, wallet)
    rooms: list[FoundRoom] = []
    for club in clubs:
        for code in room_codes(club):
            rooms += (await search_rooms(server._replace(room=code), trust)).rooms
    joined = tuple(club.title for club in clubs if club.member)
    return found._replace(rooms=rooms or found.rooms, member_of=joined)


async def _clubs_at(server: Address, trust: Path | None, wallet: Wallet) -> tuple[ClubLine, ...]:
    link = await socket_dialer(server, trust)()
    try:
        card = wallet.card_for(await server_id(link), to_play=False)
        return () if card is None else await clubs_of(link, card)
    finally:
        await link.close()
