"""Thirty programs on the public API, against a real server that is killed once."""

import asyncio
import contextlib
import random
from collections import Counter

import mastermind
from tests.support.relay import relay_to

ROUNDS, PUPILS = 3, 30


async def play_round(session, relay, round, dice):
    """The round's score, by the pupil's own count. Some resign, and some lose their link."""
    turns = 0
    while True:
        turns += 1
        await session.next_turn()
        if dice.random() < 0.1:
            relay.cut()
        if session.seat % 10 == round:
            await session.send("resign")
            return session.rules.guesses + 1
        clue = await session.guess(mastermind.suggest(session.rules, session.history, "random"))
        if clue.exact == session.rules.pegs:
            return turns


async def test_a_match_of_thirty_outlives_drops_and_a_crash(programs):
    server, address = programs.serve()
    counted, dice = Counter(), random.Random(0)
    halfway = asyncio.Event()

    async def pupil(session, relay):
        for round in range(ROUNDS):
            counted[session.seat] += await play_round(session, relay, round, dice)
            if round == 1 and session.history:
                halfway.set()

    async def crash():
        await halfway.wait()
        server.kill()
        await asyncio.to_thread(programs.serve, "--port", address.rpartition(":")[2])

    async with contextlib.AsyncExitStack() as stack:
        teacher = await stack.enter_async_context(
            mastermind.create_room(address, "Teacher", role="spectator", rounds=ROUNDS)
        )
        relays, pupils = [], []
        for number in range(PUPILS):
            relay = await stack.enter_async_context(relay_to(address))
            joining = mastermind.connect(relay.address, f"Pupil {number}")
            relays.append(relay)
            pupils.append(await stack.enter_async_context(joining))
        playing = asyncio.gather(crash(), *map(pupil, pupils, relays))
        await teacher.send("start")
        async for event in teacher.events():
            if event["type"] == "match_ended":
                break
            if event["type"] == "round_ended" and event["round"] < ROUNDS:
                await teacher.send("start")
        await playing

    standings = event["standings"]
    assert {entry["seat"]: entry["guesses"] for entry in standings} == counted
    assert [entry["guesses"] for entry in standings] == sorted(counted.values())
    assert len(standings) == PUPILS
    assert sum(relay.links_cut for relay in relays) > 0
