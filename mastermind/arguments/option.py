"""What a flag is: its spellings, its help, how its value is read, and its name in the menu."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mastermind.arguments import values


class Option(NamedTuple):
    """A flag, or a positional argument."""

    flag: str
    """Spellings are separated by spaces. With no dashes, it is a positional argument."""
    help: str
    value_name: str = ""
    """What its value is called in the help. A switch has none."""
    parse: Callable[[str], Any] = str
    choices: Sequence[str] | None = None
    default: Any = None
    label: str = ""
    """Its name in the menu, if the menu offers it."""
    behind_more: bool = False
    """Whether the menu keeps it on a form's second page."""
    many: bool = False
    """Whether a positional argument takes a list, which may be empty."""
    spaced: bool = False
    """Whether its one value may come as several words, as in `join HOST ROOM`."""
    repeatable: bool = False
    """Whether it may be given several times, which makes a list."""

    @property
    def spellings(self) -> list[str]:
        """Every way to write it, the usual one first."""
        return self.flag.split()

    @property
    def name(self) -> str:
        """Its usual spelling."""
        return self.spellings[0]

    @property
    def is_switch(self) -> bool:
        return not self.value_name

    @property
    def is_positional(self) -> bool:
        return not self.flag.startswith("-")


def number_option(flag: str, help: str, least: int, most: int, **details: Any) -> Option:
    """A flag that takes a whole number in a range."""
    return Option(flag, help, value_name="N", parse=values.between(least, most), **details)


def file_option(flag: str, help: str, **details: Any) -> Option:
    """A flag that takes a path."""
    return Option(flag, help, value_name="FILE", parse=Path, **details)
