"""Everything that the screen is a function of."""

from contextlib import suppress
from typing import NamedTuple

from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_client.terminal.ui.scenes import RoomScene, Scene
from mastermind_shared.errors import InvalidCode
from mastermind_shared.game import palette
from mastermind_shared.game.notation import read_symbols
from mastermind_shared.view.actions import Action
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.pencil import filled_in
from mastermind_shared.view.prose import Page, Remark
from mastermind_shared.view.room.broadcast.model import RoundClock
from mastermind_shared.view.room.model import RoomView

_LONGEST_PREVIEWED = 200
"""Pegs are looked for in this many characters, so that a huge paste cannot slow the repaint."""


def _pegs_so_far(text: str, symbols: str) -> str:
    """A word counts whole or not at all, so that "rosa" is not taken for its R."""
    for end in range(len(text), -1, -1):
        is_inside_word = 0 < end < len(text) and text[end - 1 : end + 1].isalpha()
        if not is_inside_word:
            with suppress(InvalidCode):
                return read_symbols(text[:end], symbols) + _color_begun(text[end:], symbols)
    return ""


def _color_begun(word: str, symbols: str) -> str:
    """The color whose name is half typed, as in "ye", if it can be only one."""
    colors = palette.colors_called(word) if palette.are_colors(symbols) else ()
    on_board = [color for color in colors if color in symbols]
    return on_board[0] if len(on_board) == 1 else ""


def symbols_of(scene: Scene) -> str:
    """The symbols of the board that a scene shows. A menu has none."""
    if isinstance(scene, BoardScene):
        return scene.rules.symbols
    if isinstance(scene, RoomScene):
        rules = (scene.view.presentation or scene.view).rules
        return "".join(each.symbol for each in rules.symbols)
    return ""


def team_colors_of(scene: Scene) -> frozenset[str]:
    """Those of the next round's teams, and of the last round's."""
    if not isinstance(scene, RoomScene):
        return frozenset()
    view = scene.view
    boards = view.round.boards if view.round else ()
    colors = [team.color for team in view.teams] + [board.color for board in boards]
    return frozenset(color for color in colors if color)


def large_clock(view: RoomView) -> RoundClock | None:
    """The round's clock, for whoever has no board to play on."""
    if view.live is None or view.live.own_board is not None:
        return None
    return view.live.clock


class ScreenState(NamedTuple):
    scene: Scene
    prompt: Prompt[object]
    typed: str = ""
    """The answer so far."""
    borrower: Action | None = None
    """The action, such as chat, that the input line is lent to. `typed` keeps meanwhile."""
    notice: Remark | None = None
    selected: int = 0
    """The marked item of a menu."""
    page: Page | None = None
    scrolled: int = 0
    """The first visible line of the page."""
    part: int = 0
    """Which part is shown of any remarks that are too long for their place."""
    now: float = 0
    """On the server's clock."""
    ascii: bool = False
    """Whether the terminal lacks Unicode, and with it the half blocks of a small QR code."""

    @property
    def symbols(self) -> str:
        return symbols_of(self.scene)

    @property
    def held(self) -> str:
        """The pegs that are kept for the next guess, such as "RW__", or nothing."""
        if isinstance(self.scene, RoomScene):
            return self.scene.view.held
        return ""

    @property
    def typed_pegs(self) -> str:
        """The pegs in what has been typed so far, up to the first word that would be refused."""
        rules = self.prompt.code_rules
        if rules is None:
            return ""
        return _pegs_so_far(self.typed[:_LONGEST_PREVIEWED], rules.symbols)[: rules.pegs]

    @property
    def preview(self) -> str:
        """The row being played: the typed pegs, around any that are held."""
        return filled_in(self.held, self.typed_pegs, self.symbols)
