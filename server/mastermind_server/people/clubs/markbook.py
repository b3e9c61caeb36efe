"""A club's homework and its attempts: setting, reading, changing and deleting them."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

import msgspec

from mastermind_server import limits
from mastermind_server.people.activities.kept import StoredActivity
from mastermind_server.people.caller import Caller
from mastermind_server.people.clubs import stored
from mastermind_server.people.formats import UnreadableRecord
from mastermind_server.people.ids import new_id
from mastermind_server.people.kept_value import KeptValue, value_of
from mastermind_server.storage.records import RecordId
from mastermind_shared.clubs import words
from mastermind_shared.clubs.club import Club, ClubMember
from mastermind_shared.clubs.homework import Homework, HomeworkTask, Marked, TaskMark, Work
from mastermind_shared.clubs.names import homework_title
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.club_commands import SetHomework

_FURTHEST_AHEAD = timedelta(days=366)
_marks = msgspec.json.Decoder(TaskMark)


class Markbook:
    """It does not ask who the caller is."""

    def __init__(self, caller: Caller, club: Club) -> None:
        self._caller = caller
        self._records = caller.records
        self._club = club.id
        self._filed_under = stored.filed_under(club.id)

    async def set(self, command: SetHomework) -> None:
        caller = self._caller
        id = new_id(caller.holder.card, command.key)
        kept = self._kept(id)
        if await kept.read() is not None:
            return
        self.require_sensible(command.due)
        title = homework_title(command.title) or words.default_title(command.tasks)
        if len(await self._ids()) >= limits.HOMEWORKS:
            raise Refusal(
                "too_much_homework",
                tr(
                    "A club keeps up to {most} homeworks. Delete an old one first.",
                    most=limits.HOMEWORKS,
                ),
            )
        tasks = [await caller.search(partial(HomeworkTask.of, task)) for task in command.tasks]
        now = caller.clock.now()
        homework = Homework(id=id, title=title, set_at=now, due=command.due, tasks=tuple(tasks))
        await kept.write(homework, heading=_heading(homework))

    def require_sensible(self, due: date) -> None:
        today = self._caller.today
        if not today <= due <= today + _FURTHEST_AHEAD:
            raise Refusal(
                "bad_input",
                tr(
                    "Homework cannot be due on {day}. "
                    "Choose today, or a day within a year from now.",
                    day=due,
                ),
            )

    async def change(self, id: str, edit: Callable[[Homework], Homework]) -> None:
        kept = self._kept(id)
        homework = edit(_found(await kept.read()))
        await kept.write(homework, heading=_heading(homework))

    async def delete(self, id: str) -> None:
        await self.require_homework(id)
        await self._records.delete(stored.homework_id(self._club, id), *await self._attempt_ids(id))

    async def delete_attempts_of(self, member: ClubMember) -> None:
        ids = [each for id in await self._ids() for each in await self._attempt_ids(id)]
        theirs = [id for id in ids if stored.member_and_task(id.key)[0] == member.number]
        await self._records.delete(*theirs)

    async def require_homework(self, id: str) -> None:
        await self.homework(id)

    async def homework(self, id: str) -> Homework:
        return _found(await self._kept(id).read())

    async def marked(self, id: str) -> Marked:
        return await self._marked(await self.homework(id))

    async def all_marked(self, due_since: date = date.min) -> list[Marked]:
        """The latest first. A damaged one hides no other."""
        ids = [stored.homework_id(self._club, id) for id in await self._ids(due_since)]
        found = []
        for record in (await self._records.read(ids)).values():
            with suppress(UnreadableRecord):
                found.append(await self._marked(value_of(record, Homework)))
        return sorted(
            found, key=lambda each: (each.homework.due, each.homework.set_at), reverse=True
        )

    async def attempts(self, homework: Homework, member: ClubMember) -> dict[int, Work]:
        """Those that have a move, by the task's number."""
        tasks = range(1, len(homework.tasks) + 1)
        ids = {
            stored.attempt_id(self._club, homework.id, member.number, each): each for each in tasks
        }
        attempts = {}
        for id, record in (await self._records.read(list(ids))).items():
            with suppress(UnreadableRecord):
                work = value_of(record, StoredActivity).activity
                assert isinstance(work, Work)
                attempts[ids[id]] = work
        return attempts

    def _kept(self, id: str) -> KeptValue[Homework]:
        return KeptValue(self._caller, stored.homework_id(self._club, id), Homework)

    async def _ids(self, due_since: date = date.min) -> list[str]:
        listed = await self._records.headings(self._filed_under, stored.HOMEWORK)
        return [each.key for each in listed if each.heading >= due_since.isoformat().encode()]

    async def _attempt_ids(self, homework: str) -> list[RecordId]:
        kind = stored.attempts_kind(homework)
        listed = await self._records.headings(self._filed_under, kind)
        return [RecordId(self._filed_under, kind, each.key) for each in listed]

    async def _marked(self, homework: Homework) -> Marked:
        marks = {}
        kind = stored.attempts_kind(homework.id)
        for key, _, heading in await self._records.headings(self._filed_under, kind):
            with suppress(msgspec.DecodeError):
                marks[stored.member_and_task(key)] = _marks.decode(heading)
        return Marked(homework, marks)


def _heading(homework: Homework) -> bytes:
    return homework.due.isoformat().encode()


def _found(homework: Homework | None) -> Homework:
    if homework is None:
        raise Refusal(
            "unknown_page", tr("The club has no such homework. It may have been deleted.")
        )
    return homework
