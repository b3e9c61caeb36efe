"""Each exercise accepts just what is true, explains the rest, and reads answers generously."""

from itertools import product

import pytest

from mastermind.arguments.subcommands import LESSON_COUNT
from mastermind_shared.activities.lessons.clues import ScoreTheGuess
from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.activities.lessons.exercise import RULES
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.scoring import misfits, score


def exercise_at(lesson, number):
    return LESSONS[lesson - 1].exercises[number - 1]


def accepted(exercise, texts):
    return {text for text in texts if exercise.objection(text) is None}


def codes_that_fit(exercise):
    codes = map("".join, product(RULES.symbols, repeat=RULES.pegs))
    return [code for code in codes if not misfits(code, exercise.history)]


def test_the_flag_reaches_every_lesson():
    assert len(LESSONS) == LESSON_COUNT


@pytest.mark.parametrize("secret", ["RYBG", "BBGY", "RRRY"])
def test_only_the_scorers_clue_is_accepted_on_any_board(secret):
    clues = list(product(range(5), repeat=2))
    for guess in map("".join, product("RYB", repeat=4)):
        exercise = ScoreTheGuess(secret=secret, guesses=(guess,), teaching="", hint="")
        exact, partial = score(secret, guess)
        assert accepted(exercise, [f"{b} {w}" for b, w in clues]) == {f"{exact} {partial}"}


@pytest.mark.parametrize("number", [1, 2])
def test_a_color_is_ruled_out_only_if_no_code_that_fits_has_it(number):
    exercise = exercise_at(4, number)
    impossible = set(RULES.symbols) - set("".join(codes_that_fit(exercise)))
    assert impossible and accepted(exercise, RULES.symbols) == impossible


def test_a_place_is_pinned_only_if_every_code_that_fits_agrees():
    where, which = exercise_at(5, 1), exercise_at(5, 2)
    assert accepted(where, "1234") == {str(code.index("G") + 1) for code in codes_that_fit(where)}
    assert accepted(which, RULES.symbols) == {code[1] for code in codes_that_fit(which)}


@pytest.mark.parametrize(
    ("lesson", "number", "text", "reason"),
    [
        (1, 1, "1", "the blue under the blue"),
        (1, 1, "3", "The purple under the yellow is no match"),
        (1, 2, "2", "red is in the code, but in another place"),
        (1, 2, "4", "The code has no purple"),
        (1, 3, "1", "just the blacks"),
        (1, 3, "2", "just the whites"),
        (2, 1, "2 0", "The yellow under the red is no match"),
        (2, 2, "2 1", "wrong way round"),
        (2, 2, "1 3", "does not get a white too"),
        (2, 2, "4 4", "only 4 pegs"),
        (3, 1, "1 2", "only 1 red"),
        (3, 2, "1 3", "only 2 blues"),
        (4, 1, "yellow and red", "No guess has tried red"),
        (4, 2, "red", "exactly one red: see guess 1"),
        (5, 1, "2", "green in place 2, but it got no black"),
        (5, 2, "yellow", "guess 1 would have more blacks"),
        (5, 2, "blue", "the same number of blacks"),
    ],
)
def test_a_wrong_answer_gets_its_own_reason(lesson, number, text, reason):
    assert reason in exercise_at(lesson, number).objection(text)


@pytest.mark.parametrize(
    ("lesson", "number", "texts"),
    [
        (1, 1, ["2", "Two!", "2 pegs", "2 black", "2 0", "i think 2"]),
        (1, 3, ["3", "three pegs"]),
        (2, 2, ["1 2", "1,2", "12", "bww", "2 whites and one black", "●○○"]),
        (3, 1, ["1 0", "1 black", "one black, no whites"]),
        (4, 1, ["y", "BLUE", "yellow and blue", "there is no yellow", "🟡"]),
        (5, 1, ["4", "place four", "the last one", "4th"]),
        (5, 2, ["p", "pur", "it's purple", "place 2 is purple"]),
    ],
)
def test_answers_are_read_generously(lesson, number, texts):
    assert accepted(exercise_at(lesson, number), texts) == set(texts)


@pytest.mark.parametrize(
    ("lesson", "number", "text", "advice"),
    [
        (1, 1, "dunno", "Type one number"),
        (1, 3, "9" * 5000, "Type one number"),
        (2, 1, "1", "only one number"),
        (2, 1, "", "Type two numbers"),
        (1, 1, "red", "Type one number"),
        (3, 1, "green", "Type two numbers"),
        (3, 2, "yyg", "Type two numbers"),
        (4, 1, "pink", "R red"),
        (5, 1, "7", "There is no place 7"),
        (5, 2, "red blue", "Type just one"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_answer_gets_advice(lesson, number, text, advice):
    with pytest.raises(InvalidInput, match=advice):
        exercise_at(lesson, number).objection(text)
