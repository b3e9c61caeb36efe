"""Activities and a challenge of the first version go on where they stood. The sample never changes.

Bo is in the middle of everything, and is Zoë in Ada's challenge.
"""

import contextlib
import json
import shutil
from pathlib import Path

import pytest

from mastermind_server.people.cards import Cards
from mastermind_server.storage.sqlite_records import SqliteRecords
from tests.support.kept import Reader
from tests.support.playing import Phone

SAMPLE = Path(__file__).parent / "activities-1"
NAMES = json.loads((SAMPLE / "names.json").read_bytes())


@pytest.fixture
def records(tmp_path):
    copy = Path(shutil.copy(SAMPLE / "people.db", tmp_path))
    with contextlib.closing(SqliteRecords(copy)) as records:
        yield records


@pytest.fixture
async def stage(records, make_stage):
    return await make_stage(False, records=records, cards=Cards(records.card_key))


def codes_in(reply):
    return [row["code"] for row in reply["board"]["rows"]]


async def test_each_activity_goes_on(stage):
    bo = await Phone.of(stage, NAMES["bo"])
    lesson = await bo.open("learn")
    assert lesson["board"]["title"].startswith("Lesson 6") and codes_in(lesson) == ["RRY"]
    puzzle = await bo.open("puzzle")
    assert "medium" in puzzle["board"]["title"] and puzzle["board"]["pending"] == "RRRR"
    assert codes_in(await bo.act(action="hint")) == codes_in(puzzle)
    assert (await bo.open("train"))["board"]["secret"]
    assert (await Reader(stage, bo.card).everything())["training.json"]["progress"]["missed"] == 1
    assert (await bo.open("daily", day=NAMES["day"]))["board"]["highlights"]
    assert codes_in(await bo.act("BBGG")) == ["RRYY", "BBGG"]


async def test_a_challenge_keeps_its_results_and_is_played_on(stage):
    ada, bo = [await Phone.of(stage, NAMES[name]) for name in ("ada", "bo")]
    id = NAMES["challenge"]
    assert [each["challenge"] for each in (await bo.ask("list_challenges"))["challenges"]] == [id]
    assert len(await Reader(stage, bo.card).games()) == 1
    await bo.ask("open_task", challenge=id, task=2)
    assert (await bo.act("PGGW"))["board"]["won"]
    shown = [await ada.ask("show_challenge", challenge=id, task=task) for task in (1, 2)]
    boards = [each["results"]["round"]["boards"][0] for each in shown]
    assert [(board["name"], board["status"]) for board in boards] == [
        ("Zoë", "Solved in 2 guesses"),
        ("Zoë", "Solved in 2 tries, with 1 hint"),
    ]
