"""What the player last chose in the menu."""

from pathlib import Path

from mastermind_client.saved.files import Record, load, save
from mastermind_shared.system.data_folder import data_folder


class MenuForms(Record, frozen=True):
    forms: dict[str, dict[str, str]] = {}  # noqa: RUF012 (msgspec copies it)
    """For each form, its flags and their values."""


def load_forms() -> dict[str, dict[str, str]]:
    try:
        exists = _path().exists()
    except OSError:
        exists = False
    return load(_path(), MenuForms).forms if exists else {}


def save_form(form: str, values: dict[str, str]) -> None:
    """A damaged file fails to load here, and so is never overwritten."""
    save(_path(), MenuForms(load_forms() | {form: values}))


def _path() -> Path:
    return data_folder() / "choices.json"
