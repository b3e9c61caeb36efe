"""Where a player's one attempt at a task is kept."""

from mastermind_server.people.activities.kept import KeptShelf
from mastermind_server.people.caller import Caller
from mastermind_server.people.challenges.book import ChallengeBook
from mastermind_server.people.challenges.stored import Challenge, attempt_id
from mastermind_shared.activities.activity import Activity
from mastermind_shared.activities.picture import Ending, WayOn
from mastermind_shared.activities.tasks import TaskPlay
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.challenge_commands import OpenTask
from mastermind_shared.view.challenges import words
from mastermind_shared.view.kept.lists import CHALLENGE_GAME


class TaskShelf(KeptShelf):
    def __init__(self, caller: Caller, challenge: Challenge, command: OpenTask) -> None:
        task = command.task
        super().__init__(caller, attempt_id(challenge.id, caller.person, task))
        self.title = words.title(challenge.sender.name, is_own=False)
        self.game_key = f"{CHALLENGE_GAME}{challenge.id}-{task}"
        self.is_plain = command.plain
        self._id = challenge.id
        self._results = f"/c/{challenge.id}" + (f"?task={task}" if task > 1 else "")
        self._start = challenge.tasks[task - 1].start
        self._is_finished = False

    async def first(self) -> Activity:
        return self._start

    async def take(self) -> Activity:
        activity = await super().take()
        self._is_finished = _is_finished(activity)
        await self._require_playable()
        return activity

    async def put(self, activity: Activity) -> None:
        await self._require_playable()
        await super().put(activity)
        self._is_finished = _is_finished(activity)

    async def ending(self, activity: Activity) -> Ending | None:
        if not _is_finished(activity):
            return None
        return Ending(links=(WayOn(tr("See how everyone did"), self._results),))

    async def _require_playable(self) -> None:
        """It may have been deleted or left, or have expired, since the last move."""
        book = ChallengeBook(self.caller)
        challenge = await book.read(self._id)
        if challenge.part_of(self.caller.person) != "player":
            raise Refusal("not_a_player", tr("Only those who have joined a challenge can play it."))
        if not self._is_finished:
            book.require_open(challenge)


def _is_finished(activity: Activity) -> bool:
    return isinstance(activity, TaskPlay) and activity.is_finished
