"""A challenge in sentences."""

import math
from collections.abc import Sequence

from mastermind_shared.protocol.challenge_commands import CodeTask, PuzzleTask
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import composition
from mastermind_shared.wording import counted, guesses, listed

_DAY = 24 * 3600
_MOST_NAMED = 3

UNKNOWN = (
    "There is no challenge at this link. It may have been deleted, or a part of the link may be "
    "missing. Ask for the link again."
)
NOT_YET = Remark("You will see how the others did once you have finished.", "muted")
FIRST_ATTEMPT = Remark(
    "Only your first attempt counts. You can stop at any time, and carry on later.", "muted"
)
NOBODY_YET = Remark("Nobody has played yet. Send the link to your friends.")
DELETE_WARNING = (
    "Delete this challenge and everyone's boards? Its link will stop working. "
    "This cannot be undone."
)
LEAVE_WARNING = (
    "Take your name and your boards out of this challenge? You cannot play it again afterwards."
)


def title(sender: str, *, is_own: bool) -> str:
    return "Your challenge" if is_own else f"A challenge from {sender}"


def task_title(task: CodeTask | PuzzleTask) -> str:
    rules = task.rules.rules().title
    if isinstance(task, PuzzleTask):
        return f"Solve a puzzle ({rules}, {task.level})"
    return f"Break a code ({rules}, hard mode)" if task.hard else f"Break a code ({rules})"


def task_description(task: CodeTask | PuzzleTask) -> str:
    rules = task.rules.rules()
    if isinstance(task, PuzzleTask):
        return "Your friends get a few guesses with their clues. Only one code fits them all."
    return f"{composition(rules)} Your friends get {guesses(rules.guesses)}."


def invitation(sender: str, tasks: Sequence[CodeTask | PuzzleTask]) -> str:
    if len(tasks) > 1:
        return f"{sender} has set you {len(tasks)} Mastermind tasks. Can you solve them?"
    if isinstance(tasks[0], PuzzleTask):
        return f"{sender} has picked a Mastermind puzzle for you. Can you solve it?"
    return f"{sender} has hidden a Mastermind code for you. Can you break it?"


def time_left(seconds: float) -> str:
    if seconds <= 0:
        return "This challenge has expired, so nobody can play it any more."
    if seconds < _DAY:
        return "This challenge is open for less than a day more."
    return f"This challenge is open for {counted(math.ceil(seconds / _DAY), 'more day')}."


def summary(
    tasks: Sequence[CodeTask | PuzzleTask], players: Sequence[str], seconds_left: float
) -> str:
    what = task_title(tasks[0]) if len(tasks) == 1 else f"It has {len(tasks)} tasks"
    who = f"It has {counted(len(players), 'player')}."
    if 0 < len(players) <= _MOST_NAMED:
        who = f"Who has joined: {listed(players)}."
    return f"{what}. {who} {time_left(seconds_left)}"


def marked_as_own(name: str) -> str:
    return f"{name} (you)"


def limits_note(days: int, most_open: int, most_players: int) -> Remark:
    return Remark(
        f"A challenge is open for {days} days, to up to {most_players} players. "
        f"You can have {most_open} open at a time.",
        "muted",
    )
