"""Finished games, a file each, so that several processes can save at once."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from mastermind_client.saved.files import load, safe_in_file_name, save
from mastermind_shared.errors import StorageError
from mastermind_shared.protocol.events import Event
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.results import Record, Result
from mastermind_shared.room.table import Round, Table
from mastermind_shared.system.data_folder import data_folder

if TYPE_CHECKING:
    from mastermind_client.network.session import Session


class SavedGame(Record, frozen=True):
    """One finished game in the player's history."""

    role: Literal["breaker", "maker"]
    """For a maker, the result is that of whoever did best against the code."""
    result: Result
    room: str | None = None
    day: str | None = None
    """The date of a daily puzzle."""


def save_game(game: SavedGame, identity: str) -> None:
    """Add a game to the history. It replaces one with the same end time and `identity`."""
    milliseconds = int(game.result.ended * 1000)
    name = f"{milliseconds:015}-{safe_in_file_name(identity)}.json"  # Padded, to sort by time.
    save(_folder() / name, game)


def saved_games(warn: Callable[[str], None]) -> list[SavedGame]:
    """The history, oldest first. A file that cannot be read is reported and passed over."""
    folder = _folder()
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix == ".json")
    except FileNotFoundError:
        return []
    except OSError as error:
        warn(f"Cannot read {folder}: {error.strerror}.")
        return []
    games = []
    for path in paths:
        try:
            games.append(load(path, SavedGame))
        except StorageError as error:
            warn(str(error))
    return games


def keep_history(
    session: "Session", warn: Callable[[str], None], room: str | None = None, day: str | None = None
) -> None:
    """Save each of a seat's games as it ends, and any that ended while the seat was away."""
    recorder = _Recorder(session, warn, room=room, day=day)
    for round in session.table.played:
        recorder.save_if_finished(round)
    session.listeners.append(recorder.on_change)


class _Recorder:
    """Saves a game when the seat's board is finished, and again when the round reveals its code."""

    def __init__(
        self, session: "Session", warn: Callable[[str], None], room: str | None, day: str | None
    ) -> None:
        self._session = session
        self._warn = warn
        self._room = room
        self._day = day
        self._saved: set[tuple[int, bool]] = set()
        """For each save so far, the round's number and whether it was over."""

    def on_change(self, event: Event | None, before: Table) -> None:
        if self._session.table.round is not None:
            self.save_if_finished(self._session.table.round)

    def save_if_finished(self, round: Round) -> None:
        own_seat = self._session.seat
        if own_seat is None or not round.commitment or (round.number, round.over) in self._saved:
            return
        breaker = _breaker_to_record(round, own_seat)
        if breaker is None:
            return
        self._saved.add((round.number, round.over))
        name = round.boards[breaker].name
        game = SavedGame(
            role="breaker" if breaker == own_seat else "maker",
            result=Result.of(round, number=round.number, seat=breaker, name=name),
            room=self._room,
            day=self._day,
        )
        try:
            save_game(game, identity=f"{round.commitment[:12]}s{own_seat}")
        except StorageError as error:
            if round.over:  # Until then, there is another try to come.
                self._warn(f"{error} This game is not in your history.")


def _breaker_to_record(round: Round, own_seat: Seat) -> Seat | None:
    """Whose board goes into this seat's history. None while the seat has no finished game."""
    if own_seat in round.boards:
        finished = bool(round.boards[own_seat].outcome)
        return own_seat if finished else None
    if own_seat != round.maker or not round.over:
        return None
    if round.winners:
        return round.winners[0]
    return next(iter(round.boards))


def _folder() -> Path:
    return data_folder() / "games"
