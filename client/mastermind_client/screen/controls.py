"""The player's side of the screen: the typed line, the selection, and their gestures."""

import asyncio
import time

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document

from mastermind_client.actions import ACTIONS, CROSS, HELP, HINT, HOLD, QUIT, RESIGN, SAY, Action
from mastermind_client.scenes import FREE, MenuScene, Page, Prompt, Remark, RoomScene, Scene
from mastermind_client.screen.state import View
from mastermind_shared.text import printable

_TYPED_OUT = (SAY, HOLD, CROSS, RESIGN)
"""Their keys borrow the input: for an argument or, so that no slip resigns, for an Enter."""
_DOUBLE_ENTER = 0.4
"""An Enter this soon after an answer is a bounce, and must not answer the next question."""


class Controls:
    def __init__(self) -> None:
        self.buffer = Buffer(multiline=False, on_text_insert=lambda _: self._dismiss())
        self.lines: asyncio.Queue[str] = asyncio.Queue()
        self.scene: Scene = MenuScene("")
        self.prompt = Prompt()
        self.notice: Remark | None = None
        self.page: Page | None = None
        self.page_end = 0
        """The furthest that the page can scroll."""
        self._scrolled = 0
        self._selected = 0
        self._answered = 0.0
        self.aside: Action | None = None
        self._set_aside = ""

    def view(self) -> View:
        now = time.time() + (self.scene.skew if isinstance(self.scene, RoomScene) else 0)
        position = self._scrolled if self.page else self._selected
        typed = self._set_aside if self.aside else self.buffer.text
        return View(
            self.scene, self.prompt, typed, self.notice, self.page, position, now, self.aside
        )

    def show(self, scene: Scene, prompt: Prompt) -> None:
        if isinstance(scene, MenuScene):
            same = isinstance(self.scene, MenuScene) and self.scene.title == scene.title
            self._selected = min(self._selected if same else scene.selected, len(scene.choices) - 1)
        if _moment(self.scene) not in (None, _moment(scene)) and isinstance(scene, RoomScene):
            self.notice = None
        ended = self.prompt.pegs and prompt.default
        if (self.prompt.hidden != prompt.hidden or ended) and self.aside:
            self._set_aside = ""
        elif self.prompt.hidden != prompt.hidden or ended:
            self.buffer.reset()  # A half-typed secret must not show, nor a guess answer a question.
            self._answered = time.monotonic()
        self.scene, self.prompt = scene, prompt

    def open(self, page: Page) -> None:
        self.page, self._scrolled = page, 0

    def notify(self, remark: Remark, keep: str) -> None:
        self.notice = remark
        if keep and not self.buffer.text and self.prompt.label:
            self._set(keep)

    def offers(self, word: str) -> bool:
        action = ACTIONS[word]
        if self.aside:
            return action in (QUIT, self.aside)
        if action.key in ("left", "right") and self.buffer.text:
            return False
        if action is HELP:
            return not self.prompt.free_text
        return action is QUIT or (action in self.prompt.actions and not self.page)

    def muted(self) -> bool:
        """Whether the chat's key should only say why there is no chat."""
        scene = self.scene
        return isinstance(scene, RoomScene) and scene.table.settings.muted and not scene.owns

    def act(self, word: str) -> None:
        """Carry out an action, leaving what is typed as it is."""
        if ACTIONS[word] in _TYPED_OUT:
            self._lend_input(None if self.aside else ACTIONS[word])
            return
        guess = self.view().preview if word == HINT.word else ""
        whole = self.prompt.pegs and len(guess.replace(FREE, "")) == self.prompt.pegs.pegs
        self.submit(f"/{word} {guess}" if whole else f"/{word}")

    def submit(self, line: str) -> None:
        self._dismiss()
        self.lines.put_nowait(line)

    def enter(self, _: str = "") -> None:
        text = self.buffer.text
        if self.page:
            self.close()
        elif action := self.aside:
            self._lend_input(None)
            if text.strip() or action is not SAY:
                self.submit(f"/{action.word} {text * bool(action.argument)}")
        elif text.strip():
            self.buffer.reset()
            self._answered = time.monotonic()
            self.submit(text)
        elif isinstance(self.scene, MenuScene) and self.scene.choices:
            self.submit(str(max(self._selected, 0) + 1))
        elif time.monotonic() - self._answered > _DOUBLE_ENTER:
            self.submit(self.prompt.default)

    def type(self, text: str) -> None:
        self.buffer.insert_text(printable(text))

    def place(self, index: str) -> None:
        """Take back the peg in a place of the current row, and those after it."""
        held = self.scene.held if isinstance(self.scene, RoomScene) else ""
        kept = held[: int(index)].count(FREE) if held else int(index)
        self._set(self.view().pegs[:kept].lower())

    def hold(self, index: str) -> None:
        if self.offers(HOLD.word):
            self.submit(f"/{HOLD.word} {int(index) + 1}")

    def cross(self, symbol: str) -> None:
        if self.offers(CROSS.word):
            self.submit(f"/{CROSS.word} {symbol}")

    def close(self, _: str = "") -> None:
        """Close the page or, with none open, clear the line."""
        if self.aside:
            self._lend_input(None)
        elif not self.page:
            self.buffer.reset()
        self._dismiss()

    def move(self, steps: int) -> None:
        scene = self.scene
        if self.page:
            self._scrolled = max(min(self._scrolled + steps, self.page_end), 0)
        elif isinstance(scene, MenuScene) and scene.choices:
            self._selected = (self._selected + steps) % len(scene.choices)
        elif isinstance(scene, RoomScene) and scene.board and self.prompt.pegs and not self.aside:
            self._recall([code.lower() for code, _ in scene.board.history], steps)

    def _recall(self, guesses: list[str], steps: int) -> None:
        earlier = [*dict.fromkeys(reversed(guesses))]
        text = self.buffer.text
        place = (earlier.index(text) if text in earlier else -1) - steps
        if earlier and (steps < 0 or text in earlier):
            self._set(earlier[min(place, len(earlier) - 1)] if place >= 0 else "")

    def _lend_input(self, action: Action | None) -> None:
        self.aside, self._set_aside, restored = action, self.buffer.text, self._set_aside
        self._set("" if action else restored)
        self._dismiss()

    def _set(self, text: str) -> None:
        self.buffer.document = Document(printable(text))

    def _dismiss(self) -> None:
        self.notice = self.page = None


def _moment(scene: Scene) -> tuple[int, bool] | None:
    """Which round it is, and whether it is over. A notice does not outlast that."""
    if not isinstance(scene, RoomScene):
        return None
    return (scene.table.round.number, scene.table.round.over) if scene.table.round else (0, True)
