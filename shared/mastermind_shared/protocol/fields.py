"""The values that messages are made of. They are bounded, so a peer cannot send absurd ones."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from mastermind_shared.game.rules import DEFAULT_PRESET, MOST_PEGS, PRESETS, Rules
from mastermind_shared.game.scoring import Code, Feedback, feedback_of

LONGEST_NAME = 24
LONGEST_CHAT = 280
MOST_ROUNDS = 100
LONGEST_CLOCK = 3600
FEWEST_TEAMS = 2
MOST_TEAMS = 12
REMOVED = "Removed player"
"""What stands in place of a banned person's name. Several are numbered."""

Number: TypeAlias = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Seat: TypeAlias = Number
"""A player's number in a room, from 1. It is never reused."""
Who: TypeAlias = Number
"""A person's number in one room, in any seat or none: the `seq` at which the room met them."""
PersonId: TypeAlias = Annotated[str, Meta(max_length=64)]
"""A hash of a card. It is the same in all of a server's rooms, so only an owner is told it."""
PegCount: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_PEGS)]
"""One of the two counts of a clue."""
Time: TypeAlias = Annotated[float, Meta(ge=0, le=1e11)]
"""Unix seconds, on the server's clock."""
Text: TypeAlias = Annotated[str, Meta(max_length=4096)]
Seed: TypeAlias = Annotated[str, Meta(max_length=40)]
Pegs: TypeAlias = Annotated[str, Meta(max_length=MOST_PEGS)]
"""A code, with one symbol for each peg."""
Marks: TypeAlias = Annotated[str, Meta(max_length=MOST_PEGS, pattern=r"\A[xo-]*\Z")]
"""A clue by place: `x` for an exact peg, `o` for one that belongs elsewhere, `-` for neither."""
Role: TypeAlias = Literal["maker", "breaker", "spectator"]
Mode: TypeAlias = Literal["race", "coop", "duel", "teams"]
"""How the players are grouped on boards, and which codes those are after."""

Teams: TypeAlias = Annotated[tuple[tuple[Seat, ...], ...], Meta(max_length=MOST_TEAMS)]
"""The seats of each team. A team's name and color go by its place here."""

Extra: TypeAlias = Literal["double_time", "no_clock", "hints"]
"""Something that one player has and the others do not, to make a game fair."""
Level: TypeAlias = Literal["easy", "normal", "best"]
"""How well a computer breaker plays."""
HelpKind: TypeAlias = Literal["step", "check", "aid"]
"""The next step of the hints, a check of a typed guess, or keeping the count or the facts."""


def is_removed(name: str) -> bool:
    """Whether this is the label of a banned person. No real name can be taken for it."""
    return name.startswith(REMOVED)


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
    clues: Text | None = None
    """Whether a clue gives "counts", or marks for the "places". Left out, it is the preset's."""

    def __post_init__(self) -> None:
        # Some stored sheets have all but this field, and must equal and export as today's do.
        if self.clues is None and self.preset in PRESETS:
            force_setattr(self, "clues", PRESETS[self.preset].clues)

    @classmethod
    def of(cls, rules: Rules) -> "RuleSheet":
        """The sheet of these rules, with every field filled in."""
        return cls(
            preset=rules.base,
            pegs=rules.pegs,
            colors=rules.colors,
            guesses=rules.guesses,
            repeats=rules.repeats,
            guess_repeats=rules.guess_repeats,
            symbols=rules.symbols,
            clues=rules.clues,
        )

    def rules(self) -> Rules:
        """The rules that this sheet describes, or `InvalidRules`."""
        return Rules(
            pegs=self.pegs,
            colors=self.colors,
            guesses=self.guesses,
            repeats=self.repeats,
            guess_repeats=self.guess_repeats,
            base=self.preset,
            symbols=self.symbols,
            clues=self.clues,
        )


class Settings(Struct, frozen=True, kw_only=True):
    """How a room plays, apart from its rules."""

    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    """How many rounds make a match. With None, rounds are played singly."""
    rotate: bool = False
    """Players take turns to make."""
    mode: Mode = "race"
    teams: Annotated[int, Meta(ge=FEWEST_TEAMS, le=MOST_TEAMS)] | None = None
    """How many there are in the mode "teams". In any other, None."""
    clock: Annotated[float, Meta(ge=1, le=LONGEST_CLOCK)] | None = None
    """Seconds for each guess."""
    strict: bool = False
    """A guess with an unknown color closes the board."""
    hints: bool = False
    show_pegs: bool = False
    """Those who are not racing see the racers' pegs."""
    locked: bool = False
    """Nobody new may take a seat."""
    muted: bool = False
    """Only the owner may chat."""
    unlisted: bool = False
    """The room is left out of room lists."""
    solo: bool = False
    """Whether the room is only there for one person to play the computer in."""
    hard: bool = False
    """Every guess must fit all of its board's clues."""
    evasive: bool = False
    """The computer never settles on a code. It is for solo rooms only."""
    local: bool = False
    """Whether all of its players share one device, which they pass round."""


class Row(Struct, frozen=True, gc=False):
    """One turn on a board. `code` is None where it is hidden, or the turn was missed."""

    seat: Seat
    code: Pegs | None
    exact: PegCount = 0
    partial: PegCount = 0
    missed: bool = False
    marks: Marks | None = None
    """The clue by place, where the rules give one and the pegs are not hidden."""

    @classmethod
    def of(cls, code: Code, feedback: tuple[int, int]) -> "Row":
        """A row for a game outside any room. It gets seat 0, which no player has."""
        exact, partial = feedback
        marks = feedback.marks if isinstance(feedback, Feedback) else None
        return cls(seat=0, code=code, exact=exact, partial=partial, marks=marks)

    @property
    def feedback(self) -> Feedback:
        return feedback_of(self.exact, self.partial, self.marks)
