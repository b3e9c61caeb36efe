"""`mastermind rooms`."""

import asyncio
import json
from argparse import Namespace

import msgspec

from mastermind_client.network.address import Address
from mastermind_client.network.session import list_rooms
from mastermind_client.network.socket_link import socket_dialer
from mastermind_client.words.listings import describe_room
from mastermind_shared.text import printable


def run(arguments: Namespace) -> None:
    address = arguments.address or Address("localhost")
    rooms = asyncio.run(list_rooms(socket_dialer(address)))
    if arguments.json:
        print(json.dumps(msgspec.to_builtins(rooms), indent=2))
        return
    for room in rooms:
        print(printable(f"{room.room}  {describe_room(room)}"))
    if not rooms:
        print("No rooms.")
