"""Long jobs take turns."""

import asyncio

import pytest

from mastermind_server.storage.pace import give_way


@pytest.mark.parametrize(
    ("crowd", "other"),
    [(["hog"] * 12, "newcomer"), ([f"address {number}" for number in range(12)], None)],
    ids=["another address", "the server's own job"],
)
async def test_a_crowd_has_one_place_in_the_queue(crowd, other):
    turns = []

    async def job(address):
        for _ in range(3):
            await give_way(address)
            turns.append(address)

    await asyncio.gather(*map(job, [*crowd, other]))
    assert turns[:7].count(other) == 3
