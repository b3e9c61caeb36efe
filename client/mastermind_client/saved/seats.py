"""A seat's token, kept so that the same command finds the same seat after a crash."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec.structs import replace

from mastermind_client.network.session import RoomSession
from mastermind_client.saved.cards import SavedCards, is_saved, mark_of
from mastermind_client.saved.record_folder import RecordFolder
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.language import tr
from mastermind_shared.protocol.commands import Join
from mastermind_shared.room.results import SavedFile
from mastermind_shared.room.table import Table
from mastermind_shared.system.data_folder import data_folder

OWN_SERVER = "host"
"""Stands for the server of a `host`, whose address may differ next time."""


class SavedSeat(SavedFile, frozen=True):
    server: str
    """The host and port, or `OWN_SERVER`."""
    room: str
    name: str
    """The name that was asked for, before any numbering."""
    token: str = ""
    command: tuple[str, ...] = ()
    """A command line that leads back to the seat, for the menu. It holds no password or card."""
    taken_at: float | None = None
    left: bool = False
    """Whether it was given up during a match. The token then only gets its standing back."""
    card_mark: str = ""
    """Which card it was taken with, as `mark_of` has it."""
    needs_card: bool = False
    """In a club's room, with a card that is not saved here: the next at this login is another."""

    def goes_with(self, named_card: str | None) -> bool:
        """Someone who names a card wants that card's seat, and not another of the same name."""
        if named_card is None:
            return not self.needs_card
        return self.card_mark in ("", mark_of(named_card))


class SavedSeats(RecordFolder[SavedSeat]):
    """The seats that this login has taken, and may want back."""

    def __init__(self) -> None:
        super().__init__(data_folder() / "seats", SavedSeat)
        self._saved: SavedSeat | None = None

    async def resume(
        self,
        session: RoomSession,
        cards: SavedCards,
        wanted: Callable[[SavedSeat], bool],
        *,
        server: str | None = None,
        confirm: Callable[[Table], Awaitable[bool]] | None = None,
    ) -> bool:
        """Put the session back in a wanted seat, and go on with the card that took it.

        False if the server has no such seat any more, or if `confirm` says no to its room, in which
        the session then stays. With `server`, a refused seat is forgotten only if taken there.
        """
        for seat in self.unclaimed():
            if seat.left or not wanted(seat):
                continue
            try:
                await session.enter(Join(room=seat.room, token=seat.token))
            except Refusal as refusal:
                if refusal.code not in ("bad_token", "unknown_room"):
                    raise
                if server in (None, seat.server):
                    self.forget()
                continue
            if confirm is not None and not await confirm(session.table):
                return False
            cards.take_up(session.server, seat.card_mark)
            return True
        return False

    def former_token(self, wanted: Callable[[SavedSeat], bool]) -> str | None:
        """The token of a wanted seat that was left during a match. The next save replaces it."""
        for seat in self.unclaimed():
            if seat.left and wanted(seat):
                return seat.token
        return None

    def keep_saved(
        self, session: RoomSession, seat: SavedSeat, warn: Callable[[str], None]
    ) -> None:
        """Save a seat with the session's token: at once or, for a spectator, when it has one."""
        self._saved = None

        def save_if_new(*_: object) -> None:
            if not session.token or (self._saved and self._saved.token == session.token):
                return
            self._saved = replace(
                seat,
                token=session.token,
                taken_at=time.time(),
                card_mark=mark_of(session.card),
                needs_card=session.club is not None and not is_saved(session.card, session.server),
            )
            try:
                self.save(self._saved)
            except StorageError as error:
                warn(f"{error} " + tr("You can play, but not get this seat back after a crash."))

        save_if_new()
        session.listeners.append(save_if_new)

    def mark_left(self) -> None:
        """Keep the token of the seat that has just been given up, for a return to its match."""
        if self._saved is not None:
            with suppress(StorageError):  # Saving the seat has warned of that already.
                self.save(replace(self._saved, left=True))
