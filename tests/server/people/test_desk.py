"""What a card's holder can read, download and delete, and that nobody else can."""

import json
import logging

import pytest
from msgspec.structs import replace

from mastermind_server.people import bundle, desk, formats
from mastermind_server.storage.sqlite_records import SqliteRecords
from tests.support.kept import Reader, all_records, open_class, play_round


@pytest.fixture
async def stage(make_stage):
    return await make_stage(False, records=SqliteRecords())


async def three_matches(stage):
    """Bo wins the first and the last, a minute apart. Returns Ada's reader."""
    ada, bo, cy = await open_class(stage, "Bo", "Cy", rounds=1)
    for order in ((bo, cy), (cy, bo), (bo, cy)):
        await play_round(ada, *order)
        await stage.wait(60)
    return Reader(stage, ada.card)


def wins(reply):
    league = reply["league"]
    column = league["headings"].index("Wins")
    return {row["name"]: int(row["figures"][column]) for row in league["rows"]}


async def test_a_match_shows_its_standings_and_each_round_s_boards_with_their_reviews(stage):
    ada, bo, cy = await open_class(stage, "Bo", "Cy")
    await play_round(ada, bo, cy)
    await ada.do("start")
    await cy.guess(1, "RWGG", round=2)
    await bo.do("resign", round=2)
    reader = Reader(stage, ada.card)
    (line,) = await reader.matches()

    match = await reader.ask("open_kept", key=line["key"])
    assert [(row["place"], row["name"]) for row in match["standings"]["rows"]] == [
        (1, "Cy"),
        (2, "Bo"),
    ]
    assert (match["rounds"], match["round"]["code"]) == (2, "RWGG")
    board = match["round"]["boards"][1]
    assert (board["name"], board["status"], board["accuracy"]) == (
        "Bo",
        "solved in 2",
        "accuracy 98",
    )
    assert (await reader.press(board["review"]))["page"]["title"] == "Review of Bo"

    board = (await reader.ask("open_kept", key=line["key"], round=2))["round"]["boards"][1]
    assert (board["status"], board["accuracy"], board["review"]) == ("resigned", "", None)
    assert await reader.refusal("open_kept", key=line["key"], round=3) == "no_round"
    assert await reader.refusal("review_kept", key=line["key"], round=2, board=2) == "unknown_seat"


async def test_a_shared_board_is_shown_once_as_the_team_s(stage):
    ada, bo, cy = await open_class(stage, "Bo", "Cy", mode="coop")
    await ada.do("start")
    await bo.guess(1, "RRYY")
    await cy.guess(2, "RWGG")
    reader = Reader(stage, ada.card)
    (line,) = await reader.matches()
    assert line["outcome"] == "They played as one team."
    (board,) = (await reader.ask("open_kept", key=line["key"]))["round"]["boards"]
    assert (board["name"], len(board["rows"])) == ("The team", 2)


async def test_the_downloads_are_those_that_the_room_gives_its_owner(stage):
    ada, bo, cy = await open_class(stage, "Bo", "Cy", rounds=1)
    await play_round(ada, bo, cy)
    await play_round(ada, cy, bo)
    await ada.do("ban", name="Cy")
    page = await stage.resume(ada, features=["view"])
    reader = Reader(stage, ada.card)
    for number, line in zip((2, 1), await reader.matches(), strict=True):
        for button in (await reader.ask("open_kept", key=line["key"]))["buttons"][:3]:
            command = button["command"]
            fields = {"format": command["format"], "players": command.get("players", False)}
            await page.send("export", match=number, **fields)
            text = (await page.next("file"))["text"]
            assert text == (await reader.press(button))["text"] and "Removed player" in text


async def test_a_league_is_made_of_any_matches(stage):
    reader = await three_matches(stage)
    listed = await reader.ask("list_kept")
    newest, middle, _oldest = listed["matches"]
    assert wins(await reader.ask("show_league")) == {"Bo": 2, "Cy": 1}
    period = {"since": middle["at"], "until": newest["at"]}
    assert wins(await reader.ask("show_league", choice=period)) == {"Bo": 0, "Cy": 1}

    choice = {"ticks": {"edition": listed["edition"], "bits": "a"}}
    ada, di = await open_class(stage, "Di", card=reader.card)
    await play_round(ada, di)
    league = await reader.ask("show_league", choice=choice)
    assert wins(league) == {"Bo": 2, "Cy": 0} and league["league"]["chart"]
    sheet, page = [await reader.press(button) for button in league["buttons"]]
    assert "1,Bo,2,2," in sheet["text"] and "<svg" in page["text"]
    await reader.ask("delete_kept", key=middle["key"])
    assert await reader.refusal("show_league", choice=choice) == "list_changed"


@pytest.mark.parametrize("edition", ["", "0-0", "-1", "²-x", "9" * 3000])
async def test_ticks_from_no_list_are_refused(stage, edition):
    reader = Reader(stage, (await stage.create()).card)
    choice = {"ticks": {"edition": edition, "bits": "f"}}
    assert await reader.refusal("show_league", choice=choice) == "list_changed"


async def test_two_people_of_one_name_count_as_one_only_on_request(stage):
    ada, sam = await open_class(stage, "Sam")
    await play_round(ada, sam)
    ada, sam = await open_class(stage, "Sam", card=ada.card)
    await play_round(ada, sam)
    reader = Reader(stage, ada.card)
    assert list(wins(await reader.ask("show_league")).values()) == [1, 1]
    assert wins(await reader.ask("show_league", same_names=True)) == {"Sam": 2}


async def test_everything_comes_as_exports_in_parts(stage, monkeypatch):
    reader = await three_matches(stage)
    monkeypatch.setattr(bundle, "_LARGEST_PART", 1)
    monkeypatch.setattr(desk, "_RECORDS_PER_JOB", 2)
    names = [reply.get("name") for reply in await reader.replies("export_all")]
    assert names == ["mastermind-results.zip", "mastermind-results-2.zip", None]
    files = await reader.everything()
    assert [files[name] for name in sorted(files)] == await reader.exports()


async def test_another_card_gets_nothing_and_no_card_is_logged(stage, caplog):
    caplog.set_level(logging.DEBUG)
    reader = await three_matches(stage)
    key = (await reader.matches())[0]["key"]
    stranger = Reader(stage, (await stage.create()).card)
    assert await stranger.refusal("open_kept", key=key) == "unknown_match"
    assert await stranger.refusal("review_kept", key=key, round=1, board=1) == "unknown_match"
    assert await stranger.refusal("export_kept", key=key, format="csv") == "unknown_match"
    assert wins(await stranger.ask("show_league")) == {}
    assert await stranger.ask("list_performances") is None and await stranger.everything() == {}
    await stranger.ask("delete_kept", key=key)
    await stranger.ask("delete_all")
    assert len(await reader.matches()) == 3
    for card in ("", reader.card[:-1]):
        assert await Reader(stage, card).refusal("list_kept") == "bad_card"
    assert reader.card not in caplog.text


async def test_a_card_is_shown_in_its_usual_spelling_with_a_link(make_stage):
    stage = await make_stage(web=True)
    card = (await stage.create()).card
    shown = await Reader(stage, card.lower().replace("-", " ")).ask("show_card")
    assert (shown["card"], shown["has_results"]) == (card, False)
    assert shown["link"].endswith(f"/#card={card}") and shown["qr"]


async def test_a_damaged_record_is_reported_and_the_rest_are_read(stage):
    reader = await three_matches(stage)
    await reader.exports()  # That grades them, which would write them afresh later.
    person = stage.lobby.services.cards.holder(reader.card).person
    ids = [formats.id_of_key(person, line["key"]) for line in await reader.matches()]
    records = await all_records(stage).read(ids)
    newer = json.dumps(json.loads(records[ids[0]].heading) | {"version": 3}).encode()
    await all_records(stage).write(
        [replace(records[ids[0]], heading=newer), replace(records[ids[1]], body=b"damaged")]
    )
    listed = await reader.ask("list_kept")
    assert len(listed["matches"]) == 2 and "cannot read 1 of" in listed["notes"][0]["text"]
    assert await reader.refusal("open_kept", key=ids[1].key) == "storage_failed"
    assert wins(await reader.ask("show_league")) == {"Bo": 1, "Cy": 1}


async def test_a_server_with_no_records_says_so(make_stage):
    stage = await make_stage(False)
    assert await Reader(stage, (await stage.create()).card).refusal("list_kept") == "nothing_kept"


async def test_a_match_of_teams_is_kept_by_team_and_each_pupil_keeps_their_own_game(stage):
    teams = {"mode": "teams", "teams": 2}
    ada, bo, cy, dee = await open_class(stage, "Bo", "Cy", "Dee", settings=teams)
    await ada.do("start")
    await bo.guess(1, "RRYY")
    await dee.guess(2, "RWGG")
    await cy.guess(1, "RWGG")
    reader = Reader(stage, ada.card)
    (line,) = await reader.matches()
    assert line["outcome"] == "Team Blue came first."

    match = await reader.ask("open_kept", key=line["key"])
    sides = [("Team Blue", "Cy"), ("Team Red", "Bo, Dee")]
    for shown in (match["standings"]["rows"], match["round"]["boards"]):
        assert [(each["name"], each["members"]) for each in shown] == sides
    review = await reader.press(match["round"]["boards"][1]["review"])
    assert review["page"]["title"] == "Review of Team Red"
    assert wins(await reader.ask("show_league")) == {"Cy": 1, "Bo": 0, "Dee": 0}
    (game,) = await Reader(stage, dee.card).exports("games")
    assert [(each["player"], each["team"]) for each in game["results"]] == [("You", "Team Red")]
