"""The steps of a hint: a few facts, the simplest new one first, and then a best guess.

These functions search, so they are run off the event loop.
"""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from mastermind_shared.deduction import CountFact, Fact, facts_of, new_facts
from mastermind_shared.deduction.listed import largest_part
from mastermind_shared.game import palette
from mastermind_shared.game.rows import broken_row
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, History
from mastermind_shared.room.table import Board
from mastermind_shared.solver import advise, could_be
from mastermind_shared.view.facts import fact_sentence

_MOST_CODES_TO_SPLIT = 50_000
"""On a larger board, counting what each clue would leave takes too long for a hint."""


class Tip(NamedTuple):
    """What one hint says."""

    text: str
    rows: tuple[int, ...] = ()
    """The rows to look at, by their numbers on the board."""


def facts_to_tell(rules: Rules, history: History, told: Collection[Fact]) -> list[Fact]:
    """What is certain and has not been told, starting with what the last row brought."""
    if not history:
        return []
    certain = facts_of(rules, history)
    absent = {fact.symbol for fact in certain if isinstance(fact, CountFact) and fact.most == 0}
    still_in = set(rules.symbols) - absent
    seen = {_without_proof(fact) for fact in told}
    worth_telling = []
    for fact in (*new_facts(rules, history), *certain):
        # After "There is no yellow", nobody needs to hear of each place that it is not yellow.
        goes_without_saying = not isinstance(fact, CountFact) and set(fact.symbols) == still_in
        if _without_proof(fact) not in seen and not goes_without_saying:
            seen.add(_without_proof(fact))
            worth_telling.append(fact)
    return worth_telling


def _without_proof(fact: Fact) -> Fact:
    return replace(fact, rows=())


def fact_tip(rules: Rules, board: Board, fact: Fact) -> Tip:
    turns = _turns_played(board)
    rows = tuple(turns[row - 1] for row in fact.rows)
    return Tip(fact_sentence(rules, replace(fact, rows=rows)), rows)


def _turns_played(board: Board) -> list[int]:
    """The number on the board of each guess in its history, which leaves out missed turns."""
    return [turn for turn, row in enumerate(board.rows, 1) if row.code]


def no_fact_tip(rules: Rules, history: History) -> Tip:
    """What to do when there is no fact to tell."""
    if history:
        return Tip("Nothing new is certain. Pick a code that fits every clue.")
    return Tip(f"Start by trying a few {palette.noun(rules.symbols)}s, to find out which are in.")


def check_tip(rules: Rules, board: Board, code: Code) -> Tip:
    """Whether a guess can be the secret, with the first row that rules it out."""
    history = board.history
    if could_be(rules, history, code):
        return Tip(f"{code} fits every clue, so it could be the code.")
    broken = broken_row(rules, code, history, numbers=_turns_played(board))
    if broken is None:
        return Tip(f"{code} repeats a {palette.noun(rules.symbols)}, which the code does not.")
    return Tip(broken.sentence, rows=(broken.number,))


def best_guess_tip(rules: Rules, history: History, *, hard: bool = False) -> Tip:
    """A best guess, and why it is one."""
    advice = advise(rules, history, hard=hard)
    if advice.remaining.exact and advice.remaining.number == 1:
        return Tip(f"A best guess is {advice.guess}. It is the only code that fits every clue.")
    sentences = [f"A best guess is {advice.guess}."]
    if advice.probe:
        sentences.append("It cannot be the code, but its clue will tell you the most.")
    else:
        sentences.append("It could be the code.")
    if rules.size <= _MOST_CODES_TO_SPLIT:
        most = largest_part(rules, history, advice.guess)
        sentences.append(f"Any clue will leave at most {most:,} of the {advice.remaining} codes.")
    elif not advice.probe:
        sentences.append("If it is not, its clue will rule out many others.")
    return Tip(" ".join(sentences))
