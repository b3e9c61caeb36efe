"""An activity speaks any language and understands it, but its state is the same in all."""

import gettext

import msgspec
import pytest
from hypothesis import given, settings

from mastermind_shared.activities.breaking import Breaking
from mastermind_shared.activities.endings import ending_of
from mastermind_shared.activities.lessons.answers import read_colors, read_places
from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.activities.lessons.course import Course, CoursePlace
from mastermind_shared.activities.one_lesson import OneLesson
from mastermind_shared.activities.one_puzzle import OnePuzzle
from mastermind_shared.activities.picture import activity_reply, tapped_remarks
from mastermind_shared.activities.tasks import status_of
from mastermind_shared.game.game import Game
from mastermind_shared.language import Language, speaking
from mastermind_shared.puzzle.making import make_puzzle
from mastermind_shared.view.prose import Page, Remark
from tests.shared.activities.test_activity import COUNTS, INPUTS, STARTS, steps_of
from tests.support.made_up import english_in

EVERY_KIND = STARTS | {
    "breaking": Breaking(game=Game(COUNTS, hard=True), secret="BGY", offers_hints=True),
    "one puzzle": OnePuzzle.of(make_puzzle(COUNTS, "easy", "a")),
    "one lesson": OneLesson.of(4, "a"),
}
FOR_PROGRAMS = {"kind", "tone", "word", "mark", "marks", "path", "rules", "actions", "buttons"}


def words_in(shown):
    """All the text of a view or a reply, apart from the names that only programs read."""
    if isinstance(shown, msgspec.Struct):
        names = set(shown.__struct_fields__) - FOR_PROGRAMS
        return words_in([getattr(shown, name) for name in names])
    if isinstance(shown, list | tuple):
        return " ".join(map(words_in, shown))
    return shown if isinstance(shown, str) else ""


def said_by(activity, replies):
    view = activity.view()
    tapped = activity_reply(view)
    buttons = tapped.question.actions if tapped.question else ()
    remarks = tapped_remarks([each for each in replies if isinstance(each, Remark)])
    told = [each for each in replies if isinstance(each, Remark | Page)]
    status = status_of(activity) if isinstance(activity, Breaking | OnePuzzle) else ""
    return words_in([view, tapped, buttons, remarks, told, status, ending_of(activity)])


@pytest.mark.parametrize("name", EVERY_KIND)
def test_a_state_is_the_same_in_any_language_and_its_views_have_no_english(name, made_up):
    @settings(max_examples=3)
    @given(INPUTS)
    def check(inputs):
        in_english = [msgspec.json.encode(each) for each, _ in steps_of(EVERY_KIND[name], inputs)]
        with speaking(made_up):
            steps = list(steps_of(EVERY_KIND[name], inputs))
            assert [msgspec.json.encode(each) for each, _ in steps] == in_english
            plain = {word for step in steps for word in english_in(said_by(*step))}
        typed = " ".join(text for text, _ in inputs)
        # What was typed may be quoted, and "xo" is a clue by place.
        assert not {word for word in plain if word not in typed and word.strip("xo")}

    check()


@pytest.mark.parametrize("lesson", range(1, len(LESSONS) + 1))
def test_a_lesson_can_be_tapped_through_with_no_english(lesson, made_up):
    course = Course.resumed(CoursePlace(), "a", lesson)
    with speaking(made_up):
        while course.at.lesson == lesson and not course.is_over:
            question = course.view().question
            said = [said_by(course, [])]
            if question.kind == "pause":
                course, _ = course.step()
            else:
                for taps in zip(*(row.taps for row in question.taps), strict=True):
                    _, replies = course.step(" ".join(tap.text for tap in taps))
                    assert all(reply.tone != "bad" for reply in replies)  # It was understood.
                    said.append(words_in(replies))
                said.append(said_by(*course.step(action="hint")))
                course, _ = course.step(action="skip")
            assert english_in(" ".join(said)) == []


class SomeSpanish(gettext.NullTranslations):
    def pgettext(self, context, message):
        if "pass over" in context:
            return "creo, que, no, hay, y, en, el"
        words = {"place": "lugar", "fourth, 4th, last, end": "cuarto, último"}
        return words.get(message, message)


@pytest.mark.parametrize(
    ("read", "text", "meant"),
    [
        (read_places, "el ÚLTIMO", "4"),
        (read_places, "1 y el ultimo", "41"),
        (read_places, "the last one", "4"),
        (read_colors, "creo que no hay 🟢 en el lugar 2", "G"),
        (read_colors, "🔴 y 🔵", "RB"),
        (read_colors, "en el cuarto lugar 🔴", "R"),
        (read_colors, "Y", "Y"),
        (read_colors, "no hay r y", "RY"),
        (read_colors, "there is no red", "R"),
    ],
)
def test_answers_are_read_in_the_spoken_language_and_in_english(read, text, meant):
    with speaking(Language("es", SomeSpanish())):
        assert read(text) == meant
