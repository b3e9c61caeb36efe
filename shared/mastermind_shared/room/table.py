"""A room as one viewer knows it. Nothing here changes: `fold.apply` makes the next table."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from msgspec import Struct

from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.protocol.events import ChatSaid, CountdownStarted, MatchPlan
from mastermind_shared.protocol.fields import Role, Row, Seat, Settings

_NOTHING: Mapping[Any, Any] = MappingProxyType({})


class Player(Struct, frozen=True):
    seat: Seat
    name: str
    role: Role
    computer: str | None = None
    """The level, if the computer plays this seat."""


class Board(Struct, frozen=True):
    """One breaker's part in a round. On a shared board, every breaker has the same rows."""

    seat: Seat
    name: str
    rows: tuple[Row, ...] = ()
    outcome: str | None = None
    """None while guessing; then "solved", "exhausted", or why the board was closed."""
    since: float = 0
    """When the current turn began, or the board was finished."""
    hints: int = 0

    @property
    def solved(self) -> bool:
        return self.outcome == "solved"

    @property
    def turn(self) -> int:
        """The number of the next guess."""
        return len(self.rows) + 1

    @property
    def history(self) -> list[tuple[Code, Feedback]]:
        """The visible guesses, as the solver takes them."""
        return [(row.code, row.feedback) for row in self.rows if row.code]


class Round(Struct, frozen=True):
    number: int
    rules: Rules
    settings: Settings
    maker: Seat | None
    """None when the computer makes."""
    maker_name: str
    boards: Mapping[Seat, Board]
    commitment: str | None = None
    secret: Code | None = None
    salt: str | None = None
    began: float = 0
    """When the code was set."""
    turn_of: Seat | None = None
    """Who plays next on a shared board."""
    countdowns: Mapping[Seat, CountdownStarted] = _NOTHING
    reprieved: frozenset[Seat] = frozenset()
    """Who has already ended a countdown by reconnecting."""
    over: bool = False
    winners: tuple[Seat, ...] = ()

    @property
    def shared(self) -> bool:
        return self.settings.mode == "coop"

    @property
    def guessing(self) -> list[Seat]:
        """The breakers whose boards are still open."""
        return [seat for seat, board in self.boards.items() if board.outcome is None]

    @property
    def awaited(self) -> list[Seat]:
        """The seats that have a move to make."""
        if self.over:
            return []
        if self.commitment is None:
            return [] if self.maker is None else [self.maker]
        return [seat for seat in self.guessing if not self.shared or seat == self.turn_of]

    def deadline(self, seat: Seat) -> float | None:
        """When the guess that this seat owes times out, in a room with a clock."""
        board = self.boards.get(seat)
        if not (self.settings.clock and self.commitment and board) or board.outcome:
            return None
        return None if self.shared and seat != self.turn_of else board.since + self.settings.clock


class Table(Struct, frozen=True):
    seq: int = 0
    """The number of the last event folded in."""
    at: float = 0
    room: str = ""
    rules: Rules = Rules()
    settings: Settings = Settings()
    players: Mapping[Seat, Player] = _NOTHING
    last_seat: Seat = 0
    """Seat numbers are never reused."""
    owner: Seat | None = None
    round: Round | None = None
    """The round being played, or else the last one."""
    played: tuple[Round, ...] = ()
    """The finished rounds of this match or, without matches, the latest ones."""
    match: MatchPlan | None = None
    match_over: bool = False
    chat: tuple[ChatSaid, ...] = ()

    @property
    def live(self) -> Round | None:
        """The round being played."""
        return None if self.round is None or self.round.over else self.round

    @property
    def in_match(self) -> bool:
        return self.match is not None and not self.match_over

    @property
    def maker(self) -> Player | None:
        """Who has the maker's role for the next round."""
        return next((player for player in self.players.values() if player.role == "maker"), None)

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players.values() if not player.computer]

    def name(self, seat: Seat | None) -> str:
        """Who sits, or in this round sat, in a seat."""
        if seat is None:
            return "the computer"
        if seat in self.players:
            return self.players[seat].name
        if self.round and seat in self.round.boards:
            return self.round.boards[seat].name
        return self.round.maker_name if self.round and seat == self.round.maker else f"seat {seat}"
