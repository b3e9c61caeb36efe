"""From a typed line to an intent. This is the only place where a line is read, and only once."""

from contextlib import suppress
from typing import TypeVar

from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_client.terminal.ui.prompts import Prompt, with_held_pegs
from mastermind_shared.errors import InvalidCode, InvalidInput
from mastermind_shared.language import cached_by_language, folded, number, tr
from mastermind_shared.text import quoted
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action

_T = TypeVar("_T")

LONGEST_LINE = 20_000
"""In characters. A spreadsheet may pad a row with 16,383 commas."""

_MOST_WORDS_OF_A_COMMAND = 4


class NotOnOffer(InvalidInput):
    """The player asked for an action that does not exist, or does not work now."""


def intent_of(line: str, prompt: Prompt[_T]) -> Answer[_T] | UseAction:
    """The action that a line names, or else the answer that it gives."""
    if len(line) > LONGEST_LINE:
        raise InvalidInput(
            tr("That line is too long: it may have {most} characters.", most=number(LONGEST_LINE))
        )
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
    action = _actions_by_spelling().get(folded(word))

    if action is None:
        if has_slash and not (prompt.free_text or _is_code(text, prompt)):
            raise NotOnOffer(
                tr(
                    'There is no command {word}. Type "{help}" for a list.',
                    word=_as_shown(word, prompt),
                    help=actions.HELP.typed,
                )
            )
        return None
    if not has_slash:
        may_be_a_choice = prompt.is_menu and not is_offered(action, prompt)
        if prompt.free_text or may_be_a_choice or _is_code(text, prompt):
            return None
    if argument and not action.argument:
        if prompt.free_text or prompt.is_menu:
            return None
        rest = _as_shown(argument, prompt)
        raise NotOnOffer(
            tr('Type "{command}" alone, without {rest}.', command=action.typed, rest=rest)
        )
    return UseAction(action, argument.strip())


def is_offered(action: Action, prompt: Prompt[object]) -> bool:
    return action in prompt.actions or action in actions.EVERYWHERE


def require_offered(action: Action, prompt: Prompt[object]) -> None:
    if is_offered(action, prompt):
        return
    refusal = tr('You cannot use "{command}" now.', command=action.typed)
    advice = tr('Type "{help}" to see what you can.', help=actions.HELP.typed)
    raise NotOnOffer(f"{refusal} {prompt.why_not(action) or advice}")


def _as_shown(text: str, prompt: Prompt[object]) -> str:
    """What was typed unseen may be a mistyped secret, so it is quoted as it was shown."""
    return quoted("*" * len(text) if prompt.hidden else text)


@cached_by_language
def _actions_by_spelling() -> dict[str, Action]:
    """Where one action's word is another's in English, it means what the player is shown."""
    every = {word: action for action in actions.ALL for word in action.typed.spellings()}
    own = {folded(word): action for action in actions.ALL for word in action.typed.own_spellings()}
    return every | own


def _word_and_argument(text: str) -> tuple[str, str]:
    """A command may be several words, such as "give up". The longest that fits is meant."""
    words = text.split(" ")
    for length in range(_MOST_WORDS_OF_A_COMMAND, 0, -1):
        word = " ".join(words[:length])
        if folded(word) in _actions_by_spelling():
            break
    return word, " ".join(words[length:])


def _is_code(text: str, prompt: Prompt[object]) -> bool:
    """On a board with lime, orange, cyan and black, "lock" is a guess."""
    if prompt.code_rules is not None:
        with suppress(InvalidCode):
            prompt.code_rules.parse(with_held_pegs(text, prompt.held, prompt.code_rules))
            return True
    return False
