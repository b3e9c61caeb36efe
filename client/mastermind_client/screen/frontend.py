"""The full-screen front end: a prompt-toolkit application around `layout.draw`."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.filters import Condition
from prompt_toolkit.layout import BufferControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput, ConditionalProcessor, PasswordProcessor
from prompt_toolkit.styles import DynamicStyle

from mastermind_client.frontend import Frontend
from mastermind_client.scenes import Page, PageLine, Prompt, Remark, RoomScene, Scene
from mastermind_client.screen import theme
from mastermind_client.screen.ascii import in_ascii
from mastermind_client.screen.controls import Controls
from mastermind_client.screen.keys import key_bindings
from mastermind_client.screen.layout import Frame, draw
from mastermind_client.screen.menu import page_lines
from mastermind_client.screen.pane import Pane, fragments
from mastermind_client.screen.spans import Size
from mastermind_shared.text import printable


class ScreenFrontend(Frontend):
    draws = True

    def __init__(self) -> None:
        super().__init__()
        self._controls = controls = Controls()
        self._shown = asyncio.Event()
        self._parting: list[str] = []
        self._frame = Frame([], [], [])
        self._tick: asyncio.TimerHandle | None = None
        typing = BufferControl(
            controls.buffer,
            input_processors=[
                ConditionalProcessor(
                    PasswordProcessor(),
                    Condition(lambda: self.prompt.hidden and not controls.aside),
                ),
                BeforeInput(lambda: fragments(self._frame.label)),
            ],
        )
        paging = Condition(lambda: controls.page is not None)
        self._input = Window(typing, height=1, always_hide_cursor=paging)
        self._app: Application[None] = Application(
            Layout(
                HSplit(
                    [
                        Pane(lambda: self._frame.above, controls),
                        self._input,
                        Pane(lambda: self._frame.below, controls),
                    ]
                )
            ),
            DynamicStyle(lambda: theme.style(self.look.colorblind)),
            include_default_pygments_style=False,
            key_bindings=key_bindings(controls, self.interrupt),
            full_screen=True,
            mouse_support=True,
            before_render=lambda _: self._redraw(),
            terminal_size_polling_interval=None if hasattr(signal, "SIGWINCH") else 0.5,
        )
        self._app.ttimeoutlen = 0.05

    async def present(self, flow: Coroutine[Any, Any, None]) -> None:
        work = asyncio.create_task(flow)

        def finish(_: object) -> None:
            if self._app.future and not self._app.future.done():
                self._app.exit()

        try:
            with suppress(TimeoutError):  # A quick flow's first scene saves drawing an empty one.
                await asyncio.wait_for(self._shown.wait(), 0.05)
            with suppress(EOFError, OSError):  # The terminal has gone.
                await self._app.run_async(
                    lambda: work.add_done_callback(finish),
                    set_exception_handler=False,
                    handle_sigint=False,
                )
        finally:
            if not work.done():
                self.stop()
            await asyncio.wait([work])
            with suppress(OSError):
                print(*map(printable, self._parting), sep="\n", end="\n" * bool(self._parting))
        work.result()

    def show(self, scene: Scene, prompt: Prompt) -> None:
        super().show(scene, prompt)
        self._controls.show(scene, prompt)
        self._shown.set()
        self._app.invalidate()

    def narrate(self, *lines: PageLine) -> None:
        """The scene shows it."""

    def notify(self, remark: Remark, keep: str = "") -> None:
        self._controls.notify(remark, keep)
        self._app.invalidate()

    def page(self, page: Page) -> None:
        self._controls.open(page)
        self._app.invalidate()

    def ring(self) -> None:
        self._app.output.bell()

    def part_with(self, *lines: str) -> None:
        self._parting += lines

    async def read(self) -> str:
        return await self._controls.lines.get()

    def _redraw(self) -> None:
        rows, columns = self._app.output.get_size()
        view = self._controls.view()
        self._input.horizontal_scroll = 0  # Or the label would stay cut off after a long entry.
        self._frame = draw(view, Size(columns, rows))
        if self.look.ascii:
            self._frame = in_ascii(self._frame)
        if view.page:
            self._controls.page_end = len(page_lines(view.page, columns)) - (rows - 5)
        if self._tick:
            self._tick.cancel()
        round = view.scene.table.live if isinstance(view.scene, RoomScene) else None
        if round and (round.countdowns or round.settings.clock):
            self._tick = asyncio.get_running_loop().call_later(0.5, self._app.invalidate)
