"""How the lessons ask: a question with a hint and a way out, and a pause to read the result."""

from collections.abc import Callable
from typing import TypeVar

from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_client.terminal.ui.scenes import Scene
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rules import Rules
from mastermind_shared.view.actions import BACK, HINT, SKIP
from mastermind_shared.view.prose import Page, Remark

_T = TypeVar("_T")

_HELP = Page(
    "Help with the lessons",
    [
        "I have a secret code of colored pegs. You guess it, and each guess gets a clue.",
        "A black means: one peg is a right color in the right place.",
        "A white means: one peg is a right color in the wrong place.",
        "A clue never says which peg.",
        "",
        "Type your answer, then press Enter. For a color, type its name or its first letter.",
        "",
        Remark("You can also type", "strong"),
        "hint   Get a little help",
        "skip   See the answer, and go on",
        "back   Pick another lesson",
        "quit   Stop, and keep your place",
    ],
)


async def ask(
    ui: Frontend,
    scene: Scene,
    question: str,
    read: Callable[[str], _T],
    code_rules: Rules | None = None,
) -> _T | UseAction:
    """Ask until the player gives an answer that can be read, or uses an action.

    The line is read here, and not by the prompt, which would give a bad one back for correcting.
    A beginner types the next try straight after it, and then not even "hint" would work.
    """
    prompt = Prompt(
        read=str,
        label=question,
        status='Stuck? Type "hint" or "skip".',
        actions=(HINT, SKIP, BACK),
        code_rules=code_rules,
        submit="answer",
        help=_HELP,
    )
    while True:
        typed = await ui.ask(scene, prompt)
        if isinstance(typed, UseAction):
            return typed
        try:
            return read(typed)
        except InvalidInput as problem:
            ui.warn(problem)


PAUSE = Prompt(
    read=str,
    label="Press Enter to go on.",
    actions=(SKIP,),
    submit="go on",
    only_a_pause=True,
    help=_HELP,
)


async def show_result(ui: Frontend, scene: Scene) -> None:
    """Keep a scene in sight until the player has read it."""
    ui.show(scene, PAUSE)  # Line mode needs no pause, and so `ask` alone would print nothing.
    await ui.ask(scene, PAUSE)
