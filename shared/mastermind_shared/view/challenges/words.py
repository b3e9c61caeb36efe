"""A challenge in sentences."""

import math
from collections.abc import Sequence

from mastermind_shared.language import Phrase, tr, trc, trn
from mastermind_shared.protocol.challenge_commands import CodeTask, PuzzleTask
from mastermind_shared.puzzle.model import LEVEL_WORDS
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import composition
from mastermind_shared.wording import listed

_DAY = 24 * 3600
_MOST_NAMED = 3

UNKNOWN = Phrase(
    "There is no challenge at this link. It may have been deleted, or a part of the link may be "
    "missing. Ask for the link again."
)
NOT_YET = Phrase("You will see how the others did once you have finished.")
FIRST_ATTEMPT = Phrase(
    "Only your first attempt counts. You can stop at any time, and carry on later."
)
NOBODY_YET = Phrase("Nobody has played yet. Send the link to your friends.")
DELETE_WARNING = Phrase(
    "Delete this challenge and everyone's boards? Its link will stop working. "
    "This cannot be undone."
)
LEAVE_WARNING = Phrase(
    "Take your name and your boards out of this challenge? You cannot play it again afterwards."
)


def title(sender: str, *, is_own: bool) -> str:
    return tr("Your challenge") if is_own else tr("A challenge from {sender}", sender=sender)


def task_title(task: CodeTask | PuzzleTask) -> str:
    board = task.rules.rules().worded_title
    if isinstance(task, PuzzleTask):
        return tr("Solve a puzzle ({board}, {level})", board=board, level=LEVEL_WORDS[task.level])
    if task.hard:
        return tr("Break a code ({board}, hard mode)", board=board)
    return tr("Break a code ({board})", board=board)


def no_such_task(number: int, last: int) -> str:
    return tr("There is no task {number}. The last is task {last}.", number=number, last=last)


def task_description(task: CodeTask | PuzzleTask) -> str:
    rules = task.rules.rules()
    if isinstance(task, PuzzleTask):
        return tr("Your friends get a few guesses with their clues. Only one code fits them all.")
    limit = trn(
        "Your friends get {count} guess.", "Your friends get {count} guesses.", rules.guesses
    )
    return f"{composition(rules)} {limit}"


def invitation(sender: str, tasks: Sequence[CodeTask | PuzzleTask]) -> str:
    if len(tasks) > 1:
        return trn(
            "{sender} has set you {count} Mastermind task. Can you solve it?",
            "{sender} has set you {count} Mastermind tasks. Can you solve them?",
            len(tasks),
            sender=sender,
        )
    if isinstance(tasks[0], PuzzleTask):
        return tr(
            "{sender} has picked a Mastermind puzzle for you. Can you solve it?", sender=sender
        )
    return tr("{sender} has hidden a Mastermind code for you. Can you break it?", sender=sender)


def time_left(seconds: float) -> str:
    if seconds <= 0:
        return tr("This challenge has expired, so nobody can play it any more.")
    if seconds < _DAY:
        return tr("This challenge is open for less than a day more.")
    return trn(
        "This challenge is open for {count} more day.",
        "This challenge is open for {count} more days.",
        math.ceil(seconds / _DAY),
    )


def summary(
    tasks: Sequence[CodeTask | PuzzleTask], players: Sequence[str], seconds_left: float
) -> str:
    what = trn("It has {count} task.", "It has {count} tasks.", len(tasks))
    if len(tasks) == 1:
        what = trc("a task's title, as a sentence", "{task}.", task=task_title(tasks[0]))
    who = trn("It has {count} player.", "It has {count} players.", len(players))
    if 0 < len(players) <= _MOST_NAMED:
        who = trn(
            "Who has joined: {names}.",
            "Who has joined: {names}.",
            len(players),
            names=listed(players),
        )
    return f"{what} {who} {time_left(seconds_left)}"


def marked_as_own(name: str) -> str:
    return tr("{name} (you)", name=name)


def limits_note(days: int, most_open: int, most_players: int) -> Remark:
    return Remark(
        tr(
            "A challenge is open for {days} days, to up to {most_players} players. "
            "You can have {most_open} open at a time.",
            days=days,
            most_players=most_players,
            most_open=most_open,
        ),
        "muted",
    )
