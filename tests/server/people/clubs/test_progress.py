"""The term's table, charts and sheets, with people who come, go and change their names."""

import base64
import csv
import io
import json
import random

import openpyxl
import pytest

from mastermind_server.storage.records import DAY
from tests.support.clubs import Class, said, section
from tests.support.kept import Reader, play_round

TABLE = "The term's table"


async def workbook(club):
    file = await club.ask("export_club", format="xlsx")
    return openpyxl.load_workbook(io.BytesIO(base64.b64decode(file["text"])))


async def sheet(club):
    text = (await club.ask("export_club", format="csv"))["text"]
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


async def all_pages(club, by=None):
    """Each page that can be reached by links, by its address."""
    pages, waiting = {}, [""]
    while waiting:
        path = waiting.pop()
        pages[path] = text = json.dumps(await club.page(path, by))
        linked = {each.split('"')[0] for each in text.split(f'"/club/{club.id}/')[1:]}
        waiting += [each for each in linked - {*pages, *waiting} if not each.startswith("play/")]
    return pages


async def three_weeks(stage, club):
    await club.lesson("Ada Byron", "Bo Chen", "Cy Diaz")
    await stage.restart(downtime=7 * DAY)
    await club.lesson("Ada Byron", "Bo Chen")
    await club.lesson("Ada Byron", "Bo Chen", teams=2)
    await stage.restart(downtime=7 * DAY)
    await club.lesson("Cy Diaz", "Ada Byron")


async def test_three_weeks_make_one_row_for_each_member(stage, club):
    await three_weeks(stage, club)
    await club.add("Di Eze")
    rows = await sheet(club)
    figures = ("Name", "Matches", "Wins", "Days present", "Days with a match")
    assert [tuple(row[each] for each in figures) for row in rows] == [
        ("Ada Byron", "4", "3", "3", "3"),
        ("Cy Diaz", "2", "1", "2", "3"),
        ("Bo Chen", "3", "0", "2", "3"),
        ("Di Eze", "0", "0", "0", "1"),
    ]
    assert (await club.grid("progress", "Attendance"))["Cy Diaz"] == ["here", "away", "here"]
    table = await club.grid("progress", TABLE)
    assert [cells[1] for cells in table.values()] == [row["Rating"] or "–" for row in rows]
    accuracy, rating = section(await club.page("members/4"), "This term")["charts"]
    assert [len(line["points"].split()) for line in accuracy["lines"]] == [2, 3]
    assert str(rating["lines"][0]["rating"]) == rows[1]["Rating"]


async def test_a_removed_member_leaves_every_page_and_sheet_and_changes_no_rating(stage, club):
    await three_weeks(stage, club)
    await club.do(await club.set_homework(), "Bo Chen", "/resign")
    before = await club.grid("progress", TABLE)
    await club.ask("remove_member", member=3)
    await club.ask("rename_member", member=2, name="Ada King")
    after = await club.grid("progress", TABLE)
    assert after == {"Ada King": before["Ada Byron"], "Cy Diaz": before["Cy Diaz"]}
    pages = await all_pages(club)
    cells = [list(page.values) for page in await workbook(club)]
    seen = repr([pages, await sheet(club), cells, await club.ask("list_performances")])
    assert sum(path.startswith("matches/") for path in pages) == 4
    assert "Chen" not in seen and "Byron" not in seen


async def test_a_member_sees_their_own_record_and_the_top_of_the_table(stage, club):
    await three_weeks(stage, club)
    await club.do(await club.set_homework(), "Cy Diaz", "RRYY", "PBGW")
    download = (await Reader(stage, club.cards["Bo Chen"]).everything())["club.json"]
    seen = repr([await all_pages(club, by="Bo Chen"), download])
    assert "Bo Chen" in seen and "Ada Byron" in seen
    assert "Diaz" not in seen and "PBGW" not in seen and "whole club" not in seen


async def test_a_leader_who_plays_and_a_computer_are_not_in_the_table(stage, club):
    room = await stage.create("Ms Ito", "breaker", club=club.id, card=club.card)
    ada = await club.enter(room, "Ada Byron")
    await play_round(room, room, ada)
    table = await club.grid("progress", TABLE)
    assert list(table) == list(club.cards) and table["Ada Byron"][0] == "1"


async def test_whoever_makes_the_code_was_at_the_lesson(stage, club):
    room = await club.open_room()
    ada, bo = await club.enter(room, "Ada Byron"), await club.enter(room, "Bo Chen")
    await room.do("set_role", role="maker", seat=2)
    await room.do("start")
    await ada.do("set_code", round=1, code="RRRR")
    await bo.guess(1, "RRRR")
    attendance = await club.grid("progress", "Attendance")
    assert list(attendance.values()) == [["here"], ["here"], ["away"]]


async def test_a_deleted_match_leaves_the_table(club):
    await club.lesson("Ada Byron", "Bo Chen")
    (link,) = (await club.page("matches"))["sections"][0]["links"]
    await club.ask("delete_club_match", key=link["path"].rpartition("/")[2])
    assert (await club.grid("progress", TABLE))["Ada Byron"][2] == "0"


async def test_who_needs_help_is_told_with_what(stage, club):
    lesson = {"type": "lesson", "lesson": 8}
    for _ in range(2):
        homework = await club.set_homework(lesson, days=1)
        await club.do(homework, "Ada Byron", "/hint")
    await club.do(homework, "Bo Chen", "/hint")
    assert await club.grid("progress", "Who needs help") == {
        "Ada Byron": ['Needs Lesson 8, "Only whites".']
    }
    await stage.wait(2 * DAY)
    for days in range(1, 6):
        await club.set_homework(days=days)
    assert (await club.grid("progress", TABLE))["Cy Diaz"][6] == "0 of 2"
    assert list(await club.grid("progress", "Who needs help")) == ["Ada Byron"]
    assert "overdue from Ada Byron, Bo Chen and Cy" in said(
        await club.page("progress"), "Who needs help"
    )


async def test_a_team_s_accuracy_is_nobody_s_own(club):
    await club.lesson("Ada Byron", "Bo Chen", teams=2)
    assert {(row["Matches"], row["Accuracy"]) for row in (await sheet(club))[:2]} == {("1", "")}


@pytest.mark.parametrize("ending", ["closed", "restart", "expiry"])
async def test_a_round_that_stops_at_the_bell_counts_on_its_own_day(stage, club, ending):
    room, day = await club.open_room(rounds=3, clock=60), club.today
    ada, bo = await club.enter(room, "Ada Byron"), await club.enter(room, "Bo Chen")
    await room.do("start")
    await ada.guess(1, "RWGG")
    await bo.guess(1, "RRYY")
    await club.enter(room, "Cy Diaz")
    if ending == "closed":
        await club.ask("close_club_room", room=room.room)
    else:
        await stage.restart(downtime=7 * DAY if ending == "restart" else 0)
        await stage.wait(2 * DAY if ending == "expiry" else 0)
    rows = await sheet(club)
    assert (rows[0]["Name"], rows[0]["Wins"]) == ("Ada Byron", "1")
    assert [row[f"Present on {day}"] for row in rows] == ["1", "1", "1"]
    assert not stage.lobby.has_room(room.room)


async def test_names_stay_text_and_figures_are_numbers_in_both_files(stage):
    club = await Class.of(stage, "Ada", "Bo", "Cy")
    names = ["=1+1", "007", "May 4"]
    for number, name in enumerate(names, start=2):
        await club.ask("rename_member", member=number, name=name)
    await club.lesson("Ada", "Bo", "Cy")
    await club.set_homework(title="x;=2+2\uffff")
    book = await workbook(club)
    assert book.sheetnames == ["Term", "Accuracy", "Rating", "Attendance", "Homework"]
    for page in book:
        assert {(cell.value, cell.data_type) for cell in page["A"][1:]} == {(n, "s") for n in names}
    assert [cell.data_type for cell in book["Term"][2][1:7]] == ["n"] * 6
    rows = await sheet(club)
    assert {row["Name"] for row in rows} == {f"'{name}" for name in names}
    assert list(rows[0])[-1].endswith("x;'=2+2")


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(1, 25))]
)
async def test_any_term_has_one_true_row_for_each_member(stage, seed):
    """Lessons and homework, crossed with new names, new cards, removals and restarts."""
    chance = random.Random(seed)
    club = await Class.of(stage, *"ABCDEF")
    labels = {name: name for name in club.cards}
    matches, done = dict.fromkeys(labels, 0), dict.fromkeys(labels, 0)

    async def meddle():
        who, what = chance.choice(list(labels)), chance.choice(["rename", "card", "remove", "stop"])
        if what == "rename":
            labels[who] += "x"
            await club.ask("rename_member", member=club.numbers[who], name=labels[who])
        elif what == "card":
            await club.replace_card(who)
        elif what == "remove" and len(labels) > 3:
            await club.ask("remove_member", member=club.numbers[who])
            del labels[who]
        else:
            await stage.restart(downtime=chance.choice([0, 600]))

    for _ in range(4):
        present = chance.sample(list(labels), chance.randint(2, 3))
        settings = chance.choice([{}, {"rounds": 3}, {"teams": 2}])
        room = await club.open_room(**settings)
        seats = [await club.enter(room, who) for who in present[:2]]
        await play_round(room, *seats)
        for who in present[:2]:
            matches[who] += 1
        await meddle()
        homework = await club.set_homework()
        for who in chance.sample(list(labels), 2):
            await club.do(homework, who, "PBGW")
            done[who] += 1
        await meddle()
        table = await club.grid("progress", TABLE)
        assert {name: (cells[2], cells[6]) for name, cells in table.items()} == {
            label: (str(matches[who]), f"{done[who]} of {done[who]}" if done[who] else "–")
            for who, label in labels.items()
        }
    assert await all_pages(club)
