"""Finished games, a file each, so that several processes can save at once."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from mastermind_client.saved.files import Record, load, save
from mastermind_client.saved.results import Result
from mastermind_shared.errors import StorageError
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Round
from mastermind_shared.system.data_folder import data_folder

if TYPE_CHECKING:
    from mastermind_client.network.session import Session


class SavedGame(Record, frozen=True):
    role: Literal["breaker", "maker"]
    """For a maker, the result is that of whoever did best against the code."""
    result: Result
    room: str | None = None
    day: str | None = None
    """The date of a daily puzzle."""


def save_game(game: SavedGame, identity: str) -> None:
    """Saving the same game again replaces it."""
    name = f"{int(game.result.ended * 1000):015}-{''.join(filter(str.isalnum, identity))}.json"
    save(data_folder() / "games" / name, game)


def saved_games(warn: Callable[[str], None]) -> list[SavedGame]:
    """Oldest first. A file that cannot be read is reported and passed over."""
    folder, games = data_folder() / "games", []
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix == ".json")
    except FileNotFoundError:
        return []
    except OSError as error:
        warn(f"Cannot read {folder}: {error.strerror}.")
        return []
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
    saved: set[tuple[int, bool]] = set()

    def keep(round: Round | None) -> None:
        if round is None or (round.number, round.over) in saved or not round.commitment:
            return
        if seat := _finished_board(round, session.seat):
            saved.add((round.number, round.over))
            result = Result.of(round, round.number, seat, round.boards[seat].name)
            game = SavedGame("breaker" if seat == session.seat else "maker", result, room, day)
            try:
                save_game(game, f"{round.commitment[:12]}s{session.seat}")
            except StorageError as error:
                if round.over:
                    warn(f"{error} This game is not in your history.")

    for round in session.table.played:
        keep(round)
    session.listeners.append(lambda *_: keep(session.table.round))


def _finished_board(round: Round, seat: Seat | None) -> Seat | None:
    if seat is not None and seat in round.boards:
        return seat if round.boards[seat].outcome else None
    made = round.over and seat is not None and seat == round.maker
    return next(iter(round.winners or round.boards)) if made else None
