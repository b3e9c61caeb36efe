"""How long `league` takes over 1,000 stored matches of 30 players, and how long grading takes."""

import json
import os
import random
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from mastermind_client.saved.files import save
from mastermind_client.saved.matches.folder import matches_folder
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import score
from mastermind_shared.game.secret_codes import commitment
from mastermind_shared.protocol.events import MatchPlan
from mastermind_shared.protocol.fields import Row, Settings
from mastermind_shared.room.export import Export
from mastermind_shared.room.round import Board, Member, Round, Target
from mastermind_shared.room.table import Table

COMMAND = str(Path(sysconfig.get_path("scripts")) / "mastermind")
MATCHES = 1_000
OLDER_EXPORTS = 3
PLAYERS = 30
ROUNDS = 5
RUNS = 3
SECONDS_BETWEEN_MATCHES = 3600
SECONDS_A_ROUND = 300
RULES = Rules()


def random_code(chance: random.Random) -> str:
    return "".join(chance.choices(RULES.symbols, k=RULES.pegs))


def random_round(chance: random.Random, number: int, began: float) -> Round:
    """Everyone finds the code after a few random guesses."""
    secret = random_code(chance)
    boards = []
    for seat in range(1, PLAYERS + 1):
        codes = [random_code(chance) for _ in range(chance.randint(3, 7))] + [secret]
        codes = codes[: codes.index(secret) + 1]
        rows = tuple(replace(Row.of(code, score(secret, code)), seat=seat) for code in codes)
        ended = began + chance.uniform(1, SECONDS_A_ROUND)
        members = {seat: Member(seat, f"Player {seat}")}
        boards.append(Board(members, turn_of=seat, rows=rows, outcome="solved", since=ended))
    return Round(
        number=number,
        rules=RULES,
        settings=Settings(),
        targets=(Target(None, "the computer", commitment("", secret), secret),),
        boards=tuple(boards),
        breakers={board.seat: place for place, board in enumerate(boards)},
        codes_set=True,
        began=began,
        over=True,
    )


def save_matches(count: int, *, graded: bool) -> None:
    """The stored accuracies are random: reading them costs the same, whatever they are."""
    chance = random.Random(1)
    for number in range(count):
        began = time.time() - (number + 1) * SECONDS_BETWEEN_MATCHES
        rounds = [random_round(chance, n + 1, began + n * SECONDS_A_ROUND) for n in range(ROUNDS)]
        export = Export.of(Table(room="KQTZ", played=tuple(rounds), match=MatchPlan(ROUNDS)))
        if graded:
            results = [replace(each, accuracy=chance.randint(0, 100)) for each in export.results]
            export = replace(export, results=tuple(results))
        save(matches_folder() / f"{number}.json", export)


def seconds_for_league(matches: int) -> float:
    began = time.perf_counter()
    output = subprocess.run([COMMAND, "league", "--json"], capture_output=True, check=True).stdout
    seconds = time.perf_counter() - began
    report = json.loads(output)
    assert (report["matches"], len(report["players"])) == (matches, PLAYERS)
    return seconds


def main(matches: int) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["MASTERMIND_HOME"] = home
        save_matches(matches, graded=True)
        median = statistics.median(seconds_for_league(matches) for _ in range(RUNS))
        print(f"{matches:,} stored matches, {PLAYERS} players, {ROUNDS} rounds: {median:.2f} s")
    with tempfile.TemporaryDirectory() as home:
        os.environ["MASTERMIND_HOME"] = home
        save_matches(OLDER_EXPORTS, graded=False)
        first, second = seconds_for_league(OLDER_EXPORTS), seconds_for_league(OLDER_EXPORTS)
        boards = OLDER_EXPORTS * PLAYERS * ROUNDS
        print(f"{boards} boards with no accuracy: {first:.2f} s, and then {second:.2f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else MATCHES)
