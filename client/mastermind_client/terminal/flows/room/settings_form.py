"""The owner's form of settings. Each change is sent at once, and so announced to everyone."""

from mastermind_client.terminal.flows.form import FIRST_PAGE, Field, Form
from mastermind_client.terminal.flows.room.settings import command_for, read_value
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import Phrase, tr
from mastermind_shared.protocol.fields import RuleSheet, Settings
from mastermind_shared.settings import SETTINGS


class RoomForm(Form):
    """It has no fields for someone who is the room's owner no more."""

    done_label = Phrase("Done", "a button")

    def __init__(self, terminal: Terminal) -> None:
        self.title = tr("Settings of room {room}", room=terminal.table.room)
        self._terminal = terminal

    def fields(self) -> list[Field]:
        rule_set = RuleSheet.of(Rules.preset(self._terminal.table.rules.base))
        mode = self._terminal.table.settings.mode
        fields = []
        for row in self._terminal.view().settings_table:
            setting = SETTINGS[row.key]
            if row.changeable and setting.only_in_mode in ("", mode):
                is_changed = row.value != setting.value_in(rule_set, Settings())
                fields.append(Field.of(setting, row.value, is_changed))
        if self._is_in_play():  # So few are left that they need no second page.
            return [field._replace(page=FIRST_PAGE) for field in fields]
        return fields

    def note(self) -> str:
        if self._is_in_play():
            return tr("The rest can be changed when no round or match is being played.")
        return ""

    async def change(self, key: str, text: str) -> None:
        if not text:
            return
        table, setting = self._terminal.table, SETTINGS[key]
        value = read_value(setting, text.lower())
        if value != setting.value_in(RuleSheet.of(table.rules), table.settings):
            await self._terminal.request(command_for({key: value}, table.rules))

    def _is_in_play(self) -> bool:
        return not all(row.changeable for row in self._terminal.view().settings_table)
