"""A form: a list of values to look over and change, the few usual ones first."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mastermind_client.terminal.flows.questions import ask_text, choose
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.labels import capital, mid_sentence, with_colon
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_client.terminal.ui.value_words import VALUE_WORDS, value_typed, value_word
from mastermind_shared.errors import InvalidInput, InvalidRules, Refusal, UsageError
from mastermind_shared.language import Phrase, tr, trc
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
    """What it stands at: one of `choices` or, with none, the text to show."""
    is_changed: bool
    """Whether that is not the usual value."""
    choices: Mapping[str, str]
    """Each value, with what it means. With none, the value is typed."""
    page: str | Phrase = FIRST_PAGE
    how_to_type: str = ""
    hidden: bool = False
    can_be_off: bool = False
    """Whether a typed "off" is a value, in whichever language."""
    names: Mapping[str, str] = {}
    """What to show for values that are not in `VALUE_WORDS`."""

    english: str = ""
    """The label in English, which can be typed in every language."""

    @classmethod
    def of(cls, setting: Setting, value: SettingValue, is_changed: bool) -> "Field":
        how_to_type = ""
        if setting.kind == "number":
            least, most = setting.least, setting.most
            how_to_type = tr("Type a number from {least} to {most}.", least=least, most=most)
            if setting.part == "settings" and not setting.only_in_mode:
                how_to_type = tr(
                    'Type a number from {least} to {most}, or "{off}".',
                    least=least,
                    most=most,
                    off=VALUE_WORDS["off"],
                )
        stands_at = str(value) if setting.choices else setting.in_words(value)
        if setting.kind == "switch":
            stands_at = "on" if value else "off"
        return cls(
            key=setting.key,
            label=str(setting.label),
            # A rule set's name alone says nothing of what it is.
            help=setting.in_words(value) if setting.key == "preset" else str(setting.help),
            value=stands_at,
            is_changed=is_changed,
            choices=SWITCH if setting.kind == "switch" else setting.meanings,
            page=MORE if setting.more else FIRST_PAGE,
            how_to_type=how_to_type,
            can_be_off=True,
            english=setting.label.english,
        )

    def name_of(self, choice: str) -> str:
        return self.names.get(choice) or value_word(choice)

    @property
    def shown(self) -> str:
        return self.name_of(self.value) if self.choices else self.names.get(self.value, self.value)

    @property
    def phrase(self) -> str:
        """Such as "hard mode" or "rival easy"."""
        if self.hidden or (self.choices == SWITCH and self.value == "on"):
            return mid_sentence(self.label)
        label = mid_sentence(self.label)
        return trc("a setting, and its value", "{label} {value}", label=label, value=self.shown)


class Form(ABC):
    """What a form is about. `fill_in` does the asking."""

    title: str
    done_label: str | Phrase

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


async def fill_in(ui: Frontend, form: Form, page: str | Phrase = FIRST_PAGE) -> bool:
    """Let the player change the form. True when they are done, False if they went back."""
    selected = _DONE
    while True:
        every_field = form.fields()
        fields = [field for field in every_field if field.page == page]
        if not fields:
            return False
        pages = _other_pages(every_field) if page == FIRST_PAGE else {}
        values = [MenuItem(each.label, each.help, each.shown, each.english) for each in fields]
        items = [MenuItem.of(form.done_label), *values, *pages.values()]
        text = [form.note()] if form.note() else []
        menu = MenuScene(
            str(page or form.title), items, text, selected=min(selected, len(items) - 1)
        )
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
            elif await fill_in(ui, form, page=list(pages)[chosen - 1 - len(fields)]):
                return True
        except (InvalidInput, InvalidRules, Refusal, UsageError) as problem:
            ui.warn(problem)


def _other_pages(fields: Sequence[Field]) -> dict[str | Phrase, MenuItem]:
    """An item for each, which tells what has been changed there, or else what is there."""
    items = {}
    for page in dict.fromkeys(field.page for field in fields if field.page != FIRST_PAGE):
        there = [field for field in fields if field.page == page]
        changes = [field.phrase for field in there if field.is_changed]
        if changes:
            detail = tr("Changed: {settings}", settings=listed(changes))
        else:
            detail = capital(listed(mid_sentence(field.label) for field in there))
        items[page] = MenuItem.of(page, detail)
    return items


async def _ask_for_value(ui: Frontend, field: Field) -> str | None:
    """None if the player goes back, or chooses what it already is."""
    if not field.choices:
        about = [
            field.help,
            trc("a setting", "It is {value}.", value=field.shown),
            field.how_to_type,
        ]
        scene = MenuScene(field.label, text=[sentence for sentence in about if sentence])
        typed = await ask_text(ui, scene, with_colon(field.label), field.hidden)
        if typed is None:
            return None
        return "off" if field.can_be_off and value_typed(typed.strip(), ["off"]) else typed.strip()
    values = list(field.choices)
    current = values.index(field.value) if field.value in values else 0
    if len(values) == 2:  # Choosing the field is enough to switch it.
        return values[1 - current]
    items = [
        MenuItem(field.name_of(value), meaning, english=value)
        for value, meaning in field.choices.items()
    ]
    about = [] if field.help in field.choices.values() else [field.help]
    chosen = await choose(ui, MenuScene(field.label, items, about, selected=current))
    return None if chosen is None or values[chosen] == field.value else values[chosen]
