"""A room's rules and settings as one table, each with its label, description and value."""

from msgspec import Struct

from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.fields import RuleSheet, Settings
from mastermind_shared.view.catalog import Field, room_fields


class SettingRow(Struct, frozen=True, kw_only=True):
    field: Field
    value: str | float | bool | None
    """As `configure` takes it."""
    text: str
    """The value in words: "on", "30 seconds", "Race, on a board each"."""
    changeable: bool
    """False for all but who may come in and speak, while a round or a match is being played."""


def settings_table(
    rules: Rules, settings: Settings, *, game_may_change: bool = True
) -> tuple[SettingRow, ...]:
    sheet = RuleSheet.of(rules)
    rows = []
    for field in room_fields():
        value = getattr(sheet if field.part == "rules" else settings, field.key)
        if value is None:
            value = field.default
        row = SettingRow(
            field=field,
            value=value,
            text=_in_words(field, value),
            changeable=game_may_change or field.access,
        )
        rows.append(row)
    return tuple(rows)


def _in_words(field: Field, value: str | float | bool | None) -> str:
    if value is None or value is False:
        return "off"
    if value is True:
        return "on"
    for choice in field.choices:
        if choice.value == value:
            return choice.label
    if isinstance(value, str):
        return value
    return f"{value:g} {field.unit}".strip()
