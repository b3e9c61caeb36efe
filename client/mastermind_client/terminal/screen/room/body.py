"""A room's part of the screen: its waiting room, one large board, a wall of all, or a lesson.

All but the large board are imported when they are first drawn, since a solo game needs no more.
"""

from mastermind_client.terminal.screen.drawing.blocks import stacked
from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span, fit
from mastermind_client.terminal.screen.panels.board import SMALLEST_FRAMED
from mastermind_client.terminal.screen.room.featured import draw_featured_board
from mastermind_client.terminal.screen.room.parts.arrivals import draw_names
from mastermind_client.terminal.screen.room.parts.chat import draw_chat
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.model import NEXT_TEAMS, RoomView, RoundView

_CROWD = 12
_ROOMY_HEIGHT = 32
_WIDEST_CHAT = 76
_MOST_CHAT_LINES = 3
_LINES_PER_CHAT_LINE = 10
_LONG_MESSAGE_LINES = 5
_LINES_PER_LINE_OF_ARRIVALS = 8
_LINES_PER_LINE_OF_EXTRAS = 5
_MOST_LINES_OF_TEAMS = 6


def draw_room(
    view: RoomView, preview: str, space: Size, now: float, part: int, *, ascii: bool
) -> Block:
    """`preview` is the pegs that the viewer has typed or held, and `part` is that of remarks."""
    if view.presentation is not None:
        from mastermind_client.terminal.screen.room.presentation import draw_presentation

        return draw_presentation(view.presentation, space, part)

    if view.cover:
        from mastermind_client.terminal.screen.room.cover import draw_cover

        return draw_cover(view.cover, space)

    round = view.round
    if round is None and view.solo:
        return []
    featured = round.board_of(round.featured) if round else None
    people = _people(view, space, has_large_board=featured is not None)
    space = Size(space.width, space.height - sum(map(len, people)))
    chat = _chat_below(view, space)
    above_chat = Size(space.width, space.height - len(chat))
    if round is not None and featured is not None:
        if both := _both_boards(view, round, above_chat, now, ascii):
            return stacked([both, *people, chat])
        board = draw_featured_board(view, round, featured, preview, space, now, ascii=ascii)
        return stacked([board, *people]) if any(people) else board

    main = _without_a_large_board(view, above_chat, now, ascii)
    if round is not None:
        main.append([])
    return stacked([main[: above_chat.height], *people, chat])


def lines_for_lit_rows(view: RoomView) -> int:
    """What a room needs to show the rows that a hint speaks of, and whatever stands under them."""
    board = view.round.own_board if view.round else None
    if board is None or not board.highlights:
        return 0
    lines_of_company = 0 if len(view.players) == 1 else 1 + bool(view.chat)
    return len(board.highlights) + lines_of_company + bool(view.facts)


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


def _both_boards(view: RoomView, round: RoundView, space: Size, now: float, ascii: bool) -> Block:
    """At the end of a duel its players see what everyone does, if it fits."""
    if not round.over or view.focus is not None or not round.has_own_codes:
        return []
    from mastermind_client.terminal.screen.room.wall.reveal import draw_end_of_duel

    return draw_end_of_duel(view, round, space, now, ascii)


def _people(view: RoomView, space: Size, has_large_board: bool) -> list[Block]:
    """What stands under a round: the teams, who has extras, and who has just come."""
    if view.solo or view.round is None:
        return [_arrivals(view, space)]
    from mastermind_client.terminal.screen.room.parts.players import draw_extras

    width = space.width - 2
    extras = draw_extras(
        view.players, Size(width, max(space.height // _LINES_PER_LINE_OF_EXTRAS, 1))
    )
    arrivals = _arrivals(view, space)
    spare = space.height - len(extras) - len(arrivals) - SMALLEST_FRAMED.height
    return [_teams(view, Size(width, spare), has_large_board), extras, arrivals]


def _teams(view: RoomView, spare: Size, has_large_board: bool) -> Block:
    """Between rounds, people must find their team. During one, the boards come first."""
    from mastermind_client.terminal.screen.room.parts.teams import draw_teams, draw_whole_teams

    if not view.teams or (view.live and has_large_board):
        return []
    if view.live:
        return draw_whole_teams(
            view.teams, Size(spare.width, min(spare.height // 2, _MOST_LINES_OF_TEAMS))
        )
    # They stand under the result of a round that other teams may have played.
    title = [[Span(str(NEXT_TEAMS), "muted")]] if spare.height > 1 and _have_changed(view) else []
    space = Size(spare.width, max(min(spare.height - len(title), _MOST_LINES_OF_TEAMS), 1))
    mine = [team for team in view.teams if team.is_mine]
    return title + (draw_whole_teams(view.teams, space) or draw_teams(mine or view.teams, space))


def _have_changed(view: RoomView) -> bool:
    boards = view.round.boards if view.round else ()
    played_in = {seat: board.color for board in boards for seat in board.team}
    return any(player.color != played_in.get(player.seat, "") for player in view.players)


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
