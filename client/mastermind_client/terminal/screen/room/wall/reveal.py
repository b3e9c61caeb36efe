"""A round that is over: the code and the winner's board, and how everyone else did.

After a match the podium comes first, and for the owner the class summary comes next.
A duel has both its boards in place of the winner's, each under its own code.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from mastermind_client.terminal.screen.drawing.blocks import (
    BOX_ENDS,
    beside,
    centered,
    each_centered,
    flowed,
    inside_box,
    snug_box,
    stacked,
    widest,
    wrapped,
)
from mastermind_client.terminal.screen.drawing.pegs import (
    UNPLAYED,
    WIDE,
    narrow_pegs,
    peg,
    row_marks,
    wide_pegs,
)
from mastermind_client.terminal.screen.drawing.spans import (
    Block,
    Line,
    Size,
    Span,
    fit,
    gap,
    width_of,
)
from mastermind_client.terminal.screen.drawing.theme import team_style
from mastermind_client.terminal.screen.panels.board import SMALLEST_FRAMED, fitted_rules
from mastermind_client.terminal.screen.panels.board_rows import BoardContent
from mastermind_client.terminal.screen.panels.whole_board import draw_whole_board
from mastermind_client.terminal.screen.room.parts.podium import LOWEST_PODIUM, draw_podium
from mastermind_client.terminal.screen.room.parts.standings import (
    draw_standings_line,
    draw_standings_table,
)
from mastermind_client.terminal.screen.room.parts.summary import (
    LOWEST_SUMMARY,
    draw_summary,
    draw_summary_key,
)
from mastermind_client.terminal.screen.room.wall.leaderboard import draw_leaderboard, lines_needed
from mastermind_client.terminal.screen.room.wall.tiles import draw_tiles, tiles_fit
from mastermind_shared.language import tr
from mastermind_shared.view.room.broadcast.model import Reveal
from mastermind_shared.view.room.model import (
    BoardView,
    CodeView,
    RoomView,
    RoundView,
    rows_not_shown,
)

_WIDE_WINDOW = 120
_SPACING = 2
_NARROWEST_RESULTS = 32
_WIDEST_RESULTS = 104
_WIDEST_STANDINGS = 56
_LONGEST_STANDINGS = 12
_HIGHEST_PODIUM = 17
_HEIGHT_FOR_PODIUM_AND_SUMMARY = 24
_MOST_STRIP_LINES = 3
_LOWEST_LEADERBOARD = 4


def draw_reveal(view: RoomView, round: RoundView, space: Size, now: float, *, ascii: bool) -> Block:
    """The winner's board stands beside the results or, if they need the width, lies above them."""
    if round.has_own_codes and (duel := draw_end_of_duel(view, round, space, now, ascii)):
        return duel
    if round.reveal is not None and _has_room_for_board(view, round, space):
        left = Size(max(space.width * 2 // 5, SMALLEST_FRAMED.width), space.height)
        board = _winning_board(view, round, round.reveal, left)
        right = Size(min(space.width - widest(board) - _SPACING, _WIDEST_RESULTS), space.height)
        results = _results(view, round, right, now, ascii)
        width = min(widest(results), right.width)
        return beside([board, [fit(line, width) for line in results]], _SPACING)

    needed = lines_needed(round, space.width)
    if view.podium or view.summary:
        needed = min(needed, 2 * LOWEST_SUMMARY)
    strip = _strip(view, round, Size(space.width, space.height - needed))
    below = Size(min(space.width, _WIDEST_RESULTS), space.height - len(strip))
    return strip + centered(_results(view, round, below, now, ascii), space.width)


def draw_end_of_duel(
    view: RoomView, round: RoundView, space: Size, now: float, ascii: bool
) -> Block:
    """Both boards, above the podium or the score. Nothing if the boards do not fit."""
    kept = int(view.is_match) + int(view.summary is not None)
    if view.podium and tiles_fit(2, view.rules, Size(space.width, space.height - LOWEST_PODIUM)):
        kept = LOWEST_PODIUM
    for_boards = Size(space.width, space.height - kept)
    if not tiles_fit(len(round.boards), view.rules, for_boards):
        return []
    parts = [_finished_tiles(round.boards, view, for_boards, now)]
    below = Size(min(space.width, _WIDEST_RESULTS), space.height - len(parts[0]))
    if view.podium and below.height >= LOWEST_PODIUM:
        podium_space = Size(below.width, min(below.height, _HIGHEST_PODIUM))
        parts.append(draw_podium(view.podium, podium_space, ascii=ascii))
    elif view.is_match:
        parts.append(draw_standings_line(view.standings, below.width))
    if view.summary:
        parts.append(draw_summary_key(view.summary))
    return stacked(parts)[: space.height]


def _finished_tiles(boards: Sequence[BoardView], view: RoomView, space: Size, now: float) -> Block:
    """They have no bars, and no more rows than were played."""
    rules = fitted_rules(view.rules, rows=(), height=max(len(board.rows) for board in boards))
    return draw_tiles([replace(board, closeness=None) for board in boards], rules, space, now)


def _has_room_for_board(view: RoomView, round: RoundView, space: Size) -> bool:
    beside_board = space.width - SMALLEST_FRAMED.width
    if space.height < SMALLEST_FRAMED.height or beside_board < _NARROWEST_RESULTS:
        return False
    if space.width >= _WIDE_WINDOW:
        return True
    return not (view.podium or view.summary) and len(round.boards) < space.height - BOX_ENDS


def _winning_board(view: RoomView, round: RoundView, reveal: Reveal, space: Size) -> Block:
    winner = round.board_of(reveal.seat)
    content = BoardContent(
        rules=fitted_rules(view.rules, reveal.rows, height=len(reveal.rows)),
        rows=reveal.rows,
        secret=round.code.pegs,
        caption=tr("the code"),
        color=winner.color if winner else "",
    )
    return draw_whole_board(reveal.title, content, space, won=True)


def _strip(view: RoomView, round: RoundView, space: Size) -> Block:
    """The winner's rows under their title or, with no winner or no room, just the code."""
    height = min(space.height - 1, _MOST_STRIP_LINES)
    if round.reveal is None or height < 1:
        codes = [board.code for board in round.boards if board.code] or [round.code]
        lines = each_centered([_code_line(code, view, space.width) for code in codes], space.width)
    else:
        title = each_centered(
            [[Span(round.reveal.title, _title_style(round, round.reveal))]], space.width
        )
        rows = _flowed_rows(view, round.reveal, Size(space.width, height))
        lines = title + centered(rows, space.width)
    if len(lines) < space.height:
        lines.append([])
    return lines


def _code_line(code: CodeView, view: RoomView, width: int) -> Line:
    pegs, caption = code.pegs or UNPLAYED * view.rules.pegs, Span(f"  {code.caption}", "muted")
    line = [*wide_pegs(pegs), caption]
    return line if width_of(line) <= width else [*narrow_pegs(pegs), caption]


def _title_style(round: RoundView, reveal: Reveal) -> str:
    winner = round.board_of(reveal.seat)
    return team_style(winner.color) if winner and winner.color else "good"


def _flowed_rows(view: RoomView, reveal: Reveal, space: Size) -> Block:
    """The rows side by side. The earliest give way."""
    rows = []
    for row in reveal.rows:
        pegs = [peg(symbol, WIDE) for symbol in row.code or UNPLAYED * view.rules.pegs]
        rows.append([*pegs, gap(1), *row_marks(row, view.rules)])
    for left_out in range(len(rows) + 1):
        count = [[Span(rows_not_shown(left_out), "muted")]] if left_out else []
        lines = flowed(count + rows[left_out:], space.width, spacing=3)
        if len(lines) <= space.height:
            break
    return lines


def _results(view: RoomView, round: RoundView, space: Size, now: float, ascii: bool) -> Block:
    """The podium, the summary and the boards, each with the lines that those before it leave."""
    parts: list[Block] = []

    def free() -> Size:
        return Size(space.width, space.height - sum(map(len, parts)))

    if view.podium and space.height >= LOWEST_PODIUM:
        podium_space = Size(space.width, _podium_height(view, space))
        parts.append(draw_podium(view.podium, podium_space, ascii=ascii))
    if view.summary and free().height >= LOWEST_SUMMARY:
        kept = 1 if view.teams and view.is_match and not view.podium else 0  # For their standings.
        parts.append(draw_summary(view.summary, Size(space.width, free().height - kept)))
    elif view.summary:
        parts.append(draw_summary_key(view.summary))
    elif parts:
        parts.append([[]])

    if round.tally and not view.podium:
        parts.append(wrapped(round.tally, space.width, "accent"))
    if not parts or free().height >= min(len(round.boards), _LOWEST_LEADERBOARD):
        parts.append(_boards(view, round, free(), now))
    elif view.is_match and not view.podium:
        parts.append(draw_standings_line(view.standings, space.width))
    return stacked(parts)[: space.height]


def _podium_height(view: RoomView, space: Size) -> int:
    if view.summary and space.height >= _HEIGHT_FOR_PODIUM_AND_SUMMARY:
        return min(space.height // 2, _HIGHEST_PODIUM)
    if view.summary and space.height > LOWEST_PODIUM:
        return min(space.height - 1, _HIGHEST_PODIUM)  # A line is left for the summary's key.
    return min(space.height, _HIGHEST_PODIUM)


def _boards(view: RoomView, round: RoundView, space: Size, now: float) -> Block:
    """The standings above a tile for each other board or, if those do not fit, a line for each."""
    standings: Block = []
    steps = len(view.podium.places) if view.podium else 0
    if view.is_match and steps < len(view.standings) <= _LONGEST_STANDINGS:
        standings = _standings_box(view, space)
    below = Size(space.width, space.height - len(standings))

    winner = round.reveal.seat if round.reveal else None
    others = [board for board in round.boards if board.seat != winner]
    if view.top_only and not others:
        return standings
    if tiles_fit(len(others), view.rules, below):
        return stacked([standings, _finished_tiles(others, view, below, now)])
    if below.height < len(round.boards) and not view.top_only:  # Each line has its total too.
        standings, below = [], space
    return stacked([standings, draw_leaderboard(round, view.rules, below, now)])


def _standings_box(view: RoomView, space: Size) -> Block:
    width = min(space.width, _WIDEST_STANDINGS)
    inside = inside_box(Size(width, space.height))
    return snug_box(tr("Standings"), draw_standings_table(view, inside), width)
