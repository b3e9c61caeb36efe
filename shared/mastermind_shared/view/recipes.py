"""Ready-made rooms for the usual occasions, so that a host need not fill in a form."""

from msgspec import Struct

from mastermind_shared.protocol.fields import Role


class Recipe(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    description: str
    role: Role
    """The host's own."""
    settings: dict[str, int | bool | str]
    """Those that are not the usual ones. Every recipe plays the usual rules."""
    opens_form: bool = False
    """Whether the host goes on to choose everything."""


RECIPES = (
    Recipe(
        name="two",
        label="Two people",
        description="A duel of 3 rounds: each hides a code for the other. Fewer guesses wins.",
        role="breaker",
        settings={"mode": "duel", "rounds": 3},
    ),
    Recipe(
        name="family",
        label="Family",
        description="Everyone races for the computer's code: 3 rounds, with hints.",
        role="breaker",
        settings={"rounds": 3, "hints": True},
    ),
    Recipe(
        name="class",
        label="Class",
        description="You lead a class race: 3 rounds, 90 seconds a guess, unlisted, chat off.",
        role="spectator",
        settings={"rounds": 3, "clock": 90, "unlisted": True, "muted": True},
    ),
    Recipe(
        name="custom",
        label="Custom",
        description="Choose the rules and the settings yourself.",
        role="maker",
        settings={},
        opens_form=True,
    ),
)
