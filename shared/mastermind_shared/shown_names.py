"""The names that the game makes up. They are stored in English, and worded when they are shown."""

from collections.abc import Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from mastermind_shared.language import Phrase, Words, cached_by_language, folded

WATCHING = " (watching)"
"""What the chat writes after a spectator's name."""
NAMELESS = "Watcher"
"""The name of a spectator who gave none. Several are numbered."""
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
_OF_WATCHERS = {**_NUMBERED, NAMELESS: Phrase("Watcher", "a name")}
_ALONE = {
    name.english: name
    for name in (Phrase("You", "a name"), Phrase("The computer", "a name"), THE_COMPUTER)
}
"""A person who asks for one of these is numbered, so with a number it is a real name."""
_LEVELS = {
    "easy": Phrase("easy", "how well the computer plays"),
    "normal": Phrase("normal", "how well the computer plays"),
    "best": Phrase("best", "how well the computer plays"),
}


class Team(NamedTuple):
    title: Phrase
    """It says the color, for whoever cannot see that."""
    color: str
    """As in CSS. Black letters can be read on each."""

    @property
    def name(self) -> str:
        """As it is stored."""
        return self.title.english


TEAMS = (
    Team(Phrase("Team Red"), "#ff6b6b"),
    Team(Phrase("Team Blue"), "#5b9dff"),
    Team(Phrase("Team Green"), "#3fbf63"),
    Team(Phrase("Team Yellow"), "#ffd93b"),
    Team(Phrase("Team Purple"), "#b482ff"),
    Team(Phrase("Team Orange"), "#ff9f38"),
    Team(Phrase("Team Pink"), "#ff9bd2"),
    Team(Phrase("Team Teal"), "#22c3b6"),
    Team(Phrase("Team Brown"), "#c08f62"),
    Team(Phrase("Team Lime"), "#b9ec45"),
    Team(Phrase("Team Gray"), "#aeb4bd"),
    Team(Phrase("Team Sky"), "#9fe0ff"),
)
_TITLES = {title.english: title for title in (THE_TEAM, *(team.title for team in TEAMS))}


def shown_name(name: str) -> str:
    """A player's stored name, as the reader is to see it. A team's goes to `shown_team`."""
    made_up = _made_up(name)
    return name if made_up is None else _worded(made_up)


def shown_watcher(name: str) -> str:
    """The same for someone who has no seat, and so may have given no name."""
    return str(_made_up(name, is_watcher=True) or name)


def shown_visitor(name: str, seated: Container[str]) -> str:
    """For someone who may or may not be among the players, whose names are `seated`."""
    return shown_name(name) if name in seated else shown_watcher(name)


def shown_team(name: str) -> str:
    """Only for what is known to be a team, since a person can be called "Team Red" too."""
    return str(_TITLES.get(name, name))


def shown_level(level: str) -> str:
    return str(_LEVELS.get(level, level))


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


@cached_by_language
def _worded(made_up: Words) -> str:
    return str(made_up)


@lru_cache(maxsize=4096)  # A view asks for each name several times.
def _made_up(name: str, is_watcher: bool = False) -> Words | None:
    """None for a name that a person chose."""
    if name.endswith(WATCHING):
        name = name.removesuffix(WATCHING)
        return Phrase("{name} (watching)", name=_made_up(name, is_watcher=True) or name)
    numbered = _OF_WATCHERS if is_watcher else _NUMBERED
    stem, _, number = name.rpartition(" ")
    if number.isdigit() and stem in numbered:
        return Phrase("{name} {number}", "a name", name=numbered[stem], number=number)
    return numbered.get(name) or _ALONE.get(name)
