"""On a full server, an address with many empty rooms makes way for one with few."""

import asyncio
from unittest.mock import AsyncMock, Mock

import pytest

from mastermind_server.limits import NO_LIMITS
from mastermind_server.rooms.keeping.directory import FEW_ROOMS
from mastermind_server.transport.conversation import Conversation
from mastermind_shared.language import ENGLISH
from tests.support.rooms import Wire

LIMIT = 8


class LinkFrom:
    """Both ends of a connection from an address of the test's choosing."""

    def __init__(self, address, lobby):
        messages = asyncio.Queue()
        peer = Mock(address=address, write=messages.put_nowait, drain=AsyncMock(return_value=True))
        peer.language = ENGLISH
        peer.write_all = lambda sent: list(map(peer.write, sent))
        self._conversation = Conversation(lobby, peer)
        self.send = self._conversation.answer
        self.receive = messages.get

    async def close(self):
        self._conversation.end()


@pytest.fixture(params=[False, True], ids=["at once", "late"])
async def stage(make_stage, request):
    return await make_stage(
        sockets=False, late=request.param, limits=NO_LIMITS._replace(rooms=LIMIT)
    )


@pytest.fixture
def create(stage):
    """Opens a room from an address, and hangs up. Returns its wire, or the refusal's code."""

    async def create(address, *, name="Ada", play=False, stay=False):
        wire = Wire(LinkFrom(address, stage.lobby))
        refusal = await wire.attempt("create", name=name, role="breaker")
        if refusal is None and play:
            await wire.do("start")
        if refusal is None and not stay:
            await stage.drop(wire)
        await stage.wait(1)
        return wire if refusal is None else refusal

    return create


def gone(stage, wires):
    return [wire for wire in wires if not stage.lobby.has_room(wire.room)]


async def test_a_newcomer_takes_the_oldest_unplayed_empty_room_of_the_largest_holder(stage, create):
    neighbor = await create("neighbor")
    hoard = [await create("hog", stay=True), await create("hog", play=True)]
    hoard += [await create("hog") for _ in range(LIMIT - 3)]
    assert await create("hog") == "server_full"
    await create("newcomer")
    assert gone(stage, [neighbor, *hoard]) == [hoard[2]]
    assert stage.lobby.room_count == len(await stage.database.open_rooms()) == LIMIT


async def test_it_holds_across_a_restart(stage, create):
    hoard = [await create("hog", play=number > 0) for number in range(LIMIT)]
    await stage.restart()
    assert await create("hog") == "server_full"
    await create("newcomer")
    assert gone(stage, hoard) == [hoard[0]]


async def test_an_address_keeps_its_last_few_rooms(stage, create):
    hoard = [await create("hog") for _ in range(LIMIT)]
    for number in range(LIMIT - FEW_ROOMS):
        await create(f"newcomer {number}")
    assert await create("one more") == "server_full"
    assert len(gone(stage, hoard)) == LIMIT - FEW_ROOMS


async def test_two_addresses_stop_at_equal_shares(stage, create):
    for address in ["first"] * LIMIT + ["second"] * (LIMIT // 2):
        await create(address)
    assert await create("second") == await create("first") == "server_full"


async def test_a_room_with_somebody_in_it_is_never_given_up(stage, create):
    for _ in range(LIMIT - 1):
        await create("hog", stay=True)
    await stage.watch(await create("hog"))
    assert await create("newcomer") == "server_full"


async def test_a_refused_room_costs_nobody_theirs(stage, create):
    hoard = [await create("hog") for _ in range(LIMIT)]
    assert await create("newcomer", name=" ") == "bad_name"
    assert gone(stage, hoard) == []
    assert await create("hog") == "server_full"
