"""A list of settings to look over and change before starting."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mastermind_client.flows.questions import ask_text, choose
from mastermind_client.frontend import Frontend
from mastermind_client.scenes import Choice, MenuScene
from mastermind_shared.errors import UsageError


class Field(NamedTuple):
    key: str
    label: str
    help: str
    choices: Sequence[str] = ()
    """The first is the default. With none, the value is typed."""


async def fill_in(
    ui: Frontend,
    title: str,
    fields: Sequence[Field],
    values: dict[str, str],
    done: str,
    check: Callable[[], object],
) -> bool:
    """Edit `values`, where "" stands for a default. True when done, False to go back.

    What `check` raises is shown after each change. The value stays, as the next may put it right.
    """
    chosen: int | None = 0
    while True:
        items = [Choice(field.label, _shown(field, values[field.key])) for field in fields]
        chosen = await choose(ui, MenuScene(title, [Choice(done), *items], selected=chosen or 0))
        if chosen is None:
            return False
        if chosen:
            field = fields[chosen - 1]
            value = await _edit(ui, field, values[field.key])
            values[field.key] = values[field.key] if value is None else value
        try:
            check()
        except UsageError as error:
            ui.warn(error)
        else:
            if not chosen:
                return True


def _shown(field: Field, value: str) -> str:
    if value and "password" in field.key:
        return "*" * len(value)
    return value or (field.choices[0] if field.choices else f"- ({field.help})")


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
