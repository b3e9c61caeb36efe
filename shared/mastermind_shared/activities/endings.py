"""What the page shows once the lessons, or a puzzle, are finished."""

from urllib.parse import quote

import msgspec

from mastermind_shared.activities.activity import Activity
from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.activities.lessons.course import Course
from mastermind_shared.activities.picture import Ending, WayOn
from mastermind_shared.activities.puzzles import Puzzles
from mastermind_shared.protocol.challenge_commands import PuzzleTask
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.view.prose import Remark

_GAMES = (
    WayOn("Play the computer", "/?play"),
    WayOn("Today's code", "/daily"),
    WayOn("Puzzles", "/puzzle"),
)


def ending_of(activity: Activity) -> Ending | None:
    if isinstance(activity, Course) and activity.is_over:
        return _after_the_lessons(activity)
    if isinstance(activity, Puzzles) and activity.stage == "deciding" and not activity.is_over:
        return Ending(links=(WayOn("Send this puzzle to a friend", _challenge_path(activity)),))
    return None


def _after_the_lessons(course: Course) -> Ending:
    if not course.place_to_keep.is_the_end:
        return Ending(links=_GAMES[:1])
    praise = f"Well done! That was the last of the {len(LESSONS)} lessons."
    return Ending(lines=[Remark(praise, "win"), "Now try your new moves in a game."], links=_GAMES)


def _challenge_path(puzzles: Puzzles) -> str:
    puzzle = puzzles.latest[0]
    fields = {"rules": RuleSheet.of(puzzle.rules), "level": puzzle.level, "seed": puzzle.seed}
    task = msgspec.json.encode(PuzzleTask(**fields))  # type: ignore[arg-type]
    return f"/challenge?puzzle={quote(task, safe='')}"
