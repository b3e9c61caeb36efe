"""Everything that the screen is a function of."""

from contextlib import suppress
from typing import NamedTuple

from mastermind_client.scenes import Page, Prompt, Remark, Scene
from mastermind_shared.errors import InvalidCode
from mastermind_shared.notation import read_symbols


class View(NamedTuple):
    scene: Scene
    prompt: Prompt = Prompt()
    typed: str = ""
    notice: Remark | None = None
    page: Page | None = None
    position: int = 0
    """The selected item of a menu, or the first visible line of a page."""
    now: float = 0
    chatting: bool = False
    """Whether the input is a chat line, with `typed` set aside meanwhile."""

    @property
    def preview(self) -> str:
        """The pegs in what has been typed so far. A word that is not a color yet adds none."""
        rules = self.prompt.pegs
        for end in range(min(len(self.typed), 200), 0, -1):
            with suppress(InvalidCode):
                return read_symbols(self.typed[:end], rules.symbols)[: rules.pegs] if rules else ""
        return ""
