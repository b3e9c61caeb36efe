"""The bottom line: the keys that work now. Each can be clicked."""

from mastermind_client.terminal.screen.action_keys import ACTION_KEYS, ENTER, ESCAPE
from mastermind_client.terminal.screen.drawing.clicks import (
    Click,
    PressActionKey,
    PressEnter,
    PressEscape,
)
from mastermind_client.terminal.screen.drawing.spans import Line, Span, gap, joined, width_of
from mastermind_client.terminal.screen.state import ScreenState
from mastermind_client.terminal.ui.labels import mid_sentence
from mastermind_client.terminal.ui.scenes import MenuScene, RoomScene
from mastermind_shared.language import Phrase, trc
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action

_SPACING = 3


def draw_key_bar(state: ScreenState, width: int) -> Line:
    """Help and quit always stay. Long labels give way first, and then keys from the right."""
    lasting = _lasting_keys(state)
    bar = _bar(_keys_of_the_moment(state, _offers_labels(state)) + lasting)
    optional = _keys_of_the_moment(state, labels={})
    while width_of(bar) > width:
        bar = _bar(optional + lasting)
        if not optional:
            break
        optional.pop()
    return bar


def _bar(keys: list[Line]) -> Line:
    return [gap(1), *joined(keys, _SPACING)]


def _keys_of_the_moment(state: ScreenState, labels: dict[Action, str]) -> list[Line]:
    if state.page:
        close, scroll = trc("what a key does", "close"), trc("what a key does", "scroll")
        return [_key(ESCAPE, close, PressEscape()), _key("↑↓", scroll)]
    if state.borrower:
        return [
            _key(ENTER, state.borrower.typed, PressEnter()),
            _key(ESCAPE, actions.BACK.typed, PressEscape()),
        ]
    keys = []
    if state.prompt.submit:
        keys.append(_key(ENTER, state.prompt.submit, PressEnter()))
    if isinstance(state.scene, MenuScene) and state.scene.choices:
        keys.append(_key("↑↓", trc("what a key does", "move")))
    for action in state.prompt.actions:
        if action in ACTION_KEYS:
            keys.append(key_label(action, labels.get(action, "")))
    return keys


def _lasting_keys(state: ScreenState) -> list[Line]:
    if state.page or state.borrower or state.prompt.free_text:  # "?" means something else there.
        return [key_label(actions.QUIT)]
    return [key_label(actions.HELP), key_label(actions.QUIT)]


def key_label(action: Action, label: str = "") -> Line:
    """An action's key, and a few words on what it does, or else its own word."""
    word = trc("what a key does", "chat") if action is actions.SAY else action.typed
    return _key(ACTION_KEYS[action].name, label or word, PressActionKey(action))


def _offers_labels(state: ScreenState) -> dict[Action, str]:
    """An offer may have a name of its own just now, such as "stop presenting"."""
    if not isinstance(state.scene, RoomScene):
        return {}
    return {offer.action: mid_sentence(offer.label) for offer in state.scene.view.offers}


def _key(name: str | Phrase, label: object, click: Click | None = None) -> Line:
    return [Span(str(name), "strong", click), Span(f" {label}", "muted", click)]
