"""The solver's strength and speed. Usage: solver.py strength | review | peer PYTHON

PYTHON is the interpreter of an environment that has mastermind-ai, whose package is also called
`mastermind`.
"""

import json
import random
import resource
import statistics
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from mastermind import Rules, score, suggest
from mastermind_shared.solver.trial import trial_secrets

PEER = str(Path(__file__).parent / "peers" / "mastermind_ai.py")


def move_times(rules: Rules, secret: str, opening: str | None = None) -> list[float]:
    history, times = [], []
    while not history or history[-1][0] != secret:
        began = time.perf_counter()
        guess = opening if opening and not history else suggest(rules, history)
        times.append(time.perf_counter() - began)
        history.append((guess, score(secret, guess)))
    return times


def strength_on(board: tuple[int, int]) -> str:
    rules = Rules(*board)
    games = [move_times(rules, secret) for secret in trial_secrets(rules, 2_000, "")]
    lengths, moves = [*map(len, games)], [move for game in games for move in game]
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return (
        f"{rules.title}: mean {statistics.mean(lengths):.3f}, worst {max(lengths)}, mean move "
        f"{statistics.mean(moves) * 1e3:.0f} ms, slowest {max(moves):.2f} s, {memory:.0f} MB"
    )


def strength() -> None:
    for board in ((6, 9), (8, 12), (10, 12)):
        with ProcessPoolExecutor(1) as fresh_process:
            print(fresh_process.submit(strength_on, board).result(), flush=True)


def seconds(*command: str, given: str = "") -> float:
    began = time.perf_counter()
    subprocess.run(command, input=given.encode(), stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def review() -> None:
    """The whole command, on games of a player who picks any code that fits."""
    dice = random.Random(0)
    for preset in ("classic", "bagels"):
        rules, times = Rules.preset(preset), []
        for secret in trial_secrets(rules, 30, ""):
            history = []
            while not history or history[-1][0] != secret:
                guess = suggest(rules, history, "random", seed=dice.getrandbits(32))
                history.append((guess, score(secret, guess)))
            game = "".join(f"{guess} {exact} {partial}\n" for guess, (exact, partial) in history)
            command = (sys.executable, "-m", "mastermind", "review", "--rules", preset, "-")
            times.append(seconds(*command, given=game))
        print(f"{preset}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")


def compare(what: str, ours: float, theirs: float) -> None:
    print(f"{what}: {ours * 1e3:.1f} ms against {theirs * 1e3:.0f} ms, {theirs / ours:.1f}x")


def peer(python: str) -> None:
    script = "from mastermind import Rules, suggest; suggest(Rules({}, {}))"
    for board in ((4, 6), (6, 9)):
        theirs = (python, "-I", PEER, *map(str, board))
        ours = (sys.executable, "-c", script.format(*board))
        pairs = [(seconds(*ours), seconds(*theirs)) for _ in range(7)]
        compare(
            f"Start to first guess on {board}", *map(statistics.median, zip(*pairs, strict=True))
        )
    for pegs, colors, games in ((5, 8, 12), (6, 9, 10), (9, 9, 4)):
        rules = Rules(pegs, colors)
        secrets = trial_secrets(rules, games, "")
        digits = ["".join(str(rules.symbols.index(peg)) for peg in code) for code in secrets]
        printed = subprocess.check_output([python, "-I", PEER, str(pegs), str(colors), *digits])
        theirs = [json.loads(line) for line in printed.splitlines()]
        if pegs == 5:  # An opening that our book lacks, so that the second guess is live.
            ours = [move_times(rules, secret, "RRYYB") for secret in secrets]
            means = (statistics.mean(game[1] for game in side) for side in (ours, theirs))
            compare("Live second guess on 5x8", *means)
        else:
            ours = [move_times(rules, secret) for secret in secrets]
            means = (sum(map(sum, side)) / sum(map(len, side)) for side in (ours, theirs))
            compare(f"Mean move on {pegs}x{colors}", *means)


if __name__ == "__main__":
    {"strength": strength, "review": review, "peer": peer}[sys.argv[1]](*sys.argv[2:])
