"""Where the player is in an open page, and in a menu."""

from mastermind_client.terminal.ui.scenes import MenuScene, Scene
from mastermind_shared.view.prose import Page


class Pager:
    """The open page, if there is one, and how far it is scrolled."""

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


class MenuMark:
    """Which item of a menu is selected."""

    def __init__(self) -> None:
        self.index = 0
        self._menu: MenuScene | None = None

    def has_choices(self) -> bool:
        return self._menu is not None and len(self._menu.choices) > 0

    def follow(self, scene: Scene) -> None:
        """The mark stays put while the same menu is shown again, as a list of rooms is."""
        if not isinstance(scene, MenuScene):
            self._menu = None
            return
        if self._menu is None or self._menu.title != scene.title:
            self.index = scene.selected
        self.index = max(min(self.index, len(scene.choices) - 1), 0)
        self._menu = scene

    def move(self, steps: int) -> None:
        """Past either end, it goes round."""
        if self._menu and self._menu.choices:
            self.index = (self.index + steps) % len(self._menu.choices)
