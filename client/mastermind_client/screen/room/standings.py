"""The standings of a match, as a table or on one line."""

from collections.abc import Sequence

from mastermind_client.screen.drawing.blocks import flowed
from mastermind_client.screen.drawing.spans import Block, Size, Span, spread
from mastermind_client.screen.room.players import name_style
from mastermind_shared.view.room.model import StandingView


def draw_standings_table(standings: Sequence[StandingView], space: Size) -> Block:
    """The viewer's own line stays in sight, however far down it is."""
    mine_below = [standing for standing in standings[space.height :] if standing.is_me]
    shown = [*standings[: space.height - len(mine_below)], *mine_below]
    lines = []
    for standing in shown:
        place = Span(f"{standing.place:2} ", "muted")
        lines.append(spread([place, _name(standing)], [_total(standing)], space.width))
    return lines


def draw_standings_line(standings: Sequence[StandingView], width: int) -> Block:
    """As many of the leaders as fit on one line."""
    entries = [[Span("Standings", "muted")]]
    for standing in standings:
        entries.append([Span(f"{standing.place}. ", "muted"), _name(standing), _total(standing)])
    return flowed(entries, width, spacing=2)[:1]


def _name(standing: StandingView) -> Span:
    return Span(standing.name, name_style(standing.is_me))


def _total(standing: StandingView) -> Span:
    return Span(f" {standing.guesses}")
