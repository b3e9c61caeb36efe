"""Which language a command speaks: the flag's, or else that of the settings or of the system."""

import os
import sys
from argparse import Namespace
from contextlib import suppress

from mastermind.arguments.player_flags import LANGUAGE
from mastermind_shared.errors import StorageError
from mastermind_shared.language import ENGLISH, Language, language_for
from mastermind_shared.system.streams import is_terminal

_STANDARD_INPUT = 0
_STANDARD_OUTPUT = 1
_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
"""In gettext's order. The first that is set decides."""


def command_language(arguments: Namespace) -> Language:
    """What is printed for a program, or for the author of a bot, is always in English."""
    if arguments.command == "arena" or vars(arguments).get("json"):
        return ENGLISH
    return players_language(arguments)


def players_language(arguments: Namespace) -> Language:
    """A script reads what is piped, so only the flag changes the language of that."""
    given: Language | None = arguments.language
    if given is not None:
        return given
    if not (is_terminal(_STANDARD_INPUT) and is_terminal(_STANDARD_OUTPUT)):
        return ENGLISH
    return _remembered_language() or _system_language()


def _remembered_language() -> Language | None:
    from mastermind_client.saved.menu_forms import PREFERENCES, load_forms  # A pipe needs none.

    with suppress(StorageError):  # Whatever else reads the settings tells of the damage.
        return language_for(load_forms().get(PREFERENCES, {}).get(LANGUAGE.name, ""))
    return None


def _system_language() -> Language:
    return next(filter(None, map(language_for, _system_locales())), ENGLISH)


def _system_locales() -> list[str]:
    """The most wanted first."""
    for variable in _LOCALE_VARIABLES:
        if os.environ.get(variable):
            return os.environ[variable].split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []
