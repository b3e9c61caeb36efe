"""The open page, if there is one, and how far it is scrolled."""

from mastermind_shared.view.prose import Page


class Pager:
    def __init__(self) -> None:
        self.page: Page | None = None
        self.scrolled = 0
        self.end = 0
        """The furthest that it can scroll. It depends on the window, so each repaint sets it."""

    def is_open(self) -> bool:
        return self.page is not None

    def open(self, page: Page) -> None:
        self.page = page
        self.scrolled = 0

    def close(self) -> None:
        self.page = None

    def scroll(self, lines: int) -> None:
        self.scrolled = max(min(self.scrolled + lines, self.end), 0)
