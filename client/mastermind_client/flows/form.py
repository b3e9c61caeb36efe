"""A list of settings to look over and change before starting."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_client.flows.questions import ask_text, choose
from mastermind_client.frontend import Frontend
from mastermind_client.scenes import Choice, MenuScene


class Field(NamedTuple):
    key: str
    label: str
    help: str
    choices: Sequence[str] = ()
    """The first is the default. With none, the value is typed."""


async def fill_in(
    ui: Frontend, title: str, fields: Sequence[Field], values: dict[str, str], done: str
) -> bool:
    """Edit `values`, where "" stands for a default. True when done, False to go back."""
    chosen: int | None = 0
    while True:
        items = [Choice(field.label, _shown(field, values[field.key])) for field in fields]
        chosen = await choose(ui, MenuScene(title, [Choice(done), *items], selected=chosen or 0))
        if not chosen:
            return chosen == 0
        field = fields[chosen - 1]
        value = await _edit(ui, field, values[field.key])
        values[field.key] = values[field.key] if value is None else value


def _shown(field: Field, value: str) -> str:
    if value and "password" in field.key:
        return "*" * len(value)
    return value or (field.choices[0] if field.choices else "(default)")


async def _edit(ui: Frontend, field: Field, value: str) -> str | None:
    about = f"{field.help[0].upper()}{field.help[1:]}."
    if not field.choices:
        scene = MenuScene(field.label, text=[about, "Leave it empty for the default."])
        typed = await ask_text(ui, scene, f"{field.label}:", hidden="password" in field.key)
        return typed and typed.strip()
    if len(field.choices) == 2:
        return "" if value else field.choices[1]
    place = await choose(ui, MenuScene(field.label, [*map(Choice, field.choices)], [about]))
    return None if place is None else field.choices[place] if place else ""
