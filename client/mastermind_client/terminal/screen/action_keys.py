"""Which key stands for which action. An action without a key is typed as its word."""

from typing import NamedTuple

from mastermind_shared.language import Phrase
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action


class Key(NamedTuple):
    binding: str
    """What prompt-toolkit calls it."""
    name: str | Phrase
    """What the key bar calls it."""


ENTER = Phrase("Enter", "a key")
ESCAPE = Phrase("Esc", "a key")


def _control(letter: str) -> Key:
    return Key(f"c-{letter.lower()}", Phrase("Ctrl-{letter}", "a key", letter=letter))


ACTION_KEYS: dict[Action, Key] = {
    actions.HELP: Key("?", "?"),
    actions.QUIT: _control("C"),
    actions.BACK: Key("escape", ESCAPE),
    actions.NEXT: Key("right", "→"),
    actions.PREVIOUS: Key("left", "←"),
    actions.SAY: Key("tab", Phrase("Tab", "a key")),
    actions.COMPUTER: _control("N"),
    actions.CROSS: _control("X"),
    actions.EXPORT: _control("E"),
    actions.FACTS: _control("F"),  # No prompt offers both this and the next.
    actions.FIX: _control("F"),
    actions.HINT: _control("T"),
    actions.HOLD: _control("L"),
    actions.HURRY: _control("O"),
    actions.INVITE: _control("Q"),
    actions.RESIGN: _control("G"),
    actions.REVIEW: _control("R"),
    actions.SKIP: _control("P"),
    actions.SWAP: _control("S"),
    actions.TAKE: _control("Y"),
    actions.SETTINGS: Key("f2", "F2"),
    actions.PAUSE: Key("f3", "F3"),  # Nor both this and the next.
    actions.RESUME: Key("f3", "F3"),
    actions.SUMMARY: Key("f4", "F4"),
    actions.PRESENT: Key("f5", "F5"),
}
