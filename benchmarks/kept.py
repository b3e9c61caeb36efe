"""How long 1,000 kept matches of 30 players take to list, and to make their table."""

import asyncio
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from contenders import Mastermind
from league import COMMAND, MATCHES, PLAYERS, ROUNDS, RUNS, random_round
from msgspec.structs import replace
from websockets.sync.client import connect

from mastermind_server.people.cards import Cards
from mastermind_server.people.formats import Body, match_id, record_of
from mastermind_server.storage.people_file import PEOPLE_FILE
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.protocol.events import MatchPlan
from mastermind_shared.room.export import Export
from mastermind_shared.room.table import Table

SECONDS_BETWEEN_MATCHES = 3600
SECONDS_A_ROUND = 300


async def keep_matches(path: Path, count: int, *, graded: bool) -> str:
    """Returns the teacher's card. The accuracies are random: reading them costs the same."""
    chance = random.Random(1)
    with closing(SqliteRecords(path)) as records:
        cards = Cards(records.card_key)
        teacher = cards.new()
        people = {seat: cards.new().person for seat in range(1, PLAYERS + 1)}
        for number in range(count):
            began = time.time() - (number + 1) * SECONDS_BETWEEN_MATCHES
            rounds = [
                replace(random_round(chance, n + 1, began + n * SECONDS_A_ROUND), started=began)
                for n in range(ROUNDS)
            ]
            table = Table(room="KQTZ", played=tuple(rounds), match=MatchPlan(ROUNDS))
            export = replace(Export.of(table), people=people)
            if graded:
                results = [replace(one, accuracy=chance.randint(0, 100)) for one in export.results]
                export = replace(export, results=tuple(results))
            body = Body(rounds=tuple(range(1, ROUNDS + 1)), export=export)
            await records.write([record_of(match_id(teacher.person, "KQTZ", rounds[0]), body)])
    return teacher.card


def ask(url: str, card: str, command: str) -> dict:
    with connect(url, proxy=None, max_size=None) as link:
        link.send(json.dumps({"type": command, "card": card}))
        return json.loads(link.recv())


def measure(matches: int, *, graded: bool) -> None:
    with tempfile.TemporaryDirectory() as home:
        card = asyncio.run(keep_matches(Path(home, PEOPLE_FILE), matches, graded=graded))
        with Mastermind(home=Path(home)) as server:
            address = server.url.removeprefix("ws://").removesuffix(server.path)

            def list_them() -> None:
                assert len(ask(server.url, card, "list_kept")["matches"]) == matches

            def table_on_the_page() -> None:
                assert len(ask(server.url, card, "show_league")["league"]["rows"]) == PLAYERS

            def table_in_a_terminal() -> None:
                command = [COMMAND, "league", "--on", address, "--card", card, "--json"]
                report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
                assert (report["matches"], len(report["players"])) == (matches, PLAYERS)

            kind = "graded" if graded else "ungraded"
            print(f"{matches:,} {kind} matches, {PLAYERS} players, {ROUNDS} rounds")
            jobs = [list_them, table_on_the_page]
            if graded:  # Or it would wait for 150,000 boards.
                jobs.append(table_in_a_terminal)
            for job in jobs:
                times = []
                for _ in range(RUNS):
                    began = time.perf_counter()
                    job()
                    times.append(time.perf_counter() - began)
                print(f"  {job.__name__.replace('_', ' '):24}{statistics.median(times):6.2f} s")


if __name__ == "__main__":
    for graded in (True, False):
        measure(int(sys.argv[1]) if len(sys.argv) > 1 else MATCHES, graded=graded)
