"""The values that messages are made of. Each is bounded, so that no peer can overflow another."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from mastermind_shared.game.rules import DEFAULT_PRESET, MOST_PEGS, Rules
from mastermind_shared.game.scoring import Code, Feedback

LONGEST_NAME = 24
LONGEST_CHAT = 280
MOST_ROUNDS = 100
LONGEST_CLOCK = 3600

Number: TypeAlias = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Seat: TypeAlias = Number
PegCount: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_PEGS)]
Time: TypeAlias = Annotated[float, Meta(ge=0, le=1e11)]
Text: TypeAlias = Annotated[str, Meta(max_length=4096)]
Pegs: TypeAlias = Annotated[str, Meta(max_length=MOST_PEGS)]
Role: TypeAlias = Literal["maker", "breaker", "spectator"]
Mode: TypeAlias = Literal["race", "coop"]
Level: TypeAlias = Literal["easy", "normal", "best"]


class Message(Struct, frozen=True, kw_only=True, tag_field="type"):
    """One JSON object in one text frame."""


class RuleSheet(Struct, frozen=True):
    """Rules on the wire. A client fills in what it changes; the server fills in everything."""

    preset: Text = DEFAULT_PRESET
    pegs: int | None = None
    colors: int | None = None
    guesses: int | None = None
    repeats: bool | None = None
    guess_repeats: bool | None = None
    symbols: Text | None = None
    """Only informs: the symbols follow from the preset and the number of colors."""

    @classmethod
    def of(cls, rules: Rules) -> "RuleSheet":
        return cls(
            rules.base,
            rules.pegs,
            rules.colors,
            rules.guesses,
            rules.repeats,
            rules.guess_repeats,
            rules.symbols,
        )

    def rules(self) -> Rules:
        return Rules(
            self.pegs,
            self.colors,
            self.guesses,
            self.repeats,
            guess_repeats=self.guess_repeats,
            base=self.preset,
        )


class Settings(Struct, frozen=True, kw_only=True):
    """How a room plays, apart from its rules."""

    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    rotate: bool = False
    mode: Mode = "race"
    clock: Annotated[float, Meta(ge=1, le=LONGEST_CLOCK)] | None = None
    strict: bool = False
    hints: bool = False
    show_pegs: bool = False
    locked: bool = False
    muted: bool = False
    unlisted: bool = False


class Row(Struct, frozen=True):
    """One turn on a board. `code` is None where it is hidden, or the turn was missed."""

    seat: Seat
    code: Pegs | None
    exact: PegCount = 0
    partial: PegCount = 0
    missed: bool = False

    @classmethod
    def of(cls, code: Code, feedback: tuple[int, int]) -> "Row":
        """A row that belongs to no room."""
        return cls(0, code, *feedback)

    @property
    def feedback(self) -> Feedback:
        return Feedback(self.exact, self.partial)
