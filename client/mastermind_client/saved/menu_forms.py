"""What the player last chose in the menu."""

from pathlib import Path

from mastermind_client.saved.files import load_or, save
from mastermind_shared.room.results import SavedFile
from mastermind_shared.system.data_folder import data_folder

PREFERENCES = "settings"
"""The name of the form whose flags need no subcommand."""


class MenuForms(SavedFile, frozen=True):
    forms: dict[str, dict[str, str]] = {}  # noqa: RUF012 (msgspec copies it)
    """For each form, its flags and their values."""


def load_forms() -> dict[str, dict[str, str]]:
    """Every saved form, by name. A damaged file raises `StorageError`."""
    return load_or(_path(), MenuForms()).forms


def save_form(form: str, values: dict[str, str]) -> None:
    """Replace one form's values and keep the others, or raise `StorageError`."""
    forms = load_forms()  # A damaged file fails here, and so is never overwritten.
    forms[form] = values
    save(_path(), MenuForms(forms=forms))


def _path() -> Path:
    return data_folder() / "choices.json"
