"""A room's part of the screen: its waiting room, one large board, a wall of all, or a lesson.

All but the large board are imported when they are first drawn, since a solo game needs no more.
"""

from mastermind_client.terminal.screen.drawing.blocks import stacked
from mastermind_client.terminal.screen.drawing.spans import Block, Size, fit
from mastermind_client.terminal.screen.room.featured import draw_featured_board
from mastermind_client.terminal.screen.room.parts.arrivals import draw_names
from mastermind_client.terminal.screen.room.parts.chat import draw_chat
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.model import RoomView

_CROWD = 12
_ROOMY_HEIGHT = 32
_WIDEST_CHAT = 76
_MOST_CHAT_LINES = 3
_LINES_PER_CHAT_LINE = 10
_LONG_MESSAGE_LINES = 5
_LINES_PER_LINE_OF_ARRIVALS = 8


def draw_room(view: RoomView, preview: str, space: Size, now: float, *, ascii: bool) -> Block:
    """`preview` is the pegs that the viewer has typed or held."""
    if view.presentation is not None:
        from mastermind_client.terminal.screen.room.presentation import draw_presentation

        return draw_presentation(view.presentation, space)

    if view.cover:
        from mastermind_client.terminal.screen.room.cover import draw_cover

        return draw_cover(view.cover, space)

    round = view.round
    if round is None and view.solo:
        return []
    arrivals = _arrivals(view, space)
    space = Size(space.width, space.height - len(arrivals))
    if round is not None:
        featured = round.board_of(round.featured)
        if featured is not None:
            board = draw_featured_board(view, round, featured, preview, space, now, ascii=ascii)
            return stacked([board, arrivals]) if arrivals else board

    chat = _chat_below(view, space)
    above_chat = Size(space.width, space.height - len(chat))
    main = _without_a_large_board(view, above_chat, now, ascii)
    if round is not None:
        main.append([])
    return stacked([main[: above_chat.height], arrivals, chat])


def remarks_on(view: RoomView) -> list[Remark]:
    """What stands under the body: the results, or who has just solved it."""
    if view.presentation is not None:
        return []  # The result would give the code away.
    remarks = [*view.round_result, *view.match_result]
    round = view.live
    # A wall of boards has its own place for the news.
    if not remarks and round is not None and round.featured is not None and round.just_solved:
        return [Remark(round.just_solved, "good")]
    return remarks


def is_crowded(view: RoomView, window: Size) -> bool:
    """Whether what is on show needs every line, so that there is none for a legend."""
    is_low = window.height < _ROOMY_HEIGHT
    if view.presentation is not None:
        return is_low
    is_wall = view.round is not None and (view.round.featured is None or view.watching)
    return is_wall and (is_low or len(view.players) > _CROWD)


def _without_a_large_board(view: RoomView, space: Size, now: float, ascii: bool) -> Block:
    from mastermind_client.terminal.screen.room.waiting import draw_waiting_room
    from mastermind_client.terminal.screen.room.wall.race import draw_race
    from mastermind_client.terminal.screen.room.wall.reveal import draw_reveal

    if view.round is None:
        return draw_waiting_room(view, space, now, ascii=ascii)
    if view.round.over:
        return draw_reveal(view, view.round, space, now, ascii=ascii)
    return draw_race(view, view.round, space, now, ascii=ascii)


def _arrivals(view: RoomView, space: Size) -> Block:
    """Who has come since the round on show began."""
    height = max(space.height // _LINES_PER_LINE_OF_ARRIVALS, 1)
    return draw_names(view.door.arrivals, Size(space.width - 2, height), view.door.arrivals_title)


def _chat_below(view: RoomView, space: Size) -> Block:
    width = min(space.width, _WIDEST_CHAT)
    height = min(space.height // _LINES_PER_CHAT_LINE, _MOST_CHAT_LINES)
    if view.round is not None and (len(view.players) <= _CROWD or space.height >= _ROOMY_HEIGHT):
        # The boards can spare the lines for the whole of a long message.
        most = min(_LONG_MESSAGE_LINES, space.height // 4)
        height = max(height, len(draw_chat(view.chat[-1:], Size(width, most))))
    lines = draw_chat(view.chat, Size(width, height))
    return [fit(line, width) for line in lines]
