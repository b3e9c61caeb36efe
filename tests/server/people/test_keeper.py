"""What a server keeps, for whom, and that nothing acknowledged is lost or comes back."""

import json

import pytest

from mastermind_server import limits
from mastermind_server.people import formats, keeper
from mastermind_server.rooms.keeping.upkeep import TIDY_EVERY
from mastermind_server.storage.records import RECORD_LIMITS
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.protocol.fields import MOST_ROUNDS
from tests.support.kept import Reader, all_records, failing_writes, names_in, open_class, play_round
from tests.support.rooms import eventually


@pytest.fixture(params=["memory", "late store"])
async def stage(request, make_stage):
    return await make_stage(False, late=request.param == "late store", records=SqliteRecords())


async def test_a_match_is_kept_round_by_round_for_the_card_that_opened_its_room(stage):
    ada, bo, cy = await open_class(stage, "Bo", "Cy", rounds=2)
    teacher = Reader(stage, ada.card)
    assert await teacher.matches() == []
    await play_round(ada, bo, cy)
    (line,) = await teacher.matches()
    assert line["summary"] == f"Room {ada.room} had 2 players and 1 round."
    assert line["outcome"] == "Bo came first."

    await play_round(ada, cy, bo)
    (later,) = await teacher.matches()
    assert (later["key"], later["outcome"]) == (line["key"], "Bo and Cy shared first place.")
    await play_round(ada, cy, bo)
    assert await teacher.rounds() == [2, 1]
    assert await Reader(stage, bo.card).matches() == []


async def test_a_player_keeps_their_own_boards_and_nothing_of_their_classmates(stage):
    ada, bo, cy = await open_class(stage, "Bo", "Cy")
    await play_round(ada, bo, cy)
    (export,) = await Reader(stage, bo.card).exports("games")
    assert [row["code"] for row in export["results"][0]["rows"]] == ["RRYY", "RWGG"]
    assert len(export["results"]) == 1 and "Cy" not in json.dumps(export)
    assert (export["standings"], export["people"]) == ([], {})
    assert await Reader(stage, ada.card).games() == []


async def test_a_solo_room_gives_games_and_no_match(stage):
    ada = await stage.create(role="breaker", solo=True)
    await play_round(ada, ada)
    reader = Reader(stage, ada.card)
    (game,) = await reader.games()
    assert game["summary"] == "You played the computer."
    assert game["outcome"] == "You broke the code in 2 guesses."
    assert await reader.matches() == []


async def test_a_stand_in_owner_keeps_no_match_but_the_absent_creator_does(stage):
    ada = await stage.create(role="breaker")
    bo = await stage.join(ada)
    await ada.do("leave")
    assert (await bo.last("owner_changed"))["seat"] == 2
    await play_round(bo, bo)
    assert await Reader(stage, ada.card).rounds() == [1]
    assert await Reader(stage, bo.card).matches() == []


async def test_whoever_leads_a_room_keeps_its_matches_until_they_hand_it_on(stage):
    ada, bo, cy = await open_class(stage, "Bo", "Cy")
    await play_round(ada, bo, cy)
    await ada.do("hand_over", seat=3)
    assert await Reader(stage, cy.card).rounds() == [1]
    await cy.do("set_role", role="spectator")
    await play_round(cy, bo)
    await cy.do("hand_over", seat=1)
    await play_round(ada, bo)
    await ada.do("rename", name="Bo", to="Bob")
    assert await Reader(stage, ada.card).rounds() == [3]
    assert await Reader(stage, cy.card).rounds() == [2]
    assert names_in(*await Reader(stage, cy.card).exports()) == {"Bob", "Cy"}


async def test_a_new_leader_gets_the_earlier_rounds_though_that_write_failed(stage):
    ada, bo, cy = await open_class(stage, "Bo", "Cy")
    await play_round(ada, bo, cy)
    await Reader(stage, ada.card).matches()
    with failing_writes(stage):
        await ada.do("hand_over", seat=3)
        await Reader(stage, ada.card).matches()
    await play_round(cy, bo, cy)
    assert await Reader(stage, cy.card).rounds() == [2]


async def test_a_clock_that_is_set_back_loses_no_round(make_stage):
    stage = await make_stage(False, records=SqliteRecords())
    ada, bo = await open_class(stage, "Bo")
    await play_round(ada, bo)
    await Reader(stage, ada.card).matches()
    await stage.restart(downtime=-3600)
    ada, bo = await stage.resume(ada, card=ada.card), await stage.resume(bo)
    await ada.do("rename", name="Bo", to="Bob")
    await play_round(ada, bo)
    assert await Reader(stage, ada.card).rounds() == [2]


async def test_a_ban_takes_the_name_off_every_match_of_the_room(stage):
    ada, rude, cy = await open_class(stage, "Rudeword", "Cy", rounds=1)
    await play_round(ada, rude, cy)
    await play_round(ada, rude, cy)
    teacher = Reader(stage, ada.card)
    assert names_in(*await teacher.exports()) == {"Rudeword", "Cy"}
    await ada.do("start")
    await ada.do("ban", name="Rudeword")
    assert names_in(*await teacher.exports()) == {"Removed player", "Cy"}
    for reader in (teacher, Reader(stage, rude.card)):
        everything = await reader.everything()
        assert everything and "Rudeword" not in json.dumps(everything)
        assert "Rudeword" not in json.dumps(await reader.ask("list_kept"))
    assert "Rudeword" not in json.dumps(await teacher.ask("show_league"))


async def test_a_handed_seat_joins_two_seats_results(stage):
    ada, bo, cy = await open_class(stage, "Bo", "Cy")
    await play_round(ada, bo, cy)
    await stage.drop(bo)
    await stage.wait(limits.RETURN_GRACE + 1)
    again = await stage.join(ada, "Bo")
    await ada.do("hand_seat", seat=2, to=again.seated["seat"])
    await ada.do("rename", name="Bo", to="Bob")
    assert names_in(*await Reader(stage, ada.card).exports()) == {"Bob", "Cy"}


async def test_the_log_heals_the_record_however_long_ago_its_room_closed(stage):
    ada, bo = await open_class(stage, "Bo", rounds=1)
    with failing_writes(stage):
        await play_round(ada, bo)
        await play_round(ada, bo)
        notes = (await Reader(stage, ada.card).ask("list_kept"))["notes"]
        assert "still being saved" in notes[0]["text"]
        assert await Reader(stage, ada.card).refusal("delete_all") == "storage_failed"
        await stage.lobby.end_room(ada.room)
        await stage.restart(downtime=limits.CLOSED_LOG_LIFE + TIDY_EVERY)
        await stage.wait(1)
        await stage.lobby.services.store.prune(before=stage.clock.now())
    await stage.restart()
    assert await Reader(stage, ada.card).rounds() == [1, 1]
    assert len(await Reader(stage, bo.card).games()) == 2
    await stage.lobby.services.store.prune(before=stage.clock.now())
    assert await stage.lobby.services.store.read(ada.room) == []


async def test_nobody_waits_for_the_results_of_a_room_that_they_were_never_in(stage):
    ada, bo = await open_class(stage, "Bo")
    stranger = Reader(stage, (await stage.create()).card)
    with failing_writes(stage):
        await play_round(ada, bo)
        assert len((await stranger.ask("list_kept"))["notes"]) == 1
        assert len((await Reader(stage, bo.card).ask("list_kept"))["notes"]) == 2


async def test_a_failed_write_is_tried_again_without_anybody_asking(stage):
    ada, bo = await open_class(stage, "Bo")
    person = stage.lobby.services.cards.holder(ada.card).person
    with failing_writes(stage):
        await play_round(ada, bo)
        assert not await stage.lobby.services.keeper.catch_up()
    await stage.wait(keeper.RETRY_AFTER)
    while await stage.lobby.services.store.unsettled():
        await stage.stored()
    assert len(await all_records(stage).headings(person, formats.MATCH)) == 1


@pytest.mark.parametrize("everything", [False, True])
async def test_deleted_rounds_stay_deleted_while_later_ones_are_kept(stage, everything):
    ada = await stage.create(role="breaker")
    bo = await stage.join(ada)
    reader = Reader(stage, ada.card)
    await play_round(ada, ada, bo)
    await play_round(ada, ada, bo)
    if everything:
        await reader.ask("delete_all")
    else:
        await reader.ask("delete_kept", key=(await reader.matches())[0]["key"])
    await ada.do("rename", name="Bo", to="Bob")  # The whole log is followed again.
    assert await reader.matches() == []
    await play_round(ada, bo, ada)
    await stage.restart()
    assert await reader.rounds() == [1]
    assert (await reader.matches())[0]["outcome"] == "Bob came first."
    assert len(await reader.games()) == (1 if everything else 3)
    assert len(await Reader(stage, bo.card).games()) == 3


async def test_a_crash_between_the_record_and_its_mark_writes_nothing_twice(stage, monkeypatch):
    ada, bo = await open_class(stage, "Bo")
    reader, store = Reader(stage, ada.card), stage.lobby.services.store

    async def forget_to_settle(*arguments):
        pass

    with monkeypatch.context() as patch:
        patch.setattr(type(store), "settle", forget_to_settle)
        await play_round(ada, bo)
        await reader.ask("delete_all")
        assert await store.unsettled()
    await stage.restart()
    assert await reader.matches() == []
    assert len(await Reader(stage, bo.card).games()) == 1
    assert not await stage.lobby.services.store.unsettled()


async def test_rounds_after_a_lost_tail_are_kept_though_their_numbers_were_used(make_stage):
    stage = await make_stage(False, records=SqliteRecords())
    ada, bo = await open_class(stage, "Bo")
    await play_round(ada, bo)
    length = len(await ada.events())
    await play_round(ada, bo)
    assert await Reader(stage, ada.card).rounds() == [2]
    await stage.restart(downtime=60, lose={ada.room: length})
    ada, bo = await stage.resume(ada, card=ada.card), await stage.resume(bo, card=bo.card)
    await ada.do("start")
    await bo.guess(1, "RWGG", round=2)
    (export,) = await Reader(stage, ada.card).exports()
    assert [result["guesses"] for result in export["results"]] == [2, 1]


async def test_a_run_of_single_rounds_is_one_match_however_long(make_stage, monkeypatch):
    stage = await make_stage(False, records=SqliteRecords())
    ada, bo = await open_class(stage, "Bo")
    reader = Reader(stage, ada.card)

    async def play(numbers):
        for number in numbers:
            await ada.do("start")
            await bo.guess(1, "RWGG", round=number)

    await play(range(1, MOST_ROUNDS + 2))
    assert "101 rounds" in (await reader.matches())[0]["summary"]
    with monkeypatch.context() as patch:  # The next round does not need the whole log.
        patch.delattr(keeper, "slices_of_log")
        await play([102])
        assert "102 rounds" in (await reader.matches())[0]["summary"]
    await stage.restart()
    ada, bo = await stage.resume(ada, card=ada.card), await stage.resume(bo)
    await play([103])
    assert await reader.rounds() == [103]


async def test_a_start_reads_no_log_whose_results_are_kept(make_stage, monkeypatch):
    stage = await make_stage(False, records=SqliteRecords())
    ada, bo = await open_class(stage, "Bo", rounds=2)
    monkeypatch.delattr(keeper, "slices_of_log")
    for _ in range(3):
        await play_round(ada, bo)
        await Reader(stage, ada.card).matches()
    await stage.restart()
    assert await Reader(stage, ada.card).rounds() == [2, 1]


async def test_two_rooms_with_one_code_keep_their_matches_apart(stage, monkeypatch):
    monkeypatch.setattr("mastermind_server.rooms.lobby._with_random_letters", lambda *_: "KQTZ")
    card = None
    for _ in range(2):
        ada, bo = await open_class(stage, "Bo", card=card)
        card = ada.card
        await play_round(ada, bo)
        await Reader(stage, card).matches()
        await stage.lobby.end_room("KQTZ")
        await stage.wait(1)
        await stage.lobby.services.store.prune(before=stage.clock.now())
    assert await Reader(stage, card).rounds() == [1, 1]


async def test_at_a_limit_the_owner_is_told_in_the_room_and_in_the_list(make_stage):
    records = SqliteRecords(limits=RECORD_LIMITS._replace(of_a_kind=1))
    stage = await make_stage(False, records=records)
    ada, bo = await open_class(stage, "Bo", rounds=2)
    reader = Reader(stage, ada.card)
    assert await reader.matches() == []
    await play_round(ada, bo)
    told = await ada.next("error")
    assert told["code"] == "records_full" and "new ones are not kept" in told["message"]
    await play_round(ada, bo)
    await play_round(ada, bo)
    assert await ada.next("error") == told
    await bo.events()
    assert not [message for message in bo.messages if message["type"] == "error"]
    assert await reader.rounds() == [2]
    assert (await reader.ask("list_kept"))["notes"][0]["text"] == told["message"]

    next_room = await stage.create(role="spectator", card=ada.card)
    assert (await next_room.next("error"))["code"] == "records_full"


async def test_coming_with_the_card_starts_the_year_afresh(make_stage):
    today = [0.0]
    records = SqliteRecords(now=lambda: today[0])
    stage = await make_stage(False, records=records)
    ada, bo, cy = await open_class(stage, "Bo", "Cy")
    await play_round(ada, bo, cy)
    await Reader(stage, ada.card).matches()
    for month in range(1, 15):
        today[0] += 30 * 24 * 3600
        if month == 6:
            await stage.wait(keeper.SEEN_EVERY)
            await Reader(stage, ada.card).ask("show_card")
            await stage.create(card=bo.card)
            await stage.stored()
        await records.expire()
    shown = [await Reader(stage, wire.card).ask("show_card") for wire in (ada, bo, cy)]
    assert [reply["has_results"] for reply in shown] == [True, True, False]


async def test_a_card_that_keeps_asking_is_stored_as_seen_only_now_and_then(stage, monkeypatch):
    seen = []

    async def see(records, person):
        seen.append((id(records), person))  # Each node keeps its own count.

    monkeypatch.setattr(type(stage.lobby.services.records), "see", see)
    ada, bo = await open_class(stage, "Bo")
    for times in (1, 2):
        await stage.wait(keeper.SEEN_EVERY)
        for wire in (ada, bo) * 3:
            await Reader(stage, wire.card).ask("list_clubs")
        assert len({person for _, person in seen}) == 2
        assert len(seen) == len(set(seen)) * times


async def test_a_damaged_log_holds_up_no_list(make_stage, monkeypatch, caplog):
    stage = await make_stage(False, records=SqliteRecords())
    ada, bo = await open_class(stage, "Bo")
    with failing_writes(stage):
        await play_round(ada, bo)
        await Reader(stage, ada.card).matches()
    read = stage.store.read

    async def read_with_a_gap(room, after=0, limit=None):
        entries = await read(room, after, limit)
        return [entry for entry in entries if room != ada.room or entry.seq != 3]

    monkeypatch.setattr(stage.store, "read", read_with_a_gap)
    di, ed = await open_class(stage, "Ed", card=ada.card)
    await play_round(di, ed)
    listed = await Reader(stage, di.card).ask("list_kept")
    assert len(listed["matches"]) == len(listed["notes"]) == 1
    await eventually(lambda: f"room {ada.room} cannot be kept" in caplog.text)
    assert list(await stage.store.unsettled()) == [ada.room]
