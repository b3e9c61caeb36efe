"""What a review says in plain words, about each guess and about the whole game."""

from mastermind_shared.deduction.commentary import Comment, review_from
from mastermind_shared.deduction.facts import vagueness
from mastermind_shared.deduction.grading import Grade, accuracy_of, unused_guesses
from mastermind_shared.game import palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.view.facts import fact_sentences, guesses_named
from mastermind_shared.view.prose import Remark, Tone
from mastermind_shared.view.rules import clue_view

_MOST_FACTS = 3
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
    "ruled_out_symbol": "leave out each {noun} that is ruled out. Guess {turn} used one.",
    "ignored_clue": "check a guess against every clue before you play it. Guess {turn} broke one.",
    "weak_opening": "start with a guess that tells you more, such as {best}.",
    "weak_guess": "test what you do not know yet. At guess {turn}, {best} would tell you more.",
}
"""For each kind of mistake that one guess can be."""


def on_last_guess(rules: Rules, comments: list[Comment]) -> list[Remark]:
    """The last guess's grade, any clue that it ignored, and what it revealed."""
    comment = comments[-1]
    remarks = [Remark(_grade(rules, comment), _TONES[comment.grade])]
    if comment.contradicts and comment.grade != "best":
        remarks.append(Remark(_ignored_clues(rules, comments)))
    if comment.step.feedback.exact < rules.pegs:
        remarks += [Remark(sentence, "muted") for sentence in _revealed(rules, comment)]
    return remarks


def on_game(rules: Rules, comments: list[Comment], *, over: bool) -> list[Remark]:
    """The accuracy, and one thing to do better. A game that is not `over` may still go on."""
    review = review_from(rules, comments)
    unused = unused_guesses(rules, review.steps)
    advice = _advice(rules, comments)
    if unused and not over:
        accuracy = f"Accuracy so far: {accuracy_of(review, unused=0)} out of 100."
    else:
        accuracy = f"Accuracy: {accuracy_of(review, unused)} out of 100."
    if unused and over:
        advice = "play on until you find the code. Each guess left unused counts as wasted."
    return [Remark(accuracy, "strong"), Remark(f"To do better: {advice}")]


def _grade(rules: Rules, comment: Comment) -> str:
    word = comment.grade.capitalize()
    if comment.grade != "best" and comment.step.feedback.exact == rules.pegs:
        return f"{word}. It won, with some luck. On average, {comment.step.best} would win sooner."
    if comment.grade == "good":
        return f"{word}. {comment.step.best} was a little stronger."
    if comment.grade != "best":
        return f"{word}. {comment.step.best} was stronger."
    if comment.contradicts:
        rows = guesses_named(comment.contradicts)
        return f"{word}. A probe: after {rows} it cannot be the code, but it tells the most."
    return f"{word}."


def _ignored_clues(rules: Rules, comments: list[Comment]) -> str:
    """Names the rows, and explains the first."""
    comment = comments[-1]
    rows = comment.contradicts
    if len(rows) == 1:
        ignored = f"the clue of {guesses_named(rows)}"
    elif len(rows) <= _MOST_ROWS_NAMED:
        ignored = f"the clues of {guesses_named(rows)}"
    else:
        ignored = f"the clues of guess {rows[0]} and {len(rows) - 1} more"
    guess = comment.step.guess
    broken = comments[rows[0] - 1].step
    if broken.guess == guess:
        return f"It ignores {ignored}. {guess} had been tried, and was not the code."
    would_get = clue_view(rules, rules.score(guess, broken.guess)).text
    return (
        f"It ignores {ignored}. If {guess} were the code, {broken.guess} would have got "
        f"{would_get}."
    )


def _revealed(rules: Rules, comment: Comment) -> list[str]:
    step = comment.step
    if step.after.exact and step.after == step.before:
        return ["It revealed nothing new."]
    sentences: list[str] = []
    most_telling_first = sorted(comment.revealed, key=vagueness)
    for fact in fact_sentences(rules, most_telling_first)[:_MOST_FACTS]:
        lead = "And" if sentences else "It revealed that"
        sentences.append(f"{lead} {fact[0].lower()}{fact[1:]}")
    if step.after.exact and step.after.number == 1:
        sentences.append("It left only one code.")
    if not sentences:
        sentences.append("It revealed no simple fact.")
    return sentences


def _advice(rules: Rules, comments: list[Comment]) -> str:
    """What to learn from the guess that lost the most."""
    worst = max(comments, key=lambda comment: comment.step.lost)
    turn = comments.index(worst) + 1
    if worst.grade == "best":
        return "nothing! Every guess was a best one."
    if worst.slip is None:
        return f"very little. At guess {turn}, {worst.step.best} was a bit stronger."
    noun = palette.noun(rules.symbols)
    return _ADVICE[worst.slip].format(turn=turn, best=worst.step.best, noun=noun)
