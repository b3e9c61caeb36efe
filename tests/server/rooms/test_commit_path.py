"""Rule, append, accept: what happens while a commit is in flight, and after a conflict."""

import asyncio
import json

import pytest

from mastermind_server import limits, referee
from mastermind_server.limits import NO_LIMITS
from mastermind_server.rooms import lobby
from mastermind_shared.errors import ConnectionFailed

GUESS = {"round": 1, "turn": 1, "code": "RRRR"}


@pytest.fixture
async def late(make_stage):
    return await make_stage(sockets=False, late=True)


async def begin(wire, type, **fields):
    """Send a command as far as its room's queue. The task ends with its refusal's code, or None."""
    attempt = asyncio.create_task(wire.attempt(type, **fields))
    await asyncio.sleep(0)
    return attempt


async def begin_resume(stage, wire):
    new = await stage.connect()
    return new, await begin(new, "join", room=wire.room, token=wire.seated["token"])


async def many_turns():
    for _ in range(30):
        await asyncio.sleep(0)


async def stored_types(stage, room):
    return [json.loads(entry.public)["type"] for entry in await stage.database.read(room)]


async def test_with_sqlite_a_guess_never_yields_to_the_event_loop(make_stage):
    stage = await make_stage(sockets=False)
    _, bo = await stage.race("Bo")
    turns = []
    asyncio.get_running_loop().call_soon(turns.append, "a turn")
    await bo.guess(1, "RRRR")
    assert turns == []


async def test_waiting_commands_share_a_commit_and_a_refusal_goes_to_its_sender(late):
    ada, bo, cy, dee = await late.race("Bo", "Cy", "Dee")
    late.store.commits.clear()
    attempts = [
        await begin(ada, "chat", text="go"),
        await begin(bo, "guess", **GUESS),
        await begin(cy, "guess", **GUESS | {"code": "RR"}),
        await begin(dee, "guess", **GUESS),
    ]
    assert await asyncio.gather(*attempts) == [None, None, "bad_code", None]
    assert [len(commit.entries) for commit in late.store.commits] == [1, 2]
    assert [message["type"] for message in bo.messages[-3:]] == [
        "guess_scored",
        "guess_scored",
        "done",
    ]


@pytest.mark.parametrize(("code", "answer"), [("RRRR", None), ("RR", "bad_code")])
async def test_nobody_hears_of_a_ruling_until_the_store_has_answered(late, code, answer):
    ada, bo = await late.race("Bo")
    with late.store.holding_answers():
        attempt = await begin(bo, "guess", **GUESS | {"code": code})
        await many_turns()
        assert not attempt.done() and not await ada.events("guess_scored")
    assert await attempt == answer


async def test_a_command_that_waited_behind_its_senders_removal_is_refused(late):
    ada, bo, cy = await late.race("Bo", "Cy")
    busy = await begin(cy, "chat", text="first")
    removal = await begin(ada, "remove", seat=2)
    chat = await begin(bo, "chat", text="too late")
    assert await asyncio.gather(busy, removal, chat) == [None, None, "removed"]
    assert [event["text"] for event in await ada.events("chat")] == ["first"]


async def test_of_two_resumes_of_one_seat_the_last_holds_it(late):
    ada, old = await late.race("Bo")
    busy = await begin(ada, "chat", text="go")
    first, first_resume = await begin_resume(late, old)
    second, second_resume = await begin_resume(late, old)
    leaving = await begin(old, "leave")
    answers = await asyncio.gather(busy, first_resume, second_resume, leaving)
    assert answers == [None, "replaced", None, "replaced"]
    assert first.seated["seat"] == second.seated["seat"] == 2
    await second.guess(1, "RWGG")


@pytest.mark.parametrize("how", ["closes the link", "is cancelled"])
async def test_a_client_that_hangs_up_during_its_join_is_away(late, how):
    ada, bo = await late.create(), await late.connect()
    joining = asyncio.create_task(bo.send("join", room=ada.room, name="Bo"))
    await asyncio.sleep(0)
    if how == "closes the link":
        await bo.link.close()
    else:
        joining.cancel()
    await asyncio.gather(joining, return_exceptions=True)
    await late.stored()
    await late.wait(1)
    await ada.events()
    presence = [message for message in ada.messages if message["type"] == "presence"]
    assert presence[-1]["away"] == [2]


async def test_a_resume_that_was_given_up_does_not_take_the_seat(late):
    _, bo = await late.race("Bo")
    _, resume = await begin_resume(late, bo)
    resume.cancel()
    await late.stored()
    await bo.guess(1, "RWGG")


async def test_a_room_being_opened_counts_toward_the_limit_but_cannot_be_found(make_stage):
    stage = await make_stage(sockets=False, late=True, limits=NO_LIMITS._replace(rooms=1))
    ada, bo = await stage.connect(), await stage.connect()
    assert await ada.attempt("create", name=" ") == "bad_name"
    with stage.store.holding_answers():
        creating = await begin(ada, "create", name="Ada")
        code = stage.store.commits[-1].room
        assert await bo.attempt("create", name="Bo") == "server_full"
        assert await bo.attempt("join", room=code, name="Bo") == "unknown_room"
        assert stage.lobby.listings() == stage.lobby.listings(code) == ()
    assert await creating is None


async def test_a_code_in_use_or_in_the_store_is_not_given_out_again(late, monkeypatch):
    monkeypatch.setattr(lobby, "ROOM_LETTERS", "K")
    ada, bo = await asyncio.gather(late.create(), late.create("Bo"))
    await late.lobby.end_room(ada.room)
    cy = await late.create("Cy")
    assert [ada.room, bo.room, cy.room] == ["KKKK", "KKKKK", "KKKKKK"]
    assert list(late.lobby.rooms) == [bo.room, cy.room]


async def test_closing_waits_for_the_commit_in_flight_and_refuses_what_follows(late):
    ada, bo = await late.race("Bo")
    guess = await begin(bo, "guess", **GUESS)
    closing = asyncio.create_task(late.lobby.end_room(ada.room))
    join = await begin(await late.connect(), "join", room=ada.room, name="Cy")
    assert await asyncio.gather(guess, closing, join) == [None, None, "unknown_room"]
    assert (await ada.next("error"))["code"] == "room_closed"
    assert ada.messages[-2]["type"] == (await stored_types(late, ada.room))[-1] == "guess_scored"


async def test_a_room_does_not_expire_under_a_player_who_is_resuming(late):
    ada = await late.create()
    await late.drop(ada)
    await late.wait(limits.IDLE_ROOM_LIFE - 1)
    watching = await begin(await late.connect(), "join", room=ada.room, role="spectator")
    back, resume = await begin_resume(late, ada)
    late.clock.advance(2)
    assert await asyncio.gather(watching, resume) == [None, None]
    await back.do("add_computer")


async def test_stopping_with_a_commit_in_flight_hangs_up_and_refuses_nothing(late):
    ada, bo, cy = await late.race("Bo", "Cy")
    in_flight = await begin(bo, "guess", **GUESS)
    waiting = await begin(cy, "guess", **GUESS)
    late.lobby.stop()
    _, too_late = await begin_resume(late, ada)
    for attempt in (in_flight, waiting, too_late):
        with pytest.raises(ConnectionFailed):
            await attempt
    await late.restart()
    assert await (await late.resume(bo)).attempt("guess", **GUESS) == "stale_turn"
    assert await (await late.resume(cy)).attempt("guess", **GUESS) is None


async def test_a_bug_in_one_ruling_spares_the_rest_of_its_batch(late, monkeypatch):
    ada, bo, cy = await late.race("Bo", "Cy")
    decide = referee.decide

    def crash_for_bo(draft, sender, command):
        decide(draft, sender, command)
        if sender.seat == 2:
            raise ZeroDivisionError

    monkeypatch.setattr(referee, "decide", crash_for_bo)
    attempts = [await begin(wire, "chat", text="hi") for wire in (ada, bo, cy)]
    _, crashed, spared = await asyncio.gather(*attempts, return_exceptions=True)
    assert isinstance(crashed, ZeroDivisionError) and spared is None
    assert [event["seat"] for event in await ada.events("chat")] == [1, 3]


async def test_a_failed_store_refuses_a_whole_batch_but_the_room_still_closes(late):
    ada, bo, cy = await late.race("Bo", "Cy")
    late.database.close()
    attempts = [await begin(wire, "guess", **GUESS) for wire in (ada, bo, cy)]
    assert await asyncio.gather(*attempts) == ["storage_failed"] * 3
    assert not await ada.events("guess_scored")
    await late.lobby.end_room(ada.room)
    assert not late.lobby.has_room(ada.room)


async def test_a_failed_store_keeps_nobody_from_their_own_seat(late):
    _, bo = await late.race("Bo")
    latest = (await bo.events())[-1]["seq"]
    late.database.close()
    assert (await late.resume(bo, after=latest)).seated["seat"] == 2


@pytest.fixture
def other_server(stage, make_stage):
    """Starts a second server on the same database, which writes behind the first one's back."""
    return lambda: make_stage(sockets=False, database=stage.database)


async def test_after_a_conflict_viewers_get_what_was_missed_and_then_the_move(stage, other_server):
    ada, bo, cy = await stage.race("Bo", "Cy")
    other = await other_server()
    await (await other.resume(cy)).guess(1, "YYYY")
    await bo.guess(1, "RRRR")
    assert [event["code"] for event in await ada.events("guess_scored")] == ["YYYY", "RRRR"]
    assert [event["code"] for event in await bo.events("guess_scored")] == [None, "RRRR"]


async def test_after_a_conflict_a_move_is_ruled_on_again(stage, other_server):
    ada, bo = await stage.race("Bo")
    other = await other_server()
    await (await other.resume(bo)).guess(1, "RRRR")
    assert await bo.attempt("guess", **GUESS) == "stale_turn"
    assert len(await ada.events("guess_scored")) == 1


async def test_a_refusal_from_a_stale_log_is_never_sent(stage, other_server):
    ada, bo = await stage.race("Bo", code=None)
    other = await other_server()
    await (await other.resume(ada)).do("set_code", round=1, code="PPPP")
    await bo.guess(1, "PPPP")
    assert (await bo.last("round_ended"))["winners"] == [2]


async def test_a_seat_taken_elsewhere_can_be_resumed_here(stage, other_server):
    ada = await stage.create()
    bo = await (await other_server()).join(ada)
    assert (await stage.resume(bo, after=3)).seated["seat"] == 2


async def test_a_removal_and_a_closing_elsewhere_reach_the_viewers_here(stage, other_server):
    ada, bo = await stage.race("Bo")
    other = await other_server()
    await (await other.resume(ada)).do("remove", seat=2)
    await ada.do("chat", text="hi")
    assert (await bo.next("error"))["code"] == "removed"
    await other.lobby.end_room(ada.room)
    assert await ada.attempt("chat", text="hello?") == "room_closed"
    assert not stage.lobby.has_room(ada.room)


async def test_the_guesses_of_one_commit_reach_a_viewer_in_one_write(late, monkeypatch):
    ada, *racers = await late.race("Bo", "Cy", "Dee")
    writes = []
    monkeypatch.setattr(
        late.lobby.rooms[ada.room].connections.players[1].peer, "write_all", writes.append
    )
    busy = await begin(racers[0], "chat", text="go")
    attempts = [await begin(wire, "guess", **GUESS) for wire in racers[1:]]
    await asyncio.gather(busy, *attempts)
    assert [[json.loads(message)["seat"] for message in write] for write in writes] == [[3, 4]]


async def test_a_move_that_comes_just_after_the_stop_is_hung_up_on_and_not_refused(late):
    _, bo = await late.race("Bo")
    late.lobby.stop()
    with pytest.raises(ConnectionFailed):
        await bo.attempt("guess", **GUESS)
