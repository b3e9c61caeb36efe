"""A room's part of the screen: the waiting room, one board drawn large, or a wall of them all."""

from mastermind_client.screen.drawing.blocks import centered
from mastermind_client.screen.drawing.spans import Block, Size, fit
from mastermind_client.screen.room.chat import draw_chat
from mastermind_client.screen.room.featured import draw_featured_board
from mastermind_client.screen.room.waiting import draw_waiting_room
from mastermind_client.screen.room.wall import CROWD, draw_wall
from mastermind_shared.view.room.model import RoomView

_WIDEST_CHAT = 76
_MOST_CHAT_LINES = 3
_LINES_PER_CHAT_LINE = 10


def draw_room(view: RoomView, preview: str, space: Size, now: float, *, ascii: bool) -> Block:
    """`preview` is the pegs that the viewer has typed or held."""
    round = view.round
    if round is None and view.solo:
        return []
    if round is not None:
        featured = round.board_of(round.featured)
        if featured is not None:
            return draw_featured_board(view, round, featured, preview, space, now)

    chat = _chat_below(view, space)
    above_chat = Size(space.width, space.height - len(chat))
    if round is None:
        main = draw_waiting_room(view, above_chat, now, ascii=ascii)
    else:
        main = draw_wall(view, round, above_chat, now, ascii=ascii)
    return main[: above_chat.height] + chat


def is_crowded(view: RoomView) -> bool:
    """Whether so many boards are on show that they need every line."""
    is_wall = view.round is not None and view.round.featured is None
    return is_wall and len(view.players) > CROWD


def _chat_below(view: RoomView, space: Size) -> Block:
    width = min(space.width, _WIDEST_CHAT)
    height = min(space.height // _LINES_PER_CHAT_LINE, _MOST_CHAT_LINES)
    lines = draw_chat(view.chat, Size(width, height))
    return centered([fit(line, width) for line in lines], space.width)
