"""A list of settings to look over and change before starting."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mastermind_client.terminal.flows.questions import ask_text, choose
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.scenes import Choice, MenuScene
from mastermind_shared.errors import UsageError
from mastermind_shared.wording import listed

DEFAULT = ""
"""The value of a field that has been left alone."""
SWITCH = (Choice("no"), Choice("yes"))
"""The choices of a field that is on or off."""
_DONE = 0
"""A page's first item finishes it, and the fields follow."""
_MORE = "More"


class Field(NamedTuple):
    key: str
    label: str
    help: str
    choices: Sequence[Choice] = ()
    """The first is the default. With none, the value is typed."""
    hidden: bool = False
    replaces: Sequence[str] = ()
    """The keys of fields that go back to their defaults when this one is set."""


class Form(NamedTuple):
    title: str
    fields: Sequence[Field]
    done_label: str
    check: Callable[[dict[str, str]], object]
    """Raises `UsageError` if the values do not go together."""
    defaults: Callable[[dict[str, str]], dict[str, str]]
    """What the fields that are left alone come to, beside these values."""
    more_fields: Sequence[Field] = ()
    """Those that few people need. They have a page of their own."""
    more_help: str = ""


async def fill_in(ui: Frontend, form: Form, values: dict[str, str]) -> bool:
    """Let the player edit `values` in place. True when they are done, False if they went back.

    A value that fails the check stays, with a warning, since the next change may put it right.
    """
    selected = _DONE
    while True:
        chosen = await choose(ui, MenuScene(form.title, _items(form, values), selected=selected))
        if chosen is None:
            return False
        selected = chosen
        if chosen > len(form.fields):
            if await fill_in(ui, _second_page(form), values):
                return True
            continue
        if chosen != _DONE:
            field = form.fields[chosen - 1]
            values[field.key] = await _edit(ui, field, values[field.key])
            if values[field.key] != DEFAULT:
                values.update(dict.fromkeys(field.replaces, DEFAULT))
        try:
            form.check(values)
        except UsageError as error:
            ui.warn(error)
            continue
        if chosen == _DONE:
            return True


def changes(fields: Sequence[Field], values: dict[str, str]) -> list[str]:
    """The fields that are not at their defaults, in words: "hard mode", "rival easy"."""
    phrases = []
    for field in fields:
        value = values[field.key]
        if value == DEFAULT:
            continue
        if field.choices == SWITCH or field.hidden:
            phrases.append(field.label.lower())
        else:
            phrases.append(f"{field.label.lower()} {value}")
    return phrases


def _second_page(form: Form) -> Form:
    return form._replace(title=_MORE, fields=form.more_fields, more_fields=())


def _items(form: Form, values: dict[str, str]) -> list[Choice]:
    defaults = form.defaults(values)
    items = [Choice(form.done_label)]
    for field in form.fields:
        items.append(Choice(field.label, field.help, _shown(field, values[field.key], defaults)))
    if form.more_fields:
        changed = changes(form.more_fields, values)
        items.append(Choice(_MORE, f"with {listed(changed)}" if changed else form.more_help))
    return items


def _shown(field: Field, value: str, defaults: dict[str, str]) -> str:
    if value != DEFAULT:
        return "*" * len(value) if field.hidden else value
    if field.key in defaults:
        return defaults[field.key]
    if field.choices:
        return field.choices[0].label
    return "none"


async def _edit(ui: Frontend, field: Field, value: str) -> str:
    """The field's new value, or its old one if the player goes back."""
    about = f"{field.help[0].upper()}{field.help[1:]}."
    if not field.choices:
        scene = MenuScene(field.label, text=[about, "Leave it empty for the default."])
        typed = await ask_text(ui, scene, f"{field.label}:", field.hidden)
        return value if typed is None else typed.strip()
    labels = [choice.label for choice in field.choices]
    if len(labels) == 2:  # Choosing the field is enough to switch it.
        return labels[1] if value == DEFAULT else DEFAULT
    current = labels.index(value) if value in labels else 0
    index = await choose(ui, MenuScene(field.label, field.choices, text=[about], selected=current))
    if index is None:
        return value
    return DEFAULT if index == 0 else labels[index]
