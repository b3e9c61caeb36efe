"""Where a member's one attempt at a task of homework is kept."""

from functools import partial

import msgspec

from mastermind_server.people.activities.kept import KeptShelf
from mastermind_server.people.caller import Caller
from mastermind_server.people.clubs import stored
from mastermind_server.people.clubs.access import as_its_member, find_club
from mastermind_server.people.clubs.markbook import Markbook
from mastermind_server.work.queue import Urgency
from mastermind_shared.activities.activity import Activity
from mastermind_shared.activities.picture import Ending, WayOn
from mastermind_shared.clubs.club import Club, ClubMember, not_a_member
from mastermind_shared.clubs.homework import Homework, TaskMark, Work
from mastermind_shared.clubs.marking import mark_of
from mastermind_shared.clubs.pages.frame import path_of
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.view.kept.lists import HOMEWORK_GAME


class HomeworkShelf(KeptShelf):
    """Late work is taken, and shown as late."""

    def __init__(self, caller: Caller, club: Club, homework: Homework, task: int) -> None:
        member = _require_member(caller, club)
        self._attempt_id = stored.attempt_id(club.id, homework.id, member.number, task)
        super().__init__(caller, self._attempt_id)
        self._start = homework.task(task).start
        self.title = tr(
            "Homework: task {number} of {tasks}", number=task, tasks=len(homework.tasks)
        )
        self.game_key = f"{HOMEWORK_GAME}{homework.id}-{task}"
        self._club = club
        self._homework = homework
        self._task = task

    async def first(self) -> Activity:
        return self._start

    async def put(self, activity: Activity) -> None:
        """The member, their card or the homework may have gone since the last move."""
        caller = self.caller
        await as_its_member(caller.keeper, caller.holder, caller.clock.now())
        _require_member(caller, await find_club(caller.records, caller.holder, self._club.id))
        await Markbook(caller, self._club).require_homework(self._homework.id)
        await super().put(activity)

    async def heading(self, activity: Activity) -> bytes:
        """The mark stays as it was when the task was finished."""
        before = (await self.caller.records.read([self._attempt_id])).get(self._attempt_id)
        if before and msgspec.json.decode(before.heading, type=TaskMark).finished is not None:
            return before.heading
        assert isinstance(activity, Work)
        caller = self.caller
        marking = partial(mark_of, activity, caller.clock.now() if activity.is_finished else None)
        # It is a part of the move, and so must not wait behind a class's reviews.
        mark = await caller.work.searches.run(caller.peer.address, marking, Urgency.AT_ONCE)
        return msgspec.json.encode(mark)

    async def ending(self, activity: Activity) -> Ending | None:
        if not (isinstance(activity, Work) and activity.is_finished):
            return None
        club, id = self._club, self._homework.id
        links = [WayOn(tr("See your homework"), path_of(club, "homework", id))]
        if self._task < len(self._homework.tasks):
            links.insert(0, WayOn(tr("Next task"), path_of(club, "play", id, self._task + 1)))
        return Ending(links=tuple(links))


def _require_member(caller: Caller, club: Club) -> ClubMember:
    member = club.as_member(caller.person)
    if member is not None:
        return member
    if club.as_leader(caller.person):
        raise Refusal("not_member", tr("Only members do homework. To see its tasks, print it."))
    raise not_a_member()
