"""A first game: a real one on a small board, with a word from the coach after each guess."""

from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityView, Replies
from mastermind_shared.activities.lessons.attempt import PAUSE, Attempt, lesson_question
from mastermind_shared.activities.lessons.hinting import hint_view
from mastermind_shared.activities.tapping import ForTyping
from mastermind_shared.deduction.next_reason import with_next_hint
from mastermind_shared.deduction.steps import NumberedRow, Reasoning, numbered
from mastermind_shared.deduction.steps.claims import is_useful
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback, History, misfits, score
from mastermind_shared.game.secret_codes import seeded_secrets
from mastermind_shared.protocol.fields import Row
from mastermind_shared.solver import suggest
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import WIN, Remark
from mastermind_shared.view.reasons import Passage, hint_passages, step_passages, terms_of
from mastermind_shared.view.rules import row_views, rules_view
from mastermind_shared.wording import guesses

RULES = Rules(pegs=3, colors=4)
_TERMS = terms_of(RULES)
_TASK = f"Now find my code! It has {RULES.pegs} pegs, and colors may repeat."
_OPENING = ForTyping(
    f"{_TASK} Type any guess, like this: red red blue", f"{_TASK} Tap any colors to make a guess."
)


class GuidedGame:
    """It stands among a lesson's exercises, and has the methods that the course calls."""

    def view(self, title: str, attempt: Attempt) -> ActivityView:
        history = _history(attempt)
        rows = row_views(RULES, [Row.of(guess, clue) for guess, clue in history])
        board = BoardScene(title, RULES, rows, caption="hidden code")
        question = lesson_question(f"Guess #{len(rows) + 1}:")
        if attempt.hints and not attempt.outcome:
            return hint_view(board, question, self.hints(attempt), attempt.hints)

        board = replace(board, rows_discussed=len(rows))
        if attempt.outcome:
            board = replace(board, secret=_secret(attempt), caption="the code")
            won = attempt.outcome == "solved"
            return ActivityView(replace(board, won=won, remarks=[_ending(attempt)]), PAUSE)

        if not history:
            in_words = "\n".join(["", title, rules_view(RULES).legend])
            board = replace(board, remarks=[Remark(_OPENING)], introduction=in_words)
        elif steps := _from_the_latest(numbered(history)).steps:
            [(text, highlights)] = step_passages(_TERMS, steps[0])
            board = replace(board, remarks=[Remark(text)], highlights=highlights)
        else:
            board = replace(board, remarks=[Remark("Try a guess that fits all your clues.")])
        return ActivityView(board, question)

    def answer(self, attempt: Attempt, text: str, replies: Replies) -> Attempt:
        guess = RULES.parse(text)
        objection = _objection(guess, _history(attempt))
        if objection is not None and guess != attempt.questioned:
            advice = ForTyping(
                f"{objection} Try another, or type it again to play it.",
                f"{objection} Try another, or tap Guess again to play it.",
            )
            replies.append(Remark(advice, "strong"))
            return replace(attempt, questioned=guess)

        attempt = replace(attempt, guesses=(*attempt.guesses, guess), hints=0, questioned=None)
        if guess == _secret(attempt):
            return attempt.ended("solved")
        if len(attempt.guesses) == RULES.guesses:
            return attempt.ended("lost")
        return attempt

    def has_more(self, attempt: Attempt) -> bool:
        return False

    def hints(self, attempt: Attempt) -> list[Passage]:
        """One more piece of reasoning, and then a whole guess."""
        history = _history(attempt)
        if not history:
            return [Passage("Any first guess is fine. Try RRY.")]
        rows = numbered(history)
        told = _from_the_latest(rows)
        chain = with_next_hint(told, rows).steps_since(told)
        reasons = hint_passages(_TERMS, chain) if chain else []
        guess = suggest(Game(RULES), history, strategy="first")
        return [*reasons, Passage(f"Try {guess}. It fits every clue so far.")]


def _from_the_latest(rows: tuple[NumberedRow, ...]) -> Reasoning:
    """What the latest row shows in a single step, if it shows anything."""
    nothing = Reasoning(RULES)
    reasoning = nothing.to_any(is_useful, rows[-1:], "one_row")
    return reasoning if len(reasoning.steps) == 1 else nothing


def _secret(attempt: Attempt) -> Code:
    return seeded_secrets(attempt.seed)(RULES, attempt.number)


def _history(attempt: Attempt) -> list[tuple[Code, Feedback]]:
    secret = _secret(attempt)
    return [(guess, score(secret, guess)) for guess in attempt.guesses]


def _ending(attempt: Attempt) -> Remark:
    if attempt.outcome == "solved":
        return Remark(f"{WIN} That took {guesses(len(attempt.guesses))}.", "win")
    reveal = f"The code was {_secret(attempt)}."
    if attempt.outcome == "lost":
        return Remark(f"That was your last guess. {reveal} Here comes a new one.", "strong")
    return Remark(reveal, "strong")


def _objection(guess: Code, history: History) -> str | None:
    """Why the clues so far show that a guess is not the code, if they do."""
    for number, (earlier, _) in enumerate(history, 1):
        if earlier == guess:
            return f"You tried {guess} in guess {number}."
    broken = misfits(guess, history)
    if not broken:
        return None
    number = broken[-1]
    earlier, _ = history[number - 1]
    would_get = RULES.describe(score(guess, earlier))
    return f"It cannot be {guess}, or the clue of guess {number} would be {would_get}."
