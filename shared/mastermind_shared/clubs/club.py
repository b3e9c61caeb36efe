"""A club and its people. The structs here are stored formats."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.clubs.names import MOST_MEMBERS, member_name, name_in_a_room
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.room.names import likeness
from mastermind_shared.room.results import SavedFile
from mastermind_shared.text import on_one_line

MOST_LEADERS = 10
LENT_FOR_HOURS = 4


class ClubMember(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A member or a leader. Results go by `person`, so they outlast a name and a card."""

    number: int
    """It is never given to anyone else in the club."""
    person: str
    name: str
    joined: date
    listed_as: str = ""
    """The name on the roster, once they have been renamed."""
    namesake: int = 1
    """The second of one name has 2, and keeps it even if the first leaves."""
    team: int = 0
    """From 1, or 0 for none."""
    card_seed: str = ""
    """With the card of the leader who made it, this gives their card again."""
    card_hash: str = ""
    lent_card_hash: str = ""

    @property
    def label(self) -> str:
        """What tables call them."""
        return self.name + self._suffix

    @property
    def room_name(self) -> str:
        return name_in_a_room(self.name, self._suffix)

    @property
    def _suffix(self) -> str:
        return "" if self.namesake == 1 else f" ({self.namesake})"


class LeaderInvitation(Struct, frozen=True, kw_only=True):
    """For someone who is to be a leader. It ends when whoever made it stops being one."""

    number: int
    name: str
    key_hash: str
    made_by: str
    """A person."""


class Club(SavedFile, frozen=True, kw_only=True):
    id: str
    name: str
    leaders: tuple[ClubMember, ...] = ()
    members: tuple[ClubMember, ...] = ()
    """In the roster's order."""
    invitations: tuple[LeaderInvitation, ...] = ()
    last_number: int = 0

    @property
    def teams(self) -> int:
        """How many teams a room needs for everyone to have the one that is kept for them."""
        return max((member.team for member in self.members), default=0)

    def as_leader(self, person: str) -> ClubMember | None:
        return next((each for each in self.leaders if each.person == person), None)

    def as_member(self, person: str) -> ClubMember | None:
        return next((each for each in self.members if each.person == person), None)

    def has(self, person: str) -> bool:
        """Whether they are a member or a leader."""
        return any(each.person == person for each in (*self.leaders, *self.members))

    def member(self, number: int) -> ClubMember:
        return _numbered(self.members, number)

    def member_or_leader(self, number: int) -> ClubMember:
        return _numbered((*self.members, *self.leaders), number)

    def with_members(self, names: Sequence[str], today: date) -> Self:
        """They come last, and have yet to be given a person and a card."""
        total = len(self.members) + len(names)
        if total > MOST_MEMBERS:
            raise Refusal(
                "club_full",
                tr(
                    "A club has up to {most} members, and that would make {total}. "
                    "Make a second club.",
                    most=MOST_MEMBERS,
                    total=total,
                ),
            )
        members = list(self.members)
        for number, name in enumerate(names, start=self.last_number + 1):
            members.append(
                _named(ClubMember(number=number, person="", name="", joined=today), name, members)
            )
        return replace(self, members=tuple(members), last_number=self.last_number + len(names))

    def with_leader(self, name: str, person: str, today: date) -> Self:
        leader = ClubMember(number=self.last_number + 1, person=person, name="", joined=today)
        leaders = (*self.leaders, _named(leader, name, self.leaders))
        return replace(self, leaders=leaders, last_number=leader.number)

    def with_invitation(self, name: str, key_hash: str, made_by: str) -> Self:
        if len(self.leaders) + len(self.invitations) >= MOST_LEADERS:
            raise Refusal(
                "club_full",
                tr("A club has up to {most} leaders. Remove one first.", most=MOST_LEADERS),
            )
        number = self.last_number + 1
        new = LeaderInvitation(
            number=number, name=member_name(name), key_hash=key_hash, made_by=made_by
        )
        return replace(self, invitations=(*self.invitations, new), last_number=number)

    def with_changed(self, *changed: ClubMember) -> Self:
        by_number = {each.number: each for each in changed}
        return replace(
            self,
            leaders=tuple(by_number.get(each.number, each) for each in self.leaders),
            members=tuple(by_number.get(each.number, each) for each in self.members),
        )

    def with_renamed(self, number: int, name: str) -> Self:
        renamed = self.member_or_leader(number)
        if member_name(name) == renamed.name:
            return self
        peers = self.members if renamed in self.members else self.leaders
        others = [each for each in peers if each != renamed]
        renamed = replace(renamed, listed_as=renamed.listed_as or renamed.name)
        return self.with_changed(_named(renamed, name, others))

    def without(self, number: int) -> Self:
        """A member, a leader or an invitation."""
        leaders = tuple(each for each in self.leaders if each.number != number)
        if not leaders:
            raise Refusal(
                "last_leader",
                tr("A club needs a leader. Add another one first, or delete the club."),
            )
        members = tuple(each for each in self.members if each.number != number)
        invitations = tuple(each for each in self.invitations if each.number != number)
        club = replace(self, leaders=leaders, members=members, invitations=invitations)
        return club.without_void_invitations()

    def without_void_invitations(self) -> Self:
        valid = tuple(each for each in self.invitations if self.as_leader(each.made_by))
        return replace(self, invitations=valid)

    def without_known(self, names: Sequence[str]) -> list[str]:
        """The names that are left once each member has been ticked off, as on a newer roster."""
        unmatched = [
            set(map(likeness, (each.name, each.label, each.listed_as))) for each in self.members
        ]
        new_names = []
        for name in names:
            match = next((forms for forms in unmatched if likeness(name) in forms), None)
            if match is None:
                new_names.append(name)
            else:
                unmatched.remove(match)
        return new_names


def clubs_called(clubs: Iterable[Club], typed: str) -> list[Club]:
    """Those of this name, in any case and spacing."""
    return [club for club in clubs if likeness(club.name) == likeness(on_one_line(typed))]


def not_a_member() -> Refusal:
    """It does not name the club, since anyone may be asking."""
    return Refusal(
        "not_member",
        tr(
            "This is only for the members of a club. If you are one, use the card that your leader "
            "gave you."
        ),
    )


def _numbered(people: Sequence[ClubMember], number: int) -> ClubMember:
    for each in people:
        if each.number == number:
            return each
    raise Refusal("unknown_member", tr("The club has no such member. They may have been removed."))


def _named(member: ClubMember, name: str, others: Sequence[ClubMember]) -> ClubMember:
    """With the lowest number that tells them from the others, in a table and in a room."""
    taken = {likeness(shown) for other in others for shown in (other.label, other.room_name)}
    member = replace(member, name=member_name(name), namesake=1)
    while likeness(member.label) in taken or likeness(member.room_name) in taken:
        member = replace(member, namesake=member.namesake + 1)
    return member
