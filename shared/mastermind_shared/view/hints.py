"""The parts of a hint: where to look, the reasons, their conclusion, and at last a best guess.

Which part comes next follows from the room's log alone, so a reload or a new connection loses
nothing. These functions search, so they are run off the event loop.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_shared.deduction.listed import part_sizes
from mastermind_shared.deduction.next_reason import with_next_hint
from mastermind_shared.deduction.steps import Reasoning, numbered
from mastermind_shared.game import palette
from mastermind_shared.game.rows import broken_row
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import cached_by_language, number, tr, trn
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.solver import Advice, advise, could_be, count_fits
from mastermind_shared.view.reasons import Passage, hint_passages, terms_of
from mastermind_shared.view.rules import Highlight

_MOST_CODES_TO_SPLIT = 50_000
"""On a larger board, counting what each clue would leave takes too long for a hint."""
_ENOUGH_FOR_A_TURN = 5
"""After so many hints, no other chain is begun. Each hint counts in the results."""


class Tip(NamedTuple):
    """What one hint says."""

    text: str
    highlights: tuple[Highlight, ...] = ()
    """What to look at. Rows go by their numbers on the board."""
    is_news: bool = True
    """False if the turn's help is used up. Such a hint is not counted."""
    has_sequel: bool = True
    """Whether asking again would bring more."""


class _Chain(NamedTuple):
    passages: list[Passage]
    told: Reasoning
    """What the player has been told, once they have read them all."""


def next_tip(board: PlayedBoard, steps_taken: Sequence[int], *, names_a_guess: bool) -> Tip:
    """The next step of help. `steps_taken` has the turn of each step so far, in this round."""
    turn = len(board.rows) + 1
    count_fits(board.rules, board.history)  # Steps take it on trust that some code fits.
    chains = _chains(board, tuple(earlier for earlier in steps_taken if earlier < turn))
    tips = [Tip(*passage) for chain in chains for passage in chain.passages]
    tips = tips or [_no_reason_tip(board)]
    taken = steps_taken.count(turn)
    if taken < len(tips):
        return tips[taken]._replace(has_sequel=names_a_guess or taken + 1 < len(tips))
    if not names_a_guess:
        text = tr(
            "That is all the help for this turn. Against other players, the guess is up to you."
        )
        return Tip(text, is_news=False)
    return best_guess_tip(board)._replace(is_news=taken == len(tips))


def with_count(board: PlayedBoard, tip: Tip) -> Tip:
    """The first hint of a turn also says how many codes fit."""
    left = count_fits(board.rules, board.history)
    so_far = trn(
        "So far, {count} code fits the clues.",
        "So far, {count} codes fit the clues.",
        left.number,
        count=left,
    )
    invitation = [tr("Ask again for more.")] if tip.has_sequel else []
    return tip._replace(text=" ".join([tip.text, so_far, *invitation]))


@cached_by_language
def _chains(board: PlayedBoard, earlier_steps: tuple[int, ...]) -> list[_Chain]:
    """The reasoning on offer at this turn. It builds on what earlier hints told in full."""
    rows, terms = numbered(board.history, board.turns), terms_of(board.rules)
    told = _told_by(board, earlier_steps)
    chains: list[_Chain] = []
    while sum(len(chain.passages) for chain in chains) < _ENOUGH_FOR_A_TURN:
        before, told = told, with_next_hint(told, rows)
        if not told.steps_since(before):
            break
        chains.append(_Chain(hint_passages(terms, told.steps_since(before)), told))
    return chains


def _told_by(board: PlayedBoard, steps_taken: tuple[int, ...]) -> Reasoning:
    told = Reasoning(board.rules)
    for turn in sorted(set(steps_taken)):
        asked = steps_taken.count(turn)
        earlier_steps = tuple(earlier for earlier in steps_taken if earlier < turn)
        for chain in _chains(board.up_to(turn - 1), earlier_steps):
            asked -= len(chain.passages)
            if asked >= 0:
                told = chain.told
    return told


def _no_reason_tip(board: PlayedBoard) -> Tip:
    """What to do when there is no reasoning to tell."""
    if board.history:
        text = tr("I have no more to work out from these clues. Pick a code that fits them all.")
    elif board.guesses_left == 1:
        text = tr("There is no clue to go by, so any code is as good as another.")
    else:
        kinds = palette.noun_for(board.rules.symbols).many
        text = tr("Start by trying a few {kinds}, to find out which are in.", kinds=kinds)
    return Tip(text)


def check_tip(board: PlayedBoard, code: Code) -> Tip:
    """Whether a guess can be the secret, with a row that rules it out."""
    rules, history = board.rules, board.history
    if could_be(rules, history, code):
        return Tip(tr("{guess} fits every clue, so it could be the code.", guess=code))
    broken = broken_row(rules, code, history, numbers=board.turns)
    if broken is None:
        kind = palette.noun_for(rules.symbols).one
        return Tip(tr("{guess} repeats a {kind}, which the code does not.", guess=code, kind=kind))
    return Tip(broken.sentence, (Highlight(broken.number),))


def best_guess_tip(board: PlayedBoard) -> Tip:
    """A best guess, and why it is one."""
    advice = advise(board.game, board.history, guesses_left=board.guesses_left)
    best = tr("A best guess is {guess}.", guess=advice.guess)
    return Tip(" ".join([best, *_merits(board, advice)]))


def _merits(board: PlayedBoard, advice: Advice) -> list[str]:
    if advice.remaining.exact and advice.remaining.number == 1:
        return [tr("It is the only code that fits every clue.")]
    if board.guesses_left == 1:
        return [tr("This is your last, and it could be the code.")]
    if advice.probe:
        chance = tr("It cannot be the code: it is a probe, whose clue will tell you the most.")
    else:
        chance = tr("It could be the code.")
    if board.rules.size > _MOST_CODES_TO_SPLIT:
        if advice.probe:
            return [chance]
        return [chance, tr("If it is not, its clue will rule out many others.")]
    most = max(part_sizes(board.rules, board.history, advice.guess))
    if most == 1:
        return [chance, tr("Its clue will tell you the code.")]
    leaves = trn(
        "Any clue will leave at most {most} of the {count} code.",
        "Any clue will leave at most {most} of the {count} codes.",
        advice.remaining.number,
        count=advice.remaining,
        most=number(most),
    )
    return [chance, leaves]
