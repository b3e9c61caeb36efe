"""The full-screen front end: a prompt-toolkit application around `layout.draw`."""

import asyncio
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.application.current import get_app_session
from prompt_toolkit.data_structures import Point
from prompt_toolkit.layout import Layout
from prompt_toolkit.output import ColorDepth, Output
from prompt_toolkit.styles import DynamicStyle, Style

from mastermind_client.terminal.keys.decoded_input import WAIT_AFTER_ESCAPE, DecodedInput
from mastermind_client.terminal.screen import layout
from mastermind_client.terminal.screen.drawing import theme
from mastermind_client.terminal.screen.drawing.ascii import in_ascii
from mastermind_client.terminal.screen.drawing.spans import Size
from mastermind_client.terminal.screen.input.controls import Controls
from mastermind_client.terminal.screen.input.keys import key_bindings
from mastermind_client.terminal.screen.layout import Frame
from mastermind_client.terminal.screen.pane import Pane
from mastermind_client.terminal.screen.panels.typed_text import draw_input
from mastermind_client.terminal.screen.state import large_clock, symbols_of, team_colors_of
from mastermind_client.terminal.ui.faults import fault_message
from mastermind_client.terminal.ui.frontend import Cause, Frontend, Input
from mastermind_client.terminal.ui.interrupts import Interrupts
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_client.terminal.ui.scenes import RoomScene, Scene
from mastermind_shared.game import palette
from mastermind_shared.language import tr
from mastermind_shared.protocol.events import CodeSet, Event, Presented, Resumed, RoundStarted
from mastermind_shared.text import printable
from mastermind_shared.view.prose import Page, Remark

# All in seconds.
_WAIT_FOR_FIRST_SCENE = 0.05
"""A quick flow's first scene saves drawing an empty one."""
_CLOCK_TICK = 0.5
_SIZE_POLLING = 0.5

_MUST_BE_SEEN = (Presented, RoundStarted, CodeSet, Resumed)
"""No page may hide a step of a presentation, or a clock that starts to run."""


class ScreenFrontend(Frontend):
    def __init__(self, interrupts: Interrupts) -> None:
        super().__init__()
        self._interrupts = interrupts
        self._controls = Controls(self._taps)
        self._has_scene = asyncio.Event()
        self._lines_for_good: list[str] = []
        self._unseen_lines: list[str] = []
        self._has_moved_on = False
        """Whether something that must be seen has happened since the last input."""
        self._next_tick: asyncio.TimerHandle | None = None
        self._pane = Pane(self._controls, can_pin=_knows_escapes(get_app_session().output))
        self._app = self._build_application()

    def show(self, scene: Scene, prompt: Prompt[Any]) -> None:
        super().show(scene, prompt)
        self._controls.show(scene, prompt)
        if prompt.is_menu:
            self._show_unseen_lines()
        self._has_scene.set()
        self._app.invalidate()

    def room_changed(self, scene: RoomScene, cause: Cause) -> None:
        if isinstance(cause, Event) and cause.seq == scene.view.renamed_at:
            self._controls.dismiss()  # An open page or a notice may hold the name that has gone.
        if isinstance(cause, _MUST_BE_SEEN):
            self._controls.pager.close()
            self._has_moved_on = True
        super().room_changed(scene, cause)

    def notify(self, remark: Remark, keep: str = "") -> None:
        self._controls.notify(remark, keep)
        self._app.invalidate()

    def open_page(self, page: Page) -> None:
        if self._has_moved_on:  # A review can take long to work out.
            advice = tr('The room has moved on. Ask again to read "{title}".', title=page.title)
            self.notify(Remark(advice))
            return
        self._controls.pager.open(page)
        self._app.invalidate()

    def print_for_good(self, *lines: str) -> None:
        """They are kept until the terminal has been put back."""
        self._lines_for_good += lines
        self._unseen_lines += [line for line in lines if line]

    def _show_unseen_lines(self) -> None:
        """Back in the menu, the player need not quit to see how their games went."""
        if self._unseen_lines:
            self.notify(Remark("  ".join(self._unseen_lines), "strong"))
            self._unseen_lines = []

    async def hold_terminal(self, flow: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(flow)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_scene.wait(), _WAIT_FOR_FIRST_SCENE)
            with suppress(EOFError, OSError):  # The terminal has gone.
                await self._app.run_async(
                    pre_run=lambda: task.add_done_callback(self._close_application),
                    set_exception_handler=False,
                    handle_sigint=False,
                )
        finally:
            if not task.done():
                self._interrupts.stop()
            await asyncio.wait([task])
            with suppress(OSError):
                for line in self._lines_for_good:
                    print(printable(line))
        task.result()

    async def _next_input(self) -> Input:
        given = await self._controls.inputs.get()
        self._has_moved_on = False
        return given

    def _ring_bell(self) -> None:
        self._app.output.bell()

    def _build_application(self) -> Application[None]:
        is_told_of_resizes = hasattr(signal, "SIGWINCH")
        # Under NO_COLOR the theme leaves the colors out, so that a QR code can keep its own two.
        depth = get_app_session().output.get_default_color_depth()
        colorless = depth is ColorDepth.MONOCHROME
        app: Application[None] = Application(
            layout=Layout(self._pane),
            input=DecodedInput(get_app_session().input),
            color_depth=ColorDepth.ANSI_COLORS_ONLY if colorless else depth,
            key_bindings=key_bindings(self._controls, self._interrupts.interrupt),
            full_screen=True,
            mouse_support=True,
            before_render=lambda app: self._redraw(),
            terminal_size_polling_interval=None if is_told_of_resizes else _SIZE_POLLING,
        )
        # `Application` would merge our style with hundreds of rules that nothing here uses.
        app.renderer.style = DynamicStyle(lambda: self._style(colorless))
        app.ttimeoutlen = WAIT_AFTER_ESCAPE
        return app

    def _style(self, colorless: bool) -> Style:
        pegs_are_colors = palette.are_colors(symbols_of(self._scene))
        return theme.style(
            self.preferences.colorblind,
            colorless=colorless,
            pegs_are_colors=pegs_are_colors,
            team_colors=team_colors_of(self._scene),
        )

    def _close_application(self, finished_flow: object) -> None:
        if self._app.future and not self._app.future.done():
            self._app.exit()

    def _redraw(self) -> None:
        rows, columns = self._app.output.get_size()
        window = Size(columns, rows)
        try:
            self._draw_scene(window)
        except Exception as fault:
            self.report_fault(fault)
            frame = layout.draw_fault(fault_message(fault), self._prompt.label, window)
            self._show_frame(frame, window)

    def _draw_scene(self, window: Size) -> None:
        state = self._controls.state()._replace(ascii=self.preferences.ascii)
        frame = layout.draw(state, window)
        self._show_frame(frame, window)
        self._controls.pager.end = frame.page_end

        if self._next_tick:
            self._next_tick.cancel()
        if _shows_a_clock(state.scene):
            loop = asyncio.get_running_loop()
            self._next_tick = loop.call_later(_CLOCK_TICK, self._app.invalidate)

    def _show_frame(self, frame: Frame, window: Size) -> None:
        """Add what is being typed, and hand the lines to the pane."""
        controls = self._controls
        text = controls.line.text
        if controls.is_typing_secret():
            text = "*" * len(text)
        label = in_ascii(frame.label) if self.preferences.ascii else frame.label
        typed = draw_input(label, text, controls.line.buffer.cursor_position, window.width)

        lines = [*frame.above, typed.line, *frame.below]
        if self.preferences.ascii:
            lines = [in_ascii(line) for line in lines]
        cursor = Point(x=typed.cursor_column, y=len(frame.above))
        self._pane.show(lines, cursor=None if controls.pager.is_open() else cursor)


def _knows_escapes(output: Output) -> bool:
    """Only the legacy console of Windows would print an escape sequence as text."""
    if sys.platform == "win32":
        from prompt_toolkit.output.win32 import Win32Output

        return not isinstance(output, Win32Output)
    return True


def _shows_a_clock(scene: Scene) -> bool:
    if not isinstance(scene, RoomScene) or not scene.view.live:
        return False
    if large_clock(scene.view) is not None and not scene.view.paused:
        return True
    return any(player.status.deadline is not None for player in scene.view.players)
