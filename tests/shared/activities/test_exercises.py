"""Each exercise accepts just what is true, explains the rest, and reads answers generously."""

import re
from itertools import product

import pytest

from mastermind.arguments.subcommands import LESSON_COUNT
from mastermind_shared.activities.lessons.attempt import Attempt
from mastermind_shared.activities.lessons.choosing import ChooseAGuess
from mastermind_shared.activities.lessons.clues import ScoreTheGuess
from mastermind_shared.activities.lessons.contents import FIRST_LESSONS, LESSONS
from mastermind_shared.activities.lessons.deducing import Deduce
from mastermind_shared.activities.lessons.exercise import RULES
from mastermind_shared.deduction.moves import MOVES
from mastermind_shared.deduction.steps import length_of
from mastermind_shared.deduction.steps.claims import is_true_of
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.scoring import misfits, score

CODES = ["".join(pegs) for pegs in product(RULES.symbols, repeat=RULES.pegs)]


def every(kind):
    return [
        pytest.param(exercise, id=f"{lesson}.{number}")
        for lesson, (_, exercises) in enumerate(LESSONS, 1)
        for number, exercise in enumerate(exercises, 1)
        if isinstance(exercise, kind)
    ]


def exercise_at(lesson, number):
    return LESSONS[lesson - 1].exercises[number - 1]


def accepted(exercise, texts):
    return {text for text in texts if exercise.objection(text) is None}


def codes_that_fit(exercise):
    return [code for code in CODES if not misfits(code, exercise.history)]


def test_the_flag_reaches_every_lesson():
    assert len(LESSONS) == LESSON_COUNT


@pytest.mark.parametrize("secret", ["RYBG", "BBGY", "RRRY"])
def test_only_the_scorers_clue_is_accepted_on_any_board(secret):
    clues = list(product(range(5), repeat=2))
    for guess in map("".join, product("RYB", repeat=4)):
        exercise = ScoreTheGuess(secret=secret, guesses=(guess,), teaching="", hint="")
        exact, partial = score(secret, guess)
        assert accepted(exercise, [f"{b} {w}" for b, w in clues]) == {f"{exact} {partial}"}


def test_the_first_lessons_keep_the_places_that_were_saved_in_them():
    assert [len(lesson.exercises) for lesson in FIRST_LESSONS] == [3, 2, 2, 2, 2, 1]


@pytest.mark.parametrize("move", MOVES, ids=lambda move: move.key)
def test_a_moves_lesson_needs_that_move_in_short_chains_and_no_later_move(move):
    title, exercises = LESSONS[move.lesson - 1]
    assert title is move.title and 2 <= len(exercises) <= 3
    so_far = MOVES[: MOVES.index(move) + 1]
    taught = {"one_color", *(technique for each in so_far for technique in each.techniques)}
    for exercise in exercises:
        used = {each.technique for step in exercise.chain for each in (step, *step.case)}
        assert used & set(move.techniques) and used <= taught
        assert length_of(exercise.chain) <= 3


@pytest.mark.parametrize("exercise", every(Deduce))
def test_just_what_every_fitting_code_agrees_on_is_accepted_and_explained(exercise):
    codes, claims = codes_that_fit(exercise), exercise.ask.claims
    certain = {text for text in claims if all(is_true_of(claims[text], code) for code in codes)}
    assert certain and accepted(exercise, claims) == certain != set(claims)
    assert {claims[text] for text in certain} <= set(exercise.chain[-1].conclusions)
    for step in exercise.chain:
        assert all(is_true_of(claim, code) for claim in step.conclusions for code in codes)


@pytest.mark.parametrize("exercise", every(Deduce))
def test_an_answer_that_is_only_possible_is_shown_a_code_that_goes_against_it(exercise):
    codes = codes_that_fit(exercise)
    for text, claim in exercise.ask.claims.items():
        objection = exercise.objection(text) or ""
        is_open = {is_true_of(claim, code) for code in codes} == {True, False}
        assert ("We cannot be sure" in objection) == is_open
        examples = re.findall("could be ([A-Z]{4})", objection)
        assert examples or not is_open
        assert all(code in codes and not is_true_of(claim, code) for code in examples)


def test_hints_say_where_to_look_then_why_and_only_then_what():
    look, why, what = exercise_at(7, 2).hints(Attempt(""))
    assert look.text == "Look at guess 2."
    assert "yellow" not in why.text and why.highlights[0].pegs == (1, 2, 3, 4)
    assert what.text == "So there is no yellow or purple."


@pytest.mark.parametrize("exercise", every(ChooseAGuess))
def test_any_guess_that_tells_the_codes_apart_is_right_and_just_one_option_does(exercise):
    codes = exercise.codes
    telling = {guess for guess in CODES if len({score(c, guess) for c in codes}) == len(codes)}
    assert accepted(exercise, CODES) == telling
    assert len(telling & set(exercise.options)) == 1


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
        (4, 1, "yellow and red", "Then red is in the code"),
        (4, 2, "red", "It has one mark. So red is in the code"),
        (5, 1, "2", "None of its pegs is in the right place. So green is not in place 2"),
        (5, 2, "blue", "differ only in place 2"),
        (8, 2, "the first and 2", "Then green is in place 2"),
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
        (8, 2, ["1 and 3", "first and third", "3, 1", "places 1 and three"]),
        (11, 1, ["green must be in the code", "g p"]),
        (19, 1, ["rrbg", "red red blue green"]),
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
        (5, 1, "9" * 5000, "Type a place"),
        (8, 2, "1 and 5", "There is no place 5"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_answer_gets_advice(lesson, number, text, advice):
    with pytest.raises(InvalidInput, match=advice):
        exercise_at(lesson, number).objection(text)


@pytest.mark.parametrize("exercise", every(ChooseAGuess))
def test_a_guess_can_be_chosen_by_its_turn(exercise):
    first, second = exercise.options
    assert exercise.objection("1") == exercise.objection(first)
    assert exercise.objection("the second one") == exercise.objection(second)
