"""The small questions that every flow asks: yes or no, a line of text, an item of a menu."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_client.terminal.ui.prompts import Prompt, yes_or_no_label
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.notation import words
from mastermind_shared.game.yes_or_no import YES, read_yes_or_no
from mastermind_shared.language import folded, tr, trc
from mastermind_shared.text import quoted
from mastermind_shared.view.actions import BACK


async def confirm(ui: Frontend, title: str, text: str, question: str) -> bool:
    prompt = Prompt(
        read=read_yes_or_no, label=yes_or_no_label(question), default="y", submit=str(YES)
    )
    return await ui.ask(MenuScene(title, text=[text]), prompt) is True


def text_prompt(label: str, hidden: bool = False) -> Prompt[str]:
    return Prompt(read=str, label=label, actions=(BACK,), hidden=hidden, free_text=True)


async def ask_text(ui: Frontend, scene: MenuScene, label: str, hidden: bool = False) -> str | None:
    """Any line, or None for going back."""
    answer = await ui.ask(scene, text_prompt(label, hidden))
    if isinstance(answer, UseAction):
        return None
    return answer


def menu_prompt(menu: MenuScene) -> Prompt[int]:
    read = partial(_read_choice, choices=menu.choices)
    label, submit = tr("Choose:"), trc("what Enter does", "choose")
    return Prompt(read=read, label=label, actions=(BACK,), is_menu=True, submit=submit)


async def choose(ui: Frontend, menu: MenuScene, unattended: int | None = None) -> int | None:
    """The index of the chosen item, or None for going back.

    `unattended` is the item to take when nobody is at the keyboard.
    """
    prompt = menu_prompt(menu)
    if unattended is not None:
        prompt = replace(prompt, unattended=Answer(unattended))
    answer = await ui.ask(menu, prompt)
    if isinstance(answer, UseAction):
        return None
    return answer


def _read_choice(text: str, choices: Sequence[MenuItem]) -> int:
    """An item named by its number, by its label, or by a start or a last word that is its own."""
    typed = _plain_words(text)
    numbers = [str(number) for number in range(1, len(choices) + 1)]
    if typed in numbers:
        return numbers.index(typed)
    shown = [_plain_words(choice.label) for choice in choices]
    english = [_plain_words(choice.english) for choice in choices]
    for labels in (shown, english):
        if typed and typed in labels:
            return labels.index(typed)
    matches = _partly_typed(typed, shown) or _partly_typed(typed, english)
    if not typed or len(matches) != 1:
        raise InvalidInput(
            tr(
                "{typed} is not one choice. Type a number, 1 to {last}.",
                typed=quoted(text),
                last=len(choices),
            )
        )
    return matches[0]


def _partly_typed(typed: str, labels: Sequence[str]) -> list[int]:
    starts = [index for index, label in enumerate(labels) if label.startswith(typed)]
    return starts or [index for index, label in enumerate(labels) if label.endswith(f" {typed}")]


def _plain_words(text: str) -> str:
    return folded(" ".join(words(text)))
