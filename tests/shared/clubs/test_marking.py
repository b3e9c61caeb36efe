"""What a lesson or a puzzle shows that its player has missed."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.activities.one_lesson import OneLesson
from mastermind_shared.activities.one_puzzle import OnePuzzle
from mastermind_shared.clubs.marking import mark_of
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rules import Rules
from mastermind_shared.puzzle.making import make_puzzle
from mastermind_shared.puzzle.solution import solution_of
from mastermind_shared.training.difficulty import rated

STEPS = ["", "1", "2", "1 1", "red", "RRY", "RYBG", "/hint", "/skip", "/back"]


def after(lesson, step):
    try:
        return (lesson.step(action=step[1:]) if step[:1] == "/" else lesson.step(step))[0]
    except InvalidInput:
        return lesson


@pytest.mark.parametrize("number", range(1, len(LESSONS) + 1))
def test_a_lesson_that_is_skipped_ends_unsolved_and_never_reaches_another(number):
    lesson = OneLesson.of(number, "seed")
    for _ in range(2 * len(lesson.notes)):
        last, lesson = lesson, after(lesson, "/skip")
    assert lesson.is_over and last.is_finished and last.lesson == number
    mark = mark_of(last, finished=1)
    assert mark.is_failed and mark.missed_lessons == (number,)


@settings(max_examples=40)
@given(st.integers(1, len(LESSONS)), st.lists(st.sampled_from(STEPS), max_size=15))
def test_whatever_is_done_a_lesson_survives_json_and_forgets_no_miss(number, steps):
    lesson = OneLesson.of(number, "seed")
    for step in steps:
        before, lesson = mark_of(lesson, None), after(lesson, step)
        if lesson.is_over:
            assert lesson.is_finished
            return
        assert msgspec.json.decode(msgspec.json.encode(lesson), type=OneLesson) == lesson
        mark = mark_of(lesson, None)
        assert lesson.lesson == number and mark.is_missed >= before.is_missed
        assert mark.wrong_answers >= before.wrong_answers and mark.hints >= before.hints


def test_an_answer_with_a_color_that_had_no_marks_missed_that_move():
    puzzle = next(
        each
        for each in (make_puzzle(Rules(), "easy", str(seed)) for seed in range(50))
        if solution_of(each)[0].technique == "no_marks"
    )
    ruled_out = solution_of(puzzle)[0].conclusions[0].symbol
    play, _ = OnePuzzle.of(puzzle).step(ruled_out + puzzle.code[1:])
    assert mark_of(play, None).missed_lessons == (7,) and "no_marks" in rated(puzzle).moves
    right, _ = OnePuzzle.of(puzzle).step(puzzle.code)
    assert not mark_of(right, finished=1).is_missed
