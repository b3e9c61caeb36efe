"""Finished games, a file each, so that several processes can save at once."""

import re
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from mastermind_client.saved.files import safe_in_file_name, save
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.results import Result, SavedFile
from mastermind_shared.stats.opponents import Opponent
from mastermind_shared.system.data_folder import data_folder


class SavedGame(SavedFile, frozen=True):
    """One finished game in the player's history."""

    newest_version = 2

    role: Literal["breaker", "maker"]
    """For a maker, the result is that of whoever did best against the code."""
    result: Result
    room: str | None = None
    day: str | None = None
    """The date of a daily puzzle."""
    opponents: tuple[Opponent, ...] | None = None
    """None if the file does not name them."""

    @property
    def board(self) -> PlayedBoard:
        """Where the file does not say, a solo game that stopped early was given up."""
        board = self.result.board
        if self.room is None and not board.is_over:
            return replace(board, outcome="resigned")
        return board


def save_game(game: SavedGame, identity: str) -> None:
    """Add a game to the history. It replaces one with the same end time and `identity`."""
    milliseconds = int(game.result.ended * 1000)
    name = f"{milliseconds:015}-{safe_in_file_name(identity)}.json"  # Padded, to sort by time.
    save(games_folder() / name, game)


def identity_of_seat(commitment: str, seat: int) -> str:
    """For `save_game`. Only the file's name says which seat of a team was the player's."""
    return f"{commitment[:12]}s{seat}"


def seat_in_file_name(name: str) -> int | None:
    found = re.search(r"s(\d+)\.json$", name)
    return int(found[1]) if found else None


def games_folder() -> Path:
    return data_folder() / "games"
