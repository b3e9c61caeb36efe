"""The small questions that every flow asks."""

from collections.abc import Sequence

from mastermind_client.actions import BACK, Order
from mastermind_client.frontend import Frontend
from mastermind_client.scenes import Choice, MenuScene, Prompt
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.notation import words
from mastermind_shared.text import quoted

PLAY_AGAIN = Prompt("Play again? (y/n)", default="y", enter="play again")


def is_yes_or_no(text: str) -> bool:
    return words(text) in (["y"], ["yes"], ["n"], ["no"])


def yes_or_no(text: str) -> bool:
    if not is_yes_or_no(text):
        raise InvalidInput("Please answer y or n.")
    return words(text)[0].startswith("y")


async def confirm(ui: Frontend, title: str, text: str, question: str) -> bool:
    prompt = Prompt(f"{question} (y/n)", default="y", enter="yes")
    return await ui.ask(MenuScene(title, text=[text]), prompt, yes_or_no) is True


async def ask_text(
    ui: Frontend, scene: MenuScene, question: str, hidden: bool = False
) -> str | None:
    """Any line, or None for going back."""
    answer = await ui.ask(scene, Prompt(question, "", (BACK,), None, hidden, free_text=True), str)
    return None if isinstance(answer, Order) else answer


CHOOSE = Prompt("Choose:", actions=(BACK,), menu=True, enter="choose")


async def choose(ui: Frontend, menu: MenuScene) -> int | None:
    """The place of the chosen item, or None for going back."""
    answer = await ui.ask(menu, CHOOSE, lambda text: read_choice(text, menu.choices))
    return None if isinstance(answer, Order) else answer


def read_choice(text: str, choices: Sequence[Choice]) -> int:
    """An item named by its number, or by the start of its label."""
    typed = " ".join(words(text))
    labels = [" ".join(words(choice.label)) for choice in choices]
    numbers = [str(number) for number in range(1, len(choices) + 1)]
    for names in (numbers, labels):
        if typed in names:
            return names.index(typed)
    starting = [place for place, label in enumerate(labels) if typed and label.startswith(typed)]
    if len(starting) != 1:
        raise InvalidInput(f"{quoted(text)} is not one choice. Type a number, 1 to {len(choices)}.")
    return starting[0]
