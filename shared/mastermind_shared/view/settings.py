"""What a room's rules and settings stand at, for its owner."""

from msgspec import Struct

from mastermind_shared.game.rules import Rules
from mastermind_shared.language import cached_by_language
from mastermind_shared.protocol.fields import RuleSheet, Settings
from mastermind_shared.settings import OF_A_ROOM, SettingValue


class SettingRow(Struct, frozen=True, kw_only=True):
    key: str
    label: str
    value: SettingValue
    text: str
    """The value in words."""
    changeable: bool
    """False for all but who may come in and speak, while a round or a match is being played."""


@cached_by_language  # Every view of an owner has it.
def settings_table(
    rules: Rules, settings: Settings, *, game_may_change: bool = True
) -> tuple[SettingRow, ...]:
    sheet = RuleSheet.of(rules)
    rows = []
    for setting in OF_A_ROOM:
        value = setting.value_in(sheet, settings)
        row = SettingRow(
            key=setting.key,
            label=str(setting.label),
            value=value,
            text=setting.in_words(value),
            changeable=game_may_change or setting.access,
        )
        rows.append(row)
    return tuple(rows)
