"""Answering the commands about challenges."""

from mastermind_server.people.caller import Caller
from mastermind_server.people.challenges.book import ChallengeBook
from mastermind_server.people.challenges.playing import TaskShelf
from mastermind_server.people.challenges.showing import challenge_list, challenge_view
from mastermind_server.people.challenges.stored import Challenge
from mastermind_server.views.activities.host import ActivityHost
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol import challenge_commands as commands
from mastermind_shared.protocol.challenge_commands import ChallengeCommand
from mastermind_shared.view.challenges.model import TaskReply
from mastermind_shared.view.challenges.words import no_such_task, task_description, task_title
from mastermind_shared.view.rules import rules_view


async def answer_challenge(caller: Caller, command: ChallengeCommand, host: ActivityHost) -> None:
    book = ChallengeBook(caller)
    match command:
        case commands.MakeChallenge():
            await _show(caller, await book.make(command), task=1)
        case commands.DescribeTask(task=task):
            rules = rules_view(task.rules.rules())
            await caller.send(TaskReply(task_title(task), task_description(task), rules))
        case commands.JoinChallenge():
            joined = await book.join(command.challenge, command.name)
            await _show(caller, joined, task=1)
        case commands.ShowChallenge():
            challenge = _with_task(await book.read(command.challenge), command.task)
            await _show(caller, challenge, command.task)
        case commands.OpenTask():
            challenge = _with_task(await book.read(command.challenge), command.task)
            await host.open(TaskShelf(caller, challenge, command))
        case commands.ListChallenges():
            await caller.send(await challenge_list(caller))
        case commands.DeleteChallenge():
            await book.delete(command.challenge)


async def _show(caller: Caller, challenge: Challenge, task: int) -> None:
    view = await challenge_view(caller, challenge, task)
    await caller.send_made(lambda: view)


def _with_task(challenge: Challenge, task: int) -> Challenge:
    if not 1 <= task <= len(challenge.tasks):
        raise Refusal("bad_input", no_such_task(task, last=len(challenge.tasks)))
    return challenge
