"""From a typed line to an intent. This is the only place where a line is read, and only once."""

from contextlib import suppress
from typing import TypeVar

from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_shared.errors import InvalidCode, InvalidInput
from mastermind_shared.text import quoted
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action

_T = TypeVar("_T")

LONGEST_LINE = 20_000
"""In characters. A spreadsheet may pad a row with 16,383 commas."""

_ACTIONS_BY_WORD = {action.word: action for action in actions.ALL} | actions.ALIASES


class NotOnOffer(InvalidInput):
    """The player asked for an action that does not exist, or does not work now."""


def intent_of(line: str, prompt: Prompt[_T]) -> Answer[_T] | UseAction:
    """The action that a line names, or else the answer that it gives."""
    if len(line) > LONGEST_LINE:
        raise InvalidInput(f"That line is too long: it may have {LONGEST_LINE:,} characters.")
    use = action_named(line, prompt)
    if use is None:
        return Answer(prompt.read(line), line)
    return use


def action_named(line: str, prompt: Prompt[object]) -> UseAction | None:
    """The action that a line asks for, or None if the line is meant as an answer.

    A leading slash always means an action. Without one, a word that could also be an answer is one.
    """
    text = line.lstrip("\ufeff").strip()
    has_slash = text.startswith("/")
    word, argument = _word_and_argument(text.removeprefix("/"))
    action = _ACTIONS_BY_WORD.get(word.lower())

    if action is None:
        if has_slash and not (prompt.free_text or _is_code(text, prompt)):
            shown = _as_shown(word, prompt)
            raise NotOnOffer(f'There is no command {shown}. Type "help" for a list.')
        return None
    if not has_slash:
        may_be_a_choice = prompt.is_menu and not is_offered(action, prompt)
        if prompt.free_text or may_be_a_choice or _is_code(text, prompt):
            return None
    if argument and not action.argument:
        if prompt.free_text or prompt.is_menu:
            return None
        raise NotOnOffer(f'Type "{action.word}" alone, without {_as_shown(argument, prompt)}.')
    return UseAction(action, argument.strip())


def is_offered(action: Action, prompt: Prompt[object]) -> bool:
    return action in prompt.actions or action in actions.EVERYWHERE


def require_offered(action: Action, prompt: Prompt[object]) -> None:
    if is_offered(action, prompt):
        return
    advice = prompt.why_not(action) or 'Type "help" to see what you can.'
    raise NotOnOffer(f'You cannot use "{action.word}" now. {advice}')


def _as_shown(text: str, prompt: Prompt[object]) -> str:
    """What was typed unseen may be a mistyped secret, so it is quoted as it was shown."""
    return quoted("*" * len(text) if prompt.hidden else text)


def _word_and_argument(text: str) -> tuple[str, str]:
    if text.lower() in actions.ALIASES:  # One may have a space in it.
        return text, ""
    word, _, argument = text.partition(" ")
    return word, argument


def _is_code(text: str, prompt: Prompt[object]) -> bool:
    """On a board with lime, orange, cyan and black, "lock" is a guess."""
    if prompt.code_rules is not None:
        with suppress(InvalidCode):
            prompt.code_rules.parse(text)
            return True
    return False
