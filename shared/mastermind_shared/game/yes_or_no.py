"""Reading a yes or a no."""

from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.notation import words
from mastermind_shared.language import Typed, tr

YES = Typed("yes, y", "answer")
NO = Typed("no, n", "answer")


def short_answers() -> tuple[str, str]:
    """The shortest way to say each: ("y", "n")."""
    return min(YES.own_spellings(), key=len), min(NO.own_spellings(), key=len)


def is_yes(text: str) -> bool:
    return _is_only(YES, text, rather_than=NO)


def is_no(text: str) -> bool:
    return _is_only(NO, text, rather_than=YES)


def _is_only(answer: Typed, text: str, *, rather_than: Typed) -> bool:
    """One language's yes may be English's no, and is then neither."""
    said = " ".join(words(text))
    return answer.matches(said) and not rather_than.matches(said)


def read_yes_or_no(text: str) -> bool:
    if not (is_yes(text) or is_no(text)):
        yes, no = short_answers()
        raise InvalidInput(tr("Please answer {yes} or {no}.", yes=yes, no=no))
    return is_yes(text)
