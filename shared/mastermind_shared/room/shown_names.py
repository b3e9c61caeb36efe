"""The names that the game makes up. They are stored in English, and worded when they are shown."""

from collections.abc import Iterable

from mastermind_shared.language import ENGLISH, Phrase, current_language, folded, tr

WATCHING = " (watching)"
"""What the chat writes after a spectator's name."""
NAMELESS = Phrase("Watcher", "a name")
"""The name of a spectator who gave none."""
THE_COMPUTER = Phrase("the computer")
THE_TEAM = Phrase("The team", "a name")
RESERVED = (
    Phrase("Removed player", "a name"),
    Phrase("Computer (easy)", "a name"),
    Phrase("Computer (normal)", "a name"),
    Phrase("Computer (best)", "a name"),
)
"""No person's name may contain one of these."""

_NUMBERED = {name.english: name for name in (*RESERVED, Phrase("Player", "a name"))}
_ALONE = {
    name.english: name
    for name in (Phrase("You", "a name"), Phrase("The computer", "a name"), THE_COMPUTER)
}
"""A person who asks for one of these is numbered, so with a number it is a real name."""


def shown_name(name: str) -> str:
    """A player's stored name, as the reader is to see it. A team's goes to `shown_team`."""
    if current_language() is ENGLISH:
        return name
    if name in _ALONE:
        return str(_ALONE[name])
    if name.endswith(WATCHING):
        return tr("{name} (watching)", name=shown_watcher(name.removesuffix(WATCHING)))
    stem, number = _stem_and_number(name)
    return f"{_NUMBERED[stem]}{number}" if stem in _NUMBERED else name


def shown_watcher(name: str) -> str:
    """The same for someone who has no seat, and so may have given no name."""
    stem, number = _stem_and_number(name)
    return f"{NAMELESS}{number}" if stem == NAMELESS.english else shown_name(name)


def stored_name(typed: str, names: Iterable[str]) -> str:
    """The stored name for one that was typed as it is shown. Any other text comes back as it is."""
    wanted = folded(" ".join(typed.split()))
    stored = list(names)
    if wanted in map(folded, stored):  # Someone is really called so.
        return typed
    for name in stored:
        for form in (name, name + WATCHING):
            if wanted == folded(shown_watcher(form)):
                return form
    return typed


def _stem_and_number(name: str) -> tuple[str, str]:
    """Such as "Watcher" and " 2"."""
    stem, space, number = name.rpartition(" ")
    return (stem, space + number) if number.isdigit() else (name, "")
