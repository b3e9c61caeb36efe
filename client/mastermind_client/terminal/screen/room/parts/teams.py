"""Who is in which team, and how the teams are getting on."""

import math
from collections.abc import Sequence

from mastermind_client.terminal.screen.drawing.blocks import beside, shortened, widest, wrapped
from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span, fit
from mastermind_client.terminal.screen.room.parts.arrivals import draw_names
from mastermind_client.terminal.screen.room.parts.players import draw_players, name_style
from mastermind_client.terminal.ui.labels import marked_as_mine
from mastermind_shared.text import cells
from mastermind_shared.view.room.model import (
    BoardView,
    PlayerView,
    RoomView,
    RoundView,
    Status,
    TeamView,
)

_SPACING = 2
_NARROWEST_COLUMN = 32
_SHORTEST_MEMBERS = 12
_LOWEST_WITH_MEMBERS = 8


def draw_teams(teams: Sequence[TeamView], space: Size) -> Block:
    """Every member or, if they do not fit, the viewer's team and a line for each of the others."""
    if whole := draw_whole_teams(teams, space):
        return whole
    mine = [line for team in teams if team.is_mine for line in _team(team, 0, space)]
    others = [team for team in teams if not team.is_mine]
    rest = Size(space.width, space.height - len(mine))
    if not others or rest.height <= 0:
        return mine[: max(space.height, 0)]
    columns = min(math.ceil(len(others) / rest.height), _most_columns(space.width))
    height = max(rest.height // math.ceil(len(others) / columns), 1)
    table = _in_columns(others, columns, Size(space.width, height))
    if len(table) > rest.height:
        return mine + draw_names([team.name for team in others], rest)
    return mine + table


def draw_whole_teams(teams: Sequence[TeamView], space: Size) -> Block:
    """In as few columns as show every member. Nothing if none do."""
    most_members = max((len(team.members) for team in teams), default=0)
    for columns in range(1, _most_columns(space.width) + 1):
        table = _in_columns(teams, columns, Size(space.width, most_members + 1))
        if len(table) <= space.height:
            return table
    return []


def _most_columns(width: int) -> int:
    return max((width + _SPACING) // (_NARROWEST_COLUMN + _SPACING), 1)


def _in_columns(teams: Sequence[TeamView], columns: int, most: Size) -> Block:
    """`most` is the width of them all, and the height of each."""
    each = Size((most.width + _SPACING) // columns - _SPACING, most.height)
    length = math.ceil(len(teams) / columns)
    blocks = []
    for start in range(0, len(teams), length):
        column = teams[start : start + length]
        title_width = max(cells(_title(team)) for team in column)
        blocks.append([line for team in column for line in _team(team, title_width, each)])
    return beside(blocks, _SPACING)


def _title(team: TeamView) -> str:
    return marked_as_mine(team.name) if team.is_mine else team.name


def _team(team: TeamView, title_width: int, space: Size) -> Block:
    """Its members stand beside its name or, in a narrow place, under it."""
    title = [Span(_title(team), name_style(team.is_mine, team.color))]
    if not team.members:
        before, _, after = team.text.partition(team.name)  # Only so that its name has its color.
        return [[Span(before, "muted"), *title, Span(after, "muted")]]
    title_width = max(title_width, cells(_title(team)))
    beside_title = Size(space.width - title_width - 1, space.height)
    if beside_title.width < _SHORTEST_MEMBERS:
        return [title, *_members(team, Size(space.width, space.height - 1))]
    return beside([[fit(title, title_width)], _members(team, beside_title)], spacing=1)


def _members(team: TeamView, space: Size) -> Block:
    lines = draw_names(team.members, space)
    return [fit(line, min(widest(lines), space.width)) for line in lines]


def teams_as_players(round: RoundView, besides: BoardView | None) -> list[PlayerView]:
    """The other teams, each to be listed as one racer. The closest come first."""
    boards = [board for board in round.boards if board is not besides]
    boards.sort(key=lambda board: -board.closeness.share if board.closeness else 0)
    return [
        PlayerView(
            seat=board.seat,
            name=board.name,
            role="breaker",
            is_me=board.is_mine,
            away=board.away,
            status=Status(text=board.progress, tone="good" if board.solved else "muted"),
            color=board.color,
        )
        for board in boards
    ]


def draw_team_race(
    view: RoomView, round: RoundView, board: BoardView, space: Size, now: float
) -> Block:
    """This board's team, with whose turn it is, above the progress of its rivals."""
    rivals = teams_as_players(round, besides=board)
    lines = wrapped(board.status.at(now), space.width, "accent")

    def spare() -> int:
        return space.height - len(lines) - len(rivals)

    names = [player.name for player in view.players if player.seat in board.team]
    least = 1 if space.height >= _LOWEST_WITH_MEMBERS else 0
    lines += draw_names(names, Size(space.width, max((spare() + 1) // 2, least)))
    audience = wrapped(view.chat_audience, space.width, "muted") if view.chat_audience else []
    if len(audience) < spare():
        lines += audience
    if spare() > 0:
        lines.append([])
    below = Size(space.width, space.height - len(lines))
    return lines + shortened(draw_players(rivals, round, view.rules, below, now), below.height)
