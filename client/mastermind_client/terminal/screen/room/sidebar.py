"""What stands beside the one large board: the players or the results, proposals and the chat."""

from collections.abc import Sequence

from mastermind_client.terminal.screen.drawing.blocks import (
    BOX_ENDS,
    BOX_SIDES,
    box,
    centered,
    each_centered,
    flowed,
    inside_box,
    shortened,
    snug_box,
    wrapped,
)
from mastermind_client.terminal.screen.drawing.pegs import narrow_pegs, row_marks, wide_pegs
from mastermind_client.terminal.screen.drawing.spans import (
    Block,
    Line,
    Size,
    Span,
    clickable,
    fit,
    gap,
    width_of,
)
from mastermind_client.terminal.screen.panels.key_bar import key_label
from mastermind_client.terminal.screen.room.parts.bars import labelled_bar
from mastermind_client.terminal.screen.room.parts.chat import draw_chat
from mastermind_client.terminal.screen.room.parts.clock import draw_clock
from mastermind_client.terminal.screen.room.parts.players import (
    draw_players,
    draw_rivals_line,
    status_span,
)
from mastermind_client.terminal.screen.room.parts.podium import LOWEST_PODIUM, draw_podium
from mastermind_client.terminal.screen.room.parts.standings import (
    draw_standings_line,
    draw_standings_table,
)
from mastermind_client.terminal.screen.room.parts.summary import draw_summary, draw_summary_key
from mastermind_client.terminal.screen.room.parts.teams import draw_team_race, teams_as_players
from mastermind_client.terminal.screen.room.rival import draw_rival
from mastermind_client.terminal.screen.room.wall.tiles import draw_tile
from mastermind_client.terminal.screen.state import large_clock
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.labels import with_colon
from mastermind_shared.language import Phrase, tr, trc
from mastermind_shared.text import cells
from mastermind_shared.view import actions
from mastermind_shared.view.room.broadcast.model import Podium
from mastermind_shared.view.room.model import BoardView, PlayerView, Proposal, RoomView

_FEWEST_PROPOSALS = 3
_LINES_PER_PROPOSAL = 4
"""A higher sidebar has room for more of them."""
_LOWEST_BOX = 4
_LOWEST_RACE = 10
"""The chat leaves this much to a duel's other board, or to the teams."""
_LOWEST_SUMMARY = 12
"""It is narrow here, so its sentences take more lines."""
_HIGHEST_CLOCK = 6
_PLAYS_IT = Phrase("plays it", "what a key does")
_PLAYS_THE_LAST = Phrase("plays the last", "what a key does")


def draw_sidebar(view: RoomView, board: BoardView, size: Size, now: float, *, ascii: bool) -> Block:
    """Exactly this size. The players or the results take what the other parts leave."""
    proposals = _proposals_box(view, size)
    for_clock = Size(size.width, (size.height - len(proposals)) // 2)
    below = _for_watchers(view, board, for_clock, now, ascii)
    below += _summary(view, Size(size.width, size.height - len(proposals) - len(below)))
    free = size.height - len(proposals) - len(below)

    least = LOWEST_PODIUM + BOX_ENDS if view.podium else _LOWEST_BOX
    chat_height = min(max(free // 2 - BOX_ENDS, 1), free - least - BOX_ENDS)
    if view.live and (board.code or board.color):
        chat_height = min(chat_height, max(free - _LOWEST_RACE - BOX_ENDS, 2))
    chat_lines = draw_chat(view.chat, Size(size.width - BOX_SIDES, chat_height))
    chat = snug_box(trc("a title", "Chat"), chat_lines, size.width) if chat_lines else []

    company = _company(view, board, Size(size.width, free - len(chat)), now, ascii)
    return (proposals + company + below + chat)[: size.height]


def draw_footer(view: RoomView, board: BoardView, width: int, now: float) -> Block:
    """The sidebar in a line each: the players or the clock, a proposal, and the chat."""
    if _shows_standings(view) and view.standings:
        lines = draw_standings_line(view.standings, width)
    elif view.live and board.color:
        lines = draw_rivals_line(teams_as_players(view.live, besides=board), width, now)
    else:
        lines = draw_rivals_line(_players_to_draw(view), width, now)
    clock = large_clock(view)
    if clock is not None and view.watching:
        lines = draw_clock(clock, Size(width, 1), now, ascii=False)
    if other := _other_duelist(view, board):
        lines = [*(lines if view.watching else []), _latest_row_of(other, view, width, now)]
    for proposal in _proposals(view)[-1:]:
        label = Span(f"{with_colon(_proposals_title(view, shown=1))} ", "muted")
        lines.append([label, *_proposal_line(proposal, width - len(label.text))])
    return lines + draw_chat(view.chat, Size(width, 1))


def _other_duelist(view: RoomView, board: BoardView) -> BoardView | None:
    """The board to keep an eye on, once both codes are set."""
    if view.live is None or board.code is None or not (board.in_play or board.finished):
        return None
    return next((other for other in view.live.boards if other is not board), None)


def _latest_row_of(board: BoardView, view: RoomView, width: int, now: float) -> Line:
    """With its status and how close it is, as far as they fit."""
    pieces = [[Span(board.name, "strong")]]
    for row in board.rows[-1:]:
        pieces.append([*narrow_pegs(row.code or ""), gap(1), *row_marks(row, view.rules)])
    if board.closeness and board.closeness.brief and not board.finished:
        pieces.append([Span(board.closeness.brief, "muted")])
    pieces.append([status_span(board.status, now, width)])
    return flowed(pieces, width, spacing=2)[0]


def _players_to_draw(view: RoomView) -> list[PlayerView]:
    return [player for player in view.players if player.in_sight]


def _shows_standings(view: RoomView) -> bool:
    return view.is_match and not view.live


def _for_watchers(view: RoomView, board: BoardView, space: Size, now: float, ascii: bool) -> Block:
    """The large clock and the board's bar, for whoever has no board to play on."""
    clock = large_clock(view)
    if clock is None:
        return []
    inside = Size(space.width - BOX_SIDES, min(space.height - 1, _HIGHEST_CLOCK))
    lines = [*draw_clock(clock, inside, now, ascii=ascii), labelled_bar(board, inside.width)]
    return each_centered(lines, space.width)


def _summary(view: RoomView, space: Size) -> Block:
    """The whole of it if the players keep their room, and otherwise its key."""
    if view.summary is None or view.podium is not None:
        return []
    for_players = min(len(view.players) + BOX_ENDS + 1, space.height // 2)
    if space.height - for_players >= _LOWEST_SUMMARY:
        return draw_summary(view.summary, Size(space.width, space.height - for_players))
    return [fit([gap(2), *line], space.width) for line in draw_summary_key(view.summary)]


def _company(view: RoomView, board: BoardView, size: Size, now: float, ascii: bool) -> Block:
    inside = inside_box(size)
    if view.solo and view.round:
        return draw_rival(view.round, view.rules, size, now)
    if other := _other_duelist(view, board):
        return draw_tile(other, view.rules, size, now)
    if view.live and board.color:
        return box(tr("Teams"), draw_team_race(view, view.live, board, inside, now), size)
    if view.podium:
        return box(view.podium.title, _podium_and_standings(view, view.podium, inside, ascii), size)
    if _shows_standings(view):
        return box(tr("Standings"), draw_standings_table(view, inside), size)
    tally = (
        wrapped(view.round.tally, inside.width, "muted") if view.round and view.round.tally else []
    )
    inside = Size(inside.width, max(inside.height - len(tally), 1))
    players = draw_players(_players_to_draw(view), view.round, view.rules, inside, now)
    return box(tr("Players"), shortened(players, inside.height) + tally, size)


def _podium_and_standings(view: RoomView, podium: Podium, space: Size, ascii: bool) -> Block:
    """A player who is not on the podium still sees their own place."""
    is_on_podium = any(place.is_me for place in podium.places)
    kept = 0 if is_on_podium or view.watching else 1
    steps = draw_podium(podium, Size(space.width, space.height - kept), ascii=ascii)
    lines = centered(steps, space.width)
    if space.height - len(lines) > len(podium.places) + 1:
        lines.append([])
    elif not kept:
        return lines
    return lines + draw_standings_table(view, Size(space.width, max(space.height - len(lines), 1)))


def _proposals(view: RoomView) -> Sequence[Proposal]:
    return view.live.proposals if view.live else ()


def _proposals_title(view: RoomView, shown: int) -> str:
    count = len(_proposals(view))
    if shown == count:
        return trc("rows that teammates suggest", "Proposed")
    return tr("Proposed, {shown} of {total}", shown=shown, total=count)


def _proposals_box(view: RoomView, sidebar: Size) -> Block:
    """The latest few. The key takes the last of them, and a click takes any."""
    most = max(sidebar.height // _LINES_PER_PROPOSAL, _FEWEST_PROPOSALS)
    proposals = _proposals(view)[-most:]
    if not proposals:
        return []
    lines = [_proposal_line(proposal, sidebar.width - BOX_SIDES) for proposal in proposals]
    if proposals[-1].command is not None:
        plays = _PLAYS_IT if len(proposals) == 1 else _PLAYS_THE_LAST
        lines.append(key_label(actions.TAKE, str(plays)))
    return snug_box(_proposals_title(view, len(proposals)), lines, sidebar.width)


def _proposal_line(proposal: Proposal, width: int) -> Line:
    pegs = wide_pegs(proposal.code)
    if width_of(pegs) + 2 + cells(proposal.name) > width:
        pegs = narrow_pegs(proposal.code)
    line = fit([*pegs, gap(2), Span(proposal.name, "strong")], max(width, 0))
    if proposal.command is None:
        return line
    return clickable(line, UseAction(actions.TAKE, proposal.name))
