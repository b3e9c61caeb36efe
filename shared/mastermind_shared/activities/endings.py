"""What the page shows once the lessons, or a puzzle, are finished."""

from urllib.parse import quote

import msgspec

from mastermind_shared.activities.activity import Activity
from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.activities.lessons.course import Course
from mastermind_shared.activities.picture import Ending, WayOn
from mastermind_shared.activities.puzzles import Puzzles
from mastermind_shared.language import tr, trn
from mastermind_shared.protocol.challenge_commands import PuzzleTask
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.view.prose import Remark


def ending_of(activity: Activity) -> Ending | None:
    if isinstance(activity, Course) and activity.is_over:
        return _after_the_lessons(activity)
    if isinstance(activity, Puzzles) and activity.stage == "deciding" and not activity.is_over:
        send = WayOn(tr("Send this puzzle to a friend"), _challenge_path(activity))
        return Ending(links=(send,))
    return None


def _after_the_lessons(course: Course) -> Ending:
    play = WayOn(tr("Play the computer"), "/?play")
    if not course.place_to_keep.is_the_end:
        return Ending(links=(play,))
    praise = trn(
        "Well done! That was the last of the {count} lesson.",
        "Well done! That was the last of the {count} lessons.",
        len(LESSONS),
    )
    return Ending(
        lines=[Remark(praise, "win"), tr("Now try your new moves in a game.")],
        links=(play, WayOn(tr("Today's code"), "/daily"), WayOn(tr("Puzzles"), "/puzzle")),
    )


def _challenge_path(puzzles: Puzzles) -> str:
    puzzle = puzzles.latest[0]
    fields = {"rules": RuleSheet.of(puzzle.rules), "level": puzzle.level, "seed": puzzle.seed}
    task = msgspec.json.encode(PuzzleTask(**fields))  # type: ignore[arg-type]
    return f"/challenge?puzzle={quote(task, safe='')}"
