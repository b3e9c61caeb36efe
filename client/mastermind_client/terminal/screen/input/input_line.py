"""The line that the player types on."""

from collections.abc import Callable, Sequence

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document

from mastermind_shared.text import graphemes, printable
from mastermind_shared.view.actions import Action


class InputLine:
    """It holds the answer so far, and can be lent to an action such as chat without losing it."""

    def __init__(self, on_typing: Callable[[], None]) -> None:
        self.buffer = Buffer(multiline=False, on_text_insert=lambda buffer: on_typing())
        self.borrower: Action | None = None
        self._saved_answer = ""

    @property
    def text(self) -> str:
        """What is on the line: the answer, or the borrower's argument."""
        return self.buffer.text

    @property
    def answer(self) -> str:
        return self._saved_answer if self.borrower else self.buffer.text

    def insert(self, text: str) -> None:
        self.buffer.insert_text(printable(text))

    def replace(self, text: str) -> None:
        self.buffer.document = Document(printable(text))

    # These four go by whole graphemes, so that no part of an emoji is left behind.

    def move_left(self) -> None:
        self.buffer.cursor_position -= self._length_before_cursor()

    def move_right(self) -> None:
        self.buffer.cursor_position += self._length_after_cursor()

    def erase_left(self) -> None:
        self.buffer.delete_before_cursor(self._length_before_cursor())

    def erase_right(self) -> None:
        self.buffer.delete(self._length_after_cursor())

    def _length_before_cursor(self) -> int:
        before = graphemes(self.buffer.document.text_before_cursor)
        return len(before[-1]) if before else 0

    def _length_after_cursor(self) -> int:
        after = graphemes(self.buffer.document.text_after_cursor)
        return len(after[0]) if after else 0

    def clear_answer(self) -> None:
        if self.borrower:
            self._saved_answer = ""
        else:
            self.buffer.reset()

    def lend_to(self, action: Action) -> None:
        self._saved_answer = self.answer
        self.borrower = action
        self.replace("")

    def take_back(self) -> None:
        """End the loan, and show the answer again."""
        self.borrower = None
        self.replace(self._saved_answer)

    def recall(self, entries: Sequence[str], steps: int) -> None:
        """Walk through earlier entries, as a shell does: negative steps go back in time."""
        newest_first = list(dict.fromkeys(reversed(entries)))
        if self.text in newest_first:
            position = newest_first.index(self.text) - steps
        elif newest_first and steps < 0:
            position = -steps - 1
        else:
            return
        if position < 0:
            self.replace("")
        else:
            self.replace(newest_first[min(position, len(newest_first) - 1)])
