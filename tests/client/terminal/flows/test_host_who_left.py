"""A host who has given up their seat, but keeps serving."""

import re

from tests.support.programs import LOOPBACK
from tests.support.windows import Windows


async def test_a_leader_who_keeps_serving_leads_again_from_another_window():
    async with Windows() as windows:
        host = await windows.enter("host", *LOOPBACK, "--no-announce", "--role=spectator")
        address = re.search(r"mastermind join (\S+)", host.text)[1]
        await windows.enter("join", address, "--name", "Bo")
        host.type("quit")
        host.type("y")
        await host.shows("To come back, join room")
        again = await windows.enter("join", address)
        await again.shows("Press Enter to start")
