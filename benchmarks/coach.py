"""How far the coach's steps reach, and how long a hint takes. Usage: coach.py [GAMES]"""

import random
import statistics
import sys
import time
import timeit
from collections import Counter
from collections.abc import Iterable

from mastermind_shared.deduction.engine import facts_of
from mastermind_shared.deduction.facts import CountFact, Fact, ScoredGuess, subject_of
from mastermind_shared.deduction.listed import codes_fitting
from mastermind_shared.deduction.steps import Step, length_of, numbered, reasoning_through
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import PRESETS, Rules
from mastermind_shared.game.scoring import Feedback, score
from mastermind_shared.game.secret_codes import every_secret
from mastermind_shared.protocol.fields import Row
from mastermind_shared.puzzle.making import make_puzzle
from mastermind_shared.puzzle.model import PUZZLE_LEVELS
from mastermind_shared.puzzle.solution import chain_for, solution_of
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.solver import suggest
from mastermind_shared.view.hints import next_tip, with_count

USUAL_GAMES = 500
LARGE_GAMES = 5
PUZZLES_OF_A_KIND = 30
CARELESS_SHARE = 0.4

# Each row is a guess, its well-placed digits and its misplaced ones. The first five go round social
# media in many copies.
PUBLISHED_LOCKS = (
    "682:10 614:01 206:02 738:00 780:01",
    "682:10 614:01 206:02 738:00 870:01",
    "147:01 189:10 964:02 523:00 286:01",
    "368:10 387:00 276:01 471:02",
    "9285:01 1937:02 5201:10 6507:00 8524:02",
    "682:10 645:01 206:02 738:00 780:01",  # Presh Talwalkar, Mind Your Decisions
    "482:10 416:01 204:02 738:00 780:01",  # gaviki.com
    "940:11 652:00 625:00 841:02 614:20",  # suresolv.com
    "297:10 230:01 782:02 519:00 598:01",  # Hacky Easter 2022
    "3548:11 4860:01 2356:12 2584:20",  # vladysimo/Puzzle-Solver on GitHub
)


def played_game(rules: Rules, dice: random.Random, careless: float = 0) -> list[ScoredGuess]:
    """The rows before the winning one. A guess fits every clue, unless it is a careless one."""
    secret = "".join(dice.choices(rules.symbols, k=rules.pegs))
    history: list[ScoredGuess] = []
    while len(history) < rules.guesses - 1:
        guess = suggest(Game(rules), history, "random", seed=dice.randrange(10**9))
        if dice.random() < careless:
            guess = "".join(dice.choices(rules.symbols, k=rules.pegs))
        if guess == secret:
            break
        history.append((guess, rules.score(secret, guess)))
    return history


def firm(facts: Iterable[Fact]) -> set[str | int]:
    """The colors that are out, and the places that are known."""
    return {
        subject_of(fact)
        for fact in facts
        if (fact.most == 0 if isinstance(fact, CountFact) else len(fact.symbols) == 1)
    }


def reach(games: int, careless: float) -> None:
    rules, dice = Rules(), random.Random(1)
    certain = reached = 0
    for _ in range(games):
        history = played_game(rules, dice, careless)
        for played in range(1, len(history) + 1):
            steps = reasoning_through(rules, numbered(history[:played])).steps
            truth = firm(facts_of(rules, history[:played]))
            certain += len(truth)
            reached += len(truth & firm(fact for step in steps for fact in step.facts))
    print(f"  {careless:.0%} careless guesses: {reached / certain:.2%} of {certain:,}")


def own_puzzles() -> None:
    for name in PRESETS:
        rules, figures = Rules.preset(name), []
        for level in PUZZLE_LEVELS:
            puzzles = [make_puzzle(rules, level, str(seed)) for seed in range(PUZZLES_OF_A_KIND)]
            chains = [solution_of(puzzle) for puzzle in puzzles]
            solved = sum(_finds_every_place(rules, chain) for chain in chains)
            moves = statistics.median(map(length_of, chains))
            figures.append(f"{level} {solved}/{len(chains)} in {moves:2.0f}")
        print(f"  {name:8}", *figures, sep="   ")


def published_locks() -> None:
    """A lock seldom says whether a digit may repeat, so each is tried both ways."""
    tally: Counter[str] = Counter()
    for lock in PUBLISHED_LOCKS:
        rows = [row.split(":") for row in lock.split()]
        history = [(guess, Feedback(int(clue[0]), int(clue[1]))) for guess, clue in rows]
        for repeats in (False, True):
            rules = Rules.preset("bagels", pegs=len(history[0][0]), repeats=repeats)
            if codes_fitting(rules, history).bit_count() > 1:
                tally["with several answers"] += 1
                continue
            chain = chain_for(rules, numbered(history))
            tally["solved" if _finds_every_place(rules, chain) else "not solved"] += 1
            tally["with a suppose"] += any(step.case for step in chain)
    print(" ", ", ".join(f"{count} {outcome}" for outcome, count in tally.items()))


def hint_times(rules: Rules, games: int) -> None:
    """The first hint of each turn, which does all of its searching and counts the codes too."""
    dice = random.Random(2)
    hints = []
    for _ in range(games):
        history = played_game(rules, dice)
        for played in range(1, len(history) + 1):
            board = PlayedBoard(Game(rules), tuple(Row.of(*row) for row in history[:played]))
            began = time.process_time()
            with_count(board, next_tip(board, [], names_a_guess=True))
            hints.append(time.process_time() - began)
    hint = statistics.median(hints)
    scoring = min(timeit.repeat(_score_every_classic_code, number=1, timer=time.process_time))
    print(
        f"  {rules.title:14} median {hint * 1000:4.0f} ms, worst {max(hints) * 1000:4.0f} ms, "
        f"of {len(hints):,}: {hint / scoring:.1f}x scoring every classic code"
    )


def _score_every_classic_code() -> None:
    for code in every_secret(Rules()):
        score(code, "RRYB")


def _finds_every_place(rules: Rules, chain: Iterable[Step]) -> bool:
    found = firm(fact for step in chain for fact in step.facts)
    return found >= set(range(1, rules.pegs + 1))


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else USUAL_GAMES
    print("A hint, in processor time")
    hint_times(Rules(), games)
    hint_times(Rules(pegs=10, colors=12), LARGE_GAMES)
    print(
        f"Colors out and places known that steps reach, after each guess of {games} classic games"
    )
    reach(games, careless=0)
    reach(games, careless=CARELESS_SHARE)
    print("Puzzles that steps solve, and the median number of moves")
    own_puzzles()
    print(f"{len(PUBLISHED_LOCKS)} published locks, with and without repeats")
    published_locks()


if __name__ == "__main__":
    main()
