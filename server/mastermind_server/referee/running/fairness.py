"""How the owner evens a game out: by changing the teams, or allowing one player an extra."""

import random

from mastermind_server.referee.draft import Draft
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Extra, Seat
from mastermind_shared.room.table import Table
from mastermind_shared.room.teams import team_called, teams_of
from mastermind_shared.shown_names import TEAMS, shown_name
from mastermind_shared.text import quoted


def shuffle(draft: Draft, seat: Seat, command: commands.Shuffle) -> None:
    count = len(teams_of(draft.table))
    seats = [player.seat for player in draft.table.breakers]
    random.Random(draft.situation.salt()).shuffle(seats)
    teams = tuple(tuple(sorted(seats[place::count])) for place in range(count))
    draft.record(events.TeamsChanged(teams))


def move(draft: Draft, seat: Seat, command: commands.Move) -> None:
    table, moved = draft.table, command.seat
    teams = teams_of(table)
    place = _place_of_team(command.team, table)
    name = shown_name(table.name(moved))
    if table.role_of(moved) != "breaker":
        why = tr("Only a breaker has a team, and {name} is none.", name=name)
        raise Refusal("unknown_seat", why)
    if moved in teams[place]:
        why = tr("{name} is in {team} already.", name=name, team=TEAMS[place].title)
        raise Refusal("unknown_team", why)
    if (moved,) in teams:
        why = tr(
            "{name} is the only player in {team}. Move someone else there first.",
            name=name,
            team=TEAMS[teams.index((moved,))].title,
        )
        raise Refusal("no_breaker", why)
    changed = [tuple(each for each in team if each != moved) for team in teams]
    changed[place] = tuple(sorted((*changed[place], moved)))
    draft.record(events.TeamsChanged(tuple(changed), moved))


def _place_of_team(typed: str, table: Table) -> int:
    place = team_called(typed, table)
    if place is None:
        teams = ", ".join(str(team.title) for team in TEAMS[: table.settings.teams])
        why = tr(
            "No team is called {name}. Choose one of: {teams}.", name=quoted(typed), teams=teams
        )
        raise Refusal("unknown_team", why)
    return place


def allow(draft: Draft, seat: Seat, command: commands.Allow) -> None:
    table, player = draft.table, draft.table.players.get(command.seat)
    if player is None:
        raise Refusal("unknown_seat", tr("No person has seat {seat}.", seat=command.seat))
    if player.computer:
        raise Refusal(
            "unknown_seat",
            tr("{name} needs no time or hints. Choose a person.", name=shown_name(player.name)),
        )
    before = table.extras_of(player.seat)
    extras = () if command.extra == "nothing" else _with_extra(before, command.extra)
    if extras != before:
        draft.record(events.Allowed(player.seat, extras))
    is_new_time = draft.table.has_more_time(player.seat) and not table.has_more_time(player.seat)
    if is_new_time and player.seat != seat:  # Or an owner could shake off every countdown.
        _stop_hurrying(draft, player.seat)


def _with_extra(extras: tuple[Extra, ...], extra: Extra) -> tuple[Extra, ...]:
    """One kind of time takes the place of the other. It is listed before hints."""
    if extra in extras:
        return extras
    if extra == "hints":
        return (*extras, extra)
    return (extra, "hints") if "hints" in extras else (extra,)


def _stop_hurrying(draft: Draft, seat: Seat) -> None:
    round = draft.table.live
    if round and seat in round.countdowns and round.countdowns[seat].reason == "idle":
        draft.record(events.CountdownStopped(round.number, seat, "more_time"))
