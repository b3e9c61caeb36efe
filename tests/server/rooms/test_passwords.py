"""How few hashes passwords cost, and whose turn it is when there are many."""

import asyncio

import pytest

from mastermind_server.people.cards import Cards
from mastermind_server.rooms import passwords
from mastermind_server.rooms.attempts import LocalAttempts
from mastermind_server.rooms.passwords import Passwords
from mastermind_shared.errors import Refusal
from tests.support.rooms import HandClock


class Client:
    def __init__(self, address="10.0.0.1", connected=True):
        self.address = address
        self.connected = connected

    async def drain(self):
        return self.connected


@pytest.fixture
def hashed(monkeypatch):
    """Every password that is hashed, in order."""
    seen = []

    def quick_hash(password, salt):
        seen.append(password)
        return f"{salt}${password}"

    monkeypatch.setattr(passwords, "slow_hash", quick_hash)
    return seen


@pytest.fixture
def check():
    """Tries a password at a room whose right one is its code, and returns any refusal's code."""
    checker = Passwords(LocalAttempts(HandClock()))

    async def check(typed, room, client=None):
        try:
            peer, holder = client or Client(), Cards(b"key").new()
            await checker.check(typed, f"salt${room}", peer=peer, room=room, holder=holder)
        except Refusal as refusal:
            return refusal.code
        return None

    return check


async def test_a_crowd_with_the_right_password_costs_one_hash(check, hashed):
    crowd = [check("KQTZ", "KQTZ", Client(f"10.0.0.{n % 20}")) for n in range(400)]
    assert await asyncio.gather(*crowd) == [None] * 400
    assert hashed == ["KQTZ"]


async def test_a_known_password_is_still_guarded_against_guessing(check, hashed):
    await check("KQTZ", "KQTZ")
    guesser = Client()
    answers = await asyncio.gather(*(check(word, "KQTZ", guesser) for word in [*"123456", "KQTZ"]))
    assert answers == [*["wrong_password"] * 5, *["too_many_attempts"] * 2]
    assert await check("KQTZ", "KQTZ", Client("10.0.0.2")) is None
    assert await check("KQTZ", "BCDF") == "wrong_password"


async def test_a_check_that_nobody_waits_for_is_dropped_and_costs_no_attempt(check, hashed):
    await asyncio.gather(*(check("wrong", "KQTZ", Client(connected=False)) for _ in range(50)))
    assert hashed == []
    assert await check("KQTZ", "KQTZ") is None


async def test_many_addresses_at_one_room_do_not_hold_up_another(check, hashed):
    siege = [check("wrong", "KQTZ", Client(f"10.0.1.{n}")) for n in range(50)]
    await asyncio.gather(*siege, check("BCDF", "BCDF"))
    assert hashed.index("BCDF") == 1


async def test_one_address_at_many_rooms_does_not_hold_up_another(check, hashed):
    siege = [check("wrong", f"ROOM{n}", Client("10.0.1.1")) for n in range(50)]
    await asyncio.gather(*siege, check("BCDF", "BCDF"))
    assert hashed.index("BCDF") == 1


async def test_spectators_return_after_a_restart_for_one_hash(make_stage, hashed):
    stage = await make_stage(sockets=False)
    ada = await stage.create(password="sesame")
    await stage.watch(ada, password="sesame")
    assert len(hashed) == 1
    await stage.restart()
    await asyncio.gather(*(stage.watch(ada, password="sesame") for _ in range(30)))
    assert len(hashed) == 2
