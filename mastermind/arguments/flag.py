"""What a flag is: its spellings, its help, how its value is read, and its name in the menu."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from mastermind.arguments import values
from mastermind_shared.language import Phrase
from mastermind_shared.settings import Option, Setting

NETWORK = Phrase("Network", "a page of settings")
"""The page of the host's form whose flags belong to the machine, and not to the game."""


class Flag(NamedTuple):
    """A flag, or a positional argument."""

    spelled: str
    """Spellings are separated by spaces. With no dashes, it is a positional argument."""
    help: str | Phrase
    """A whole sentence, as a `Phrase`, if the menu shows it."""
    value_name: str = ""
    """What its value is called in the help. A switch has none."""
    parse: Callable[[str], Any] = str
    choices: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    """What the menu says that the choices mean."""
    default: Any = None
    label: Phrase | None = None
    """Its name in the menu, if the menu offers it."""
    page: Phrase | str = ""
    """The page of the menu's form that has it, if not the first."""
    unset: Phrase = Phrase("none", "a setting that is left out")
    """What the menu shows while it is left out, if it has no default."""
    setting: Setting | None = None
    """The row of the table of settings that it is made from, if any."""
    many: bool = False
    """Whether it may be given any number of times, which makes a list."""
    spaced: bool = False
    """Whether its one value may come as several words, as in `join HOST ROOM`."""
    required: bool = False

    @property
    def spellings(self) -> list[str]:
        """Every way to write it, the usual one first."""
        return self.spelled.split()

    @property
    def name(self) -> str:
        """Its usual spelling."""
        return self.spellings[0]

    @property
    def clause(self) -> str:
        """Its help as `--help` has it: in English, and with no capital or full stop."""
        if isinstance(self.help, str):
            return self.help
        sentence = self.help.english.removesuffix(".")
        return sentence if sentence[1].isupper() else sentence[0].lower() + sentence[1:]

    @property
    def is_switch(self) -> bool:
        return not self.value_name

    @property
    def turns_off(self) -> bool:
        """Whether it is a setting's switch that takes something away."""
        return self.setting is not None and self.spelled.startswith("--no-")

    @property
    def is_positional(self) -> bool:
        return not self.spelled.startswith("-")

    def word_for(self, value: object) -> str:
        """The word of a command line that gives it this value. A switch is only named."""
        if self.is_positional:
            return str(value)
        return self.name if self.is_switch else f"{self.name}={value}"


def number_flag(spelled: str, help: str | Phrase, least: int, most: int, **details: Any) -> Flag:
    """A flag that takes a whole number in a range."""
    return Flag(spelled, help, value_name="N", parse=values.between(least, most), **details)


def choice_flag(spelled: str, help: str | Phrase, choices: Iterable[str], **details: Any) -> Flag:
    """A flag that takes one of some words, in any case, which need no explaining."""
    return Flag(spelled, help, parse=str.lower, choices=tuple(choices), **details)


def explained_flag(spelled: str, help: Phrase, options: tuple[Option, ...], **details: Any) -> Flag:
    """The same, for words that the menu explains."""
    choices = (each.value for each in options)
    return choice_flag(spelled, help, choices, options=options, **details)


def file_flag(spelled: str, help: str | Phrase, **details: Any) -> Flag:
    """A flag that takes a path."""
    return Flag(spelled, help, value_name="FILE", parse=Path, **details)
