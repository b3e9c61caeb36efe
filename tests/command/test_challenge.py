"""`mastermind join` plays a challenge's link."""

import asyncio

import pytest

from mastermind.api.messages import given_address
from mastermind_client.network.address import Address
from mastermind_client.network.challenge import RemoteChallenge
from mastermind_server.storage.records import DAY
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.errors import ConnectionFailed, InvalidInput
from mastermind_shared.protocol.activity_commands import Act
from tests.server.people.test_challenges import ANSWER, CODE, PUZZLE, joined, sent, table
from tests.support.programs import run


@pytest.fixture
async def stage(make_stage):
    return await make_stage(records=SqliteRecords())


async def join(stage, id, input="", status=0, command="join"):
    link = f"http://127.0.0.1:{stage.port}/c/{id}"
    return await asyncio.to_thread(run, command, link, "--name", "Bo", input=input, status=status)


async def test_a_friend_stops_carries_on_and_sees_the_table(stage):
    ada, id = await sent(stage, CODE, PUZZLE)
    await joined(stage, id, "Cy", "PBGW")
    begun = await join(stage, id, "rrzz\nrryy\ncard\nquit\n")
    assert "0 black, 0 white" in begun and "Your card" in begun
    assert "Ada has set you 2 Mastermind tasks" in begun and "PBGW" not in begun
    finished = await join(stage, id, f"pbgw\nhint\n{ANSWER}\n")
    assert finished.index("0 black, 0 white") < finished.index("Guess #2:")
    assert "4 black" in finished and "You got it!" in finished
    assert "Place 1: Cy. Solved in 1 guess." in finished and "Place 2: Bo (you)." in finished
    assert (
        "Place 1: Bo (you). Solved in 1 try, with 1 hint" in finished
        and "To send one back" in finished
    )
    assert [name for _, name, _ in await table(ada, id)] == ["Cy", "Bo"]


@pytest.mark.thorough
async def test_a_link_that_cannot_be_played_says_why(stage):
    _, id = await sent(stage)
    assert "no challenge at this link" in await join(stage, id[::-1], status=1)
    assert "cannot be watched" in await join(stage, id, status=1, command="watch")
    stage.clock.freeze(30 * DAY)
    assert "has expired" in await join(stage, id, status=1)


async def test_a_move_that_is_sent_twice_counts_once_and_no_card_goes_to_another_server(stage):
    _, id = await sent(stage)
    bo = await joined(stage, id, "Bo")
    challenge = RemoteChallenge(stage.dial, stage.lobby.services.cards.server_id, bo.card, id)
    shown = await challenge.open(1)
    first, again = [await challenge.act(1, shown, Act("RRYY")) for _ in range(2)]
    assert first.view == again.view and len(again.view.board.rows) == 1
    with pytest.raises(ConnectionFailed, match="Another server"):
        await challenge._replace(server="another").show()


@pytest.mark.parametrize(
    "typed",
    [
        "https://games.example/c/ABC234",
        "<https://Games.Example/C/ABC234/>.",
        "mastermind join https://games.example/c/ABC234?from=chat",
        "Ada has hidden a code for you. Can you break it?\nhttps://games.example/c/ABC234/1",
    ],
)
def test_a_link_is_read_as_it_is_pasted(typed):
    assert Address.parse(typed) == Address("games.example", 443, secure=True, challenge="ABC234")
    with pytest.raises(InvalidInput, match="a challenge's link"):
        given_address(typed)
