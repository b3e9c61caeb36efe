"""Telling a command from an answer, in a typed line."""

from contextlib import suppress

from mastermind_client.actions import ACTIONS, ALIASES, BOARD, HELP, QUIT, Order
from mastermind_client.scenes import Prompt
from mastermind_shared.errors import InvalidCode, InvalidInput
from mastermind_shared.text import quoted


def recognize(text: str, prompt: Prompt) -> Order | None:
    """The order in a line, if it is one. A word that is also a code, like "lock", is the code."""
    line = text.lstrip("\ufeff").strip()
    word, _, argument = line.removeprefix("/").partition(" ")
    action = ACTIONS.get(word.lower()) or ALIASES.get(word.lower())
    if prompt.pegs:
        with suppress(InvalidCode):
            if prompt.pegs.parse(line) and not (action and line.startswith("/")):
                return None
    if not line.startswith("/") and (prompt.free_text or not action):
        return None
    if action is None:
        if prompt.free_text:
            return None
        raise InvalidInput(f'There is no command {quoted(word)}. Type "help" for a list.')
    if argument and not action.argument:
        return None
    if action not in (*prompt.actions, HELP, BOARD, QUIT):
        if prompt.menu and not line.startswith("/"):
            return None
        why = f"It needs {action.needs}." if action.needs else 'Type "help" to see what you can.'
        raise InvalidInput(f'You cannot use "{action.word}" now. {why}')
    return Order(action, argument.strip())
