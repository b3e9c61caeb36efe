"""The standings of a match, as a table or on one line."""

from collections.abc import Sequence

from mastermind_client.terminal.screen.drawing.blocks import each_centered, flowed, wrapped
from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span, spread
from mastermind_client.terminal.screen.room.parts.players import name_style
from mastermind_shared.language import tr
from mastermind_shared.text import cells
from mastermind_shared.view.room.model import RoomView, RoundView, StandingView

_PLACE_WIDTH = 3

_LINES_BEFORE_CAPTION = 4
"""The caption is left out if it would leave fewer lines than this for a longer table."""


def draw_standings_table(view: RoomView, space: Size) -> Block:
    """The viewer's own line stays in sight, however far down it is."""
    standings = view.standings
    caption = wrapped(view.standings_caption, space.width, "muted")
    if space.height - len(caption) < min(len(standings), _LINES_BEFORE_CAPTION):
        caption = []
    height = space.height - len(caption)
    mine_below = [standing for standing in standings[height:] if standing.is_me]
    shown = [*standings[: height - len(mine_below)], *mine_below]

    has_units = all(
        _PLACE_WIDTH + cells(f"{each.name} {each.total}") <= space.width for each in shown
    )
    lines = []
    for standing in shown:
        place = Span(f"{standing.place:2}".ljust(_PLACE_WIDTH), "muted")
        total = standing.total if has_units else standing.figure
        lines.append(spread([place, _name(standing)], [Span(f" {total}")], space.width))
    return lines + caption


def draw_standings_line(standings: Sequence[StandingView], width: int) -> Block:
    """As many of the leaders as fit on one line."""
    entries = [[Span(tr("Standings"), "muted")]]
    for standing in standings:
        place = Span(f"{standing.place}. ", "muted")
        entries.append([place, _name(standing), Span(f" {standing.total}")])
    return flowed(entries, width, spacing=2)[:1]


def draw_tally(round: RoundView, width: int) -> Block:
    """How a whole class is getting on, where only its top is shown."""
    return each_centered(wrapped(round.tally, width, "accent"), width) if round.tally else []


def _name(standing: StandingView) -> Span:
    return Span(standing.name, name_style(standing.is_me, standing.color))
