"""`serve` keeps a class's results through a kill."""

import contextlib

from mastermind_client.network.address import Address
from mastermind_client.network.socket_link import socket_dialer
from tests.support.kept import Reader
from tests.support.rooms import Wire


class Served:
    """Connects to a server in another process, as a stage does to its own."""

    def __init__(self, address, links):
        self._dial, self._links = socket_dialer(Address.parse(address)), links

    async def connect(self):
        wire = Wire(await self._dial())
        self._links.push_async_callback(wire.link.close)
        return wire


async def test_a_round_that_was_acknowledged_just_before_a_kill_is_kept(programs):
    async with contextlib.AsyncExitStack() as links:
        server, address = programs.serve()
        served = Served(address, links)
        ada, bo = await served.connect(), await served.connect()
        await ada.do("create", name="Ada", role="maker")
        await bo.do("join", room=ada.room, name="Bo")
        await ada.do("start")
        await ada.do("set_code", round=1, code="RWGG")
        await bo.guess(1, "RRYY")
        await bo.guess(2, "RWGG")
        server.kill()

        _, address = programs.serve()
        served = Served(address, links)
        (match,) = await Reader(served, ada.card).exports()
        (game,) = await Reader(served, bo.card).exports("games")
    assert [(each["player"], each["accuracy"]) for each in match["results"]] == [("Bo", 98)]
    assert game["results"][0]["rows"] == match["results"][0]["rows"]
