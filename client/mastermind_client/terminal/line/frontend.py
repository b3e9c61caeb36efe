"""The front end that only appends lines."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from mastermind_client.terminal.line import openings, read_ahead
from mastermind_client.terminal.line.cited_rows import cited_lines
from mastermind_client.terminal.line.clock import ClockWarnings
from mastermind_client.terminal.line.narrator import Narrator
from mastermind_client.terminal.line.printer import Printer
from mastermind_client.terminal.line.source import LineSource
from mastermind_client.terminal.ui.frontend import Cause, Frontend, Input
from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_client.terminal.ui.interrupts import EndOfInput
from mastermind_client.terminal.ui.labels import labelled, with_colon
from mastermind_client.terminal.ui.plain_letters import in_plain_letters
from mastermind_client.terminal.ui.prompts import Doubtful, Prompt, becomes_a_guess, waiting
from mastermind_client.terminal.ui.scenes import MenuScene, RoomScene, Scene
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import ENGLISH, current_language, tr
from mastermind_shared.text import printable
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Page, PageLine, Remark
from mastermind_shared.view.room.pages import row_lines

_T = TypeVar("_T")

_LONGEST_ECHO = 200


class LineFrontend(Frontend):
    def __init__(self, source: LineSource, printer: Printer) -> None:
        super().__init__()
        self._source = source
        self._printer = printer
        self._printer.respell = self._respelled
        self._clock = ClockWarnings(printer)
        self._narrator: Narrator | None = None
        self._shown = asyncio.Event()
        self._began_as_proposal = False
        """Whether the turn came while a row was half typed, and so has not been told yet."""

    async def hold_terminal(self, flow: Coroutine[Any, Any, None]) -> None:
        try:
            with self._source.opened():
                await flow
        finally:
            self._printer.typing = False
            self._printer.catch_up()
            self._printer.leave_question()

    def show(self, scene: Scene, prompt: Prompt[Any]) -> None:
        if isinstance(scene, RoomScene):
            self._clock.count_down_to(scene.view.my_clock, scene.clock_offset)
        elif scene != self._scene:
            self._clock.count_down_to(None)
            self._printer.print(*_lines_of(scene, before=self._scene))
        if self._printer.typing and becomes_a_guess(self._prompt, prompt):
            self._began_as_proposal = True
        super().show(scene, prompt)
        asked = waiting() if self._answers_itself() else prompt
        self._printer.set_question(asked.label, asked.status)
        self._shown.set()
        self._shown.clear()

    @property
    def is_piped(self) -> bool:
        return self._source.piped

    async def ask(self, scene: Scene, prompt: Prompt[_T]) -> _T | UseAction:
        if prompt.only_a_pause:
            return prompt.read("")
        if self.is_piped and prompt.unattended is not None:
            if isinstance(scene, BoardScene):  # A board is worth telling, unlike an unused menu.
                self.show(scene, waiting())
            return prompt.unattended.value
        return await super().ask(scene, prompt)

    async def next_intent(self) -> Answer[Any] | UseAction:
        return self._answers_itself() or await super().next_intent()

    def _answers_itself(self) -> Answer[Any] | None:
        return self._prompt.unattended if self.is_piped else None

    def enter_room(self, scene: RoomScene) -> None:
        super().enter_room(scene)
        self._narrator = Narrator(scene.view, spells_out_marks=not self.is_piped)
        self._printer.print(*self._narrator.arrival())

    def room_changed(self, scene: RoomScene, cause: Cause) -> None:
        assert self._narrator is not None
        self._printer.print(*self._narrator.tell(scene, cause))
        super().room_changed(scene, cause)

    async def open_solo_game(self, rules: Rules, name: str, is_login: bool) -> None:
        if not openings.needs_briefing(rules):
            self._printer.print(*openings.short_opening(rules))
            return
        self._printer.print(*openings.welcome())
        if is_login:
            prompt = Prompt(read=printable, label=tr("What is your name?"), free_text=True)
            typed = await self.ask(MenuScene(), prompt)
            if isinstance(typed, str) and typed.strip():
                name = typed.strip()
        self._printer.print(*openings.briefing(rules, name))

    def notify(self, remark: Remark, keep: str = "") -> None:
        self._printer.print(remark)

    def open_page(self, page: Page) -> None:
        self._printer.print(with_colon(page.title), *page.lines)

    def print_for_good(self, *lines: str) -> None:
        self._printer.print(*lines)

    def _respelled(self, text: str) -> str:
        """English has accents only in names, which a script must get back as it gave them."""
        if not self.preferences.ascii:
            return text
        text = text.replace("✓", "+")
        return text if current_language() is ENGLISH else in_plain_letters(text)

    def _ring_bell(self) -> None:
        if not self.is_piped:
            self._printer.write("\a")

    def _confirms(self, doubt: Doubtful, line: str) -> bool:
        if self.is_piped:  # A file cannot change its mind.
            self.warn(doubt)
            return True
        return super()._confirms(doubt, line)

    def _understand(self, given: Input) -> Answer[Any] | UseAction | None:
        intent = super()._understand(given)
        if self._began_as_proposal and isinstance(intent, Answer):
            self.warn(tr("Your turn came while you were typing. Enter the row again to play it."))
            return None
        return intent

    def _is_second_tap(self, given: Input) -> bool:
        if self.is_piped or given != "":
            self._taps.drop()
        return super()._is_second_tap(given)

    async def _next_input(self) -> str:
        self._began_as_proposal = False
        self._printer.reading = True
        try:
            self._printer.catch_up()
            line = await self._source.read_line(is_hidden=lambda: self._prompt.hidden)
            while self.is_piped and self._is_too_early(line):
                await self._shown.wait()
            if line is None:
                raise EndOfInput
            if self.is_piped:
                self._echo(line)
            return line
        finally:
            self._printer.reading = False

    def _is_too_early(self, line: str | None) -> bool:
        if line is None:
            had_input = not self._source.absent
            return read_ahead.end_must_wait(self._scene, self._prompt, had_input)
        return read_ahead.line_must_wait(line, self._scene, self._prompt)

    def _echo(self, line: str) -> None:
        """Put a piped line after its question, as if it had been typed."""
        self._printer.catch_up()
        shown = "*" * len(line) if self._prompt.hidden else printable(line)
        self._printer.write(shown[:_LONGEST_ECHO])
        self._printer.end_line()


def _lines_of(scene: MenuScene | BoardScene, before: Scene) -> list[PageLine]:
    if isinstance(scene, MenuScene):
        return _news_of_menu(scene, before)
    lines: list[PageLine] = []
    if scene.introduction:
        lines += scene.introduction.splitlines()
    rows = row_lines(scene.rows, scene.rules.pegs)
    lines += rows[len(rows) - scene.rows_discussed :]
    if scene.remarks and not scene.rows_discussed:  # Or they would seem to be later rows.
        lines += cited_lines(scene.rows, scene.rules.pegs, scene.highlights)
    return [*lines, *scene.remarks]


def _news_of_menu(menu: MenuScene, before: Scene) -> list[PageLine]:
    """The whole menu or, after a switch in it was flipped, only the items that changed."""
    lines = _menu_lines(menu)
    if not isinstance(before, MenuScene) or not menu.choices or menu.title != before.title:
        return lines
    printed = _menu_lines(before)
    changed = [line for line in lines if line not in printed]
    if changed and len(lines) == len(printed):
        return changed
    return lines


def _menu_lines(menu: MenuScene) -> list[PageLine]:
    if not menu.choices:
        return list(menu.text)
    lines: list[PageLine] = [menu.title, *menu.text]
    for number, choice in enumerate(menu.choices, 1):
        line = f"{number}. {choice.label}"
        if choice.value and choice.detail:
            line = labelled(line, f"{choice.value} ({choice.detail})")
        elif choice.value or choice.detail:
            line = labelled(line, choice.value or choice.detail)
        lines.append(line)
    return lines
