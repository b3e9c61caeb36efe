"""Ready-made rooms for the usual occasions, so that a host need not fill in a form."""

from msgspec import Struct

from mastermind_shared.game.rules import DEFAULT_PRESET, PRESETS
from mastermind_shared.language import tr, trc
from mastermind_shared.protocol.fields import Role
from mastermind_shared.settings import Alternative


class RuleSetChoice(Struct, frozen=True):
    """What a host is asked after choosing a recipe."""

    question: str
    choices: tuple[Alternative, ...]
    """Each value is the name of a rule set. The first is the usual one."""


class Recipe(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    description: str
    role: Role
    """The host's own."""
    settings: dict[str, int | bool | str]
    """Those that are not the usual ones."""
    rule_sets: RuleSetChoice | None = None
    """Without any to choose from, it plays the usual rules."""
    opens_form: bool = False
    """Whether the host goes on to choose everything."""


def _rule_set(name: str, label: str) -> Alternative:
    return Alternative(name, label, str(PRESETS[name].description))


def recipes() -> tuple[Recipe, ...]:
    return (
        Recipe(
            name="two",
            label=trc("a kind of room", "Two people"),
            description=tr(
                "A duel of 3 rounds: each hides a code for the other. Fewer guesses wins."
            ),
            role="breaker",
            settings={"mode": "duel", "rounds": 3},
        ),
        Recipe(
            name="family",
            label=trc("a kind of room", "Family"),
            description=tr("Everyone races for the computer's code: 3 rounds, with hints."),
            role="breaker",
            settings={"rounds": 3, "hints": True},
            rule_sets=RuleSetChoice(
                tr("Which board will you play on?"),
                (
                    _rule_set(DEFAULT_PRESET, trc("a rule set", "Classic")),
                    _rule_set("junior", trc("a rule set", "Junior")),
                ),
            ),
        ),
        Recipe(
            name="class",
            label=trc("a kind of room", "Class"),
            description=tr(
                "You lead a class race: 3 rounds, 90 seconds a guess, unlisted, chat off."
            ),
            role="spectator",
            settings={"rounds": 3, "clock": 90, "unlisted": True, "muted": True},
        ),
        Recipe(
            name="custom",
            label=trc("a kind of room", "Custom"),
            description=tr("Choose the rules and the settings yourself."),
            role="maker",
            settings={},
            opens_form=True,
        ),
    )
