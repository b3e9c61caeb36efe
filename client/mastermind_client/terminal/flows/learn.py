"""The lessons in a terminal, which keeps the player's place in a file."""

import secrets

from mastermind_client.saved.learning import Bookmark, load_bookmark, save_bookmark
from mastermind_client.terminal.flows.activity import prompt_for, take_step
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.scenes import MenuScene
from mastermind_shared.activities.lessons.attempt import pause
from mastermind_shared.activities.lessons.course import Course, CoursePlace
from mastermind_shared.errors import StorageError
from mastermind_shared.language import Phrase, tr
from mastermind_shared.view import actions
from mastermind_shared.view.prose import Remark

_NOT_KEPT = Phrase("You can play on, but your place will not be kept.")
_GREETING = Phrase('Hello again! "{back}" lists the lessons.', back=actions.BACK.typed)
"""It takes one line of a small window, so that the teaching stays in sight."""
_TRAIN = Phrase('For puzzles that grow with you, run "mastermind train".')
_WHAT_NEXT = {
    "resting": (
        Phrase('Play a full game: pick Solo in the menu, or run "mastermind solo".'),
        Phrase("More lessons are waiting in Learn, whenever you like."),
    ),
    "working": (Phrase("That was the last lesson."), _TRAIN),
}
"""By the stage at which the course ended."""


async def learn(ui: Frontend, lesson: int | None) -> None:
    """Start at a lesson, counted from 1, or with None go on from where the player stopped."""
    file = _BookmarkFile(ui)
    saved = file.load()
    course = Course.resumed(saved, secrets.token_hex(16), lesson)
    if lesson is not None:
        file.save(course.at)
    elif saved.is_the_end:
        ui.notify(Remark(str(_TRAIN), "good"))
    elif not course.at.is_the_start:
        ui.notify(Remark(str(_GREETING), "good"))

    while not course.is_over:
        before = course.place_to_keep
        course = await take_step(ui, course)
        if course.place_to_keep != before:
            file.save(course.place_to_keep)
    if what_next := [str(each) for each in _WHAT_NEXT.get(course.stage, ())]:
        ui.print_for_good("", tr("Well done!"), *what_next)
        await ui.ask(MenuScene(tr("Well done!"), text=what_next), prompt_for(pause(), read=str))


class _BookmarkFile:
    """After an error it is left as it is, and so the player is warned only once."""

    def __init__(self, ui: Frontend) -> None:
        self._ui = ui
        self._works = True

    def load(self) -> CoursePlace:
        try:
            bookmark = load_bookmark()
        except StorageError as error:
            self._give_up(error)
            return CoursePlace()
        return CoursePlace(bookmark.lesson, bookmark.exercise, bookmark.finished)

    def save(self, place: CoursePlace) -> None:
        if not self._works:
            return
        try:
            save_bookmark(Bookmark(place.lesson, place.exercise, place.finished))
        except StorageError as error:
            self._give_up(error)

    def _give_up(self, error: StorageError) -> None:
        self._works = False
        self._ui.warn(f"{error} {_NOT_KEPT}")
