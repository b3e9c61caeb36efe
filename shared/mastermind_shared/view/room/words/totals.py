"""The standings in words: each total with its unit, and what the order goes by."""

from collections.abc import Sequence

from mastermind_shared.protocol.events import Standing
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.standings import codes_counted, ranks_by_average
from mastermind_shared.room.table import Table
from mastermind_shared.view.room.model import StandingView
from mastermind_shared.wording import counted, guesses


def standing_views(
    table: Table, viewer: Seat | None, ranked: Sequence[Standing]
) -> tuple[StandingView, ...]:
    """`ranked` is some or all of the standings of the table's `played` rounds."""
    codes = _uneven_codes(table)
    views = []
    for standing in ranked:
        total = guesses(standing.guesses)
        figure = str(standing.guesses)
        if codes:
            figure = f"{standing.guesses / codes[standing.seat]:.1f}"
            total += f" for {counted(codes[standing.seat], 'code')}"
        view = StandingView(
            seat=standing.seat,
            place=standing.place,
            name=standing.name,
            guesses=standing.guesses,
            is_me=standing.seat == viewer,
            text=f"{standing.place}. {standing.name}: {total}",
            total=total,
            figure=figure,
        )
        views.append(view)
    return tuple(views)


def standings_caption(table: Table) -> str:
    if _uneven_codes(table):
        return "Ranked by guesses per code: lower is better"
    return "Total guesses: lower is better"


def _uneven_codes(table: Table) -> dict[Seat, int]:
    """How many codes each has had to break. Empty unless some have had fewer than others."""
    if not ranks_by_average(table):
        return {}
    codes = codes_counted(table)
    if len(set(codes.values())) <= 1:
        return {}
    return codes
