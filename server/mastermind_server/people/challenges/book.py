"""Making, joining, leaving and deleting challenges, for one caller."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from msgspec.structs import replace

from mastermind_server import limits
from mastermind_server.people.activities.kept import StoredActivity
from mastermind_server.people.caller import Caller
from mastermind_server.people.challenges import stored
from mastermind_server.people.challenges.stored import (
    JOINED,
    SENT,
    Challenge,
    Participant,
    SetTask,
)
from mastermind_server.people.formats import UnreadableRecord
from mastermind_server.people.ids import new_id, tidy_id
from mastermind_server.people.kept_value import KeptValue, new_pointer, value_of
from mastermind_server.storage.records import DAY, KeptRecord, Outdated, RecordId
from mastermind_shared.activities.tasks import TaskPlay, set_task
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.challenge_commands import MakeChallenge
from mastermind_shared.room.names import checked_name, distinct_name
from mastermind_shared.view.challenges import words

_LIFE = limits.CHALLENGE_DAYS * DAY

_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
"""For each challenge and each sender. If a class wrote at once, all but one would try again."""


def _turn_at(name: str) -> asyncio.Lock:
    return _turns.setdefault(name, asyncio.Lock())


class ChallengeBook:
    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self._records = caller.records
        self._person = caller.person

    def seconds_left(self, challenge: Challenge) -> float:
        return challenge.ends - self._caller.clock.now()

    def require_open(self, challenge: Challenge) -> None:
        if self.seconds_left(challenge) <= 0:
            raise Refusal("challenge_expired", words.time_left(0))

    def require_welcome(self, challenge: Challenge) -> None:
        """For a visitor."""
        self.require_open(challenge)
        if challenge.player(self._person) is not None:
            raise Refusal(
                "not_a_player", tr("You have left this challenge, and cannot play it again.")
            )

    async def read(self, typed_id: str) -> Challenge:
        return await _read(self._kept(tidy_id(typed_id)))

    async def make(self, command: MakeChallenge) -> Challenge:
        sender = Participant(self._person, checked_name(command.name))
        id = new_id(self._caller.holder.card, command.key)
        kept = self._kept(id)
        async with _turn_at(self._person):
            made_before = await kept.read()
            if made_before is not None:
                return made_before
            await self._require_few_open()
            tasks = [await self._caller.search(partial(set_task, task)) for task in command.tasks]
            challenge = Challenge(
                id=id,
                sender=sender,
                ends=self._caller.clock.now() + _LIFE,
                tasks=tuple(SetTask(*each) for each in tasks),
            )
            with suppress(Outdated):  # The same command has come to another node meanwhile.
                await kept.write(challenge, await self._new_pointer(SENT, challenge))
        return await _read(kept)

    async def join(self, typed_id: str, name: str) -> Challenge:
        id = tidy_id(typed_id)
        kept = self._kept(id)
        async with _turn_at(id):
            while True:
                challenge = await _read(kept)
                if challenge.part_of(self._person) != "visitor":
                    return challenge
                players = (*challenge.players, self._newcomer(challenge, name))
                joined = replace(challenge, players=players)
                with suppress(Outdated):
                    await kept.write(joined, await self._new_pointer(JOINED, challenge))
                    return joined

    async def delete(self, typed_id: str) -> None:
        """All of the caller's own challenge, or their part in another's."""
        if not await asyncio.shield(self._clear_away(tidy_id(typed_id))):
            raise Refusal("unknown_challenge", tr("You have not sent or joined such a challenge."))

    async def delete_all(self) -> None:
        for _, id in await self._pointers():
            await self._clear_away(id)

    async def own(self, most: int | None = None) -> list[tuple[float, Challenge]]:
        """The newest that the caller has sent or joined, each with when they did."""
        found = []
        for at, id in (await self._pointers())[:most]:
            with suppress(UnreadableRecord):  # Its own link tells what is wrong.
                challenge = await self._kept(id).read()
                if challenge is None or challenge.part_of(self._person) == "visitor":
                    await self._clear_away(id)
                else:
                    found.append((at, challenge))
        return found

    async def attempts(
        self, challenge: Challenge, wanted: Sequence[tuple[str, int]]
    ) -> dict[tuple[str, int], TaskPlay]:
        """By person and task, those of these that have a move. A damaged one hides no other."""
        ids = {stored.attempt_id(challenge.id, *each): each for each in wanted}
        plays = {}
        for id, record in (await self._records.read(list(ids))).items():
            with suppress(UnreadableRecord):
                play = value_of(record, StoredActivity).activity
                assert isinstance(play, TaskPlay)
                plays[ids[id]] = play
        return plays

    def _kept(self, id: str) -> KeptValue[Challenge]:
        return KeptValue(self._caller, stored.challenge_id(id), Challenge)

    async def _clear_away(self, id: str) -> bool:
        """Whether the caller had a part. Its pointer goes last, so `own` mends a crash here."""
        sent, joined = (RecordId(self._person, kind, id) for kind in (SENT, JOINED))
        pointers = await self._records.read([sent, joined])
        if sent in pointers:
            await self._records.delete(stored.challenge_id(id))
            await self._records.forget(stored.filed_under(id))
        elif joined in pointers:
            await self._leave(id)
        for pointer in pointers:
            await self._records.delete(pointer)
        return bool(pointers)

    def _newcomer(self, challenge: Challenge, name: str) -> Participant:
        self.require_welcome(challenge)
        if len(challenge.players) >= limits.CHALLENGE_PLAYERS:
            raise Refusal(
                "challenge_full",
                tr(
                    "This challenge has its limit of {most} players. Ask for a new one.",
                    most=limits.CHALLENGE_PLAYERS,
                ),
            )
        names = [each.name for each in (challenge.sender, *challenge.present)]
        return Participant(self._person, distinct_name(checked_name(name), names))

    async def _leave(self, id: str) -> None:
        """The name goes before the attempts. Otherwise they could be played again."""
        kept = self._kept(id)
        async with _turn_at(id):
            challenge = await kept.read()
            while challenge is not None and challenge.part_of(self._person) == "player":
                with suppress(Outdated):
                    await kept.write(challenge.without(self._person))
                challenge = await kept.read()
        for task, _ in enumerate(challenge.tasks if challenge else (), start=1):
            await self._records.delete(stored.attempt_id(id, self._person, task))

    async def _require_few_open(self) -> None:
        since = self._caller.clock.now() - _LIFE
        sent = await self._records.headings(self._person, SENT)
        if sum(each.at > since for each in sent) >= limits.OPEN_CHALLENGES:
            raise Refusal(
                "too_many_challenges",
                tr(
                    "You have {most} challenges open, which is the limit. "
                    "Delete one, or wait until one expires.",
                    most=limits.OPEN_CHALLENGES,
                ),
            )

    async def _pointers(self) -> list[tuple[float, str]]:
        """The time and the challenge of each, the newest first."""
        sent = await self._records.headings(self._person, SENT)
        joined = await self._records.headings(self._person, JOINED)
        return sorted(((each.at, each.key) for each in (*sent, *joined)), reverse=True)

    async def _new_pointer(self, kind: str, challenge: Challenge) -> KeptRecord:
        return await new_pointer(self._caller, RecordId(self._person, kind, challenge.id))


async def _read(kept: KeptValue[Challenge]) -> Challenge:
    challenge = await kept.read()
    if challenge is None:
        raise Refusal("unknown_challenge", str(words.UNKNOWN))
    return challenge
