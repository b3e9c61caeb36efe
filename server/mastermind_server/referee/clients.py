"""Clients of other releases: what they are kept out of, and how they are told what they miss."""

from collections.abc import Iterable

from mastermind_server.referee.draft import Draft
from mastermind_server.referee.vault import Client
from mastermind_server.storage.entries import Seal
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.features import described, needed_by, understood
from mastermind_shared.room.table import Table


class UpgradeNeeded(Refusal):
    """A client lacks a feature. Whoever knows the room's web address offers it as the way round."""

    def __init__(self, problem: str, remedy: str) -> None:
        super().__init__("upgrade_needed", f"{problem} {remedy}.")
        self._problem = problem
        self._remedy = remedy

    def offering(self, web_address: str | None) -> Refusal:
        """The refusal with the address in its last words, if the server has a page."""
        if web_address is None:
            return self
        return Refusal(self.code, f"{self._problem} {self._remedy}, or open {web_address}")


def require_features(table: Table, client: Client) -> None:
    """Refuse a client that would misplay this room."""
    missing = missing_features(needed_by(table), client.features)
    if missing:
        raise UpgradeNeeded(
            f"Your Mastermind is too old for this room: it does not know {described(missing)}.",
            remedy="Upgrade it",
        )


def missing_features(needed: Iterable[str], claimed: tuple[str, ...]) -> list[str]:
    known = understood(claimed)
    return [feature for feature in needed if feature not in known]


def note_client(draft: Draft, seat: Seat, client: Client) -> None:
    """Record that a seat was resumed with other features, or with the first card that it has."""
    vault = draft.state.vault
    has_no_card = vault.visitors[draft.table.players[seat].who].person is None
    person = client.person if has_no_card and not vault.visitor(client.person) else None
    if person is not None or client.features != vault.features_of(seat):
        seal = Seal(address=client.address, features=client.features, person=person)
        draft.record(events.ClientChanged(seat), seal=seal)
