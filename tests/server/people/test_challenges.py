"""A challenge: one attempt for each person, and no code before they have finished."""

import asyncio
import contextlib
import json
import random
from unittest import mock

import pytest
from msgspec.structs import replace

from mastermind_server import limits
from mastermind_server.storage.records import DAY, RECORD_LIMITS, RecordId
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.game.rules import Rules
from mastermind_shared.puzzle.making import make_puzzle
from tests.support.kept import Reader, all_records
from tests.support.playing import Phone, lasting

CODE = {"type": "code", "code": "pbgw"}
PUZZLE = {"type": "puzzle", "seed": "7"}
ANSWER = make_puzzle(Rules(), "easy", "7").code


@pytest.fixture
async def stage(make_stage):
    return await make_stage(False, records=SqliteRecords())


async def sent(stage, *tasks):
    ada = await Phone.of(stage)
    made = await ada.ask("make_challenge", name="Ada", tasks=list(tasks or [CODE]))
    return ada, made["challenge"]


async def joined(stage, id, name, *guesses, task=1):
    phone = await Phone.of(stage)
    await phone.ask("join_challenge", challenge=id, name=name)
    await phone.ask("open_task", challenge=id, task=task)
    for guess in guesses:
        await phone.act(guess)
    return phone


async def table(phone, id, task=1):
    results = (await phone.ask("show_challenge", challenge=id, task=task))["results"]
    rows = results and results["standings"]["rows"]
    return rows and [(row["place"], row["name"], *row["figures"]) for row in rows]


async def test_the_sender_and_whoever_has_finished_see_the_table_and_the_boards(stage):
    ada, id = await sent(stage)
    bo = await joined(stage, id, "Bo", "RRYY", "PBGW")
    cy = await joined(stage, id, "Cy", "RRYY")
    await joined(stage, id, "bo", "PBGW")
    await joined(stage, id, "Di")
    expected = [
        (1, "bo 2", "Solved in 1 guess"),
        (2, "Bo", "Solved in 2 guesses"),
        (0, "Cy", "Not finished: 1 guess so far"),
        (0, "Di", "Not started"),
    ]
    assert await table(ada, id) == expected
    assert (await table(bo, id))[1] == (2, "Bo (you)", "Solved in 2 guesses")
    assert await table(cy, id) is None
    shown = await bo.ask("show_challenge", challenge=id)
    assert shown["can_send_back"] and shown["results"]["round"]["code"] == "PBGW"
    assert [len(board["rows"]) for board in shown["results"]["round"]["boards"]] == [1, 2, 1, 0]
    assert not (await ada.ask("show_challenge", challenge=id))["can_send_back"]


async def test_only_the_first_attempt_counts_and_it_joins_the_player_s_games(stage):
    ada, id = await sent(stage)
    bo = await joined(stage, id, "Bo", "RRYY")
    ended = await bo.act(action="resign")
    await bo.act()
    await stage.restart()
    bo = await Phone.of(stage, bo.card)
    await bo.ask("join_challenge", challenge=id, name="Someone else")
    assert lasting(await bo.ask("open_task", challenge=id)) == lasting(ended)
    await bo.act("PBGW")
    assert await table(bo, id) == [(0, "Bo (you)", "Not solved, after 1 guess")]
    (game,) = await Reader(stage, bo.card).games()
    assert game["summary"] == "You played a challenge."
    ada = await Phone.of(stage, ada.card)
    await ada.ask("join_challenge", challenge=id, name="Ada")
    assert await ada.refusal("open_task", challenge=id) == "not_a_player"


async def test_a_second_window_learns_no_clue_for_free(stage):
    _, id = await sent(stage)
    bo = await joined(stage, id, "Bo")
    laptop = await Phone.of(stage, bo.card)
    await laptop.ask("open_task", challenge=id)
    await asyncio.gather(bo.act("RRYY"), laptop.act("BBGG"))
    rows = [phone.wire.messages[-2]["board"]["rows"] for phone in (bo, laptop)]
    assert rows[0] == rows[1] and len(rows[0]) == 1


async def test_a_puzzle_counts_tries_and_hints(stage):
    ada, id = await sent(stage, PUZZLE)
    wrong = "RRRR"
    await joined(stage, id, "Bo", wrong, wrong, ANSWER)
    cy = await joined(stage, id, "Cy")
    await cy.act(action="hint")
    assert (await cy.act(ANSWER))["ending"]["links"][0]["path"] == f"/c/{id}"
    await joined(stage, id, "Di", *(f"{a}{b}RR" for a in "RY" for b in "RYBGW"))
    assert await table(ada, id) == [
        (1, "Cy", "Solved in 1 try, with 1 hint"),
        (2, "Bo", "Solved in 2 tries"),
        (0, "Di", "Not solved, after 10 tries"),
    ]


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.thorough) for n in range(1, 30))]
)
async def test_whatever_people_do_a_code_reaches_only_those_who_have_finished_it(stage, seed):
    codes = ("PBGW", "WGBP")
    _, id = await sent(
        stage, *({"type": "code", "code": code, "rules": {"guesses": 3}} for code in codes)
    )
    chance = random.Random(seed)
    people = [await Phone.of(stage) for _ in range(2)]
    phones = [*people, await Phone.of(stage, people[0].card)]
    finished = set()
    for _ in range(60):
        phone, task = chance.choice(phones), chance.randint(1, 2)
        seen = len(phone.wire.messages)
        asks = [
            ("join_challenge", {"challenge": id, "name": "Bo"}),
            ("show_challenge", {"challenge": id, "task": task}),
            ("open_task", {"challenge": id, "task": task}),
            *[(type, {}) for type in ("list_challenges", "list_kept")],
        ]
        if chance.random() < 0.5:
            type, fields = chance.choice(asks)
            await phone.refusal(type, **fields)
        else:
            action = chance.choice(["", "", "", "", "hint", "review", "resign"])
            await phone.wire.attempt("act", text="RRYY", action=action)
        heard = json.dumps(phone.wire.messages[seen:])
        tasks = (await phone.ask("show_challenge", challenge=id))["tasks"]
        now_finished = {(phone.card, each["number"]) for each in tasks if each["is_finished"]}
        assert {each for each in finished if each[0] == phone.card} <= now_finished
        finished |= now_finished
        for number, code in enumerate(codes, start=1):
            assert code not in heard or (phone.card, number) in finished


async def test_after_thirty_days_nobody_plays_but_the_results_stay(stage):
    ada, id = await sent(stage)
    bo = await joined(stage, id, "Bo", "PBGW")
    cy = await joined(stage, id, "Cy", "RRYY")
    stage.clock.freeze(30 * DAY - 60)
    await cy.act("BBGG")
    stage.clock.advance(60)
    assert await cy.wire.attempt("act", action="resign") == "challenge_expired"
    assert await cy.refusal("open_task", challenge=id) == "challenge_expired"
    assert await table(cy, id) is None
    late = await Phone.of(stage)
    assert await late.refusal("show_challenge", challenge=id) == "challenge_expired"
    assert await late.refusal("join_challenge", challenge=id, name="Di") == "challenge_expired"
    assert (await bo.ask("open_task", challenge=id))["board"]["won"]
    assert len(await table(ada, id)) == 2


async def test_a_link_is_read_as_people_pass_it_on(stage):
    ada, id = await sent(stage)
    for typed in (id.lower(), f"{id}.", f" {id})"):
        assert (await ada.ask("show_challenge", challenge=typed))["challenge"] == id
    for typed in ("", id[:-1], id[::-1], "é" * 12):
        assert await ada.refusal("show_challenge", challenge=typed) == "unknown_challenge"
    assert await ada.refusal("show_challenge", challenge=id, task=2) == "bad_input"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"name": " "}, "bad_name"),
        ({"tasks": [{"type": "code", "code": "RRZZ"}]}, "bad_input"),
        ({"tasks": [CODE | {"code": "RRYY", "rules": {"repeats": False}}]}, "bad_input"),
        ({"tasks": [CODE, PUZZLE | {"rules": {"pegs": 10}}]}, "bad_rules"),
    ],
)
async def test_a_challenge_that_cannot_be_is_refused_and_stores_nothing(stage, fields, code):
    ada = await Phone.of(stage)
    assert await ada.refusal("make_challenge", **{"name": "Ada", "tasks": [CODE]} | fields) == code
    assert not (await ada.ask("show_card"))["has_results"]


async def test_the_limits_hold_even_when_all_come_at_once(stage, monkeypatch):
    monkeypatch.setattr(limits, "CHALLENGE_PLAYERS", 3)
    monkeypatch.setattr(limits, "OPEN_CHALLENGES", 1)
    ada, id = await sent(stage)
    crowd = [await Phone.of(stage) for _ in range(5)]
    joins = [phone.refusal("join_challenge", challenge=id, name="Bo") for phone in crowd]
    assert (await asyncio.gather(*joins)).count("challenge_full") == 2
    assert [name for _, name, _ in await table(ada, id)] == ["Bo", "Bo 2", "Bo 3"]
    another = {"name": "Ada", "tasks": [CODE]}
    assert await ada.refusal("make_challenge", **another) == "too_many_challenges"
    stage.clock.freeze(30 * DAY)
    await ada.ask("make_challenge", **another)
    assert len((await ada.ask("list_challenges"))["challenges"]) == 2


async def test_a_command_that_comes_again_with_its_key_makes_no_second_challenge(
    stage, monkeypatch
):
    monkeypatch.setattr(limits, "OPEN_CHALLENGES", 1)
    ada, bo = await Phone.of(stage), await Phone.of(stage)
    links = [ada, await Phone.of(stage, ada.card)]
    command = {"name": "Ada", "tasks": [{"type": "code"}], "key": "k"}
    first, second = await asyncio.gather(*(each.ask("make_challenge", **command) for each in links))
    third = await ada.ask("make_challenge", **command)
    assert first["results"] == second["results"] == third["results"]
    assert len((await ada.ask("list_challenges"))["challenges"]) == 1
    assert (await bo.ask("make_challenge", **command))["challenge"] != first["challenge"]


async def test_a_task_is_described_and_passed_on_without_its_code_or_seed(stage):
    rules = {"preset": "bulls"}
    _, id = await sent(stage, {"type": "code", "rules": rules, "hard": True}, PUZZLE)
    bo = await Phone.of(stage)
    code, puzzle = (await bo.ask("show_challenge", challenge=id))["tasks"]
    assert (code["blank"]["code"], code["blank"]["hard"], puzzle["blank"]["seed"]) == ("", True, "")
    described = await bo.ask("describe_task", task=code["blank"])
    assert described["title"] == code["title"] and len(described["rules"]["symbols"]) == 10
    assert await bo.refusal("describe_task", task=CODE | {"rules": {"pegs": 99}}) == "bad_rules"


async def test_a_full_server_makes_no_challenge(make_stage):
    records = SqliteRecords(limits=RECORD_LIMITS._replace(server=0))
    ada = await Phone.of(await make_stage(False, records=records))
    assert await ada.refusal("make_challenge", name="Ada", tasks=[CODE]) == "records_full"


@pytest.mark.parametrize("way", ["delete_challenge", "delete_all"])
async def test_people_can_delete_their_part_and_the_sender_all_of_it(stage, way):
    ada, id = await sent(stage)
    fields = {"challenge": id} if way == "delete_challenge" else {}
    bo = await joined(stage, id, "Bo", "RRYY")
    cy = await joined(stage, id, "Cy", "RRYY")
    stranger = await Phone.of(stage)
    assert await stranger.refusal("delete_challenge", challenge=id) == "unknown_challenge"

    await bo.ask(way, **fields)
    assert await bo.wire.attempt("act", text="PBGW") == "not_a_player"
    assert await bo.refusal("show_challenge", challenge=id) == "not_a_player"
    assert await bo.refusal("join_challenge", challenge=id, name="Bo") == "not_a_player"
    assert [name for _, name, _ in await table(ada, id)] == ["Cy"]

    await ada.ask(way, **fields)
    assert await cy.wire.attempt("act", text="PBGW") == "unknown_challenge"
    assert (await cy.ask("list_challenges"))["challenges"] == []
    assert not await all_records(stage).knows(f"challenge-{id}")
    assert not any([(await each.ask("show_card"))["has_results"] for each in (ada, bo)])


async def test_a_download_has_what_its_holder_may_see_and_no_more(stage):
    ada, id = await sent(stage)
    bo = await joined(stage, id, "Bo", "RRYY")
    await bo.open("train")
    await bo.act(action="hint")
    of_ada, of_bo = [await Reader(stage, each.card).everything() for each in (ada, bo)]
    assert of_ada[f"challenges/{id}-1.json"]["results"]["round"]["code"] == "PBGW"
    assert of_bo[f"challenges/{id}-1.json"]["task"]["status"] == "Not finished: 1 guess so far"
    assert of_bo["training.json"]["progress"]["missed"] == 1 and "PBGW" not in json.dumps(of_bo)


async def test_the_server_s_password_is_asked_of_the_sender_alone(make_stage):
    stage = await make_stage(False, records=SqliteRecords(), password="sesame")
    ada, make = await Phone.of(stage), {"name": "Ada", "tasks": [CODE]}
    assert await ada.refusal("make_challenge", **make) == "server_password_required"
    made = await ada.ask("make_challenge", **make, server_password="sesame")
    await joined(stage, made["challenge"], "Bo", "PBGW")
    assert await table(ada, made["challenge"]) == [(1, "Bo", "Solved in 1 guess")]


async def test_a_challenge_that_is_made_again_with_its_key_starts_afresh(stage):
    ada, make = await Phone.of(stage), {"name": "Ada", "tasks": [CODE], "key": "k"}
    id = (await ada.ask("make_challenge", **make))["challenge"]
    bo = await joined(stage, id, "Bo", "RRYY")
    await ada.ask("delete_challenge", challenge=id)
    await ada.ask("make_challenge", **make)
    await bo.ask("join_challenge", challenge=id, name="Bo")
    assert await table(ada, id) == [(0, "Bo", "Not started")]


async def test_a_crowd_joins_with_one_write_each_and_one_card_cannot_race_its_limit(
    make_stage, tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "OPEN_CHALLENGES", 2)
    with contextlib.closing(SqliteRecords(tmp_path / "people.db")) as records:
        stage = await make_stage(False, records=records)
        ada, id = await sent(stage)
        windows = [await Phone.of(stage, ada.card) for _ in range(4)]
        made = [each.refusal("make_challenge", name="Ada", tasks=[CODE]) for each in windows]
        assert (await asyncio.gather(*made)).count(None) == 1

        crowd = [await Phone.of(stage) for _ in range(10)]
        writes = mock.AsyncMock(wraps=records.write)
        monkeypatch.setattr(records, "write", writes)
        await asyncio.gather(
            *(each.ask("join_challenge", challenge=id, name="Bo") for each in crowd)
        )
        assert writes.await_count == len(crowd)


async def test_a_deletion_that_was_cut_short_is_finished_and_damage_hides_nothing_else(stage):
    ada, id = await sent(stage)
    bo = await joined(stage, id, "Bo", "RRYY")
    await joined(stage, id, "Cy", "PBGW")
    records, filed = all_records(stage), f"challenge-{id}"
    attempt = RecordId(filed, "attempt", (await records.headings(filed, "attempt"))[0].key)
    await records.write([replace((await records.read([attempt]))[attempt], body=b"{")])
    assert len(await table(ada, id)) == 2 and await Reader(stage, ada.card).everything()

    await records.delete(RecordId(filed, "challenge", id))
    for phone in (ada, bo):
        assert (await phone.ask("list_challenges"))["challenges"] == []
        assert not (await phone.ask("show_card"))["has_results"]
    assert not await records.knows(filed)
