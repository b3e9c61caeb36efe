"""How the owner evens a game out: by changing the teams, or allowing one player an extra."""

import random

from mastermind_server.referee.draft import Draft
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Extra, Seat
from mastermind_shared.room.teams import TEAMS, team_names, teams_of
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
    place = _place_of_team(command.team, team_names(table))
    if table.role_of(moved) != "breaker":
        raise Refusal(
            "unknown_seat", f"Only a breaker has a team, and {table.name(moved)} is none."
        )
    if moved in teams[place]:
        raise Refusal("unknown_team", f"{table.name(moved)} is in {TEAMS[place].name} already.")
    if (moved,) in teams:
        raise Refusal(
            "no_breaker",
            f"{table.name(moved)} is the only player in {TEAMS[teams.index((moved,))].name}. "
            "Move someone else there first.",
        )
    changed = [tuple(each for each in team if each != moved) for team in teams]
    changed[place] = tuple(sorted((*changed[place], moved)))
    draft.record(events.TeamsChanged(tuple(changed), moved))


def _place_of_team(typed: str, names: list[str]) -> int:
    """By its name, in any case and with or without the word "team"."""
    for place, name in enumerate(names):
        if {*typed.casefold().split(), "team"} == set(name.casefold().split()):
            return place
    raise Refusal(
        "unknown_team", f"No team is called {quoted(typed)}. Choose one of: {', '.join(names)}."
    )


def allow(draft: Draft, seat: Seat, command: commands.Allow) -> None:
    table, player = draft.table, draft.table.players.get(command.seat)
    if player is None:
        raise Refusal("unknown_seat", f"No person has seat {command.seat}.")
    if player.computer:
        raise Refusal("unknown_seat", f"{player.name} needs no time or hints. Choose a person.")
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
