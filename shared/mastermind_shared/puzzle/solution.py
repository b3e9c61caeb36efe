"""Solving a puzzle as a person does: in steps, with notes.

A step looks at a few rows and at the facts noted so far, and notes what is then certain. The
puzzle is solved when only one code fits the notes. Notes are kept as the set of codes that fit
them, which is called `noted` here.
"""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from mastermind_shared.deduction import Fact, PlaceFact
from mastermind_shared.deduction.bitsets import Bits
from mastermind_shared.deduction.code_sets import CodeSets, code_sets_of, is_one_code
from mastermind_shared.deduction.facts import Proof, difficulty
from mastermind_shared.puzzle.model import ROWS_IN_A_STEP, Puzzle


class Step(NamedTuple):
    rows: Proof
    facts: tuple[Fact, ...]
    """What follows from those rows and the facts of the earlier steps, simplest first."""


def has_level(level: str, sets: CodeSets, rows: Sequence[Bits]) -> bool:
    """Whether steps of this level's size solve a puzzle, and smaller ones get stuck.

    Each row is given as the codes that fit it.
    """
    needed = ROWS_IN_A_STEP[level]
    noted = sets.everything
    for size in range(1, needed + 1):
        noted = _until_stuck(sets, rows, noted, size)
        if is_one_code(noted):
            return size == needed
    return False


def solution_of(puzzle: Puzzle) -> list[Step]:
    """The steps that lead to the code, with no row, step or fact that could be left out."""
    sets = code_sets_of(puzzle.rules)
    rows = [sets.fitting_row(guess, feedback) for guess, feedback in puzzle.rows]
    plan = _without_detours(sets, rows, _plan(sets, rows))

    steps = []
    noted = sets.everything
    for chosen in plan[:-1]:
        facts = sorted(sets.facts_about(_left(rows, chosen, noted)), key=difficulty)
        steps.append(Step(chosen, tuple(_as_news(sets, fact, noted) for fact in facts)))
        noted = sets.fitting_facts(facts)
    pegs = [PlaceFact(place, symbol, rows=()) for place, symbol in enumerate(puzzle.code, start=1)]
    steps.append(Step(plan[-1], tuple(pegs)))
    return _without_spare_facts(sets, rows, steps)


def _as_news(sets: CodeSets, fact: Fact, noted: Bits) -> Fact:
    """A place's fact may name just what the place has lost in this step, if that is shorter."""
    if not isinstance(fact, PlaceFact):
        return fact
    lost = set(sets.symbols_at(fact.place, noted)) - set(fact.symbols)
    if len(lost) >= len(fact.symbols):
        return fact
    every_symbol = sets.symbols_at(fact.place, sets.everything)
    others = "".join(symbol for symbol in every_symbol if symbol not in lost)
    return PlaceFact(fact.place, others, rows=())


def _left(rows: Sequence[Bits], chosen: Proof, noted: Bits) -> Bits:
    """The codes that fit both the notes and the chosen rows."""
    left = noted
    for number in chosen:
        left &= rows[number - 1]
    return left


def _after_step(sets: CodeSets, rows: Sequence[Bits], chosen: Proof, noted: Bits) -> Bits:
    left = _left(rows, chosen, noted)
    if left == noted:
        return noted
    return sets.fitting_facts(sets.facts_about(left))


def _choices(rows: Sequence[Bits], size: int) -> list[Proof]:
    return list(itertools.combinations(range(1, len(rows) + 1), size))


def _until_stuck(sets: CodeSets, rows: Sequence[Bits], noted: Bits, size: int) -> Bits:
    """The notes after every step of this size, again and again. Their order makes no difference."""
    while True:
        before = noted
        for chosen in _choices(rows, size):
            noted = _after_step(sets, rows, chosen, noted)
        if noted == before:
            return noted


def _plan(sets: CodeSets, rows: Sequence[Bits]) -> list[Proof]:
    """The rows of each step. A step is as small as can be, and of those it rules out the most."""
    plan = []
    noted = sets.everything
    size = 1
    while not is_one_code(noted):
        outcomes = {
            chosen: _after_step(sets, rows, chosen, noted) for chosen in _choices(rows, size)
        }
        best = min(outcomes, key=lambda chosen: outcomes[chosen].bit_count())
        if outcomes[best] == noted:
            size += 1
        else:
            plan.append(best)
            noted = outcomes[best]
            size = 1
    return plan


def _without_detours(sets: CodeSets, rows: Sequence[Bits], plan: list[Proof]) -> list[Proof]:
    """The plan, less every row of a step that it can do without, and so less some whole steps."""

    def solves(plan: list[Proof]) -> bool:
        noted = sets.everything
        for chosen in plan:
            noted = _after_step(sets, rows, chosen, noted)
        return is_one_code(noted)

    for index in range(len(plan)):
        for row in plan[index]:
            shorter = plan.copy()
            shorter[index] = tuple(other for other in plan[index] if other != row)
            if solves(shorter):
                plan = shorter
    return [chosen for chosen in plan if chosen]


def _without_spare_facts(sets: CodeSets, rows: Sequence[Bits], steps: list[Step]) -> list[Step]:
    """The steps, less every fact that the rest can do without. Late and vague ones go first."""
    for index in reversed(range(len(steps) - 1)):
        for fact in reversed(steps[index].facts):
            others = tuple(other for other in steps[index].facts if other != fact)
            shorter = steps.copy()
            shorter[index] = Step(steps[index].rows, others)
            if _is_sound(sets, rows, shorter):
                steps = shorter
    return steps


def _is_sound(sets: CodeSets, rows: Sequence[Bits], steps: list[Step]) -> bool:
    """Whether each step's facts follow from its rows and the facts before it."""
    noted = sets.everything
    for step in steps:
        left = _left(rows, step.rows, noted)
        noted &= sets.fitting_facts(step.facts)
        if left & noted != left:
            return False
    return True
