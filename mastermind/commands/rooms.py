"""`mastermind rooms`: the rooms of one server, or of every server on the LAN."""

import asyncio
import json
from argparse import Namespace

import msgspec

from mastermind_client.network.address import Address
from mastermind_client.network.discovery import search_rooms
from mastermind_client.reports.printing import print_lines
from mastermind_client.reports.room_list import describe_room, nothing_found
from mastermind_shared.language import tr
from mastermind_shared.text import complain


def run(arguments: Namespace) -> None:
    wanted = arguments.address or Address()
    found = asyncio.run(search_rooms(wanted, arguments.trust))
    if arguments.json:
        data = [
            {**msgspec.to_builtins(listing), "address": str(address)}
            for address, listing in found.rooms
        ]
        print(json.dumps(data, indent=2))
    elif not found.rooms:
        print_lines(tr("No rooms."))
    else:
        for address, listing in found.rooms:
            print_lines(f"{listing.room}  {address}  {describe_room(listing)}")
    if not found.servers:
        for line in nothing_found(wanted, found):
            complain(line)
        complain(tr('With the host\'s address, try "mastermind rooms ADDRESS".'))
