"""What a review says in plain words, about each guess and about the whole game."""

from collections.abc import Sequence

from mastermind_shared.deduction.commentary import Comment
from mastermind_shared.deduction.grading import GRADE_NAMES, BoardGrade, Grade, GuessGrade
from mastermind_shared.deduction.steps import At, Claim, Step
from mastermind_shared.deduction.steps.claims import is_firm, is_true_of
from mastermind_shared.game import palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import Phrase, Words, tr, trc, trn
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.solver.verdicts import GuessVerdict
from mastermind_shared.view.prose import Remark, Tone
from mastermind_shared.view.reasons import Terms, step_passages, terms_of
from mastermind_shared.view.reasons.statements import clauses
from mastermind_shared.view.rules import clue_in_words

_MOST_ROWS_NAMED = 10
_ANOTHER_GUESS = Phrase("another guess", "a subject, in place of a code that is kept secret")
_TONES: dict[Grade, Tone] = {
    "best": "good",
    "good": "good",
    "inaccuracy": "plain",
    "mistake": "bad",
    "blunder": "bad",
}
_ADVICE = {
    "repeated_guess": Phrase(
        "To do better: never play the same guess twice. Guess {turn} could only get the same clue."
    ),
    "missed_code": Phrase(
        "To do better: look for the code when the clues are enough. "
        "At guess {turn}, only {best} fit."
    ),
    "hopeless_guess": Phrase(
        "To do better: make your last guess one that fits every clue. Guess {turn} could not win."
    ),
    "ruled_out_symbol": Phrase(
        "To do better: leave out each {kind} that is ruled out. Guess {turn} used one."
    ),
    "ignored_clue": Phrase(
        "To do better: check a guess against every clue before you play it. Guess {turn} broke one."
    ),
    "weak_opening": Phrase("To do better: start with a guess that tells you more, such as {best}."),
    "weak_guess": Phrase(
        "To do better: test what you do not know yet. At guess {turn}, {best} would tell you more."
    ),
}
"""For each kind of mistake that one guess can be."""
_ADVICE_NEAR_THE_LIMIT = Phrase(
    "To do better: count the guesses that are left. "
    "At guess {turn}, {best} had a better chance to win in time."
)


def missed_turn() -> Remark:
    return Remark(tr("The time ran out."))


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
        return [
            Remark(tr("The clue for {guess} left only one code.", guess=verdict.guess), "muted")
        ]
    firm = [claim for step in comment.steps for claim in step.conclusions if is_firm(claim)]
    if not firm:
        return []
    shown = clauses(terms_of(rules), firm)
    text = tr(
        "The clue for {guess} showed that {conclusion}.", guess=verdict.guess, conclusion=shown
    )
    return [Remark(text, "muted")]


def steps_after(rules: Rules, comment: Comment) -> list[Remark]:
    terms = terms_of(rules)
    return [Remark(line, "muted") for step in comment.steps for line in _listed(terms, step)]


def on_game(board: PlayedBoard, graded: BoardGrade) -> list[Remark]:
    """The accuracy, and one thing to do better."""
    if board.is_over:
        figure = tr("Accuracy: {accuracy} out of 100.", accuracy=graded.accuracy)
    else:
        figure = tr("Accuracy so far: {accuracy} out of 100.", accuracy=graded.accuracy)
    return [Remark(figure, "strong"), Remark(_advice(board, graded.guesses))]


def leaves_one_code(step: GuessVerdict) -> bool:
    return step.after.exact and step.after.number == 1


def best_guess_named(step: GuessVerdict) -> Words | str:
    """The guess that is recommended, as a sentence names it. A probe is called one."""
    if step.best_possible:
        return step.best
    return Phrase("the probe {guess}", "a guess that cannot be the code", guess=step.best)


def _grade(rules: Rules, graded: GuessGrade, kept_back: str | None) -> str:
    step = graded.step
    sentences = [trc("a grade as a sentence", "{Grade}.", grade=GRADE_NAMES[graded.grade])]
    if graded.grade != "best":
        best = _ANOTHER_GUESS if step.best == kept_back else step.best
        sentences.append(_beside_the_best(rules, graded, best))
        if not step.best_possible:
            sentences.append(tr("{Best} cannot be the code, but its clue tells more.", best=best))
    elif graded.contradicts:
        rows = terms_of(rules).rows(*graded.contradicts)
        sentences.append(
            tr("A probe: after {rows} it cannot be the code, but it tells the most.", rows=rows)
        )
    return " ".join(sentences)


def _beside_the_best(rules: Rules, graded: GuessGrade, best: Words | str) -> str:
    step = graded.step
    won = step.feedback.exact == rules.pegs
    if step.is_last:
        return tr("It was the last guess, and it could not win. {Best} fit every clue.", best=best)
    if won and step.risky:
        return tr("It won, with some luck. {Best} had a better chance to win in time.", best=best)
    if won:
        return tr("It won, with some luck. On average, {best} would win sooner.", best=best)
    if step.risky:
        return tr("{Best} had a better chance to win in time.", best=best)
    if graded.grade == "good":
        return tr("{Best} was a little stronger.", best=best)
    return tr("{Best} was stronger.", best=best)


def _ignored_clues(board: PlayedBoard, graded: GuessGrade) -> str:
    """Names the rows, and explains the first."""
    rules, guess, turns = board.rules, graded.step.guess, graded.ignored_turns
    if len(turns) <= _MOST_ROWS_NAMED:
        rows = terms_of(rules).rows(*turns)
        ignored = trn(
            "It ignores the clue of {rows}.",
            "It ignores the clues of {rows}.",
            len(turns),
            rows=rows,
        )
    else:
        ignored = tr(
            "It ignores the clues of guess {turn} and {others} more.",
            turn=turns[0],
            others=len(turns) - 1,
        )
    earlier, clue = board.history[board.turns.index(turns[0])]
    if earlier == guess:
        why = tr("{guess} had been tried, and was not the code.", guess=guess)
    else:
        why = tr(
            "If {guess} were the code, {earlier} would have got {other_clue}, but it got {clue}.",
            guess=guess,
            earlier=earlier,
            other_clue=clue_in_words(rules, rules.score(guess, earlier)),
            clue=clue_in_words(rules, clue),
        )
    return f"{ignored} {why}"


def _missed_reasoning(rules: Rules, comment: Comment) -> list[Remark]:
    terms, guess = terms_of(rules), comment.graded.step.guess
    *lines, last = [line for step in comment.overlooked for line in _listed(terms, step)]
    broken = next(c for c in comment.overlooked[-1].conclusions if not is_true_of(c, guess))
    opening = tr("{guess} could not be the code. Here is how to tell:", guess=guess)
    return [Remark(line) for line in (opening, *lines, f"{last} {_instead(terms, guess, broken)}")]


def _instead(terms: Terms, guess: str, broken: Claim) -> str:
    """What a guess has, where it goes against a claim."""
    if isinstance(broken, At):
        name, place = terms.name(guess[broken.place - 1]), broken.place
        return tr(
            "But {guess} has {symbol} in place {number}.", guess=guess, symbol=name, number=place
        )
    pegs, played = terms.pegs_of(broken.symbol), guess.count(broken.symbol)
    if played == 0:
        return tr("But {guess} has no {pegs}.", guess=guess, pegs=pegs.many)
    return tr("But {guess} has {n_pegs}.", guess=guess, n_pegs=pegs.times(played))


def _listed(terms: Terms, step: Step) -> list[str]:
    return [f"- {passage.text}" for passage in step_passages(terms, step)]


def _advice(board: PlayedBoard, guesses: Sequence[GuessGrade]) -> str:
    """What to learn from giving up, or else from the guess that lost the most."""
    if board.guesses_given_up:
        return tr(
            "To do better: play on until you find the code. "
            "Each guess left unused counts as wasted."
        )
    worst = max(guesses, key=lambda guess: guess.step.lost)
    best = best_guess_named(worst.step)
    if worst.grade == "best":
        return tr("To do better: nothing! Every guess was a best one.")
    if worst.slip is None:
        return tr(
            "To do better: very little. At guess {turn}, {best} was a bit stronger.",
            turn=worst.turn,
            best=best,
        )
    advice = _ADVICE[worst.slip]
    if worst.step.risky and worst.slip in ("weak_opening", "weak_guess"):
        advice = _ADVICE_NEAR_THE_LIMIT
    kind = palette.noun_for(board.rules.symbols).one
    return str(advice.with_values(turn=worst.turn, best=best, kind=kind))
