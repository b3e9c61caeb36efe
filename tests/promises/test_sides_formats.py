"""A duel and a match of teams, as exports of version 3 and records of version 2. None changes.

Team Red beat Team Blue, and Dee moved from Red to Blue for the second round. Ada and Bo drew.
"""

import base64
import json
from pathlib import Path

from mastermind_client.saved.matches.reading import read_match
from mastermind_server.people.formats import id_of_key
from mastermind_server.storage.records import KeptRecord
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.matches.performances import performances
from tests.support.kept import Reader

SAMPLES = Path(__file__).parent / "sides"


def test_an_export_of_teams():
    export = read_match(SAMPLES / "teams.json")
    assert export.version == 3
    assert [(each.name, each.team, each.rank, each.scores) for each in performances(export)] == [
        ("Bo", "Team Red", 1, (2, 3)),
        ("Cy", "Team Blue", 2, (3, 3)),
        ("Dee", "Team Blue", 2, (2, 3)),
        ("Zoë", "Team Blue", 2, (3, 3)),
    ]
    assert all(each.person for each in performances(export))


def test_an_export_of_a_duel():
    export = read_match(SAMPLES / "duel.json")
    assert {(each.player, each.code) for each in export.results} == {
        ("Ada", "RWGG"),
        ("Bo", "GGWR"),
    }
    assert [(each.rank, each.won) for each in performances(export)] == [(1, False)] * 2


async def test_kept_records_are_listed_opened_and_make_a_league(make_stage):
    stage = await make_stage(False, records=SqliteRecords())
    holder = stage.lobby.services.cards.new()
    for sample in json.loads((SAMPLES / "kept-records-2.json").read_bytes()):
        record = KeptRecord(
            id_of_key(holder.person, sample["key"]),
            at=sample["at"],
            heading=sample["heading"].encode(),
            body=base64.b64decode(sample["body_in_base64"]),
        )
        await stage.records.write([record])

    reader = Reader(stage, holder.card)
    duel, teams = await reader.matches()
    assert (duel["outcome"], teams["outcome"]) == ("It was a draw.", "Team Red came first.")
    boards = (await reader.ask("open_kept", key=duel["key"]))["round"]["boards"]
    assert [(each["name"], each["code"]) for each in boards] == [("Ada", "RWGG"), ("Bo", "GGWR")]
    rows = (await reader.ask("show_league"))["league"]["rows"]
    assert {row["name"]: row["figures"][2] for row in rows if row["figures"][2] != "0"} == {
        "Bo": "1"
    }
