"""Numbers, lists and times as they stand in an English sentence."""

import math
from collections.abc import Iterable

_MOST_NAMES = 4


def counted(number: int, thing: str, things: str = "") -> str:
    """A number with its noun: "1 bull", "2 cows". Give `things` if the plural is irregular."""
    if number == 1:
        return f"1 {thing}"
    return f"{number:,} {things or thing + 's'}"


def guesses(number: int) -> str:
    return counted(number, "guess", "guesses")


def listed(names: Iterable[str]) -> str:
    """Names in a sentence: "Ada", "Ada and Bo" or, for a crowd, "Ada, Bo, Cy and 9 more"."""
    items = list(names)
    if not items:
        return "nobody"
    if len(items) == 1:
        return items[0]
    if len(items) > _MOST_NAMES:
        kept = items[: _MOST_NAMES - 1]
        items = [*kept, f"{len(items) - len(kept)} more"]
    return f"{', '.join(items[:-1])} and {items[-1]}"


def minutes(seconds: float) -> str:
    """Time that is left, as a clock shows it: "1:05". Part of a second counts as a whole one."""
    whole_minutes, rest = divmod(max(math.ceil(round(seconds, 3)), 0), 60)
    return f"{whole_minutes}:{rest:02}"
