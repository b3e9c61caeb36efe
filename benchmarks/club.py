"""How long the pages of a club's term take to open: a usual one, and ten times that."""

import asyncio
import base64
import json
import random
import statistics
import tempfile
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import msgspec
from contenders import Mastermind
from league import PLAYERS, ROUNDS, random_round
from msgspec.structs import replace
from websockets.sync.client import ClientConnection, connect

from mastermind_server.people.activities.kept import StoredActivity
from mastermind_server.people.clubs import stored
from mastermind_server.people.clubs.access import read_club
from mastermind_server.people.formats import Body, match_id, record_of
from mastermind_server.storage.people_file import PEOPLE_FILE
from mastermind_server.storage.records import DAY, KeptRecord
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.clubs.club import Club
from mastermind_shared.clubs.homework import Homework, HomeworkTask, TaskMark
from mastermind_shared.matches.summary import Attended
from mastermind_shared.protocol.challenge_commands import CodeTask, PuzzleTask
from mastermind_shared.protocol.club_commands import LessonTask
from mastermind_shared.protocol.events import MatchPlan
from mastermind_shared.room.export import Export
from mastermind_shared.room.table import Table

RUNS = 5
TERMS = ((30, 40, 30), (30, 400, 300), (200, 400, 300))
"""Members, matches and homeworks. Each match has 30 of the members."""
TASKS = (LessonTask(8), PuzzleTask(), PuzzleTask(), PuzzleTask(), CodeTask())


def ask(link: ClientConnection, type: str, **fields: object) -> dict:
    link.send(json.dumps({"type": type, "id": 1, **fields}))
    replies = [json.loads(link.recv())]
    while replies[-1]["type"] != "done":
        assert replies[-1]["type"] != "error", replies[-1]
        replies.append(json.loads(link.recv()))
    return replies[0]


def make_club(url: str, members: int) -> dict:
    roster = base64.b64encode(b"Sam Lee\n" * members).decode()
    with connect(url, proxy=None) as link:
        ask(link, "upload", data=roster)
        card = ask(link, "new_card")["card"]
        return ask(link, "make_club", card=card, name="5B", leader="Ms Ito")


def kept_match(club: Club, chance: random.Random, began: float) -> KeptRecord:
    """The accuracies are random: reading them costs the same."""
    rounds = [replace(random_round(chance, n + 1, began + n), started=began) for n in range(ROUNDS)]
    export = Export.of(Table(room="KQTZ", played=tuple(rounds), match=MatchPlan(ROUNDS)))
    people = dict(enumerate((each.person for each in chance.sample(club.members, PLAYERS)), 1))
    results = tuple(replace(each, accuracy=chance.randint(0, 100)) for each in export.results)
    export = replace(export, people=people, results=results)
    body = Body(rounds=(), export=export, lesson=Attended(began, tuple(people.values())))
    return record_of(match_id(stored.filed_under(club.id), "KQTZ", rounds[0]), body)


def kept_homework(club: Club, homework: Homework, chance: random.Random) -> list[KeptRecord]:
    """With every member's attempt at every task. Their marks are random too."""
    encode, now = msgspec.json.encode, time.time()
    id = stored.homework_id(club.id, homework.id)
    records = [KeptRecord(id, now, str(homework.due).encode(), encode(homework))]
    for number, task in enumerate(homework.tasks, start=1):
        for member in club.members:
            wrong = chance.randint(0, 1)
            lessons = (chance.randint(7, 18),) * wrong
            mark = TaskMark(finished=now, solved=True, wrong_answers=wrong, missed_lessons=lessons)
            id = stored.attempt_id(club.id, homework.id, member.number, number)
            records.append(
                KeptRecord(id, now, encode(mark), encode(StoredActivity(task.start, now)))
            )
    return records


async def keep_term(path: Path, club_id: str, matches: int, homeworks: int) -> None:
    chance, tasks = random.Random(1), tuple(map(HomeworkTask.of, TASKS))
    with closing(SqliteRecords(path)) as records:
        club = await read_club(records, club_id)
        assert club is not None
        for number in range(matches):
            await records.write([kept_match(club, chance, time.time() - number * DAY / 2)])
        for number in range(homeworks):
            due = date.today() - timedelta(number)
            homework = Homework(id=f"H{number}", title="Puzzles", set_at=0, due=due, tasks=tasks)
            await records.write(kept_homework(club, homework, chance))


def measure(members: int, matches: int, homeworks: int) -> None:
    print(f"{members} members, {matches} matches, {homeworks} homeworks of {len(TASKS)} tasks")
    with tempfile.TemporaryDirectory() as home:
        with Mastermind(home=Path(home)) as server:
            made = make_club(server.url, members)
        asyncio.run(keep_term(Path(home, PEOPLE_FILE), made["club"], matches, homeworks))
        leader, member = made["card"], made["members"][0]["card"]
        questions = {
            "Progress": ("show_club", leader, {"page": "progress"}),
            "One member": ("show_club", leader, {"page": "members/2"}),
            "All homework": ("show_club", leader, {"page": "homework"}),
            "One grid": ("show_club", leader, {"page": "homework/H0"}),
            "A member's own record": ("show_club", member, {"page": "progress"}),
            "A member's front page": ("list_clubs", member, {}),
            "The workbook": ("export_club", leader, {"format": "xlsx"}),
        }
        with (
            Mastermind(home=Path(home)) as server,
            connect(server.url, proxy=None, max_size=None) as link,
        ):
            for name, (type, card, fields) in questions.items():
                times = []
                for _ in range(RUNS):
                    began = time.perf_counter()
                    ask(link, type, card=card, club=made["club"], **fields)
                    times.append(time.perf_counter() - began)
                print(
                    f"  {name}: first {times[0]:.2f} s, later {statistics.median(times[1:]):.2f} s"
                )


if __name__ == "__main__":
    for term in TERMS:
        measure(*term)
