"""How long the statistics of a card's 10,000 games take to come."""

import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
from contextlib import closing
from datetime import date
from pathlib import Path

import msgspec
from contenders import Mastermind
from msgspec.structs import replace
from websockets.sync.client import connect

from mastermind_server.people import formats
from mastermind_server.people.cards import Cards
from mastermind_server.storage.people_file import PEOPLE_FILE
from mastermind_server.storage.records import RECORD_LIMITS, KeptRecord
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.activities.breaking import Breaking
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.secret_codes import every_secret

RUNS = 5
SECONDS_BETWEEN_GAMES = 3000


def kept_game(person: str, number: int, guesses: list[str], *, has_figures: bool) -> KeptRecord:
    """The accuracy is made up: reading it costs the same."""
    ended = time.time() - number * SECONDS_BETWEEN_GAMES
    game = Breaking(game=Game(Rules()), secret=guesses[-1], guesses=tuple(guesses))
    body = formats.game_body(replace(game.result("You", ended - 90, ended), accuracy=80))
    id = formats.id_of_key(person, f"g-{number}")
    if has_figures:
        return formats.record_of(id, replace(body, slips=("weak_guess",)))
    record = formats.record_of(id, body)
    heading = replace(formats.heading_of(record.heading), figures=None)
    return replace(record, heading=msgspec.json.encode(heading), unfinished=False)


async def keep_games(path: Path, count: int, *, has_figures: bool) -> str:
    """Returns their player's card."""
    chance, codes = random.Random(1), every_secret(Rules())
    with closing(SqliteRecords(path)) as records:
        player = Cards(records.card_key).new()
        boards = [chance.sample(codes, chance.randint(3, 8)) for _ in range(count)]
        games = [
            kept_game(player.person, number, guesses, has_figures=has_figures)
            for number, guesses in enumerate(boards)
        ]
        await records.write(games)
    return player.card


def measure(games: int, *, has_figures: bool) -> None:
    with tempfile.TemporaryDirectory() as home:
        card = asyncio.run(keep_games(Path(home, PEOPLE_FILE), games, has_figures=has_figures))
        command = json.dumps({"type": "show_stats", "card": card, "today": str(date.today())})
        times = []
        with Mastermind(home=Path(home)) as server, connect(server.url, proxy=None) as link:
            for _ in range(RUNS):
                began = time.perf_counter()
                link.send(command)
                reply = link.recv()
                times.append(time.perf_counter() - began)
                assert json.loads(reply)["kinds"][0]["totals"][0]["value"] == f"{games:,}"
    kind = "with" if has_figures else "without"
    print(f"{games:,} games {kind} figures in their headings: {len(reply):,} bytes")
    print(f"  first {times[0]:.2f} s, later {statistics.median(times[1:]):.2f} s")


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else RECORD_LIMITS.of_a_kind
    for has_figures in (True, False):
        measure(count, has_figures=has_figures)
