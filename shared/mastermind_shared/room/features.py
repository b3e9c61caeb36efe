"""Which features a game needs of a client, and which a command needs of a server."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from mastermind_shared.errors import InvalidRules
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol import CLIENT_FEATURES, VIEW_FEATURE
from mastermind_shared.protocol.fields import RuleSheet, Settings
from mastermind_shared.room.table import Table
from mastermind_shared.wording import listed

DESCRIPTIONS = {
    "symbols": "your own symbols",
    "places": "clues by place",
    "hard": "hard mode",
    "pause": "pausing",
    "mute": "muting one person",
    "ban": "bans",
    "present": "presenting a board",
    "deal_in": "dealing a latecomer in",
    "propose": "proposing a row",
    "end_match": "ending a match",
}


def understood(claimed: Container[str]) -> tuple[str, ...]:
    """The known features of a client that lists these. One that is sent views has them all."""
    if VIEW_FEATURE in claimed:
        return CLIENT_FEATURES
    return tuple(feature for feature in CLIENT_FEATURES if feature in claimed)


def needed_for(rules: Rules, settings: Settings) -> tuple[str, ...]:
    """The features without which a client would misplay this game."""
    needed = []
    if rules.has_own_symbols:
        needed.append("symbols")
    if rules.clues == "places":
        needed.append("places")
    if settings.hard:
        needed.append("hard")
    return tuple(needed)


def needed_by(table: Table) -> tuple[str, ...]:
    """The features that a client must have to enter a room.

    It reads the whole log, so earlier rules can matter too.
    """
    return needed_for(table.rules, table.settings)


def is_possible_without_symbols(rules: Rules) -> bool:
    """Whether a client that ignores `symbols` can make any game of these rules."""
    try:
        replace(RuleSheet.of(rules), symbols=None).rules()
    except InvalidRules:
        return False
    return True


def described(features: Iterable[str]) -> str:
    """Features as they stand in a sentence: "clues by place and hard mode"."""
    return listed(DESCRIPTIONS[feature] for feature in features)
