"""Who is in the room, and what each of them is doing."""

from collections.abc import Sequence

from mastermind_client.terminal.screen.drawing.blocks import flowed, shortened, wrapped
from mastermind_client.terminal.screen.drawing.pegs import marks_width, row_marks
from mastermind_client.terminal.screen.drawing.spans import (
    Block,
    Line,
    Size,
    Span,
    fit,
    gap,
    joined,
    width_of,
)
from mastermind_client.terminal.screen.drawing.theme import team_style
from mastermind_client.terminal.screen.room.parts.arrivals import draw_names
from mastermind_client.terminal.screen.room.parts.bars import labelled_bar
from mastermind_client.terminal.ui.labels import marked_as_mine
from mastermind_shared.text import cells
from mastermind_shared.view.room.model import BoardView, PlayerView, RoundView, Status
from mastermind_shared.view.rules import RowView, RulesView

_AFTER_NAME = 2
_BEFORE_CLUES = 2
_SHORTEST_CUT_NAME = 6


def draw_players(
    players: Sequence[PlayerView],
    round: RoundView | None,
    rules: RulesView,
    space: Size,
    now: float,
) -> Block:
    """The viewer first. A rival's clues go below the name if everyone can have two lines."""
    players = sorted(players, key=lambda player: not player.is_me)
    names = [_name(player) for player in players]
    name_width = _name_width(players, space.width, now)
    status_width = space.width - name_width - _AFTER_NAME

    clues_go_below = 2 * len(players) <= space.height
    bars_fit = sum(1 if player.is_me else 3 for player in players) <= space.height
    has_bars = bars_fit and round is not None and not round.over

    lines: Block = []
    for player, name in zip(players, names, strict=True):
        status = Span(player.status.at(now), player.status.tone)
        line = [name, gap(max(name_width - cells(name.text), 0) + _AFTER_NAME), status]
        if width_of(line) > space.width:  # It gives up its column before any of its words.
            line = [name, gap(_AFTER_NAME), status]
        is_too_long = width_of(line) > space.width
        board = _rival_board(player, round)
        rows = board.rows if board else ()
        if is_too_long and clues_go_below:  # The status shares the clues' line.
            lines.append([name])
            line = [
                gap(_BEFORE_CLUES),
                status_span(player.status, now, space.width - _BEFORE_CLUES),
            ]
        elif is_too_long:
            status = status_span(player.status, now, status_width)
            line = [*fit([name], name_width), gap(_AFTER_NAME), status]
        if is_too_long or not clues_go_below:
            lines.append(line + _latest_clues(rows, rules, space.width - width_of(line)))
        else:
            lines += filter(None, [line, _latest_clues(rows, rules, space.width)])
        if clues_go_below and has_bars and board and board.closeness and rows:
            lines.append([gap(_BEFORE_CLUES), *labelled_bar(board, space.width - _BEFORE_CLUES)])
    return lines


def draw_rivals_line(players: Sequence[PlayerView], width: int, now: float) -> Block:
    """As many of the others as fit on one line, breakers first. Nothing if there are none."""
    others = [player for player in players if not player.is_me]
    others.sort(key=lambda player: player.role != "breaker")
    entries = [_rival_entry(player, width, now) for player in others]
    return flowed(entries, width, spacing=2)[:1]


def draw_extras(players: Sequence[PlayerView], space: Size) -> Block:
    """Whoever is allowed something that the others are not, the viewer first."""
    players = sorted(players, key=lambda player: not player.is_me)
    entries = [f"{player.name} ({player.extras})" for player in players if player.extras]
    if all(cells(entry) <= space.width for entry in entries):
        return draw_names(entries, space)
    lines = [line for entry in entries for line in wrapped(entry, max(space.width, 2), "strong")]
    return shortened(lines, space.height)


def name_style(is_me: bool, color: str = "") -> str:
    """`color` is that of a team."""
    if color:
        return f"{team_style(color)},my-team" if is_me else team_style(color)
    return "accent" if is_me else "strong"


def status_span(status: Status, now: float, width: int) -> Span:
    """The fullest wording that fits, so that words are lost before any of the time is."""
    wordings = status.wordings_at(now)
    for wording in wordings:
        if cells(wording) <= width:
            return Span(wording, status.tone)
    parts = wordings[-1].split(", ")  # Such as "solved in 4, 1 hint". The last give way.
    while len(parts) > 1 and cells(", ".join(parts)) > width:
        parts.pop()
    return Span(", ".join(parts), status.tone)


def _rival_entry(player: PlayerView, width: int, now: float) -> Line:
    name_width = _name_width([player], width, now)
    status = status_span(player.status, now, width - name_width - 1)
    return [*fit([_name(player)], name_width), gap(1), status]


def _name(player: PlayerView) -> Span:
    text = marked_as_mine(player.name) if player.is_me else player.name
    return Span(text, name_style(player.is_me, player.color))


def _name_width(players: Sequence[PlayerView], width: int, now: float) -> int:
    """Names give way to the statuses. They keep half of the line, or less if a clock needs it."""
    longest_name = max((cells(_name(player).text) for player in players), default=0)
    available = width - _AFTER_NAME
    name_width = longest_name
    for player in players:
        status = player.status
        least = width // 2 - _AFTER_NAME if status.deadline is None else _SHORTEST_CUT_NAME
        name_width = min(name_width, max(available - cells(status.at(now)), least))
    return name_width


def _rival_board(player: PlayerView, round: RoundView | None) -> BoardView | None:
    """The board that another player has to themselves, or that of a team listed as one racer."""
    if round is None or player.is_me:
        return None
    board = round.board_of(player.seat)
    return board if board and (board.color or not board.team) else None


def _latest_clues(rows: Sequence[RowView], rules: RulesView, width: int) -> Line:
    """As many as fit. The last needs no gap after it."""
    count = (width - _BEFORE_CLUES + 1) // (marks_width(rules) + 1)
    if count <= 0 or not rows:
        return []
    clues = [row_marks(row, rules) for row in rows[-count:]]
    return [gap(_BEFORE_CLUES), *joined(clues, spacing=1)]
