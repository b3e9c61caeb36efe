"""A challenge as records. The structs here are stored formats.

A challenge is filed as if it were a person, with its players' attempts, so it goes in one step
and expires by itself. Each of its people has a record that only points to it.
"""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from mastermind_server.storage.records import RecordId
from mastermind_shared.activities.tasks import TaskPlay
from mastermind_shared.protocol.challenge_commands import CodeTask, PuzzleTask
from mastermind_shared.protocol.fields import Time
from mastermind_shared.room.results import SavedFile
from mastermind_shared.view.challenges.model import Part

SENT = "sent"
JOINED = "joined"
"""The kinds of record that point to a challenge. Their key is its id."""


class Participant(Struct, frozen=True):
    person: str
    name: str
    """Empty once they have left. They stay listed, or they could play a second time."""


class SetTask(Struct, frozen=True):
    task: CodeTask | PuzzleTask
    start: TaskPlay
    """Where every attempt begins. Another release may make another puzzle of the same seed."""


class Challenge(SavedFile, frozen=True, kw_only=True):
    id: str
    sender: Participant
    ends: Time
    tasks: tuple[SetTask, ...]
    players: tuple[Participant, ...] = ()

    @property
    def present(self) -> list[Participant]:
        return [player for player in self.players if player.name]

    def player(self, person: str) -> Participant | None:
        return next((player for player in self.players if player.person == person), None)

    def part_of(self, person: str) -> Part:
        if self.sender.person == person:
            return "sender"
        player = self.player(person)
        return "player" if player is not None and player.name else "visitor"

    def without(self, person: str) -> Self:
        gone = Participant(person, name="")
        players = tuple(gone if each.person == person else each for each in self.players)
        return replace(self, players=players)


def filed_under(id: str) -> str:
    return f"challenge-{id}"


def challenge_id(id: str) -> RecordId:
    return RecordId(filed_under(id), "challenge", id)


def attempt_id(id: str, person: str, task: int) -> RecordId:
    return RecordId(filed_under(id), "attempt", f"{person}-{task}")
