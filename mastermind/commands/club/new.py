"""`mastermind club new`: a club on a running server, from a roster's file."""

import asyncio
import getpass
import json
import sys
from argparse import Namespace
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urljoin

import msgspec

from mastermind.arguments.network_flags import server_password
from mastermind.commands.club.questions import read_and_confirm, read_unattended
from mastermind.launch.language import players_language
from mastermind_client.network.address import Address
from mastermind_client.network.new_club import NewClub
from mastermind_client.network.socket_link import socket_dialer
from mastermind_client.reports.club import card_lines
from mastermind_client.reports.labels import labelled_lines
from mastermind_client.saved.cards import SavedCards
from mastermind_client.saved.files import cannot_read
from mastermind_client.saved.leader_cards import card_for_new_club
from mastermind_client.saved.new_files import SecretFile
from mastermind_shared.clubs.replies import ClubMade
from mastermind_shared.errors import InvalidInput, MastermindError, Refusal
from mastermind_shared.language import speaking, tr, trn
from mastermind_shared.protocol.club_commands import LARGEST_UPLOAD
from mastermind_shared.protocol.web_address import CLUB_PAGE
from mastermind_shared.text import complain, printable


def make_club(arguments: Namespace) -> None:
    roster = _roster_in(arguments.roster)
    with ExitStack() as stack:
        sheet = stack.enter_context(SecretFile(arguments.sheet)) if arguments.sheet else None
        cards = stack.enter_context(SavedCards(arguments.player, complain, arguments.card))
        dial = socket_dialer(arguments.on, arguments.trust)
        server, leader = asyncio.run(card_for_new_club(dial, cards))
        club = NewClub(dial, server, leader.card, roster)
        if _may_ask(arguments):
            read = read_and_confirm(club, arguments.column or "", arguments.club)
        else:
            read = read_unattended(club, arguments.column or "")
        cards.keep(server, leader.card, playing=False)  # First, in case the answer is lost.
        made = _make(club, read.column, arguments)
        if arguments.json:
            members = msgspec.to_builtins(made.members)
            print(json.dumps({"club": made.club, "card": made.card, "members": members}, indent=2))
        else:
            for line in _report(made, leader.link, arguments):
                print(printable(line))
        if sheet is not None:
            with speaking(players_language(arguments)):  # Beside --json, all else is in English.
                _save_sheet(club, made, sheet)
            say = complain if arguments.json else print
            say(printable(tr("Saved the cards to print in {path}", path=sheet.path)))


def _roster_in(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            roster = file.read(LARGEST_UPLOAD + 1)
    except OSError as error:
        raise cannot_read(path, error) from None
    if not roster:
        raise InvalidInput(tr("{path} is empty. Give a file with the members' names.", path=path))
    if len(roster) > LARGEST_UPLOAD:
        raise InvalidInput(
            tr(
                "{path} is larger than {most} kB, which is the most for a roster. "
                "Save just the names, as CSV.",
                path=path,
                most=LARGEST_UPLOAD // 1000,
            )
        )
    return roster


def _may_ask(arguments: Namespace) -> bool:
    return not arguments.json and all(each and each.isatty() for each in (sys.stdin, sys.stdout))


def _make(club: NewClub, column: str, arguments: Namespace) -> ClubMade:
    """A known password may be meant for another server, so only one that asks is sent it."""
    known, password = server_password(arguments.server_password), None
    while True:
        try:
            return asyncio.run(club.make(arguments.club, arguments.player, column, password))
        except Refusal as refusal:
            if refusal.code not in ("server_password_required", "wrong_server_password"):
                raise
            password, known = known or _ask_for_password(refusal, arguments), None


def _ask_for_password(refusal: Refusal, arguments: Namespace) -> str:
    if _may_ask(arguments):
        print(refusal)
        with suppress(EOFError):
            if password := getpass.getpass(tr("Server's password:") + " "):
                return password
    advice = tr("Give it with MASTERMIND_PASSWORD, or with --server-password.")
    raise Refusal(refusal.code, f"{refusal} {advice}")


def _report(made: ClubMade, front_page: str | None, arguments: Namespace) -> list[str]:
    server = arguments.on._replace(room=None)
    for_members = Address.parse(front_page) if server.loopback and front_page else server
    trust = f" --trust {arguments.trust}" if arguments.trust else ""
    as_leader = f"--on {server} --club {made.club}{trust}"
    where = tr("It is saved on this machine. Keep a copy.")
    if arguments.card:
        as_leader += " --card CARD"
        where = tr("Give it with --card in these commands.")
    ways = {
        tr("To open a room:"): f"mastermind host {as_leader}",
        tr("To see the table:"): f"mastermind league {as_leader}",
        tr("A member joins:"): f"mastermind join {for_members}{trust} --card CARD",
    }
    if front_page is not None:
        ways[tr("In a browser:")] = urljoin(front_page, f"/{CLUB_PAGE}{made.club}")
    lines = [
        trn(
            'Made the club "{club}", with {count} member:',
            'Made the club "{club}", with {count} members:',
            len(made.members),
            club=arguments.club,
        ),
        *card_lines(made),
        tr("Give each member their own card, since whoever has a card can play as them."),
        "",
        tr("Your card, as its leader: {card}", card=made.card),
        where,
        *labelled_lines(ways),
    ]
    if front_page is not None:
        lines.append(tr("There, with your card, you can print the cards and set homework."))
    return lines


def _save_sheet(club: NewClub, made: ClubMade, sheet: SecretFile) -> None:
    try:
        sheet.write(asyncio.run(club.sheet(made.club)))
    except MastermindError as error:
        problem = tr("The club is made, but its sheet is not saved: print it from the club's page.")
        raise InvalidInput(f"{problem} {error}") from None
