"""If this fails after an upgrade of zeroconf, mend the adapter or keep the old bound."""

import contextlib
import subprocess
import sys

import pytest

from tests.support.lan import Lan
from tests.support.programs import PATIENCE

# The stranger's packet is sent first, so it has been dealt with once the neighbor's is heard.
SEND_FROM_TWO_NETWORKS = """
import asyncio, socket
from ipaddress import IPv4Network
from zeroconf import DNSOutgoing, DNSText
from zeroconf.asyncio import AsyncZeroconf
from mastermind_server.transport.zeroconf_adapter import hear_only

def send(name, source):
    packet = DNSOutgoing(flags=0x8400)
    packet.add_answer_at_time(DNSText(name, type_=16, class_=1, ttl=60, text=b"\\\\0"), 0)
    with socket.socket(type=socket.SOCK_DGRAM) as sender:
        sender.bind((source, 0))
        sender.sendto(packet.packets()[0], ("127.0.0.1", 5353))

async def main():
    async with AsyncZeroconf(interfaces=["127.0.0.1"]) as mdns:
        await hear_only(mdns, [IPv4Network("127.0.0.0/24")])
        send("stranger.local.", source="127.0.9.2")
        send("neighbor.local.", source="127.0.0.2")
        while "neighbor.local." not in mdns.zeroconf.cache.names():
            await asyncio.sleep(0.01)
        print(*mdns.zeroconf.cache.names())

asyncio.run(main())
"""


@pytest.fixture
def machine():
    """A network namespace with nothing but loopback."""
    with contextlib.closing(Lan()) as lan:
        yield lan.machine()


def test_a_responder_hears_its_own_networks_and_no_other(machine):
    command = [*machine.prefix, sys.executable, "-c", SEND_FROM_TWO_NETWORKS]
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert result.stdout.split() == ["neighbor.local."], result.stderr
