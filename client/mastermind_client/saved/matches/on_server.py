"""The matches that a server keeps for a card or a club, as a league needs them."""

from pathlib import Path

import msgspec

from mastermind_client.network.address import Address
from mastermind_client.network.card_requests import replies_to, unreadable
from mastermind_client.network.handshake import server_id
from mastermind_client.network.socket_link import socket_dialer
from mastermind_client.saved.cards import refuse_if_of_another_server, saved_cards
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import tr
from mastermind_shared.matches.summary import MatchSummary
from mastermind_shared.protocol.card_commands import ListPerformances
from mastermind_shared.protocol.link import Link
from mastermind_shared.text import complain, printable
from mastermind_shared.view import actions
from mastermind_shared.view.kept.model import PerformancesReply
from mastermind_shared.view.replies import ProgressReply, RemarkReply
from mastermind_shared.wording import listed

_summaries = msgspec.json.Decoder(MatchSummary)


async def matches_on(address: Address, trust: Path | None, card: str | None) -> list[MatchSummary]:
    """With no card, those of the one card saved here that has any."""
    link = await socket_dialer(address, trust)()
    try:
        server = await server_id(link)
        if card is None:
            return await _matches_of_saved_card(link, server)
        refuse_if_of_another_server(card, server)
        return await _matches_of(link, card)
    finally:
        await link.close()


async def matches_of_club(
    address: Address, trust: Path | None, card: str | None, club: str
) -> list[MatchSummary]:
    from mastermind_client.saved.leader_cards import led_club  # Only a club needs it.

    dial = socket_dialer(address, trust)
    led = await led_club(dial, club, card)
    link = await dial()
    try:
        return await _matches_of(link, led.card, led.id)
    finally:
        await link.close()


async def _matches_of_saved_card(link: Link, server: str) -> list[MatchSummary]:
    cards = saved_cards(server)
    if not cards:
        raise _card_needed(tr("No card is saved here for that server."))
    found = {saved: await _matches_of(link, saved.card) for saved in cards}
    owners = [saved for saved in cards if found[saved]]
    if len(owners) > 1:
        names = listed(dict.fromkeys(printable(saved.name) for saved in owners))
        raise _card_needed(
            tr(
                "That server keeps matches for several of the cards that are saved here: {names}.",
                names=names,
            )
        )
    return found[owners[0]] if owners else []


def _card_needed(problem: str) -> InvalidInput:
    advice = tr(
        'Give yours with --card. To see it, open "{button}" on the page, or type "{card}" in a '
        "room.",
        button=tr("My card"),
        card=actions.CARD.typed,
    )
    return InvalidInput(f"{problem} {advice}")


async def _matches_of(link: Link, card: str, club: str = "") -> list[MatchSummary]:
    matches: list[MatchSummary] = []
    async for reply in replies_to(
        link, ListPerformances(club, card=card), PerformancesReply | RemarkReply | ProgressReply
    ):
        if isinstance(reply, RemarkReply | ProgressReply):
            complain(reply.text)
            continue
        try:
            matches += [_summaries.decode(each) for each in reply.matches]
        except msgspec.DecodeError:
            raise unreadable() from None
    return matches
