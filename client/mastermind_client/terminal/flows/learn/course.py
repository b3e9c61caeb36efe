"""Leading the player through the lessons, and keeping their place."""

from msgspec.structs import replace

from mastermind_client.saved.learning import Bookmark, load_bookmark, save_bookmark
from mastermind_client.terminal.flows.learn.attempts import set_exercise
from mastermind_client.terminal.flows.learn.guided_game import GuidedGame
from mastermind_client.terminal.flows.learn.lessons import LESSONS
from mastermind_client.terminal.flows.learn.prompts import PAUSE, show_result
from mastermind_client.terminal.flows.questions import choose
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.scenes import Choice, MenuScene
from mastermind_shared.errors import StorageError
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark

_NOT_KEPT = "You can play on, but your place will not be kept."
_WHAT_NEXT = (
    'Next, play a full game: pick Solo in the menu, or run "mastermind solo".',
    'For a puzzle, run "mastermind puzzle --level easy".',
)


async def learn(ui: Frontend, lesson: int | None) -> None:
    """Start at a lesson, counted from 1, or with None go on from where the player stopped."""
    course = _Course(ui)
    if lesson is not None:
        course.turn_to(lesson)
    elif not course.is_at_the_start:
        course.welcome_back()
    elif course.bookmark.finished and not await course.choose_lesson():
        return
    await course.run()


class _Course:
    def __init__(self, ui: Frontend) -> None:
        self._ui = ui
        self._can_save = True
        self.bookmark = Bookmark()
        try:
            self.bookmark = _within_the_lessons(load_bookmark())
        except StorageError as error:
            self._stop_saving(error)

    @property
    def is_at_the_start(self) -> bool:
        return (self.bookmark.lesson, self.bookmark.exercise) == (1, 1)

    def welcome_back(self) -> None:
        self._ui.notify(Remark('Welcome back! To pick another lesson, type "back".', "good"))

    def turn_to(self, lesson: int) -> None:
        self._move(replace(self.bookmark, lesson=lesson, exercise=1))

    async def choose_lesson(self) -> bool:
        """Turn to the lesson that the player picks. False if they leave instead."""
        choices = [Choice(lesson.title) for lesson in LESSONS]
        menu = MenuScene("Pick a lesson", choices, selected=self.bookmark.lesson - 1)
        chosen = await choose(self._ui, menu)
        if chosen is None:
            return False
        self.turn_to(chosen + 1)
        return True

    async def run(self) -> None:
        """Set one exercise after another, until the last is done or the player leaves."""
        while True:
            result = await self._play_exercise()
            if result is None:
                if not await self.choose_lesson():
                    return
                continue
            self._move(_after(self.bookmark))
            await show_result(self._ui, result)
            if self.is_at_the_start:
                break
        self._ui.print_for_good("", "Well done!", *_WHAT_NEXT)
        await self._ui.ask(MenuScene("Well done!", text=_WHAT_NEXT), PAUSE)

    async def _play_exercise(self) -> BoardScene | None:
        lesson = LESSONS[self.bookmark.lesson - 1]
        exercise = lesson.exercises[self.bookmark.exercise - 1]
        title = f"Lesson {self.bookmark.lesson} of {len(LESSONS)}: {lesson.title}"
        if isinstance(exercise, GuidedGame):
            return await exercise.play(self._ui, title)
        return await set_exercise(self._ui, exercise, title)

    def _move(self, bookmark: Bookmark) -> None:
        self.bookmark = bookmark
        if self._can_save:
            try:
                save_bookmark(bookmark)
            except StorageError as error:
                self._stop_saving(error)

    def _stop_saving(self, error: StorageError) -> None:
        """So the player is warned only once, and a file that cannot be read is left as it is."""
        self._can_save = False
        self._ui.warn(f"{error} {_NOT_KEPT}")


def _after(bookmark: Bookmark) -> Bookmark:
    """The next exercise. After the last one comes the first, marked as finished."""
    if bookmark.exercise < len(LESSONS[bookmark.lesson - 1].exercises):
        return replace(bookmark, exercise=bookmark.exercise + 1)
    if bookmark.lesson < len(LESSONS):
        return replace(bookmark, lesson=bookmark.lesson + 1, exercise=1)
    return Bookmark(finished=True)


def _within_the_lessons(bookmark: Bookmark) -> Bookmark:
    """Another release may have had more lessons, or longer ones."""
    lesson = min(bookmark.lesson, len(LESSONS))
    exercise = min(bookmark.exercise, len(LESSONS[lesson - 1].exercises))
    return replace(bookmark, lesson=lesson, exercise=exercise)
