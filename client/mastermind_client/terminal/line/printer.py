"""Appending lines to a terminal, without breaking into a question or a half-typed answer."""

import asyncio
from collections.abc import Callable
from typing import TextIO

from mastermind_client.terminal.line.plain import plain
from mastermind_shared.text import printable
from mastermind_shared.view.prose import PageLine

_BURST = 0.02
"""Events come in bursts. Only the question that a burst ends on is worth printing."""


class Printer:
    def __init__(self, output: TextIO, on_closed: Callable[[], None]) -> None:
        self.typing = False
        """Whether an answer is half typed. News waits meanwhile."""
        self.reading = False
        """Whether an answer is awaited. Only then is the question printed."""
        self.respell: Callable[[str], str] = str
        """Gives a line or a question in letters that the terminal has."""
        self._output = output
        self._on_closed = on_closed
        self._waiting_lines: list[str] = []
        self._label = ""
        self._status = ""
        self._printed_status = ""
        self._open_label = ""
        """The question that the cursor stands after, if it does."""

    def print(self, *lines: PageLine) -> None:
        self._waiting_lines += [plain(line) for line in lines]
        self._print_waiting_lines()

    def set_question(self, label: str, status: str) -> None:
        self._label, self._status = label, status
        self._catch_up_soon()

    def catch_up(self) -> None:
        """Print what was held back and ask again, unless that would break into a typed line."""
        if self._status != self._printed_status:
            self._printed_status = self._status
            if self._status:
                self._waiting_lines.append(self._status)
        self._print_waiting_lines()
        if self.reading and not self.typing and self._label != self._open_label:
            self.leave_question()
            if self._label:
                self.write(f"{self.respell(printable(self._label))} ")
                self._open_label = self._label

    def leave_question(self) -> None:
        """Move to a fresh line, if the cursor stands after a question."""
        if self._open_label:
            self.end_line()

    def end_line(self) -> None:
        self.write("\n")
        self._open_label = ""

    def write(self, text: str) -> None:
        try:
            self._output.write(text)
            self._output.flush()
        except OSError:  # Whoever was reading has gone, as after `| head`.
            self._on_closed()

    def _print_waiting_lines(self) -> None:
        if self.typing or not self._waiting_lines:
            return
        self.leave_question()
        lines, self._waiting_lines = self._waiting_lines, []
        self.write("".join(f"{self.respell(printable(line))}\n" for line in lines))
        if self.reading:
            self._catch_up_soon()

    def _catch_up_soon(self) -> None:
        asyncio.get_running_loop().call_later(_BURST, self.catch_up)
