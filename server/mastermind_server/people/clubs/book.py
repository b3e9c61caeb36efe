"""Making a club, changing its people and their cards, and deleting it, for one caller."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from secrets import token_hex

import msgspec
from msgspec.structs import replace

from mastermind_server import limits
from mastermind_server.people.caller import Caller
from mastermind_server.people.cards import Holder
from mastermind_server.people.clubs import stored
from mastermind_server.people.clubs.access import clubs_of, require_leader, unknown_club
from mastermind_server.people.ids import new_id
from mastermind_server.people.kept_value import KeptValue, new_pointer
from mastermind_server.storage.records import KeptRecord, Outdated
from mastermind_shared.clubs.club import LENT_FOR_HOURS, Club, ClubMember, LeaderInvitation
from mastermind_shared.clubs.names import club_name
from mastermind_shared.clubs.replies import MemberCard
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.club_commands import MakeClub


class ClubBook:
    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self._records = caller.records
        self._cards = caller.cards

    async def make(self, command: MakeClub, names: Sequence[str]) -> Club:
        caller = self._caller
        id = new_id(caller.holder.card, command.key)
        kept = KeptValue(caller, stored.club_id(id), Club)
        made_before = await kept.read()
        if made_before is not None:
            require_leader(made_before, caller.holder)
            return made_before
        await self._require_may_lead_another()
        club = Club(id=id, name=club_name(command.name))
        club = club.with_leader(command.leader, caller.person, caller.today)
        club, notes = self._with_newcomers(club, names, caller.today)
        await kept.write(
            club, await new_pointer(caller, stored.pointer_id(caller.person, id)), *notes
        )
        return club

    async def change(self, club: Club, edit: Callable[[Club], Club]) -> Club:
        """Edit the latest copy of a club that the caller leads. Returns the club afterwards."""
        return await self._rewrite(club.id, lambda latest: (edit(self._led(latest)), []))

    async def add_members(self, club: Club, names: Sequence[str], *, namesakes: bool) -> None:
        def add(latest: Club) -> tuple[Club, list[KeptRecord]]:
            new_names = names if namesakes else latest.without_known(names)
            return self._with_newcomers(self._led(latest), new_names, self._caller.today)

        await self._require_space()
        await self._rewrite(club.id, add)

    def card_of(self, member: ClubMember) -> MemberCard | None:
        """None unless it was made with the caller's card. The server alone cannot tell it."""
        card = self._card(member.card_seed)
        if card.card_hash != member.card_hash:
            return None
        return MemberCard(member.name, card.card, member.label)

    async def renew_cards(self, club: Club, members: Sequence[ClubMember]) -> None:
        """Make the caller's cards for these members work, even after a year without use."""
        cards = {member: self._card(member.card_seed) for member in members}
        notes = [self._note(club, member, card) for member, card in cards.items()]
        existing = await self._records.read([note.id for note in notes])
        for id in existing:
            self._caller.keeper.see(id.person)
        if lapsed := [note for note in notes if note.id not in existing]:
            await self._require_space()
            await self._records.write(lapsed)

    async def replace_card(self, club: Club, number: int) -> Club:
        seed = token_hex(8)
        card = self._card(seed)
        return await self._swap_cards(
            club,
            number,
            lambda old: replace(old, card_seed=seed, card_hash=card.card_hash, lent_card_hash=""),
            self._note(club, club.member(number), card),
        )

    async def lend_card(self, club: Club, number: int) -> str:
        """It takes the place of any that was lent before."""
        card = self._card(token_hex(8))
        until = self._caller.clock.now() + LENT_FOR_HOURS * 3600
        note = self._note(club, club.member(number), card, until)
        await self._swap_cards(
            club, number, lambda old: replace(old, lent_card_hash=card.card_hash), note
        )
        return card.card

    async def invite(self, club: Club, name: str) -> tuple[LeaderInvitation, str]:
        """Returns it with its key."""
        key = token_hex(12)
        key_hash, person = self._cards.hash_of(key), self._caller.person
        club = await self.change(club, lambda club: club.with_invitation(name, key_hash, person))
        return club.invitations[-1], key

    async def accept(self, club: Club, key: str) -> None:
        """One who leads already does not use it up."""
        person, key_hash = self._caller.person, self._cards.hash_of(key)
        if club.as_leader(person):
            return
        await self._require_may_lead_another()
        pointer = await new_pointer(self._caller, stored.pointer_id(person, club.id))

        def take_place(latest: Club) -> tuple[Club, list[KeptRecord]]:
            for each in latest.invitations:
                if each.key_hash == key_hash:
                    led = latest.with_leader(each.name, person, self._caller.today)
                    return led.without(each.number), [pointer]
            raise Refusal(
                "bad_invitation",
                tr(
                    "That invitation has been used or taken back. "
                    "Ask the club's leader for a new one."
                ),
            )

        await self._rewrite(club.id, take_place)

    async def delete(self, club: Club) -> None:
        """Its members' cards go on working, for their own games."""
        pointers = [stored.pointer_id(each.person, club.id) for each in club.leaders]
        await self._records.delete(stored.club_id(club.id))
        await self._records.forget(stored.filed_under(club.id))
        await self._records.delete(*pointers)

    def _led(self, club: Club) -> Club:
        require_leader(club, self._caller.holder)
        return club

    async def _rewrite(
        self, id: str, edit: Callable[[Club], tuple[Club, list[KeptRecord]]]
    ) -> Club:
        """`edit` checks who is asking, and gives the new club with any records to store too."""
        kept = KeptValue(self._caller, stored.club_id(id), Club)
        while True:
            latest = await kept.read()
            if latest is None:
                raise unknown_club(id)
            changed, others = edit(latest)
            with suppress(Outdated):
                await kept.write(changed, *others)
                return changed

    async def _swap_cards(
        self, club: Club, number: int, edit: Callable[[ClubMember], ClubMember], note: KeptRecord
    ) -> Club:
        """Old cards stop before the new one starts, so a crash leaves none that is not listed."""
        await self._require_space()
        before = club.member(number)
        old_cards = _cards_of(before) - _cards_of(edit(before))
        await self._records.delete(*map(stored.note_id, old_cards))

        def swap(latest: Club) -> tuple[Club, list[KeptRecord]]:
            member = self._led(latest).member(number)
            if _cards_of(member) != _cards_of(before):
                raise changed_meanwhile()
            return latest.with_changed(edit(member)), [note]

        return await self._rewrite(club.id, swap)

    def _with_newcomers(
        self, club: Club, names: Sequence[str], today: date
    ) -> tuple[Club, list[KeptRecord]]:
        """The club with them, and the notes of their cards."""
        grown = club.with_members(names, today)
        newcomers, notes = [], []
        for member in grown.members[len(club.members) :]:
            seed = token_hex(8)
            card = self._card(seed)
            person = self._cards.new().person  # Nobody is ever given that card.
            newcomers.append(
                replace(member, person=person, card_seed=seed, card_hash=card.card_hash)
            )
            notes.append(self._note(club, newcomers[-1], card))
        return grown.with_changed(*newcomers), notes

    def _card(self, seed: str) -> Holder:
        return self._cards.for_member(self._caller.holder, seed)

    def _note(
        self, club: Club, member: ClubMember, card: Holder, until: float | None = None
    ) -> KeptRecord:
        body = msgspec.json.encode(stored.CardNote(person=member.person, club=club.id, until=until))
        id, caller = stored.note_id(card.card_hash), self._caller
        return KeptRecord(id, caller.clock.now(), b"", body, address=caller.peer.address)

    async def _require_space(self) -> None:
        """Or the club would list a card whose note was left out."""
        refusal = await self._records.refusal("", "", self._caller.peer.address)
        if refusal is not None:
            raise refusal

    async def _require_may_lead_another(self) -> None:
        holder = self._caller.holder
        if holder.club:  # Whoever made that card could use it.
            raise Refusal(
                "not_leader",
                tr("A card that a club gave out cannot lead a club. Use a card of your own."),
            )
        if len(await clubs_of(self._records, holder)) >= limits.CLUBS_LED:
            raise Refusal(
                "too_many_clubs",
                tr(
                    "You lead {most} clubs, which is the limit. Delete one first.",
                    most=limits.CLUBS_LED,
                ),
            )


def changed_meanwhile() -> Refusal:
    return Refusal(
        "club_changed", tr("Someone else changed the club at the same moment. Try again.")
    )


def _cards_of(member: ClubMember) -> set[str]:
    return {member.card_hash, member.lent_card_hash} - {""}
