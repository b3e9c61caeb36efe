"""Everything that the screen is a function of."""

from contextlib import suppress
from typing import NamedTuple

from mastermind_client.actions import Action
from mastermind_client.scenes import Page, Prompt, Remark, RoomScene, Scene
from mastermind_shared.errors import InvalidCode
from mastermind_shared.game.notation import read_symbols


class View(NamedTuple):
    scene: Scene
    prompt: Prompt = Prompt()
    typed: str = ""
    notice: Remark | None = None
    page: Page | None = None
    position: int = 0
    """The selected item of a menu, or the first visible line of a page."""
    now: float = 0
    aside: Action | None = None
    """The action, such as chat, that the input is lent to. `typed` keeps meanwhile."""

    @property
    def preview(self) -> str:
        """The row being played: the typed pegs, around any that are held."""
        return self.scene.filled_in(self.pegs) if isinstance(self.scene, RoomScene) else self.pegs

    @property
    def pegs(self) -> str:
        """The pegs in what has been typed so far. A word that is not a color yet adds none."""
        rules = self.prompt.pegs
        for end in range(min(len(self.typed), 200), 0, -1):
            with suppress(InvalidCode):
                return read_symbols(self.typed[:end], rules.symbols)[: rules.pegs] if rules else ""
        return ""
