"""The menu's memory, and the look that follows from it, the flags and the terminal."""

from argparse import Namespace
from collections.abc import Callable

from mastermind_client.saved.menu_forms import PREFERENCES, load_forms, save_form
from mastermind_client.terminal.choosing import lacks_unicode
from mastermind_client.terminal.ui.frontend import Preferences
from mastermind_shared.errors import StorageError
from mastermind_shared.language import tr


def remembered(form: str, warn: Callable[[str], None]) -> dict[str, str]:
    try:
        return load_forms().get(form, {})
    except StorageError as error:
        warn(str(error))
        return {}


def remember_or_warn(form: str, values: dict[str, str], warn: Callable[[str], None]) -> None:
    try:
        save_form(form, values)
    except StorageError as error:
        warn(f"{error} " + tr("Your choices are not remembered."))


def preferences_for(arguments: Namespace, warn: Callable[[str], None]) -> Preferences:
    """Each of the three can be turned on by its flag, or for good in the menu's settings."""
    saved = remembered(PREFERENCES, warn)
    return Preferences(
        colorblind=arguments.colorblind or "--colorblind" in saved,
        ascii=arguments.ascii or "--ascii" in saved or lacks_unicode(),
        bell=not (arguments.no_bell or "--no-bell" in saved),
    )
