"""Any activity can be kept as JSON between its steps, and its views hide its secret."""

from functools import reduce
from operator import or_

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from mastermind_shared.activities.by_hand.assist import Assist
from mastermind_shared.activities.by_hand.maker import CodeInYourHead
from mastermind_shared.activities.lessons import guided_game
from mastermind_shared.activities.lessons.clues import ReadTheClue
from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.activities.lessons.course import Course, CoursePlace
from mastermind_shared.activities.lessons.deducing import Deduce
from mastermind_shared.activities.puzzles import Puzzles
from mastermind_shared.activities.retry import Retry
from mastermind_shared.activities.training import Training
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import score
from mastermind_shared.game.secret_codes import seeded_secrets
from mastermind_shared.training.progress import Progress
from mastermind_shared.view.prose import Remark
from tests.support.reviews import played_board

COUNTS, PLACES = Rules(pegs=3, colors=4, guesses=5), Rules(pegs=3, colors=4, clues="places")


def second_guess_again(rules, hard=False):
    history = [(guess, rules.score("BGY", guess)) for guess in ("RRY", "YBB")]
    return Retry.before(played_board(rules, history, hard=hard), turn=2)


STARTS = {
    "lessons": Course.resumed(CoursePlace(), "a"),
    "later lessons": Course.resumed(CoursePlace(lesson=4), "a"),
    "first game": Course.resumed(CoursePlace(lesson=6), "a"),
    "last lesson": Course.resumed(CoursePlace(lesson=len(LESSONS)), "a"),
    "puzzles": Puzzles(rules=COUNTS, level="easy", seed="a"),
    "puzzles by place": Puzzles(rules=PLACES, level="easy", seed="a"),
    "training": Training(progress=Progress(seed="a")),
    "assist": Assist(game=Game(COUNTS, hard=True)),
    "assist by place": Assist(game=Game(PLACES)),
    "maker": CodeInYourHead(game=Game(COUNTS), level="easy", seed="a"),
    "assist by tapping": Assist(game=Game(COUNTS, hard=True), is_tapped=True),
    "retry": second_guess_again(COUNTS, hard=True),
    "retry by place": second_guess_again(PLACES),
}
ANY_ACTIVITY = reduce(or_, map(type, STARTS.values()))
"""A host needs only this type to tell which activity it has kept."""

TEXTS = st.one_of(
    st.sampled_from(["", "y", "y", "0", "1", "2", "3", "6", "1 1", "0 2", "2 white", "3 0"]),
    st.sampled_from(["xo-", "---", "xxx", "o-x", "blue", "green", "rry 1 0", "n"]),
    st.text("rybg", min_size=3, max_size=3),
    st.text("rbwxo 0134-,é²🟡", max_size=6),
)
INPUTS = st.lists(st.tuples(TEXTS, st.integers(0, 9)), min_size=10, max_size=40)
"""Each is a text, and which of the actions on offer to use. If there are fewer, it is an answer."""


def kept(activity):
    return msgspec.json.decode(msgspec.json.encode(activity), type=ANY_ACTIVITY)


def encoded(view):
    return msgspec.json.encode(view, enc_hook=str)


def stepped(activity, text="", action=""):
    try:
        return activity.step(text, action)
    except InvalidInput as problem:
        return activity, [Remark(str(problem))]


def steps_of(activity, inputs, between=lambda activity: activity):
    """Each state that the inputs lead to, with the replies of the step to it."""
    for text, choice in inputs:
        question = activity.view().question
        words = [action.word for action in question.actions] if question else []
        activity, replies = stepped(between(activity), text, *words[choice : choice + 1])
        if activity.is_over:
            return
        yield activity, replies


def check(start, inputs):
    through_json = steps_of(start, inputs, between=kept)
    for (activity, replies), twin in zip(steps_of(start, inputs), through_json, strict=True):
        assert (activity, replies) == twin
        assert encoded(activity.view()) == encoded(kept(activity).view())
        assert len(msgspec.json.encode(activity)) < 4000
        if isinstance(activity, Puzzles) and activity.stage == "answering":
            check_hidden(activity.latest[0].code, activity.view().board)
        if isinstance(activity, Course) and not activity.attempt.outcome:
            check_lesson(activity, replies)


def check_hidden(secret, *shown):
    assert secret not in encoded(shown).decode()


def check_lesson(course, replies):
    exercise = LESSONS[course.at.lesson - 1].exercises[course.at.exercise - 1]
    if isinstance(exercise, guided_game.GuidedGame):
        # A hint may name the secret as a code that fits, but must not depend on which one it is.
        other = replace(course, attempt=with_another_secret(course.attempt))
        assert other.view() == course.view()
        assert stepped(other, action="hint")[1] == stepped(course, action="hint")[1]
    elif isinstance(exercise, ReadTheClue | Deduce):
        # A reply may name any code that fits the clues, which by chance can be the secret.
        check_hidden(exercise.secret, course.view())


def with_another_secret(attempt):
    """One that gives the same clues, if there is one."""
    secret_of = seeded_secrets(attempt.seed)
    secret = secret_of(guided_game.RULES, attempt.number)
    for number in range(200):
        other = secret_of(guided_game.RULES, number)
        if other != secret and all(score(other, g) == score(secret, g) for g in attempt.guesses):
            return replace(attempt, number=number)
    return attempt


@pytest.mark.parametrize("name", STARTS)
@settings(max_examples=4, deadline=None)
@given(INPUTS)
def test_a_kept_state_goes_on_in_the_same_way_and_shows_no_secret_early(name, inputs):
    check(STARTS[name], inputs)


@pytest.mark.thorough
@pytest.mark.parametrize("name", STARTS)
@settings(max_examples=200, deadline=None)
@given(INPUTS)
def test_many_more_inputs_do_too(name, inputs):
    check(STARTS[name], inputs)


@pytest.mark.parametrize("name", STARTS)
def test_an_action_that_is_not_on_offer_is_refused(name):
    activity = STARTS[name]
    while activity.view().question is None:
        activity, _ = activity.step()
    with pytest.raises(InvalidInput, match='cannot use "fix" now'):
        activity.step("1", "fix")


def test_a_lesson_that_is_not_in_the_list_is_refused():
    choosing, _ = STARTS["lessons"].step(action="back")
    assert choosing.step("2")[0].at == CoursePlace(lesson=2)
    with pytest.raises(InvalidInput, match='There is no lesson "0"'):
        choosing.step("0")


def test_the_seed_and_the_number_of_the_game_decide_a_guess_by_chance():
    def first_guess(**changes):
        return replace(STARTS["maker"], **changes).step()[0].view().board.pending

    by_seed = [first_guess(seed=seed) for seed in "abcdef"]
    assert by_seed == [first_guess(seed=seed) for seed in "abcdef"]
    assert len(set(by_seed)) > 1
    assert len({first_guess(number=number) for number in range(1, 7)}) > 1
