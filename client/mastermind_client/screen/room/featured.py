"""One board drawn large, with the players and the chat beside it or, in a small window, below."""

from mastermind_client.screen.drawing.blocks import (
    BOX_ENDS,
    BOX_SIDES,
    beside,
    box,
    shortened,
    snug_box,
    widest,
)
from mastermind_client.screen.drawing.spans import Block, Size, fit
from mastermind_client.screen.panels.board import SMALLEST_FRAMED, BoardContent, draw_framed_board
from mastermind_client.screen.room.chat import draw_chat
from mastermind_client.screen.room.facts import draw_facts_in_words, draw_grid
from mastermind_client.screen.room.players import draw_players, draw_rivals_line
from mastermind_client.screen.room.secret import secret_symbols
from mastermind_client.screen.room.standings import draw_standings_line, draw_standings_table
from mastermind_shared.view.room.model import BoardView, RoomView, RoundView

_NARROWEST_SIDEBAR = 28
_WIDEST_SIDEBAR = 48


def draw_featured_board(
    view: RoomView, round: RoundView, board: BoardView, preview: str, space: Size, now: float
) -> Block:
    content = BoardContent(
        rules=view.rules,
        rows=board.rows,
        secret=secret_symbols(round.code, view.rules.pegs, typed_pegs=len(preview)),
        caption=round.code.caption,
        current=preview if board.in_play else None,
        held=view.held,
        cited_rows=board.cited_rows,
    )

    def draw_in(part: Size, least_height: int = 0) -> Block:
        """The board, with the facts if they are kept."""
        grid: Block = []
        words: Block = []
        if view.facts is not None:
            grid = draw_grid(view.facts, part)
            if not grid:
                words = draw_facts_in_words(view.facts, part)
        rest = Size(part.width - widest(grid), part.height - len(words))
        framed = draw_framed_board(round.featured_title, content, rest, board.solved, least_height)
        if grid:
            width = min(widest(framed), rest.width)  # A long caption gives way.
            return beside([[fit(line, width) for line in framed], grid])
        return framed + words

    if view.solo:
        return draw_in(space)

    left_of_sidebar = Size(space.width - _NARROWEST_SIDEBAR, space.height)
    needed = SMALLEST_FRAMED.width
    if view.facts is not None:
        needed += widest(draw_grid(view.facts, space))
    if left_of_sidebar.width < needed or space.height < SMALLEST_FRAMED.height:
        footer = _footer(view, space.width, now)
        above_footer = Size(space.width, space.height - len(footer))
        return draw_in(above_footer) + footer

    framed = draw_in(left_of_sidebar, least_height=SMALLEST_FRAMED.height)
    sidebar_width = min(space.width - widest(framed), _WIDEST_SIDEBAR)
    return beside([framed, _sidebar(view, Size(sidebar_width, len(framed)), now)])


def _shows_standings(view: RoomView) -> bool:
    return view.is_match and not view.live


def _footer(view: RoomView, width: int, now: float) -> Block:
    """The sidebar, boiled down to a line for the players and a line of chat."""
    if _shows_standings(view) and view.standings:
        company = draw_standings_line(view.standings, width)
    else:
        company = draw_rivals_line(view.players, width, now)
    return company + draw_chat(view.chat, Size(width, 1))


def _sidebar(view: RoomView, size: Size, now: float) -> Block:
    """The players or the standings, above a chat that takes up to half of the height."""
    inner_width = size.width - BOX_SIDES
    chat_lines = draw_chat(view.chat, Size(inner_width, max(size.height // 2 - BOX_ENDS, 1)))
    chat = snug_box("Chat", chat_lines, size.width) if chat_lines else []

    above_chat = Size(size.width, size.height - len(chat))
    inside = Size(inner_width, above_chat.height - BOX_ENDS)
    if _shows_standings(view):
        return box("Standings", draw_standings_table(view.standings, inside), above_chat) + chat
    players = draw_players(view.players, view.round, view.rules.pegs, inside, now)
    return box("Players", shortened(players, inside.height), above_chat) + chat
