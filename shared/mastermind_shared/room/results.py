"""One player's finished round, as it is exported and as it is kept in the history."""

import time
from functools import lru_cache
from typing import Annotated, ClassVar, NamedTuple, Self, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from mastermind_shared.game.game import Game
from mastermind_shared.game.scoring import History
from mastermind_shared.language import tr
from mastermind_shared.protocol.fields import Number, Pegs, Row, RuleSheet, Seat, Text, Time
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.round import Board, Round
from mastermind_shared.room.standings import board_that_counts, points
from mastermind_shared.shown_names import shown_level

Accuracy: TypeAlias = Annotated[int, Meta(ge=0, le=100)]

rules_of = lru_cache(maxsize=256)(RuleSheet.rules)
"""A sheet's rules. A long history has the same few sheets over and over."""


class SavedFile(Struct, frozen=True, kw_only=True):
    """The content of one file. Its fields, and their order, are a stored format."""

    newest_version: ClassVar[int] = 1
    """Of this kind of record. A file with a higher one is from a newer release."""

    version: int = 1

    def with_version(self) -> Self:
        """The record as it is stored, whichever version it was read from."""
        return replace(self, version=self.newest_version)


class Result(Struct, frozen=True, gc=False):
    """The fields, and their order, are a stored format."""

    player: str
    round: Number
    guesses: Number
    solved: bool
    seconds: float
    hints: Number
    score: Number
    """The guesses, or the limit plus one if the round was unsolved or missed."""
    code: Pegs | None
    """The secret that the board was after, if this player got to know it."""
    rules: RuleSheet
    rows: tuple[Row, ...]
    ended: Time = 0
    accuracy: Accuracy | UnsetType | None = UNSET
    """Left out until it is worked out. None if the board cannot be judged."""
    hard: bool = False
    evasive: bool = False
    rival: Text | None = None
    outcome: Text | None = None
    """Why the board closed, as `PlayedBoard` has it. None if the file does not say."""
    team: Text | UnsetType = UNSET
    """The player's team in this round. Left out unless teams were rivals."""

    def __post_init__(self) -> None:
        rules_of(self.rules)  # Impossible rules make a damaged file, not a later failure.

    @classmethod
    def of(cls, round: Round, number: int, seat: Seat, name: str) -> "Result":
        """A seat's result in a room. `number` is the round's number in the export or history."""
        has_missed_it = seat not in round.breakers
        board = Board(members={}, turn_of=seat) if has_missed_it else round.part(seat)
        counted = board_that_counts(round, seat) or board
        return cls(
            player=name,
            round=number,
            guesses=len(board.rows),
            solved=board.solved,
            seconds=_seconds_taken(round, board),
            hints=counted.hints,
            score=points(round, seat),
            code=None if has_missed_it and round.is_duel else _known_code(round, seat, board),
            rules=RuleSheet.of(round.rules),
            rows=board.rows,
            ended=board.since,
            rival=round.rival,
            outcome=board.outcome,
            team=counted.team if round.has_rival_teams and counted.team else UNSET,
            **round.game.variants,
        )

    @classmethod
    def scored_by_hand(
        cls, *, number: int, game: Game, rows: tuple[Row, ...], solved: bool
    ) -> "Result":
        """The computer's result, as of now, against a code that stayed in the player's head.

        `number` is the game's place in its series.
        """
        return cls(
            player="The computer",
            round=number,
            guesses=len(rows),
            solved=solved,
            seconds=0,
            hints=0,
            score=len(rows) if solved else len(rows) + 1,
            code=rows[-1].code if solved else None,
            rules=RuleSheet.of(game.rules),
            rows=rows,
            ended=time.time(),
            outcome="solved" if solved else "exhausted",
            **game.variants,
        )

    @property
    def game(self) -> Game:
        return Game.of(rules_of(self.rules), self)

    @property
    def title(self) -> str:
        return game_title(self.game, self.rival)

    @property
    def worded_title(self) -> str:
        return worded_title(self.game, self.rival)

    @property
    def had_board(self) -> bool:
        """False for a round of a match that the player missed."""
        return bool(self.rows) or self.ended > 0

    @property
    def board(self) -> PlayedBoard:
        return PlayedBoard(self.game, self.rows, self.outcome)

    @property
    def history(self) -> History:
        """The visible guesses, as the solver takes them."""
        return self.board.history


class StoredVariants(NamedTuple):
    """A result's variants and its rival, as lists of results store them: in this order."""

    hard: bool = False
    evasive: bool = False
    rival: str | None = None

    @classmethod
    def of(cls, result: Result) -> "StoredVariants":
        return cls(rival=result.rival, **result.game.variants)

    def title(self, sheet: RuleSheet) -> str:
        return game_title(Game.of(rules_of(sheet), self), self.rival)

    def worded_title(self, sheet: RuleSheet) -> str:
        return worded_title(Game.of(rules_of(sheet), self), self.rival)


def game_title(game: Game, rival: str | None) -> str:
    """With the level of the computer that raced a solo player: "bulls, hard, rival best"."""
    return game.title if rival is None else f"{game.title}, rival {rival}"


def worded_title(game: Game, rival: str | None) -> str:
    """The same, as the reader is to see it."""
    if rival is None:
        return game.worded_title
    return tr("{game}, rival {level}", game=game.worded_title, level=shown_level(rival))


def _seconds_taken(played: Round, board: Board) -> float:
    """From the setting of the code to the board's last move, without pauses, to a tenth."""
    if not (played.began and board.members):
        return 0
    seconds = board.since - played.began - board.seconds_paused
    return round(max(seconds, 0), 1)


def _known_code(round: Round, seat: Seat, board: Board) -> str | None:
    target = round.target_of(seat)
    if target.secret:
        return target.secret
    if board.solved:  # The round goes on for others, but the last guess was the code.
        return board.rows[-1].code
    return None
