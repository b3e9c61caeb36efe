"""A list of settings to look over and change before starting."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mastermind_client.flows.questions import ask_text, choose
from mastermind_client.ui.frontend import Frontend
from mastermind_client.ui.scenes import Choice, MenuScene
from mastermind_shared.errors import UsageError

DEFAULT = ""
"""The value of a field that has been left alone."""
_DONE = 0
"""The form's first item finishes it, and the fields follow."""


class Field(NamedTuple):
    key: str
    label: str
    help: str
    choices: Sequence[str] = ()
    """The first is the default. With none, the value is typed."""
    hidden: bool = False


class Form(NamedTuple):
    title: str
    fields: Sequence[Field]
    done_label: str
    check: Callable[[dict[str, str]], object]
    """Raises `UsageError` if the values do not go together."""


async def fill_in(ui: Frontend, form: Form, values: dict[str, str]) -> bool:
    """Let the player edit `values` in place. True when they are done, False if they went back.

    A value that fails the check stays, with a warning, since the next change may put it right.
    """
    selected = _DONE
    while True:
        items = [Choice(field.label, _shown(field, values[field.key])) for field in form.fields]
        menu = MenuScene(form.title, [Choice(form.done_label), *items], selected=selected)
        chosen = await choose(ui, menu)
        if chosen is None:
            return False
        selected = chosen
        if chosen != _DONE:
            field = form.fields[chosen - 1]
            values[field.key] = await _edit(ui, field, values[field.key])
        try:
            form.check(values)
        except UsageError as error:
            ui.warn(error)
            continue
        if chosen == _DONE:
            return True


def _shown(field: Field, value: str) -> str:
    if value != DEFAULT:
        return "*" * len(value) if field.hidden else value
    if field.choices:
        return field.choices[0]
    return f"- ({field.help})"


async def _edit(ui: Frontend, field: Field, value: str) -> str:
    """The field's new value, or its old one if the player goes back."""
    about = f"{field.help[0].upper()}{field.help[1:]}."
    if not field.choices:
        scene = MenuScene(field.label, text=[about, "Leave it empty for the default."])
        typed = await ask_text(ui, scene, f"{field.label}:", field.hidden)
        return value if typed is None else typed.strip()
    if len(field.choices) == 2:  # Choosing the field is enough to switch it.
        return field.choices[1] if value == DEFAULT else DEFAULT
    choices = [Choice(choice) for choice in field.choices]
    index = await choose(ui, MenuScene(field.label, choices, text=[about]))
    if index is None:
        return value
    return DEFAULT if index == 0 else field.choices[index]
