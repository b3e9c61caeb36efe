"""Adding a seat's games to the history as they end."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from mastermind_client.saved.history.accuracy import grade_in_background
from mastermind_client.saved.history.games import (
    SavedGame,
    games_folder,
    identity_of_seat,
    save_game,
)
from mastermind_shared.errors import StorageError
from mastermind_shared.language import tr
from mastermind_shared.matches.boards import fullest
from mastermind_shared.matches.log import matches_in
from mastermind_shared.protocol.events import Banned, Event, Renamed
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.results import Result
from mastermind_shared.room.round import Round
from mastermind_shared.room.table import Table
from mastermind_shared.stats.opponents import opponents_in

if TYPE_CHECKING:
    from mastermind_client.network.session import RoomSession

_PAUSE_BEFORE_GRADING = 0.2
"""Seconds, in which the result is drawn undisturbed."""


def keep_history(
    session: "RoomSession",
    warn: Callable[[str], None],
    room: str | None = None,
    day: str | None = None,
) -> None:
    """Save each of a seat's games as it ends, and any that ended while the seat was away."""
    recorder = _Recorder(session, warn, room=room, day=day)
    for round in session.table.played:
        recorder.save_if_finished(round)
    session.listeners.append(recorder.on_change)


class _Recorder:
    """Saves a game when the seat's board is finished, and again when the round reveals its code."""

    def __init__(
        self, session: "RoomSession", warn: Callable[[str], None], room: str | None, day: str | None
    ) -> None:
        self._session = session
        self._warn = warn
        self._room = room
        self._day = day
        self._saved: set[tuple[int, bool]] = set()
        """For each save so far, the round's number and whether it was over."""
        self._grading: asyncio.TimerHandle | None = None

    def on_change(self, event: Event | None, before: Table) -> None:
        if isinstance(event, Renamed | Banned):
            self._save_again_with(event.seats)
        if self._session.table.round is not None:
            self.save_if_finished(self._session.table.round)

    def _save_again_with(self, seats: tuple[Seat, ...]) -> None:
        """A game names its opponents, so it is written again when one of them gets a new name."""
        for match in matches_in(self._session.log.events):
            for round in match.played:
                if any(round.includes(seat) for seat in seats):
                    self._saved.discard((round.number, round.over))
                    self.save_if_finished(round)

    def save_if_finished(self, round: Round) -> None:
        own_seat = self._session.seat
        commitment = round.target_of(own_seat).commitment
        if own_seat is None or not (commitment and round.codes_set) or round.called_off:
            return
        if round.settings.local:  # Anyone may have been holding the device.
            return
        if (round.number, round.over) in self._saved:
            return
        breaker = _breaker_to_record(round, own_seat)
        # A pupil keeps nothing of how the rest of a class did, but for the winner's board.
        is_pupil = self._session.table.led and not self._session.table.is_leader(own_seat)
        is_in_class = is_pupil and round.is_race
        if breaker is None or (is_in_class and breaker not in (own_seat, *round.winners)):
            return
        self._saved.add((round.number, round.over))
        game = SavedGame(
            role="breaker" if breaker == own_seat else "maker",
            result=_result_to_record(round, breaker, own_seat),
            room=self._room,
            day=self._day,
            opponents=opponents_in(round, own_seat, with_racers=not is_in_class),
        )
        try:
            save_game(game, identity=identity_of_seat(commitment, own_seat))
        except StorageError as error:
            if round.over:  # Until then, there is another try to come.
                self._warn(f"{error} " + tr("This game is not in your history."))
        else:
            if game.role == "breaker":
                self._grade_soon()

    def _grade_soon(self) -> None:
        """Several saves in a row lead to one grading."""
        if self._grading is not None:
            self._grading.cancel()
        self._grading = asyncio.get_running_loop().call_later(
            _PAUSE_BEFORE_GRADING, grade_in_background, games_folder()
        )


def _result_to_record(round: Round, breaker: Seat, own_seat: Seat) -> Result:
    """A maker keeps a team's whole board, under the team's name."""
    board = round.board(breaker)
    if breaker != own_seat and round.has_rival_teams:
        return fullest(Result.of(round, round.number, seat, board.team) for seat in board.members)
    return Result.of(round, round.number, breaker, round.member(breaker).name)


def _breaker_to_record(round: Round, own_seat: Seat) -> Seat | None:
    """Whose board goes into this seat's history. None while the seat has no finished game."""
    if own_seat in round.breakers:
        return None if round.is_guessing(own_seat) else own_seat
    if not round.is_maker(own_seat) or not round.over:
        return None
    if round.winners:
        return round.winners[0]
    return round.boards[0].seat
