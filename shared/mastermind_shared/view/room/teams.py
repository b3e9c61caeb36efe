"""Who is in which team, as a viewer is told it."""

from mastermind_shared.language import tr, trc
from mastermind_shared.protocol.fields import Seat, Teams
from mastermind_shared.room.table import Table
from mastermind_shared.shown_names import TEAMS
from mastermind_shared.view.room.model import TeamView
from mastermind_shared.wording import listed


def team_views(table: Table, teams: Teams, viewer: Seat | None) -> tuple[TeamView, ...]:
    if not teams:
        return ()
    nobody = listed(()) if table.round else trc("in place of a list of names", "nobody yet")
    views = []
    for team, seats in zip(TEAMS, teams, strict=False):
        members = tuple(table.shown_name(seat) for seat in seats)
        view = TeamView(
            name=str(team.title),
            color=team.color,
            members=members,
            is_mine=viewer in seats,
            text=tr("{team}: {members}", team=team.title, members=", ".join(members) or nobody),
        )
        views.append(view)
    return tuple(views)
