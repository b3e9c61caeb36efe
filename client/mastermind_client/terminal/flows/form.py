"""A form: a list of values to look over and change, the few usual ones first."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mastermind_client.terminal.flows.questions import ask_text, choose
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_shared.errors import InvalidInput, InvalidRules, Refusal, UsageError
from mastermind_shared.settings import MORE, Setting, SettingValue
from mastermind_shared.wording import listed

FIRST_PAGE = ""
SWITCH = {"off": "", "on": ""}
"""The choices of a field that is on or off."""
_DONE = 0
"""A page's first item finishes the form. The fields follow, and then the other pages."""


class Field(NamedTuple):
    key: str
    label: str
    help: str
    value: str
    """What it stands at, as it is shown."""
    is_changed: bool
    """Whether that is not the usual value."""
    choices: Mapping[str, str]
    """Each value, with what it means. With none, the value is typed."""
    page: str = FIRST_PAGE
    how_to_type: str = ""
    hidden: bool = False

    @classmethod
    def of(cls, setting: Setting, value: SettingValue, is_changed: bool) -> "Field":
        how_to_type = ""
        if setting.kind == "number":
            can_be_off = setting.part == "settings" and not setting.only_in_mode
            off = ', or "off"' if can_be_off else ""
            how_to_type = f"Type a number from {setting.least} to {setting.most}{off}."
        return cls(
            key=setting.key,
            label=setting.label,
            # A rule set's name alone says nothing of what it is.
            help=setting.in_words(value) if setting.key == "preset" else setting.help,
            value=str(value) if setting.choices else setting.in_words(value),
            is_changed=is_changed,
            choices=SWITCH if setting.kind == "switch" else setting.meanings,
            page=MORE if setting.more else FIRST_PAGE,
            how_to_type=how_to_type,
        )

    @property
    def phrase(self) -> str:
        """Such as "hard mode" or "rival easy"."""
        if self.hidden or (self.choices == SWITCH and self.value == "on"):
            return self.label.lower()
        return f"{self.label.lower()} {self.value}"


class Form(ABC):
    """What a form is about. `fill_in` does the asking."""

    title: str
    done_label: str

    @abstractmethod
    def fields(self) -> Sequence[Field]:
        """As they stand. With none, the form closes."""

    @abstractmethod
    async def change(self, key: str, text: str) -> None:
        """Take the value that was chosen or typed, or raise an error that says what is wrong."""

    def note(self) -> str:
        """A sentence to stand above the fields."""
        return ""

    def check(self) -> None:  # noqa: B027 (not every form has something to check)
        """Raise an error if the form cannot be finished as it stands."""


async def fill_in(ui: Frontend, form: Form, page: str = FIRST_PAGE) -> bool:
    """Let the player change the form. True when they are done, False if they went back."""
    selected = _DONE
    while True:
        every_field = form.fields()
        fields = [field for field in every_field if field.page == page]
        if not fields:
            return False
        pages = _other_pages(every_field) if page == FIRST_PAGE else []
        values = [MenuItem(field.label, field.help, field.value) for field in fields]
        items = [MenuItem(form.done_label), *values, *pages]
        text = [form.note()] if form.note() else []
        menu = MenuScene(page or form.title, items, text, selected=min(selected, len(items) - 1))
        chosen = await choose(ui, menu)
        if chosen is None:
            return False
        selected = chosen
        try:
            if chosen == _DONE:
                form.check()
                return True
            if chosen <= len(fields):
                field = fields[chosen - 1]
                value = await _ask_for_value(ui, field)
                if value is not None:
                    await form.change(field.key, value)
            elif await fill_in(ui, form, page=items[chosen].label):
                return True
        except (InvalidInput, InvalidRules, Refusal, UsageError) as problem:
            ui.warn(problem)


def _other_pages(fields: Sequence[Field]) -> list[MenuItem]:
    """An item for each, which tells what has been changed there, or else what is there."""
    items = []
    for page in dict.fromkeys(field.page for field in fields if field.page != FIRST_PAGE):
        there = [field for field in fields if field.page == page]
        changes = [field.phrase for field in there if field.is_changed]
        contents = listed(field.label.lower() for field in there).capitalize()
        items.append(MenuItem(page, f"Changed: {listed(changes)}" if changes else contents))
    return items


async def _ask_for_value(ui: Frontend, field: Field) -> str | None:
    """None if the player goes back, or chooses what it already is."""
    if not field.choices:
        about = [field.help, f"It is {field.value}.", field.how_to_type]
        scene = MenuScene(field.label, text=[sentence for sentence in about if sentence])
        typed = await ask_text(ui, scene, f"{field.label}:", field.hidden)
        return None if typed is None else typed.strip()
    values = list(field.choices)
    current = values.index(field.value) if field.value in values else 0
    if len(values) == 2:  # Choosing the field is enough to switch it.
        return values[1 - current]
    items = [MenuItem(value, meaning) for value, meaning in field.choices.items()]
    about = [] if field.help in field.choices.values() else [field.help]
    chosen = await choose(ui, MenuScene(field.label, items, about, selected=current))
    return None if chosen is None or values[chosen] == field.value else values[chosen]
