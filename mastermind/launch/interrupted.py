"""The games that the menu's Continue can go back to: solo, passed round, hosted or joined."""

import time
from typing import NamedTuple

from mastermind_client.saved.local_games import LocalGames
from mastermind_client.saved.seats import OWN_SERVER, SavedSeat, SavedSeats
from mastermind_client.saved.unfinished import UnfinishedGames
from mastermind_client.terminal.ui.scenes import MenuItem
from mastermind_shared.language import Phrase, tr
from mastermind_shared.view.room.local import TITLE

SOLO = Phrase("Solo", "in the menu")
_SEAT_IS_OFFERED_FOR = 7 * 24 * 3600
"""Nothing tells a client that a room has closed, so its seat is not offered for ever."""


class InterruptedGame(NamedTuple):
    choice: MenuItem
    command: list[str]
    """The command line that continues it."""


def interrupted_games(player_name: str) -> list[InterruptedGame]:
    """The rooms, newest first, then the latest game of each kind. None that is being played."""
    name_flag = [f"--name={player_name}"] if player_name else []
    with SavedSeats() as seats:
        games = [_room(seat) for seat in seats.unclaimed() if _is_worth_offering(seat)]
    with UnfinishedGames() as unfinished:
        solo_games = [game for game in unfinished.unclaimed() if game.day is None]
    if solo_games:
        latest = solo_games[0]
        choice = MenuItem.of(SOLO, latest.title)
        games.append(InterruptedGame(choice, ["solo", "--continue", *name_flag]))
    with LocalGames() as saved:
        local = next(saved.unclaimed(), None)
    if local:
        games.append(InterruptedGame(MenuItem.of(TITLE, local.title), ["local", "--continue"]))
    return games


def _is_worth_offering(seat: SavedSeat) -> bool:
    if seat.left or seat.needs_card:
        return False
    return seat.taken_at is None or time.time() - seat.taken_at < _SEAT_IS_OFFERED_FOR


def _room(seat: SavedSeat) -> InterruptedGame:
    if seat.server == OWN_SERVER:
        detail = tr("which you were hosting, as {name}", name=seat.name)
        plain_command = ["host"]
    else:
        detail = tr("on {server}, as {name}", server=seat.server, name=seat.name)
        plain_command = ["join", f"{seat.server}/{seat.room}"]
    command = list(seat.command) or [*plain_command, f"--name={seat.name}"]
    return InterruptedGame(MenuItem(tr("Room {room}", room=seat.room), detail), command)
