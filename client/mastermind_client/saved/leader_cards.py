"""Which of this login's cards is to lead a new club, and which leads one that exists."""

from typing import NamedTuple

from mastermind_client.network.card_requests import reply_to
from mastermind_client.network.club_rooms import clubs_of, room_codes
from mastermind_client.network.handshake import server_id
from mastermind_client.saved.cards import SavedCards, refuse_if_of_another_server, saved_cards
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import tr
from mastermind_shared.protocol.card_commands import NewCard, ShowCard
from mastermind_shared.protocol.link import Dialer
from mastermind_shared.room.names import likeness
from mastermind_shared.text import on_one_line, quoted
from mastermind_shared.view.kept.model import CardReply
from mastermind_shared.wording import listed

_LONGEST_QUOTE = 60


class LedClub(NamedTuple):
    id: str
    name: str
    rooms: list[str]
    """The codes of those that are open."""
    card: str
    """The one that leads it."""
    leader: str
    """The name that the card is saved under. Empty for a card that was named."""


async def card_for_new_club(dial: Dialer, cards: SavedCards) -> tuple[str, CardReply]:
    """The server's id, and the card that was named, or else this name's oldest, or a new one."""
    link = await dial()
    try:
        server = await server_id(link)
        own = cards.all_for(server)
        return server, await reply_to(link, ShowCard(card=own[0]) if own else NewCard(), CardReply)
    finally:
        await link.close()


async def led_club(dial: Dialer, club: str, named_card: str | None) -> LedClub:
    """The club of this id or name. With no card named, any that is saved here may lead it."""
    led = await _led_clubs(dial, named_card)
    found = [each for each in led if each.id == club.upper()]
    found = found or [each for each in led if likeness(each.name) == likeness(on_one_line(club))]
    if len({each.id for each in found}) == 1:
        return found[0]
    wanted = quoted(club, _LONGEST_QUOTE)
    if found:
        ids = listed(dict.fromkeys(each.id for each in found))
        raise InvalidInput(
            tr("You lead several clubs called {club}. Give one's id: {ids}.", club=wanted, ids=ids)
        )
    if named_card:
        sentences = [tr("That card leads no club {club} on that server.", club=wanted)]
    else:
        sentences = [
            tr("No card that is saved here leads a club {club} on that server.", club=wanted)
        ]
    if led:
        names = listed(dict.fromkeys(quoted(each.name, _LONGEST_QUOTE) for each in led))
        sentences.append(tr("You lead {clubs}.", clubs=names))
    sentences.append(tr("Check the name, or give a leader's card with --card."))
    raise InvalidInput(" ".join(sentences))


async def _led_clubs(dial: Dialer, named_card: str | None) -> list[LedClub]:
    link = await dial()
    try:
        server = await server_id(link)
        if named_card is None:
            cards = {saved.card: saved.name for saved in saved_cards(server)}
        else:
            refuse_if_of_another_server(named_card, server)
            cards = {named_card: ""}
        return [
            LedClub(line.club, line.title, room_codes(line), card, leader)
            for card, leader in cards.items()
            for line in await clubs_of(link, card)
            if not line.member
        ]
    finally:
        await link.close()
