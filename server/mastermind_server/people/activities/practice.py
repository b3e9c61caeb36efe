"""Lessons, puzzles, training and boards that are scored by hand. A person has one of each."""

from contextlib import suppress

from mastermind_server.people.activities.daily import open_daily
from mastermind_server.people.activities.kept import KeptShelf, kept_activity
from mastermind_server.people.activities.mistakes import mistake_to_revisit
from mastermind_server.people.caller import Caller
from mastermind_server.people.formats import UnreadableRecord
from mastermind_server.people.kept_value import progress_id
from mastermind_server.storage.records import Outdated
from mastermind_server.views.activities.host import ActivityHost
from mastermind_shared.activities.activity import Activity
from mastermind_shared.activities.by_hand.assist import Assist
from mastermind_shared.activities.by_hand.maker import CodeInYourHead
from mastermind_shared.activities.endings import ending_of
from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.activities.lessons.course import Course, CoursePlace
from mastermind_shared.activities.picture import Ending
from mastermind_shared.activities.puzzles import Puzzles
from mastermind_shared.activities.training import Training
from mastermind_shared.errors import Refusal
from mastermind_shared.game.game import Game
from mastermind_shared.language import tr
from mastermind_shared.protocol.activity_commands import OpenActivity
from mastermind_shared.puzzle.making import random_seed, seed_from
from mastermind_shared.puzzle.model import PUZZLE_LEVELS
from mastermind_shared.text import quoted
from mastermind_shared.training.progress import Progress


async def open_activity(caller: Caller, command: OpenActivity, host: ActivityHost) -> None:
    if command.name == "daily":
        await open_daily(caller, command.day, host)
        return
    shelf = PracticeShelf(caller, command)
    if command.afresh:
        await shelf.begin_again()
    await host.open(shelf)


async def training_progress(caller: Caller) -> Progress | None:
    training = await kept_activity(caller, "train")
    return training.progress if isinstance(training, Training) else None


class PracticeShelf(KeptShelf):
    def __init__(self, caller: Caller, command: OpenActivity) -> None:
        super().__init__(caller, progress_id(caller, command.name))
        self._command = command

    async def first(self) -> Activity:
        return _beginning(self._command, seed_from(self.caller.person), earlier=None)

    async def prepared(self, activity: Activity) -> Activity:
        if not (isinstance(activity, Training) and activity.wants_a_mistake):
            return activity
        mistake = await mistake_to_revisit(self.caller, activity.progress)
        return activity if mistake is None else activity.revisiting(mistake)

    async def ending(self, activity: Activity) -> Ending | None:
        return ending_of(activity)

    async def begin_again(self) -> None:
        while True:
            earlier = None
            with suppress(UnreadableRecord):  # Starting afresh is the way out of that.
                earlier = await self.take()
            activity = _beginning(self._command, random_seed(), earlier)
            if isinstance(activity, Puzzles):  # A board that has no such puzzle replaces nothing.
                activity, _ = await self.caller.search(activity.step)
            with suppress(Outdated):
                return await self.start_afresh(activity)


def _beginning(command: OpenActivity, seed: str, earlier: Activity | None) -> Activity:
    seed = command.seed or seed
    if command.name == "learn":
        if command.lesson is not None and not 1 <= command.lesson <= len(LESSONS):
            raise Refusal("bad_input", tr("Pick a lesson from 1 to {last}.", last=len(LESSONS)))
        place = earlier.place_to_keep if isinstance(earlier, Course) else CoursePlace()
        return Course.resumed(place, seed, command.lesson)
    if command.name == "train":  # A rating is never thrown away.
        return earlier or Training(progress=Progress(seed=seed))
    rules = command.rules.rules()
    if command.name == "puzzle":
        return Puzzles(rules=rules, level=_level(command, PUZZLE_LEVELS), seed=seed)
    game = Game(rules, hard=command.hard)
    if command.name == "assist":
        return Assist(game=game, is_tapped=True)
    level = _level(command, ("best", "normal", "easy"))
    return CodeInYourHead(game=game, is_tapped=True, level=level, seed=seed)


def _level(command: OpenActivity, levels: tuple[str, ...]) -> str:
    """The first is the usual one."""
    level = command.level or levels[0]
    if level not in levels:
        problem = tr(
            "There is no level {level}. Choose from: {choices}.",
            level=quoted(level),
            choices=", ".join(levels),
        )
        raise Refusal("bad_input", problem)
    return level
