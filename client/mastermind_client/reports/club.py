"""A roster as it was read, and a new club's cards, as lines of text."""

from mastermind_shared.clubs.replies import ClubMade, RosterReply
from mastermind_shared.text import cells


def roster_lines(roster: RosterReply) -> list[str]:
    width = len(str(len(roster.names)))
    names = [f"  {number:>{width}}  {name}" for number, name in enumerate(roster.names, start=1)]
    return [*names, roster.summary, *roster.notes]


def column_lines(roster: RosterReply) -> list[str]:
    """The ways to read it, each after what to type for it."""
    width = max(len(column.key) for column in roster.columns)
    return [f"  {column.key:<{width}}  {column.label}" for column in roster.columns]


def card_lines(club: ClubMade) -> list[str]:
    width = max((cells(member.shown_as) for member in club.members), default=0)
    return [
        f"  {member.shown_as}{' ' * (width - cells(member.shown_as))}  {member.card}"
        for member in club.members
    ]
