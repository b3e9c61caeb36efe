"""The owner's settings screen. Each change is sent at once, and so announced to everyone."""

from mastermind_client.terminal.flows.questions import ask_text, choose
from mastermind_client.terminal.flows.room.settings import command_for, read_value
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.scenes import Choice, MenuScene
from mastermind_shared.errors import InvalidInput, InvalidRules, Refusal
from mastermind_shared.view.settings import SettingRow

_DONE = 0
"""The first item leaves the screen, and the settings follow."""
_FIXED_FOR_NOW = "The rest can be changed when no round or match is being played."


async def edit_settings(terminal: Terminal) -> None:
    """Return when the owner goes back to the room, or is its owner no more."""
    selected = _DONE
    while table := terminal.view().settings_table:
        rows = [row for row in table if row.changeable]
        items = [Choice(row.field.label, row.field.help, value=row.text) for row in rows]
        menu = MenuScene(
            f"Settings of room {terminal.table.room}",
            [Choice("Done"), *items],
            text=[_FIXED_FOR_NOW] if len(rows) < len(table) else [],
            selected=min(selected, len(items)),
        )
        chosen = await choose(terminal.ui, menu)
        if chosen is None or chosen == _DONE:
            return
        selected = chosen
        try:
            await _change(terminal, rows[chosen - 1])
        except (InvalidInput, InvalidRules, Refusal) as problem:
            terminal.ui.warn(problem)


async def _change(terminal: Terminal, row: SettingRow) -> None:
    value = await _ask_for_value(terminal.ui, row)
    if value != row.value:
        rules = terminal.table.rules
        await terminal.request(command_for({row.field.key: value}, rules))


async def _ask_for_value(ui: Frontend, row: SettingRow) -> object:
    """The new value, or the old one if the owner goes back."""
    field = row.field
    if field.kind == "switch":  # Choosing it is enough.
        return not row.value
    if field.kind == "choice":
        values = [choice.value for choice in field.choices]
        menu = MenuScene(
            field.label,
            [Choice(choice.label, choice.description) for choice in field.choices],
            text=[field.help],
            selected=values.index(str(row.value)),
        )
        index = await choose(ui, menu)
        return row.value if index is None else values[index]

    about = [field.help, f"It is {row.text}."]
    if field.kind == "number":
        off = ', or "off"' if field.part == "settings" else ""
        about.append(f"Type a number from {field.least} to {field.most}{off}.")
    typed = await ask_text(ui, MenuScene(field.label, text=about), f"{field.label}:")
    if typed is None or not typed.strip():
        return row.value
    return read_value(field, typed.strip().lower())
