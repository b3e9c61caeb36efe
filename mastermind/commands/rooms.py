"""`mastermind rooms`: the rooms of one server, or of every server on the LAN."""

import asyncio
import json
import sys
from argparse import Namespace

import msgspec

from mastermind_client.network.address import Address
from mastermind_client.network.discovery import FoundRoom, search_rooms
from mastermind_client.reports.room_list import describe_room, nothing_found
from mastermind_shared.text import printable


def run(arguments: Namespace) -> None:
    wanted = arguments.address or Address()
    found = asyncio.run(search_rooms(wanted, arguments.trust))
    if arguments.json:
        _print_as_json(found.rooms)
    else:
        _print_as_text(found.rooms)
    if not found.servers:
        advice = 'With the host\'s address, try "mastermind rooms ADDRESS".'
        for line in [*nothing_found(wanted, found), advice]:
            print(line, file=sys.stderr)


def _print_as_json(rooms: list[FoundRoom]) -> None:
    data = [{**msgspec.to_builtins(room.listing), "address": str(room.address)} for room in rooms]
    print(json.dumps(data, indent=2))


def _print_as_text(rooms: list[FoundRoom]) -> None:
    if not rooms:
        print("No rooms.")
    for address, listing in rooms:
        print(printable(f"{listing.room}  {address}  {describe_room(listing)}"))
