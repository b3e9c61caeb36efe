"""Each way in which a store across a network can go wrong, on nodes in this process."""

import asyncio
import contextlib
import logging
import os

import pytest

from mastermind_server.nodes.engine.scripts import Script
from mastermind_server.nodes.formats import STATE_KEY, SUMMARIES_KEY, room_key
from mastermind_server.nodes.life import Node
from mastermind_server.nodes.membership import Timing
from mastermind_server.rooms.attempts import FREE_PER_PERSON, Tries
from mastermind_shared.errors import ConnectionFailed, StorageError
from tests.support.rooms import eventually
from tests.support.wiring import wiring_to

GUESS = {"round": 1, "turn": 1, "code": "RRYY"}
SHORT_LEASE = Timing(lease=3, pulse=0.1, patience=1)


async def hung_up_on(wire):
    """Read to the end of the connection, which must come with no refusal and no farewell."""
    with pytest.raises(ConnectionFailed):
        await wire.next("error")


async def scored(nodes, room):
    return (await nodes.stored_types(room)).count("guess_scored")


async def test_many_guesses_at_once_on_three_nodes_leave_no_gap_and_no_double(make_nodes):
    nodes = await make_nodes(3, in_step=False)
    ada, *racers = await nodes.race(*(f"Racer {number}" for number in range(33)))

    async def race(wire):
        for turn in (1, 2, 3):
            await wire.guess(turn, "RRYY")

    await asyncio.gather(*map(race, racers))
    await nodes.stored()
    events = await ada.events()
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    moves = [(e["seat"], e["turn"]) for e in events if e["type"] == "guess_scored"]
    assert len(set(moves)) == len(moves) == 99


async def test_a_node_that_keeps_losing_reserves_the_next_commit(wired, engine):
    nodes, wiring = wired
    winner, loser = nodes.members
    ada = await winner.create()
    bo = await loser.join(ada)
    await nodes.stored()
    head = room_key(ada.room, "head")
    wiring.mute_news()
    reserved_before_each_try = []

    async def let_the_other_win_twice():
        reserved_before_each_try.append(engine.do("HGET", head, "reserved_by"))
        if len(reserved_before_each_try) <= 2:
            await ada.do("chat", text="me first")

    wiring.before_request(b"my turn", let_the_other_win_twice)
    await bo.do("chat", text="my turn")
    assert reserved_before_each_try == [None, None, str(loser.identity).encode()]
    assert [event["text"] for event in await bo.events("chat")] == [*["me first"] * 2, "my turn"]


async def test_a_reservation_holds_others_back_only_until_it_ends(nodes, engine):
    ada, bo = await nodes.race("Bo")
    seconds, microseconds = engine.do("TIME")
    until = seconds * 1000 + microseconds // 1000 + 300
    engine.do("HSET", room_key(ada.room, "head"), "reserved_by", 1, "reserved_until", until)
    await bo.guess(1, "RRYY")
    last_id, _fields = engine.client.xrevrange(room_key(ada.room, "log"), count=1)[0]
    seconds, microseconds = engine.do("TIME")
    assert last_id.startswith(b"6-") and seconds * 1000 + microseconds // 1000 >= until


async def test_a_join_that_waited_on_a_frozen_node_does_not_evict_the_live_player(nodes, engine):
    _first, frozen, third = nodes.members
    ada, bo = await nodes.race("Bo")
    buffered = await frozen.connect()
    former = frozen.identity
    live = await third.resume(bo)
    engine.do("ZADD", "mastermind:leases", 0, former)
    with contextlib.suppress(ConnectionFailed):
        await buffered.send("join", room=ada.room, token=bo.seated["token"])
    await hung_up_on(buffered)
    await eventually(lambda: frozen.is_serving)
    assert frozen.identity > former and buffered.messages == []
    await live.guess(1, "RWGG")


async def test_a_node_without_its_lease_cannot_close_a_live_room(nodes, engine):
    ada, bo = await nodes.race("Bo")
    stale = nodes.members[1]
    room = stale.lobby.rooms[ada.room]
    engine.do("ZADD", "mastermind:leases", 0, stale.identity)
    await asyncio.gather(room.close("Gone."), return_exceptions=True)
    await hung_up_on(bo)
    await (await nodes.members[2].resume(bo)).guess(1, "RWGG")


async def test_a_node_that_has_missed_an_arrival_cannot_close_the_room_as_empty(wired):
    nodes, wiring = wired
    first, deaf = nodes.members
    ada = await deaf.create()
    await nodes.drop(ada)
    wiring.mute_news()
    ada = await first.resume(ada)
    room = deaf.lobby.rooms[ada.room]
    await room.close("It is empty.", only_if_empty=True)
    assert not room.closed and room.attendance.player_count == 1


async def test_a_lost_race_is_ruled_on_again_and_blames_no_disk(wired, caplog):
    nodes, wiring = wired
    ada, bo = await nodes.race("Bo", code=None)
    await nodes.stored()
    wiring.mute_news()
    await ada.do("set_code", round=1, code="RRYY")
    await bo.guess(1, "RRYY")
    assert (await bo.last("round_ended"))["winners"] == [2]
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


async def test_a_commit_whose_reply_is_lost_is_found_by_its_nonce_and_counts_once(wired):
    nodes, wiring = wired
    ada, bo = await nodes.race("Bo")
    wiring.drop_reply_to(b"only once", then_cut=True)
    await bo.do("chat", text="only once")  # Unlike a guess, a line names no turn.
    wiring.drop_reply_to(b"RRYY", then_cut=True)
    await bo.guess(1, "RRYY")
    await nodes.stored()
    assert wiring.replies_dropped == 2
    for wire in (ada, bo):
        assert [event["type"] for event in await wire.events()][-3:] == [
            "code_set",
            "chat",
            "guess_scored",
        ]


async def test_a_commit_whose_fate_stays_unknown_is_never_refused(engine, make_nodes):
    async with wiring_to(engine) as wiring:
        nodes = await make_nodes(urls=[wiring.url], timing=SHORT_LEASE, in_step=False)
        ada, bo = await nodes.race("Bo")
        wiring.drop_reply_to(b"RRYY", then_cut=True)
        wiring.is_down = True
        with contextlib.suppress(ConnectionFailed):
            await bo.send("guess", id=9, **GUESS)
        await hung_up_on(bo)
        await hung_up_on(ada)
        assert not nodes.store.reachable
        wiring.is_down = False
        await eventually(lambda: nodes.store.reachable)
        assert await (await nodes.resume(bo)).attempt("guess", **GUESS) == "stale_turn"
        assert await scored(nodes, ada.room) == 1


async def test_a_join_is_not_told_unknown_room_while_the_engine_is_away(wired):
    nodes, wiring = wired
    first, second = nodes.members
    wire = await second.connect()
    wiring.is_down = True
    wiring.cut()
    ada = await first.create()
    joining = asyncio.create_task(wire.attempt("join", room=ada.room, name="Bo"))
    await eventually(lambda: not second.is_serving)
    wiring.is_down = False
    assert await joining is None


async def test_a_room_whose_first_summary_has_not_arrived_can_be_joined(wired, engine):
    nodes, wiring = wired
    first, second = nodes.members
    wiring.mute_news()
    ada = await first.create()
    await nodes.stored()
    engine.do("HSET", SUMMARIES_KEY, ada.room, "")
    assert (await second.join(ada)).seated["seat"] == 2


async def test_scripts_that_have_vanished_are_loaded_again(nodes, engine):
    ada, bo = await nodes.race("Bo")
    engine.do("SCRIPT", "FLUSH")
    await bo.guess(1, "RRYY")
    assert (await ada.next("guess_scored"))["code"] == "RRYY"


async def test_a_subscriber_that_was_cut_off_fetches_what_it_missed(wired, engine):
    nodes, wiring = wired
    first, second = nodes.members
    ada, bo = await nodes.race("Bo")
    await nodes.stored()
    wiring.mute_news()
    await first.join(ada, "Cy")
    await ada.do("chat", text="Did you hear?")
    opened_meanwhile = await first.create()
    engine.do("CLIENT", "KILL", "TYPE", "pubsub")
    assert (await bo.next("chat"))["text"] == "Did you hear?"
    await eventually(lambda: second.lobby.has_room(opened_meanwhile.room))
    assert second.lobby.rooms[ada.room].attendance.player_count == 3


async def test_a_subscription_that_has_gone_silent_is_noticed(wired):
    nodes, wiring = wired
    ada, bo = await nodes.race("Bo")
    await nodes.stored()
    wiring.mute_news()
    await ada.do("chat", text="Did you hear?")
    assert (await bo.next("chat"))["text"] == "Did you hear?"


async def test_after_a_restart_of_the_engine_every_node_takes_a_proved_position(
    make_engine, make_nodes
):
    engine = make_engine()
    nodes = await make_nodes(3, on=engine)
    ada, bo = await nodes.race("Bo")
    await bo.guess(1, "RRYY")
    last = await bo.last("guess_scored")
    former = max(member.identity for member in nodes.members)
    engine.kill()
    engine.start()
    await hung_up_on(bo)
    await eventually(lambda: all(m.is_serving and m.identity > former for m in nodes.members))
    resume = {"room": ada.room, "token": bo.seated["token"], "after": last["seq"]}
    assert await (await nodes.connect()).attempt("join", **resume) == "bad_after"
    assert len(await (await nodes.resume(bo)).events("guess_scored")) == 1
    for member in nodes.members:
        assert await (await member.connect()).attempt("join", **resume, after_at=last["at"]) is None
    assert all(engine.do("TTL", key) == -1 for key in engine.client.scan_iter())


async def test_an_outage_of_the_whole_service_starts_the_clock_afresh(nodes, engine):
    ada, bo = await nodes.race("Bo", clock=30)
    await nodes.wait(1)
    # No node has been heard for long, and the alarm has rung meanwhile.
    engine.do("HINCRBY", STATE_KEY, "pulse", -400_000)
    nodes.clock.advance(40)
    await nodes.stored()
    assert await ada.events("guess_missed") == []
    assert await ada.events("clock_restarted")
    await bo.guess(1, "RRYY")


async def test_the_time_is_the_engines_and_never_runs_back(engine):
    timing = Timing(lease=10**6, pulse=0.02, patience=30)
    async with Node(engine.url, timing=timing).running() as old:
        began = old.clock.now()
        engine.do("HSET", STATE_KEY, "ahead", 3_600_000)
        await eventually(lambda: old.clock.now() > began + 3599)
        await eventually(lambda: int(engine.do("HGET", STATE_KEY, "pulse")) > (began + 3599) * 1000)
        before = old.clock.now()
        engine.do("HSET", STATE_KEY, "ahead", 0)  # As if its machine's clock were set back.
        async with Node(engine.url, timing=timing).running() as new:
            assert old.clock.now() >= before and new.clock.now() > began + 3599


async def test_a_full_engine_refuses_moves_truly_and_lets_players_back_in(make_engine, make_nodes):
    engine = make_engine()
    nodes = await make_nodes(2, on=engine)
    ada, bo = await nodes.race("Bo")
    engine.do("CONFIG", "SET", "maxmemory", 1)
    assert await bo.attempt("guess", **GUESS) == "storage_failed"
    assert await scored(nodes, ada.room) == 0
    bo = await nodes.resume(bo)
    engine.do("CONFIG", "SET", "maxmemory", 0)
    await bo.guess(1, "RRYY")


async def test_a_full_engine_turns_newcomers_away_and_nobody_else(make_engine, make_nodes):
    engine = make_engine()
    nodes = await make_nodes(1, on=engine, in_step=False)
    ada, bo, cy = await nodes.race("Bo", "Cy")
    await nodes.drop(bo)
    await nodes.wait(16)
    await cy.next("countdown_started")
    engine.do("CONFIG", "SET", "maxmemory", 1)
    assert await (await nodes.connect()).attempt("create", name="Eve") == "storage_failed"
    newcomer, back = await nodes.connect(), await nodes.connect()
    assert await newcomer.attempt("join", room=ada.room, name="Dee") == "storage_failed"
    answers = await asyncio.gather(
        ada.attempt("chat", text="The rest then share a commit."),
        newcomer.attempt("join", room=ada.room, name="Dee"),
        back.attempt("join", room=ada.room, token=bo.seated["token"]),
        cy.attempt("guess", **GUESS),
    )
    assert answers == ["storage_failed", "storage_failed", None, "storage_failed"]
    assert (await cy.last("countdown_stopped"))["seat"] == 2
    assert await scored(nodes, ada.room) == 0


async def test_an_orphan_is_handed_out_again_if_the_reply_was_lost(wired, engine):
    nodes, wiring = wired
    first, second = nodes.members
    ada = await first.create()
    await nodes.stored()
    wiring.is_down = True
    wiring.cut()
    await first.stop()
    link = second.node.cluster.link
    engine.do(*link.script(Script.PULSE, 600_000, 100))  # The node never sees this one's reply.
    wiring.is_down = False
    marks = room_key(ada.room, "marks")
    await eventually(lambda: b"cut_off" in engine.do("HGET", marks, 1))
    assert engine.do("SCARD", "mastermind:orphans") == 0


async def test_a_room_whose_node_died_before_describing_it_lives_on(wired, engine):
    nodes, wiring = wired
    first, second = nodes.members
    wiring.mute_news()
    ada, unvisited = await first.create(), await first.create()
    first.lobby.stop()
    await nodes.stored()
    engine.client.hset(SUMMARIES_KEY, mapping={ada.room: "", unvisited.room: ""})
    await first.stop()
    assert (await second.resume(ada)).seated["seat"] == 1
    await eventually(lambda: engine.do("HGET", SUMMARIES_KEY, unvisited.room))


async def test_a_password_attempt_whose_reply_is_lost_is_spent_once(wired):
    nodes, wiring = wired
    attempts = nodes.members[1].node.attempts
    wiring.drop_reply_to(b"10.0.0.9", then_cut=True)
    tries = Tries("KQTZ:10.0.0.9", FREE_PER_PERSON)
    allowed = [await attempts.spend(tries) for _ in range(FREE_PER_PERSON + 1)]
    assert allowed.count(True) == FREE_PER_PERSON
    wiring.drop_reply_to(b"10.0.0.9", then_cut=True)
    await attempts.refund(tries)
    assert [await attempts.spend(tries) for _ in range(2)] == [True, False]
    assert wiring.replies_dropped == 2


async def test_a_move_waits_while_the_engine_refuses_to_write(make_engine, make_nodes, caplog):
    engine = make_engine()
    nodes = await make_nodes(1, on=engine, in_step=False)
    _, bo = await nodes.race("Bo")
    engine.do("CONFIG", "SET", "min-replicas-to-write", 1)
    guessing = asyncio.create_task(bo.attempt("guess", **GUESS))
    await eventually(lambda: "refuses to work (NOREPLICAS)" in caplog.text)
    assert not nodes.store.reachable and not guessing.done()
    engine.do("CONFIG", "SET", "min-replicas-to-write", 0)
    assert await guessing is None


async def test_an_engine_that_is_still_loading_is_not_blamed_for_its_settings(make_engine):
    engine = make_engine(
        "--key-load-delay", "20000", "--loading-process-events-interval-bytes", "1024"
    )
    engine.client.mset({f"filler {number}": os.urandom(1024) for number in range(2000)})
    engine.do("BGREWRITEAOF")
    await eventually(lambda: not engine.client.info()["aof_rewrite_in_progress"])
    engine.kill()
    engine.start(until_loaded=False)
    with pytest.raises(StorageError, match="still loading"):
        async with Node(engine.url).running():
            pass


async def test_one_rooms_damaged_keys_cost_no_other_room_anything(make_nodes, engine, caplog):
    nodes = await make_nodes(1, in_step=False)
    (ada, bo), (_, cy) = await nodes.race("Bo"), await nodes.race("Cy")
    engine.do("SET", room_key(ada.room, "log"), "not a stream")
    await asyncio.gather(bo.send("guess", id=9, **GUESS), cy.guess(1, "RRYY"))
    await hung_up_on(bo)
    assert f"The keys of room {ada.room}" in caplog.text and "RRYY" not in caplog.text


async def test_an_engine_that_was_emptied_ends_its_rooms_and_takes_new_ones(nodes, engine):
    ada, bo = await nodes.race("Bo")
    former = max(member.identity for member in nodes.members)
    engine.do("FLUSHALL")
    await hung_up_on(bo)
    await eventually(lambda: all(m.is_serving and m.identity > former for m in nodes.members))
    assert await (await nodes.connect()).attempt("join", room=ada.room, name="Cy") == "unknown_room"
    await nodes.race("Cy")
