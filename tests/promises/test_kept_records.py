"""A kept match and a kept game of the first version are read whole. The sample never changes.

Bo beat Zoë in two rounds. The game is Bo's second, and had not been graded yet.
"""

import base64
import contextlib
import json
import shutil
import sqlite3
from pathlib import Path

from mastermind_server.people import own_games
from mastermind_server.people.formats import id_of_key
from mastermind_server.rooms.tokens import hash_token
from mastermind_server.storage.records import KeptRecord
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.storage.sqlite_records import SqliteRecords
from tests.support.kept import Reader

SAMPLES = Path(__file__).parent


async def test_records_of_the_first_version_are_listed_opened_and_make_a_league(make_stage):
    stage = await make_stage(False, records=SqliteRecords())
    holder = stage.lobby.services.cards.new()
    for sample in json.loads((SAMPLES / "kept-records-1.json").read_bytes()):
        record = KeptRecord(
            id_of_key(holder.person, sample["key"]),
            at=sample["at"],
            heading=sample["heading"].encode(),
            body=base64.b64decode(sample["body_in_base64"]),
            unfinished=sample["unfinished"],
        )
        await stage.records.write([record])

    reader = Reader(stage, holder.card)
    assert (await reader.matches())[0]["outcome"] == "Bo came first."
    assert (await reader.games())[0]["outcome"] == "You broke the code in 2 guesses."
    (match,), (game,) = await reader.exports(), await reader.exports("games")
    boards = [(result["player"], result["accuracy"]) for result in match["results"]]
    assert boards == [("Bo", 98), ("Zoë", 91)] * 2
    assert game["results"][0]["accuracy"] == 98
    rows = (await reader.ask("show_league"))["league"]["rows"]
    assert [(row["name"], row["figures"][4]) for row in rows] == [("Bo", "98"), ("Zoë", "91")]


async def stats_of_samples(make_stage, file):
    stage = await make_stage(False, records=SqliteRecords())
    holder = stage.lobby.services.cards.new()
    for sample in json.loads((SAMPLES / file).read_bytes()):
        record = KeptRecord(
            id_of_key(holder.person, sample["key"]),
            at=sample["at"],
            heading=sample["heading"].encode(),
            body=base64.b64decode(sample["body_in_base64"]),
            unfinished=sample["unfinished"],
        )
        await stage.records.write([record])
    return await Reader(stage, holder.card).ask("show_stats", today="2027-01-06")


async def test_a_game_whose_heading_has_no_figures_counts_fully(make_stage, monkeypatch):
    monkeypatch.setattr(own_games, "_SECONDS_FOR_GRADES", 60)
    stats = await stats_of_samples(make_stage, "kept-records-1.json")
    (kind,) = stats["kinds"]
    assert kind["notes"][0] == "On your own: 1 game, won 1, average 2.00, accuracy 98."
    assert stats["notes"] == []


async def test_the_figures_in_headings_are_read(make_stage):
    """A daily code that was won with a hint and a mistake, and a race that the computer won."""
    stats = await stats_of_samples(make_stage, "kept-figures.json")
    daily, race = stats["kinds"]
    assert daily["notes"][0] == "With help: 1 game, won 1, average 3.00, accuracy 61."
    assert [figure["value"] for figure in race["totals"][:2]] == ["1", "0%"]
    assert [figure["value"] for figure in race["bests"]] == ["2", "1:15", "98"]
    assert stats["mistake"] == "Most common mistake: playing the same guess again (1 time)."
    assert stats["daily"]["figures"][0]["value"] == "1 day"


async def test_a_released_room_s_matches_are_kept_once_its_creator_has_a_card(make_stage, tmp_path):
    path = Path(shutil.copy(SAMPLES / "version-1" / "serve-1.db", tmp_path))
    with contextlib.closing(sqlite3.connect(path)) as db, db:  # The sample has only its hash.
        seal = json.dumps({"token_hash": hash_token("Ada's token")})
        db.execute("UPDATE entries SET seal = ? WHERE seq = 2", (seal.encode(),))
    with contextlib.closing(SqliteStore(path)) as store:
        stage = await make_stage(False, database=store, records=SqliteRecords())
        card = stage.lobby.services.cards.new().card
        ada = await stage.connect()
        await ada.do("join", room="BWFZ", token="Ada's token", card=card)
        assert await Reader(stage, card).rounds() == [1]
