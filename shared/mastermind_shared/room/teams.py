"""The teams of a room: who is in each."""

from msgspec.structs import replace

from mastermind_shared.language import folded
from mastermind_shared.protocol.fields import Seat, Teams
from mastermind_shared.room.table import Table
from mastermind_shared.shown_names import TEAMS, Team


def teams_of(table: Table) -> Teams:
    """Who is in each team, in seat order. Empty in a mode that has no teams.

    Breakers stay where they last were, and new ones join their kept team, or else the smallest.
    """
    count = table.settings.teams
    if count is None:
        return ()
    breakers = sorted(player.seat for player in table.breakers)
    dealt = table.teams or ((),) * count
    kept = {each.seat: each.kept_team - 1 for each in table.breakers if 0 < each.kept_team <= count}
    # Until kept teams have played, they are dealt afresh, so the order of arrival does not count.
    staying = breakers if table.teams_are_settled or not kept else []
    teams = [[seat for seat in staying if seat in team] for team in dealt]
    placed = {seat for team in teams for seat in team}
    newcomers = [seat for seat in breakers if seat not in placed]
    for seat in sorted(newcomers, key=lambda seat: seat not in kept):
        (teams[kept[seat]] if seat in kept else min(teams, key=len)).append(seat)
    are_chosen = table.teams_are_settled or bool(kept)
    while True:
        smallest, largest = min(teams, key=len), max(teams, key=len)
        if not _needs_evening(table, smallest, largest, are_chosen):
            return tuple(tuple(sorted(team)) for team in teams)
        smallest.append(largest.pop())


def _needs_evening(
    table: Table, smallest: list[Seat], largest: list[Seat], are_chosen: bool
) -> bool:
    """Of chosen teams only an empty one is filled, and not in a match, where it has a score."""
    if len(largest) - len(smallest) < 2:
        return False
    if not are_chosen:
        return True
    return not (smallest or table.live or table.in_match)


def with_teams(table: Table, teams: Teams) -> Table:
    """The table with these teams, in which whoever has left this match keeps their place."""
    kept = list(teams)
    for place, before in enumerate(table.teams):
        kept[place] += tuple(seat for seat in before if seat in table.departed)
    return replace(table, teams=tuple(kept))


def team_names(table: Table) -> list[str]:
    """Empty in a mode that has no teams."""
    return [team.name for team in TEAMS[: table.settings.teams or 0]]


def team_called(typed: str, table: Table) -> int | None:
    """The place of a room's team, by its name or by just its color, as shown or in English."""
    wanted = set(folded(typed).split())
    for names in ([str(team.title) for team in TEAMS], [team.name for team in TEAMS]):
        words = [set(folded(name).split()) for name in names]
        word_for_team = set.intersection(*words)
        for place in range(table.settings.teams or 0):
            if wanted | word_for_team == words[place]:
                return place
    return None


def team_of(teams: Teams, seat: Seat | None) -> Team | None:
    for team, seats in zip(TEAMS, teams, strict=False):
        if seat in seats:
            return team
    return None


def taking_turns_to_begin(teams: Teams, round_number: int) -> Teams:
    """Each round, the next member goes first. Or the last of a large team might never play."""
    lineups = []
    for seats in teams:
        first = (round_number - 1) % max(len(seats), 1)
        lineups.append((*seats[first:], *seats[:first]))
    return tuple(lineups)
