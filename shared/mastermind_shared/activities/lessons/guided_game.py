"""A first game: a real one on a small board, with a word from the coach after each guess."""

from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityView, Replies
from mastermind_shared.activities.lessons.attempt import Attempt, lesson_question, pause
from mastermind_shared.activities.lessons.hinting import hint_view
from mastermind_shared.activities.sentences import code_was, guess_label, win_after
from mastermind_shared.activities.tapping import ForTyping
from mastermind_shared.deduction.next_reason import with_next_hint
from mastermind_shared.deduction.steps import NumberedRow, Reasoning, numbered
from mastermind_shared.deduction.steps.claims import is_useful
from mastermind_shared.game.game import Game
from mastermind_shared.game.palette import COLOR_WORDS
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback, History, misfits, score
from mastermind_shared.game.secret_codes import seeded_secrets
from mastermind_shared.language import tr, trn
from mastermind_shared.protocol.fields import Row
from mastermind_shared.solver import suggest
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.reasons import Passage, hint_passages, step_passages, terms_of
from mastermind_shared.view.rules import row_views, rules_view

RULES = Rules(pegs=3, colors=4)
_TERMS = terms_of(RULES)


class GuidedGame:
    """It stands among a lesson's exercises, and has the methods that the course calls."""

    def view(self, title: str, attempt: Attempt) -> ActivityView:
        history = _history(attempt)
        rows = row_views(RULES, [Row.of(guess, clue) for guess, clue in history])
        board = BoardScene(title, RULES, rows, caption=tr("hidden code"))
        question = lesson_question(guess_label(len(rows) + 1))
        if attempt.hints and not attempt.outcome:
            return hint_view(board, question, self.hints(attempt), attempt.hints)

        board = replace(board, rows_discussed=len(rows))
        if attempt.outcome:
            board = replace(board, secret=_secret(attempt), caption=tr("the code"))
            won = attempt.outcome == "solved"
            return ActivityView(replace(board, won=won, remarks=[_ending(attempt)]), pause())

        if not history:
            in_words = "\n".join(["", title, rules_view(RULES).legend])
            board = replace(board, remarks=[Remark(_opening())], introduction=in_words)
        elif steps := _from_the_latest(numbered(history)).steps:
            [(text, highlights)] = step_passages(_TERMS, steps[0])
            board = replace(board, remarks=[Remark(text)], highlights=highlights)
        else:
            board = replace(board, remarks=[Remark(tr("Try a guess that fits all your clues."))])
        return ActivityView(board, question)

    def answer(self, attempt: Attempt, text: str, replies: Replies) -> Attempt:
        guess = RULES.parse(text)
        objection = _objection(guess, _history(attempt))
        if objection is not None and guess != attempt.questioned:
            typed = tr("Try another, or type it again to play it.")
            tapped = tr("Try another, or tap Guess again to play it.")
            advice = ForTyping(f"{objection} {typed}", f"{objection} {tapped}")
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
            return [Passage(tr("Any first guess is fine. Try {guess}.", guess="RRY"))]
        rows = numbered(history)
        told = _from_the_latest(rows)
        chain = with_next_hint(told, rows).steps_since(told)
        reasons = hint_passages(_TERMS, chain) if chain else []
        guess = suggest(Game(RULES), history, strategy="first")
        return [*reasons, Passage(tr("Try {guess}. It fits every clue so far.", guess=guess))]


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


def _opening() -> str:
    task = trn(
        "Now find my code! It has {count} peg, and colors may repeat.",
        "Now find my code! It has {count} pegs, and colors may repeat.",
        RULES.pegs,
    )
    example = " ".join(str(COLOR_WORDS[peg]) for peg in "RRB")
    typed = tr("Type any guess, like this: {colors}", colors=example)
    return ForTyping(f"{task} {typed}", f"{task} {tr('Tap any colors to make a guess.')}")


def _ending(attempt: Attempt) -> Remark:
    if attempt.outcome == "solved":
        return win_after(len(attempt.guesses))
    text = code_was(_secret(attempt))
    if attempt.outcome == "lost":
        text = f"{tr('That was your last guess.')} {text} {tr('Here comes a new one.')}"
    return Remark(text, "strong")


def _objection(guess: Code, history: History) -> str | None:
    """Why the clues so far show that a guess is not the code, if they do."""
    for number, (earlier, _) in enumerate(history, 1):
        if earlier == guess:
            return tr("You tried {guess} in guess {number}.", guess=guess, number=number)
    broken = misfits(guess, history)
    if not broken:
        return None
    number = broken[-1]
    earlier, _ = history[number - 1]
    would_get = RULES.describe(score(guess, earlier))
    return tr(
        "It cannot be {guess}, or the clue of guess {number} would be {clue}.",
        guess=guess,
        number=number,
        clue=would_get,
    )
