"""A club as records. The kinds, the keys and the struct here are a stored format.

A club is filed as if it were a person, with its homework, attempts and matches, so it goes in one
step and expires by itself. Each leader has a record that points to it, and so has each card that
it has given out.
"""

from mastermind_server.storage.records import RecordId
from mastermind_shared.protocol.fields import Time
from mastermind_shared.room.results import SavedFile

CLUB = "club"
HOMEWORK = "homework"
LEADS = "leads"
"""The kind of record that points from a leader to a club. Its key is the club's id."""


class CardNote(SavedFile, frozen=True, kw_only=True):
    """Whom a member's card stands for. Without its note, the card does not work."""

    person: str
    club: str
    until: Time | None = None
    """For a card that is only lent."""


def filed_under(club: str) -> str:
    return f"club-{club}"


def club_id(club: str) -> RecordId:
    return RecordId(filed_under(club), CLUB, club)


def pointer_id(leader: str, club: str) -> RecordId:
    return RecordId(leader, LEADS, club)


def note_id(card_hash: str) -> RecordId:
    return RecordId(f"card-{card_hash}", "card", "note")


def homework_id(club: str, homework: str) -> RecordId:
    """Its heading is its due date."""
    return RecordId(filed_under(club), HOMEWORK, homework)


def attempts_kind(homework: str) -> str:
    """Each homework's attempts are a kind of their own, so its grid is one list of headings."""
    return f"attempt-{homework}"


def attempt_id(club: str, homework: str, member: int, task: int) -> RecordId:
    """Its heading is a `TaskMark`."""
    return RecordId(filed_under(club), attempts_kind(homework), f"{member}-{task}")


def member_and_task(attempt_key: str) -> tuple[int, int]:
    member, _, task = attempt_key.partition("-")
    return int(member), int(task)
