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
    """The host and port, or `OWN_SERVER`."""
    room: str
    name: str
    """The name that was asked for, before any numbering."""
    token: str


class SavedSeats(RecordFolder[SavedSeat]):
    """The seats that this login has taken and not given up."""

    def __init__(self) -> None:
        super().__init__(data_folder() / "seats", SavedSeat)

    async def resume(self, session: Session, wanted: Callable[[SavedSeat], bool]) -> bool:
        """Put the session back in a wanted seat. False if the server has none of them any more."""
        for seat in self.unclaimed():
            if not wanted(seat):
                continue
            try:
                await session.enter(Join(room=seat.room, token=seat.token))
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
        """Save the session's seat: at once or, for a spectator, when it takes one."""
        saved_token = None

        def save_if_new(*_: object) -> None:
            nonlocal saved_token
            if not session.token or session.token == saved_token:
                return
            saved_token = session.token
            seat = SavedSeat(server=server, room=session.table.room, name=name, token=saved_token)
            try:
                self.save(seat)
            except StorageError as error:
                warn(f"{error} You can play, but not get this seat back after a crash.")

        save_if_new()
        session.listeners.append(save_if_new)
