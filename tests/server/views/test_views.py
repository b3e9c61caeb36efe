"""A client that asks for views, as the web page does."""

import json

import pytest

from mastermind_server.storage import snapshots
from tests.support import two_secrets
from tests.support.two_secrets import ONE, OTHER, found_by

VIEWS = {"features": ["view"]}


async def latest_view(wire):
    await wire.do("ping")
    return [message for message in wire.messages if message["type"] == "view"][-1]["view"]


async def view_where(stage, wire, condition):
    """Let a pass fall due, and read until a view meets the condition."""
    await stage.wait(1)
    view = await latest_view(wire)
    while not condition(view):
        await stage.wait(1)
        view = await latest_view(wire)
    return view


def rows_of(view, name):
    (board,) = (board for board in view["round"]["boards"] if board["name"] == name)
    return [(row["code"], row["clue"]["text"]) for row in board["rows"]]


def offer(view, word):
    return next(offer for offer in view["offers"] if offer["action"]["word"] == word)


async def race(stage, code="RWGG", **settings):
    """Ada, at a terminal, has set a code for Bo and Cy, who are sent views."""
    ada = await stage.create(**settings)
    bo, cy = [await stage.join(ada, name, **VIEWS) for name in ("Bo", "Cy")]
    await ada.do("start")
    await ada.do("set_code", round=1, code=code)
    return ada, bo, cy


async def test_ping_is_answered_in_or_out_of_a_room(stage):
    for wire in (await stage.connect(), await stage.create()):
        await wire.send("ping")
        assert await wire.next("pong") == {"type": "pong"}


async def test_a_round_is_played_from_the_commands_in_the_views(stage):
    ada, bo, _ = await race(stage)
    view = await view_where(stage, bo, lambda view: view["question"]["kind"] == "guess")
    await bo.do(**view["question"]["command"] | {"code": "BBRR"})
    assert bo.messages[-2]["view"]["question"]["label"] == "Guess #2:"  # At once, before `done`.
    await bo.do(**offer(view, "resign")["command"])
    assert (await ada.last("board_closed"))["seat"] == 2
    assert "view" in bo.seated["features"] and not await bo.events()


async def views_before_the_reveal(stage, secret):
    ada, bo, cy = await race(stage, secret)
    watcher = await stage.watch(ada, **VIEWS)
    await bo.guess(1, "RRYY")
    await ada.do("chat", text="psst")
    await stage.drop(cy)
    viewers = [bo, watcher, await stage.resume(cy, **VIEWS), await stage.watch(ada, **VIEWS)]
    await watcher.do("look", seat=2)
    views = [await view_where(stage, wire, lambda v: v["spectators"] == 2) for wire in viewers]
    assert not any(secret in json.dumps(wire.messages) for wire in viewers)
    for view in views:
        del view["round"]["clock"]["since"]  # It is the time of day.
    return json.loads(json.dumps(views).replace(ada.room, "ROOM"))


async def test_two_secrets_with_the_same_clues_give_the_same_views(stage):
    bo, watcher, cy, _ = first = await views_before_the_reveal(stage, "GBWP")
    assert first == await views_before_the_reveal(stage, "WWGG")
    assert [rows_of(view, "Bo")[0][0] for view in (bo, watcher, cy)] == ["RRYY", None, None]
    assert [len(view["chat"]) for view in (bo, watcher, cy)] == [0, 0, 0]


async def settled_views(stage, wires):
    """The latest view of each, without the room's code and the times of day."""
    await stage.wait(1)
    views = [await latest_view(wire) for wire in wires]
    for view in views:
        del view["round"]["clock"]["since"], view["expires"]
    return json.loads(json.dumps(views).replace(wires[0].room, "ROOM"))


async def views_of_a_duel(stage, secret):
    ada, others = await two_secrets.duel(stage, secret, **VIEWS)
    views = await settled_views(stage, (ada, *others))
    for view in views:
        assert [rows_of(view, name)[0][0] for name in ("Ada", "Bo")] == ["YBRR", "RRYY"]
    codes = [[board["code"]["pegs"] for board in view["round"]["boards"]] for view in views]
    assert codes == [[None, secret], ["PPBY", None], *[[None, None]] * 3]
    assert "PPBY" not in json.dumps([wire.messages for wire in (ada, *others[1:])])
    assert secret not in json.dumps([wire.messages for wire in others])
    return views[1:]


async def test_two_secrets_give_a_duellist_and_whoever_watches_the_same_views(stage, monkeypatch):
    monkeypatch.setattr(snapshots, "SHORT_LOG", 2)
    assert await views_of_a_duel(stage, ONE.secret) == await views_of_a_duel(stage, OTHER.secret)


async def views_outside_a_team(stage, hidden, role, show_pegs):
    room = await two_secrets.teams(stage, hidden, role=role, show_pegs=show_pegs, **VIEWS)
    red = room.teammate.seated["seat"]
    for wire in (room.owner, *room.rivals, *room.watchers):
        await wire.do("look", seat=red)
    await settled_views(stage, (room.owner, room.teammate))
    views = await settled_views(stage, room.rivals + room.watchers)
    assert await stage.store.snapshot(room.owner.room, "public")
    assert found_by(room.teammate, hidden) >= {"guess", "proposal", "chat"}
    for wire in (room.owner, *room.watchers) if show_pegs else [room.owner]:
        assert found_by(wire, hidden) - {"secret", "marks"} == {"guess", "proposal"}
    outsiders = room.rivals if show_pegs else room.rivals + room.watchers
    assert not any(found_by(wire, hidden) for wire in outsiders)
    return views[: len(outsiders)]


@pytest.mark.parametrize("show_pegs", [False, True])
@pytest.mark.parametrize("role", ["maker", "spectator"])
async def test_two_secrets_of_a_team_give_everyone_else_the_same_views(
    make_stage, monkeypatch, role, show_pegs
):
    monkeypatch.setattr(snapshots, "SHORT_LOG", 2)
    stage = await make_stage(sockets=False)
    first = await views_outside_a_team(stage, ONE, role, show_pegs)
    assert first == await views_outside_a_team(stage, OTHER, role, show_pegs)


async def test_changes_are_gathered_into_one_view(make_stage):
    stage = await make_stage()
    _, bo, cy = await race(stage)
    await view_where(stage, cy, lambda view: view["question"]["kind"] == "guess")
    seen = len(cy.messages)
    for turn in (1, 2, 3):
        await bo.guess(turn, "RRRR")
    await view_where(stage, cy, lambda view: len(rows_of(view, "Bo")) == 3)
    assert [message["type"] for message in cy.messages[seen:]].count("view") == 1


async def test_a_view_never_claims_to_have_checked_the_commitment(stage):
    ada, bo, _ = await race(stage)
    await ada.do("end_round", round=1)
    view = await view_where(stage, bo, lambda view: view["round"]["over"])
    assert view["round_result"][-1]["text"] == "Ada wins. The code was RWGG."


async def test_a_return_after_a_restart_just_gets_a_view(stage):
    _, bo, _ = await race(stage)
    await bo.guess(1, "BBRR")
    await stage.restart()
    bo = await stage.resume(bo, after=999, **VIEWS)
    assert rows_of(await latest_view(bo), "Bo") == [("BBRR", "0 black, 1 white")]


async def test_hurry_comes_on_offer_by_time_alone(stage):
    _, bo, _ = await race(stage)
    await bo.guess(1, "RWGG")
    view = await view_where(stage, bo, lambda view: '"hurry"' in json.dumps(view["offers"]))
    await bo.do(**offer(view, "hurry")["command"])


async def test_in_a_crowd_a_player_sees_ten_rivals_and_can_look_at_any(make_stage):
    stage = await make_stage(sockets=False)
    ada = await stage.create()
    bo, *rivals = [await stage.join(ada, f"P{number}", **VIEWS) for number in range(20)]
    watcher = await stage.watch(ada, **VIEWS)
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    for turn in range(1, 6):
        await rivals[-1].guess(turn, "RWGB")
    await bo.guess(1, "RWGG")
    round = (await latest_view(bo))["round"]
    assert (len(round["boards"]), round["boards_left_out"]) == (11, 9)
    assert (len(round["boards"][-1]["rows"]), round["boards"][-1]["rows_left_out"]) == (3, 2)
    await bo.do("look", seat=21)
    assert len(rows_of(await latest_view(bo), "P19")) == 5
    await view_where(
        stage, watcher, lambda view: view["round"] and len(view["round"]["boards"]) == 20
    )


async def test_hints_come_in_steps_and_are_marked(stage):
    ada, bo, _ = await race(stage, hints=True)
    await bo.guess(1, "YYYY")
    await bo.do("advise")
    boards = (await latest_view(bo))["round"]["boards"]
    assert [board["cited_rows"] for board in boards] == [[1], []]
    for guess in ("rrry", "", "", ""):
        await bo.do("advise", guess=guess)
    said = [message["text"] for message in bo.messages if message["type"] == "remark"]
    assert [text[:18] for text in said] == [
        "Look at guess 1. S",
        "RRRY contradicts g",
        "Guess 1 has no mar",
        "So there is no yel",
        "That is all the he",
    ]
    assert len(await ada.events("hint_taken")) == 4
    assert await bo.attempt("advise", guess="rr") == "bad_code"


async def test_the_next_hint_outlives_a_connection(stage):
    _, bo, _ = await race(stage, hints=True)
    await bo.guess(1, "YYBB")
    await bo.do("advise")
    await stage.drop(bo)
    bo = await stage.resume(bo, **VIEWS)
    await bo.do("advise")
    said = [message["text"] for message in bo.messages if message["type"] == "remark"]
    assert len(said) == 1 and said[0].startswith("Guess 1 has no marks.")


async def test_the_count_follows_each_guess_and_outlives_a_connection(stage):
    _, bo, _ = await race(stage, hints=True)
    await bo.do("count", on=True)
    await stage.drop(bo)
    bo = await stage.resume(bo, **VIEWS)
    await bo.guess(1, "RRYY")
    view = await view_where(stage, bo, lambda view: view["codes_left"])
    assert view["codes_left"] == "256 codes fit the clues."


async def test_the_facts_follow_each_guess_and_outlive_a_connection(stage):
    _, bo, _ = await race(stage, hints=True)
    await bo.do("facts", on=True)
    await stage.drop(bo)
    bo = await stage.resume(bo, **VIEWS)
    await bo.guess(1, "YYYY")
    view = await view_where(stage, bo, lambda view: view["round"]["boards"][0]["hints"])
    assert view["facts"]["symbols"][1] == {"symbol": "Y", "places": ["no"] * 4, "count": "0"}


async def test_help_is_refused_where_it_is_not_allowed(stage):
    ada, bo, _ = await race(stage)
    watcher = await stage.watch(ada, **VIEWS)
    await bo.guess(1, "RRYY")
    for sender, type, fields, code in [
        (bo, "advise", {}, "hints_off"),
        (bo, "count", {"on": True}, "hints_off"),
        (bo, "facts", {"on": True}, "hints_off"),
        (watcher, "advise", {}, "not_seated"),
        (bo, "review", {"seat": 2}, "round_running"),
        (bo, "export", {"format": "json"}, "round_running"),
        (watcher, "export", {"format": "json"}, "not_owner"),
        (bo, "look", {"seat": 9}, "unknown_seat"),
        (ada, "look", {"seat": 2}, "no_views"),
    ]:
        assert await sender.attempt(type, **fields) == code


async def test_a_finished_round_can_be_reviewed_and_downloaded(stage):
    _, bo, cy = await race(stage)
    await bo.guess(1, "RRYY")
    await bo.guess(2, "RWGG")
    await cy.do("resign", round=1)
    (choice,) = offer(await latest_view(cy), "review")["choices"]
    await cy.send(**choice["command"])
    page = (await cy.next("page"))["page"]
    assert page["title"] == "Review of Bo"
    assert page["lines"][0]["text"] == "1,296 to 256"
    await cy.send("export", format="csv")
    assert (await cy.next("file"))["text"].splitlines()[1].startswith("Bo,1,2,true,")


async def test_a_seat_has_one_job_at_a_time_and_is_answered_meanwhile(stage):
    _, bo, _ = await race(stage, hints=True)
    await bo.guess(1, "YYYY")
    await bo.do("advise")
    for id in (101, 102):
        await bo.send("advise", id=id)
    await bo.send("ping")
    answers = [await bo.next("error", "pong", "done") for _ in range(3)]
    assert [answer.get("code", answer["type"]) for answer in answers] == [
        "coach_busy",
        "pong",
        "done",
    ]


@pytest.mark.parametrize(
    "page, title", [("help", "How to play classic"), ("standings", "Standings")]
)
async def test_pages_can_be_read(stage, page, title):
    ada = await stage.create(**VIEWS)
    await ada.send("read", page=page)
    assert (await ada.next("page"))["page"]["title"] == title


async def test_a_solo_room_is_unlisted_locked_and_gone_an_hour_after_it_is_left(stage):
    ada = await stage.create(role="breaker", solo=True, **VIEWS)
    stranger = await stage.connect()
    await stranger.send("list")
    assert (await stranger.next("rooms"))["rooms"] == []
    assert await stranger.attempt("join", room=ada.room, name="Bo") == "room_locked"
    assert await ada.attempt("configure", solo=False) == "bad_settings"
    await stage.wait(5000)
    await ada.do("start")
    await stage.drop(ada)
    await stage.wait(3599)
    assert stage.lobby.has_room(ada.room)
    await stage.wait(1)
    assert not stage.lobby.has_room(ada.room)


async def test_the_standings_follow_a_round_that_a_guess_ends(stage):
    _, bo, cy = await race(stage)
    await bo.guess(1, "RWGG")
    assert (await latest_view(bo))["standings"] == []
    await cy.guess(1, "RRYY")
    await cy.guess(2, "RWGG")
    view = await view_where(stage, bo, lambda view: view["round"]["over"])
    assert [(line["name"], line["guesses"]) for line in view["standings"]] == [("Bo", 1), ("Cy", 2)]
