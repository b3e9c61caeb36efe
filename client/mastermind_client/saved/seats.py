"""A seat's token, kept so that the same command finds the same seat after a crash."""

from collections.abc import Callable

from mastermind_client.network.session import Session
from mastermind_client.saved.files import Record
from mastermind_client.saved.record_folder import RecordFolder
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.protocol.commands import Join
from mastermind_shared.system.data_folder import data_folder

OWN_SERVER = "host"
"""Stands for the server of a `host`, whose address may differ next time."""


class SavedSeat(Record, frozen=True):
    server: str
    room: str
    name: str
    """The name that was asked for, before any numbering."""
    token: str


class SavedSeats(RecordFolder[SavedSeat]):
    def __init__(self) -> None:
        super().__init__(data_folder() / "seats", SavedSeat)

    async def resume(self, session: Session, wanted: Callable[[SavedSeat], bool]) -> bool:
        """Put the session back in a wanted seat, if the server still has one."""
        for seat in filter(wanted, self.unclaimed()):
            try:
                await session.enter(Join(seat.room, token=seat.token))
            except Refusal as refusal:
                if refusal.code not in ("bad_token", "unknown_room"):
                    raise
                self.forget()
            else:
                return True
        return False

    def keep_saved(
        self, session: Session, server: str, name: str, warn: Callable[[str], None]
    ) -> None:
        """Save the session's seat: now or, for a spectator, when it takes one."""
        saved = None

        def note(*_: object) -> None:
            nonlocal saved
            if session.token and session.token != saved:
                saved = session.token
                try:
                    self.save(SavedSeat(server, session.table.room, name, saved))
                except StorageError as error:
                    warn(f"{error} You can play, but not get this seat back after a crash.")

        note()
        session.listeners.append(note)
