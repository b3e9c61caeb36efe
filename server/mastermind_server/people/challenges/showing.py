"""What one person is shown of a challenge.

A task's code and boards are read only for its sender, and for those who have finished it.
"""

from functools import partial

from msgspec.structs import replace

from mastermind_server import limits
from mastermind_server.people.caller import Caller
from mastermind_server.people.challenges.book import ChallengeBook
from mastermind_server.people.challenges.stored import Challenge
from mastermind_shared.activities.tasks import Contender, TaskPlay, results_of, status_of
from mastermind_shared.language import tr, trc
from mastermind_shared.protocol.challenge_commands import CodeTask, DeleteChallenge
from mastermind_shared.protocol.web_address import CHALLENGE_PAGE
from mastermind_shared.view.challenges import words
from mastermind_shared.view.challenges.model import (
    ChallengeLine,
    ChallengeList,
    ChallengeReply,
    Part,
    TaskLine,
    TaskResults,
)
from mastermind_shared.view.kept.model import Button
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.qr import qr_rows
from mastermind_shared.view.rules import composition

_MOST_LISTED = 100


async def challenge_list(caller: Caller) -> ChallengeList:
    book = ChallengeBook(caller)
    lines = [
        ChallengeLine(
            challenge=challenge.id,
            at=at,
            title=_title(caller, challenge),
            summary=words.summary(
                [each.task for each in challenge.tasks],
                [player.name for player in challenge.present],
                book.seconds_left(challenge),
            ),
        )
        for at, challenge in await book.own(_MOST_LISTED)
    ]
    note = words.limits_note(
        limits.CHALLENGE_DAYS, limits.OPEN_CHALLENGES, limits.CHALLENGE_PLAYERS
    )
    return ChallengeList(challenges=tuple(lines), notes=(note,))


async def challenge_view(caller: Caller, challenge: Challenge, task: int) -> ChallengeReply:
    book, part = ChallengeBook(caller), challenge.part_of(caller.person)
    if part == "visitor":
        book.require_welcome(challenge)
    seconds_left = book.seconds_left(challenge)
    numbers = range(1, len(challenge.tasks) + 1)
    own = await book.attempts(challenge, [(caller.person, number) for number in numbers])
    lines = [
        _task_line(challenge, number, part, own.get((caller.person, number)), seconds_left > 0)
        for number in numbers
    ]
    line = lines[task - 1]
    results = await _results(caller, challenge, line) if line.has_results else None
    home_page = caller.peer.home_page()
    link = None if home_page is None else f"{home_page}{CHALLENGE_PAGE}{challenge.id}"
    advice = _advice(results) if seconds_left > 0 else ()
    if part == "visitor" and len(lines) == 1:
        advice = (Remark(composition(challenge.tasks[0].start.rules)), *advice)
    return ChallengeReply(
        challenge=challenge.id,
        title=_title(caller, challenge),
        part=part,
        name=_own_name(caller, challenge),
        is_open=seconds_left > 0,
        link=link,
        qr=() if link is None or part != "sender" else qr_rows(link),
        invitation=words.invitation(challenge.sender.name, [each.task for each in challenge.tasks]),
        tasks=tuple(lines),
        results=results,
        can_send_back=all(each.is_finished for each in lines),
        notes=(*advice, Remark(words.time_left(seconds_left), "muted")),
        buttons=_buttons(challenge, part),
    )


def _title(caller: Caller, challenge: Challenge) -> str:
    return words.title(challenge.sender.name, is_own=challenge.sender.person == caller.person)


def _own_name(caller: Caller, challenge: Challenge) -> str:
    people = (challenge.sender, *challenge.players)
    return next((each.name for each in people if each.person == caller.person), "")


def _task_line(
    challenge: Challenge, number: int, part: Part, play: TaskPlay | None, is_open: bool
) -> TaskLine:
    is_finished = part == "player" and play is not None and play.is_finished
    status = button = ""
    if part == "player":
        status = status_of(play or challenge.tasks[number - 1].start)
        if is_finished:
            button = tr("See your board")
        elif is_open:
            button = trc("a button", "Play") if play is None else trc("a button", "Carry on")
    task = challenge.tasks[number - 1].task
    return TaskLine(
        number=number,
        title=words.task_title(task),
        blank=replace(task, code="") if isinstance(task, CodeTask) else replace(task, seed=""),
        status=status,
        button=button,
        is_finished=is_finished,
        has_results=is_finished or part == "sender",
    )


async def _results(caller: Caller, challenge: Challenge, line: TaskLine) -> TaskResults:
    wanted = {(player.person, line.number): player.name for player in challenge.present}
    plays = await ChallengeBook(caller).attempts(challenge, list(wanted))
    start = challenge.tasks[line.number - 1].start
    contenders = [
        Contender(
            words.marked_as_own(name) if key[0] == caller.person else name, plays.get(key, start)
        )
        for key, name in wanted.items()
    ]
    return await caller.search(partial(results_of, line.number, line.title, start, contenders))


def _advice(results: TaskResults | None) -> tuple[Remark, ...]:
    if results is not None:
        return () if results.round.boards else (Remark(str(words.NOBODY_YET)),)
    return (Remark(str(words.FIRST_ATTEMPT), "muted"), Remark(str(words.NOT_YET), "muted"))


def _buttons(challenge: Challenge, part: Part) -> tuple[Button, ...]:
    delete = DeleteChallenge(challenge=challenge.id)
    if part == "sender":
        return (Button(tr("Delete this challenge"), delete, str(words.DELETE_WARNING)),)
    if part == "player":
        return (Button(tr("Leave this challenge"), delete, str(words.LEAVE_WARNING)),)
    return ()
