import pytest


def totals(event):
    return [(entry["seat"], entry["guesses"], entry["place"]) for entry in event["standings"]]


async def test_a_match_totals_guesses_and_a_fixed_maker_is_unranked(stage):
    ada, bo, cy = await stage.race("Bo", "Cy", rounds=2)
    await bo.guess(1, "RWGG")
    await cy.do("resign", round=1)
    dee = await stage.join(ada, "Dee")
    assert await ada.attempt("configure", rules="bulls") == "match_running"
    await ada.do("start")
    await ada.do("set_code", round=2, code="RRRR")
    for breaker in (cy, dee):
        await breaker.guess(1, "RRRR", round=2)
    await bo.guess(1, "YYYY", round=2)
    await bo.guess(2, "RRRR", round=2)
    assert totals(await ada.last("match_ended")) == [(2, 3, 1), (3, 12, 2), (4, 12, 2)]
    await ada.do("configure", rules="bulls")
    await ada.do("start")
    assert (await ada.last("round_started"))["match"]["rounds"] == 2


async def test_rotation_is_rounded_up_skips_latecomers_and_outlives_a_maker(stage):
    ada, bo, cy = await stage.race("Bo", "Cy", rounds=2, rotate=True)
    await stage.join(ada, "Dee")
    await cy.do("leave")
    await bo.guess(1, "RWGG")
    await stage.restart()
    ada, bo = await stage.resume(ada), await stage.resume(bo)
    for round in (2, 3):
        await ada.do("start")
        if round == 2:
            await bo.do("set_code", round=2, code="RWGG")
        await ada.guess(1, "RWGG", round)
    await bo.guess(1, "RWGG", 3)
    started = [(event["maker"], event["breakers"]) for event in await ada.events("round_started")]
    assert started == [(1, [2, 3]), (2, [1]), (None, [1, 2])]
    assert totals(await ada.last("match_ended")) == [(1, 2, 1), (2, 2, 1), (3, 22, 3)]


async def test_a_shared_board_goes_in_turns_and_nobody_blocks_it(stage):
    ada, bo, cy, dee = await stage.race("Bo", "Cy", "Dee", mode="coop", rounds=1)
    assert await cy.attempt("guess", round=1, turn=1, code="RRRR") == "not_your_turn"
    await bo.guess(1, "RRRR")
    await stage.drop(cy)
    await stage.wait(15)
    await dee.do("skip")
    await ada.do("skip")
    await dee.guess(2, "RWGG")
    assert (await bo.last("guess_scored"))["code"] == "RWGG"
    assert totals(await ada.last("match_ended")) == [(2, 2, 1), (3, 2, 1), (4, 2, 1)]


async def test_a_timed_out_guess_spends_its_turn(stage):
    ada, bo = await stage.race("Bo", clock=20, rules={"guesses": 3})
    await stage.wait(21)
    assert await bo.attempt("guess", round=1, turn=1, code="RWGG") == "stale_turn"
    await bo.guess(2, "RRRR")
    await stage.wait(19)
    assert not await ada.events("round_ended")
    await stage.wait(2)
    rows = (await ada.last("round_ended"))["boards"][0]["rows"]
    assert [row["missed"] for row in rows] == [True, False, True]


@pytest.mark.parametrize(
    "command",
    [
        ("remove", {"seat": 1}),
        ("end_round", {"round": 1}),
        ("add_computer", {}),
        ("configure", {"locked": True}),
    ],
)
async def test_only_the_owner_runs_the_room(stage, command):
    _, bo = await stage.race("Bo")
    assert await bo.attempt(command[0], **command[1]) == "not_owner"


async def test_the_owner_locks_mutes_removes_and_ends_and_it_survives_a_restart(stage):
    ada, bo, cy = await stage.race("Bo", "Cy")
    await ada.do("configure", locked=True, muted=True)
    await ada.do("remove", seat=3)
    assert (await cy.next("error"))["code"] == "removed"
    await stage.restart()
    ada, bo, stranger = await stage.resume(ada), await stage.resume(bo), await stage.connect()
    assert await stranger.attempt("join", room=ada.room, name="Cy") == "room_locked"
    assert await stranger.attempt("join", room=ada.room, token=cy.seated["token"]) == "bad_token"
    assert await bo.attempt("chat", text="hi") == "chat_muted"
    await ada.do("end_round", round=1)
    assert not any(board["solved"] for board in (await bo.last("round_ended"))["boards"])


async def test_showing_pegs_is_fixed_before_the_round_and_spares_rivals(stage):
    ada, bo, cy = await stage.race("Bo", "Cy", show_pegs=True)
    watcher = await stage.watch(ada)
    assert await ada.attempt("configure", show_pegs=False) == "round_running"
    await bo.guess(1, "BBRR")
    assert [(await one.last("guess_scored"))["code"] for one in (watcher, cy)] == ["BBRR", None]


async def heard(wire):
    return [event["text"] for event in await wire.events("chat") if event["text"]]


async def test_nobody_who_knows_more_can_coach_a_racer(stage):
    ada, bo, cy = await stage.race("Bo", "Cy")
    watcher = await stage.watch(ada)
    await bo.guess(1, "RWGG")
    for speaker, text in ((ada, "maker"), (bo, "done"), (watcher, "fan"), (cy, "help")):
        await speaker.do("chat", text=text)
    assert await heard(ada) == await heard(bo) == ["maker", "done", "fan", "help"]
    assert await heard(watcher) == ["fan", "help"]
    assert await heard(cy) == await heard(await stage.resume(cy)) == ["help"]


async def test_a_maker_may_talk_to_a_single_breaker_within_limits(stage):
    ada, bo = await stage.race("Bo")
    texts = ["x" * 281, "a\nb", "x" * 280, "hi", "hi", "hi"]
    answers = [await ada.attempt("chat", text=text) for text in texts]
    assert answers == ["bad_chat", "bad_chat", None, None, None, "rate_limited"]
    assert len(await heard(bo)) == 3


async def test_nobody_becomes_maker_in_the_middle_of_a_match(stage):
    ada, bo = await stage.race("Bo", rounds=2)
    await bo.guess(1, "RWGG")
    await ada.do("set_role", role="breaker")
    assert await bo.attempt("set_role", role="maker") == "match_running"


async def test_in_a_deserted_room_no_turn_passes_and_no_clock_runs(stage):
    ada = await stage.create(role="breaker", mode="coop", clock=20)
    await ada.do("add_computer")
    await ada.do("start")
    await stage.drop(ada)
    await stage.wait(3600)
    ada = await stage.resume(ada)
    await stage.wait(19)
    await ada.guess(1, "RWGG")
    assert not await ada.events("guess_missed")


async def test_a_host_expects_a_dropped_guest_for_only_a_while(stage):
    ada, bo = await stage.race("Bo")
    await stage.drop(bo)
    assert stage.lobby.expected_players(besides=(ada.room, None)) == 2
    assert stage.lobby.expected_players(besides=(ada.room, 1)) == 1
    await stage.wait(61)
    assert stage.lobby.expected_players(besides=(ada.room, None)) == 1
    assert stage.lobby.expected_players(besides=(ada.room, 1)) == 0
