"""What the game asks of the process that a bot runs in."""

from msgspec import Struct

from mastermind_shared.protocol.fields import Row, RuleSheet


class BotTurn(Struct, frozen=True):
    """A position, for which the bot owes a guess."""

    rules: RuleSheet
    rows: list[Row]
    hard: bool
    seed: int | None = None
    """What to seed chance with first, at the start of a game."""
    trace_after: float | None = None
    """After so many seconds with no guess, the process prints where the bot is."""
