"""Which key stands for which action. An action without a key is typed as its word."""

from typing import NamedTuple

from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action


class Key(NamedTuple):
    binding: str
    """What prompt-toolkit calls it."""
    name: str
    """What the key bar calls it."""


ACTION_KEYS: dict[Action, Key] = {
    actions.HELP: Key("?", "?"),
    actions.QUIT: Key("c-c", "Ctrl-C"),
    actions.BACK: Key("escape", "Esc"),
    actions.NEXT: Key("right", "→"),
    actions.PREVIOUS: Key("left", "←"),
    actions.SAY: Key("tab", "Tab"),
    actions.COMPUTER: Key("c-n", "Ctrl-N"),
    actions.CROSS: Key("c-x", "Ctrl-X"),
    actions.EXPORT: Key("c-e", "Ctrl-E"),
    actions.FACTS: Key("c-f", "Ctrl-F"),  # No prompt offers both this and the next.
    actions.FIX: Key("c-f", "Ctrl-F"),
    actions.HINT: Key("c-t", "Ctrl-T"),
    actions.HOLD: Key("c-l", "Ctrl-L"),
    actions.HURRY: Key("c-o", "Ctrl-O"),
    actions.INVITE: Key("c-q", "Ctrl-Q"),
    actions.RESIGN: Key("c-g", "Ctrl-G"),
    actions.REVIEW: Key("c-r", "Ctrl-R"),
    actions.SKIP: Key("c-p", "Ctrl-P"),
    actions.SWAP: Key("c-s", "Ctrl-S"),
    actions.TAKE: Key("c-y", "Ctrl-Y"),
    actions.SETTINGS: Key("f2", "F2"),
    actions.PAUSE: Key("f3", "F3"),  # Nor both this and the next.
    actions.RESUME: Key("f3", "F3"),
    actions.SUMMARY: Key("f4", "F4"),
    actions.PRESENT: Key("f5", "F5"),
}
