"""Patterns for the lines that the program prints, made from the messages that it prints them by."""

import re

from mastermind_shared.game import palette
from mastermind_shared.game.scoring import EXACT_MARK, MISS_MARK, PARTIAL_MARK
from mastermind_shared.game.yes_or_no import YES
from mastermind_shared.language import (
    ENGLISH,
    Language,
    cached_by_language,
    current_language,
    speaking,
    tr,
    trc,
)

_EDGE = "\0"
_BOARD_OF_EACH_KIND = ("R", "1", "A", "A1")


def _raw(pattern: str) -> str:
    """A part of a message that `_pattern` leaves as it is."""
    return f"{_EDGE}{pattern}{_EDGE}"


_ANYTHING = _raw(".*?")
_TURN = _raw(r"(?P<turn>\d+)")
_GUESS = _raw(r"(?P<guess>\w+)")
_TYPED = _raw("(?P<typed>.*)")
_COUNT = _raw(r"[^#]*\d")
_END = _raw("$")
_ENGLISH_OPENING = _raw(r"The code has \d+ (peg|color|digit|letter|symbol)s( from|,) ")
"""However the sentence goes on, so that a saved session outlasts a change of wording."""


def _pattern(*parts: str) -> re.Pattern[str]:
    """Any space will do for another, since an editor may change those that do not break."""
    pieces = "".join(parts).split(_EDGE)
    pieces[::2] = [r"\s".join(map(re.escape, re.split(r"\s", words))) for words in pieces[::2]]
    return re.compile("".join(pieces))


def _either(*messages: str) -> str:
    return _raw("(?:") + _raw("|").join(messages) + _raw(")")


class Printed:
    """The patterns of the language that is being spoken."""

    def __init__(self) -> None:
        self.language: Language = current_language()
        prompt = tr("Guess #{turn}:", turn=_TURN)
        my_guess = tr("My guess is {guess}", guess=_GUESS)
        exact = _how_many(tr("right {noun}, right place", noun=_ANYTHING))
        partial = _how_many(tr("right {noun}, wrong place", noun=_ANYTHING))
        places = tr(
            "What is the clue, place by place "
            "({exact} right, {partial} elsewhere, {miss} neither)?",
            exact=EXACT_MARK,
            partial=PARTIAL_MARK,
            miss=MISS_MARK,
        )
        self.prompt = _pattern(_either(prompt, my_guess))
        self.sign_of_a_session = _pattern(_either(*_openings(), exact, places))
        self.legends = [_legend(symbols) for symbols in _BOARD_OF_EACH_KIND]
        self.suggestion = _pattern(". ", tr("Try {guess}.", guess=_GUESS), _END)
        self.typed_guess = _pattern(prompt, _TYPED)
        self.computers_guess = _pattern(my_guess, _END)
        self.conclusion = _pattern(
            tr("I think I have it! Your combination is {code}", code=_GUESS), _END
        )
        self.exact_question = _pattern(exact, _TYPED)
        self.partial_question = _pattern(partial, _TYPED)
        self.question_of_places = _pattern(places, _TYPED)
        self.row_to_score_again = _pattern(
            tr("Row {number} was {guess}.", number=_TURN, guess=_GUESS),
            " ",
            tr("What is its clue?"),
        )
        self.correction = _pattern(
            tr(
                "Row {number} ({guess}) should be {clue}, not {given}.",
                number=_TURN,
                guess=_GUESS,
                clue=_raw("(?P<typed>.*?)"),
                given=_ANYTHING,
            )
        )
        self.play_again = _pattern(tr("Play again?"), _raw(r".*\s(?P<typed>\S+)$"))
        self.new_round = _pattern(
            tr(
                "{Round}: {maker} makes the code for {breakers}.",
                round=_raw(r"\w+\s\d.*"),
                maker=_ANYTHING,
                breakers=_ANYTHING,
            )
        )
        narrowing = trc(
            "codes left before and after a guess",
            "{before} to {after}",
            before=_COUNT,
            after=_COUNT,
        )
        self.reviewed_row = _pattern(_raw(r"\s*\d+\. \S+  .* ##+ +"), narrowing, _END)
        self.missed_turn = _pattern(_raw(r"\s*\d+\. "), _either(tr("out of time"), "(missed)"))

    def starts_another_game(self, text: str) -> bool:
        asked = self.play_again.match(text)
        with speaking(self.language):
            return YES.matches(asked["typed"]) if asked else bool(self.new_round.match(text))


def _how_many(meaning: str) -> str:
    return tr("How many {marks} ({meaning})?", marks=_ANYTHING, meaning=meaning)


def _openings() -> list[str]:
    pegs = _raw(r"\d.*")
    sizes = _either(
        tr("The code has {pegs}, which may repeat.", pegs=pegs),
        tr("The code has {pegs}, all different (a guess may repeat them).", pegs=pegs),
        tr("The code has {pegs}, all different.", pegs=pegs),
    )
    welcome = tr("~~~ Welcome to Mastermind Game ~~~")
    return [sizes, f"{tr('Think of a code.')} {sizes}", welcome, _ENGLISH_OPENING]


def _legend(symbols: str) -> re.Pattern[str]:
    nouns = palette.noun_for(symbols).many
    return _pattern(tr("{Nouns}: {legend}.", nouns=nouns, legend=_TYPED), _END)


@cached_by_language
def readable_languages() -> tuple[Printed, Printed]:
    """The patterns of the language that is being spoken, and those of English."""
    own = Printed()
    with speaking(ENGLISH):
        return own, Printed()
