"""How long `stats`, `replay` and the menu take to open with 20,000 saved games, and with few."""

import contextlib
import os
import random
import statistics
import sysconfig
import tempfile
import time
from datetime import date
from pathlib import Path

import pexpect

from mastermind_client.saved.history.games import SavedGame, games_folder, save_game
from mastermind_client.saved.history.index import GameIndex
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import score
from mastermind_shared.protocol.fields import Row, RuleSheet
from mastermind_shared.room.results import Result

COMMAND = str(Path(sysconfig.get_path("scripts")) / "mastermind")
GAMES = 20_000
RUNS = 7
SECONDS_BETWEEN_GAMES = 3600
GAMES_A_DAY = 24
RULES = Rules()

# For each command: its words, the text that shows it is open, and the games to compare with.
COMMANDS = {
    "stats": (["stats"], "Against each opponent", 2),
    "replay": (["replay"], "solved in", 2),
    "menu": ([], "Continue", 0),
}


def random_game(chance: random.Random, number: int, ended: float) -> SavedGame:
    """A game that is won after a few random guesses."""
    length = chance.randint(3, 7)
    codes = ["".join(chance.choices(RULES.symbols, k=RULES.pegs)) for _ in range(length)]
    secret = codes[-1]
    codes = codes[: codes.index(secret) + 1]
    result = Result(
        player="Ada",
        round=1,
        guesses=len(codes),
        solved=True,
        seconds=chance.randint(30, 300),
        hints=chance.choice([0, 0, 0, 1]),
        score=len(codes),
        code=secret,
        rules=RuleSheet.of(RULES),
        rows=tuple(Row.of(code, score(secret, code)) for code in codes),
        ended=ended,
    )
    day = date.fromtimestamp(ended).isoformat() if number % GAMES_A_DAY == 0 else None
    return SavedGame("breaker", result, day=day)


def save_games(home: Path, games: int) -> None:
    os.environ["MASTERMIND_HOME"] = str(home)
    chance = random.Random(1)
    now = time.time()
    for number in range(games):
        game = random_game(chance, number, ended=now - number * SECONDS_BETWEEN_GAMES)
        save_game(game, identity=str(number))


def seconds_until(text: str, words: list[str], home: Path) -> float:
    """How long the command takes, in a terminal, from its start to showing some text."""
    os.environ["MASTERMIND_HOME"] = str(home)
    began = time.perf_counter()
    with contextlib.closing(pexpect.spawn(COMMAND, words, timeout=120)) as child:
        child.delayafterread = None
        child.expect(text)
        return time.perf_counter() - began


def compare(name: str, folder: Path) -> None:
    words, text, few = COMMANDS[name]
    long_times, ratios = [], []
    # They take turns, so that a busy moment on the machine slows both alike.
    for _ in range(RUNS):
        short = seconds_until(text, words, folder / str(few))
        long = seconds_until(text, words, folder / str(GAMES))
        long_times.append(long)
        ratios.append(long / short)
    median, ratio = statistics.median(long_times), statistics.median(ratios)
    print(f"{name}: {median:.2f} s, {ratio:.2f} times as long as with {few} games")


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for games in (0, 2, GAMES):
            save_games(folder / str(games), games)
        words, text, _ = COMMANDS["stats"]
        print(f"stats, first run: {seconds_until(text, words, folder / str(GAMES)):.2f} s")
        for name in COMMANDS:
            compare(name, folder)
        entries = GameIndex(games_folder(), print).entries
        graded = len([entry for entry in entries if entry.graded])
        print(f"graded by {RUNS + 1} runs of stats: {graded} games")


if __name__ == "__main__":
    main()
