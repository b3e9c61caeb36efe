"""Which key makes which gesture. The actions bring their own keys."""

from collections.abc import Callable

from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from mastermind_client.actions import ACTIONS, SAY
from mastermind_client.screen.controls import Controls


def key_bindings(controls: Controls, interrupt: Callable[[], None]) -> KeyBindings:
    bindings = KeyBindings()

    def bind(key: str, react: Callable[[], None], when: Callable[[], bool] = lambda: True) -> None:
        bindings.add(key, filter=Condition(when), eager=True)(lambda event: react())

    def bind_action(word: str, key: str) -> None:
        bind(key, lambda: controls.act(word), lambda: controls.offers(word))

    for action in ACTIONS.values():
        if action.key:
            bind_action(action.word, action.key)
    bind(SAY.key, lambda: controls.submit(f"/{SAY.word}"), controls.muted)
    bind("c-c", interrupt)
    bind("c-d", lambda: controls.act("quit"), lambda: not controls.buffer.text)
    bind("enter", controls.enter)
    bind("c-j", controls.enter)
    bind("up", lambda: controls.move(-1))
    bind("down", lambda: controls.move(1))
    bind("pageup", lambda: controls.move(-8))
    bind("pagedown", lambda: controls.move(8))
    bind("escape", controls.close, lambda: bool(controls.page) or not controls.offers("back"))
    for key in ("?", "q", " "):
        bind(key, controls.close, lambda: bool(controls.page))

    @bindings.add(Keys.BracketedPaste)
    def _(event: KeyPressEvent) -> None:
        controls.type(" ".join(event.data.split()))

    return bindings
