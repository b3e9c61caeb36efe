"""Who is in which team, as a viewer is told it."""

from mastermind_shared.protocol.fields import Seat, Teams
from mastermind_shared.room.table import Table
from mastermind_shared.room.teams import TEAMS
from mastermind_shared.view.room.model import TeamView


def team_views(table: Table, teams: Teams, viewer: Seat | None) -> tuple[TeamView, ...]:
    nobody = "nobody" if table.round else "nobody yet"
    views = []
    for team, seats in zip(TEAMS, teams, strict=False):
        members = tuple(table.name(seat) for seat in seats)
        view = TeamView(
            name=team.name,
            color=team.color,
            members=members,
            is_mine=viewer in seats,
            text=f"{team.name}: {', '.join(members) or nobody}",
        )
        views.append(view)
    return tuple(views)
