"""What a review says in plain words, about each guess and about the whole game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mastermind_shared.deduction.commentary import Comment
from mastermind_shared.deduction.grading import Grade, GuessGrade, grade_board
from mastermind_shared.deduction.steps import At, Step
from mastermind_shared.deduction.steps.claims import is_firm, is_true_of
from mastermind_shared.game import palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.view.prose import Remark, Tone
from mastermind_shared.view.reasons import Terms, step_passages, terms_of
from mastermind_shared.view.reasons.statements import clauses
from mastermind_shared.view.rules import clue_in_words

if TYPE_CHECKING:
    from mastermind_shared.solver.review import GuessVerdict

MISSED_TURN = Remark("The time ran out.")

_MOST_ROWS_NAMED = 10
_TONES: dict[Grade, Tone] = {
    "best": "good",
    "good": "good",
    "inaccuracy": "plain",
    "mistake": "bad",
    "blunder": "bad",
}
_ADVICE = {
    "repeated_guess": "never play the same guess twice. Guess {turn} could only get the same clue.",
    "missed_code": "look for the code when the clues are enough. At guess {turn}, only {best} fit.",
    "hopeless_guess": "make your last guess one that fits every clue. Guess {turn} could not win.",
    "ruled_out_symbol": "leave out each {noun} that is ruled out. Guess {turn} used one.",
    "ignored_clue": "check a guess against every clue before you play it. Guess {turn} broke one.",
    "weak_opening": "start with a guess that tells you more, such as {best}.",
    "weak_guess": "test what you do not know yet. At guess {turn}, {best} would tell you more.",
}
"""For each kind of mistake that one guess can be."""
_ADVICE_NEAR_THE_LIMIT = (
    "count the guesses that are left. At guess {turn}, {best} had a better chance to win in time."
)


def on_guess(board: PlayedBoard, comment: Comment, *, kept_back: str | None = None) -> list[Remark]:
    """`kept_back` is a code that must be neither named nor spelled out."""
    return [*on_choice(board, comment, kept_back), *on_clue(board.rules, comment)]


def on_choice(board: PlayedBoard, comment: Comment, kept_back: str | None = None) -> list[Remark]:
    """A guess's grade, and the reasoning that it missed."""
    graded = comment.graded
    remarks = [Remark(_grade(board.rules, graded, kept_back), _TONES[graded.grade])]
    could_spell_it = kept_back is not None and leaves_one_code(graded.step)
    if comment.overlooked and graded.slip != "repeated_guess" and not could_spell_it:
        remarks += _missed_reasoning(board.rules, comment)
    elif graded.ignored_turns:
        remarks.append(Remark(_ignored_clues(board, graded)))
    return remarks


def on_clue(rules: Rules, comment: Comment) -> list[Remark]:
    """The colors that a guess's clue ruled out and the places that it settled, if there are any."""
    verdict = comment.graded.step
    if verdict.feedback.exact == rules.pegs or verdict.before.number == 1:
        return []
    if leaves_one_code(verdict):
        return [Remark(f"The clue for {verdict.guess} left only one code.", "muted")]
    firm = [claim for step in comment.steps for claim in step.conclusions if is_firm(claim)]
    if not firm:
        return []
    shown = clauses(terms_of(rules), firm)
    return [Remark(f"The clue for {verdict.guess} showed that {shown}.", "muted")]


def steps_after(rules: Rules, comment: Comment) -> list[Remark]:
    terms = terms_of(rules)
    return [Remark(line, "muted") for step in comment.steps for line in _listed(terms, step)]


def on_game(board: PlayedBoard) -> list[Remark]:
    """The accuracy, and one thing to do better. It is slow until the guesses have been graded."""
    graded = grade_board(board)
    if board.is_over:
        figure = f"Accuracy: {graded.accuracy} out of 100."
    else:
        figure = f"Accuracy so far: {graded.accuracy} out of 100."
    return [Remark(figure, "strong"), Remark(f"To do better: {_advice(board, graded.guesses)}")]


def leaves_one_code(step: "GuessVerdict") -> bool:
    return step.after.exact and step.after.number == 1


def best_guess_named(step: "GuessVerdict") -> str:
    """The guess that is recommended, as a sentence names it. A probe is called one."""
    return step.best if step.best_possible else f"the probe {step.best}"


def _grade(rules: Rules, graded: GuessGrade, kept_back: str | None) -> str:
    step, word = graded.step, graded.grade.capitalize()
    if graded.grade == "best" and graded.contradicts:
        rows = terms_of(rules).rows(*graded.contradicts)
        return f"{word}. A probe: after {rows} it cannot be the code, but it tells the most."
    if graded.grade == "best":
        return f"{word}."

    best = "another guess" if step.best == kept_back else step.best
    opening = best[0].upper() + best[1:]
    won = step.feedback.exact == rules.pegs
    if step.is_last:
        verdict = f"It was the last guess, and it could not win. {opening} fit every clue."
    elif won and step.risky:
        verdict = f"It won, with some luck. {opening} had a better chance to win in time."
    elif won:
        verdict = f"It won, with some luck. On average, {best} would win sooner."
    elif step.risky:
        verdict = f"{opening} had a better chance to win in time."
    elif graded.grade == "good":
        verdict = f"{opening} was a little stronger."
    else:
        verdict = f"{opening} was stronger."
    if step.best_possible:
        return f"{word}. {verdict}"
    return f"{word}. {verdict} {opening} cannot be the code, but its clue tells more."


def _ignored_clues(board: PlayedBoard, graded: GuessGrade) -> str:
    """Names the rows, and explains the first."""
    rows = graded.ignored_turns
    if len(rows) == 1:
        ignored = f"the clue of {terms_of(board.rules).rows(*rows)}"
    elif len(rows) <= _MOST_ROWS_NAMED:
        ignored = f"the clues of {terms_of(board.rules).rows(*rows)}"
    else:
        ignored = f"the clues of guess {rows[0]} and {len(rows) - 1} more"
    rules, guess = board.rules, graded.step.guess
    earlier, clue = board.history[board.turns.index(rows[0])]
    if earlier == guess:
        return f"It ignores {ignored}. {guess} had been tried, and was not the code."
    would_get = clue_in_words(rules, rules.score(guess, earlier))
    return (
        f"It ignores {ignored}. If {guess} were the code, {earlier} would have got {would_get}, "
        f"but it got {clue_in_words(rules, clue)}."
    )


def _missed_reasoning(rules: Rules, comment: Comment) -> list[Remark]:
    terms, guess = terms_of(rules), comment.graded.step.guess
    *lines, last = [line for step in comment.overlooked for line in _listed(terms, step)]
    broken = next(c for c in comment.overlooked[-1].conclusions if not is_true_of(c, guess))
    if isinstance(broken, At):
        instead = f"{terms.name(guess[broken.place - 1])} in place {broken.place}"
    else:
        instead = terms.pegs_of(broken.symbol).times(guess.count(broken.symbol))
    opening = f"{guess} could not be the code. Here is how to tell:"
    return [Remark(line) for line in (opening, *lines, f"{last} But {guess} has {instead}.")]


def _listed(terms: Terms, step: Step) -> list[str]:
    return [f"- {passage.text}" for passage in step_passages(terms, step)]


def _advice(board: PlayedBoard, guesses: Sequence[GuessGrade]) -> str:
    """What to learn from giving up, or else from the guess that lost the most."""
    if board.guesses_given_up:
        return "play on until you find the code. Each guess left unused counts as wasted."
    worst = max(guesses, key=lambda guess: guess.step.lost)
    best = best_guess_named(worst.step)
    if worst.grade == "best":
        return "nothing! Every guess was a best one."
    if worst.slip is None:
        return f"very little. At guess {worst.turn}, {best} was a bit stronger."
    advice = _ADVICE[worst.slip]
    if worst.step.risky and worst.slip in ("weak_opening", "weak_guess"):
        advice = _ADVICE_NEAR_THE_LIMIT
    return advice.format(turn=worst.turn, best=best, noun=palette.noun(board.rules.symbols))
