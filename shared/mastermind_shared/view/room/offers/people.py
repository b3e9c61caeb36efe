"""The people to whom an owner can do something: mute, ban, rename, move, or give a role."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from mastermind_shared.language import trc
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.fields import Role, Seat
from mastermind_shared.room.duel import is_for_duels
from mastermind_shared.room.permissions import bans_to_lift, mutes_to_lift, possible_leaders
from mastermind_shared.room.table import Table
from mastermind_shared.room.teams import team_names, teams_of
from mastermind_shared.settings import EXTRAS, Alternative
from mastermind_shared.shown_names import WATCHING, shown_name, shown_team, shown_visitor
from mastermind_shared.view.room.model import ActionChoice
from mastermind_shared.view.room.viewpoint import Viewpoint, once_for_each_view

_ByName: TypeAlias = (
    commands.Mute | commands.Unmute | commands.Ban | commands.Unban | commands.Rename
)


def unmuted(viewpoint: Viewpoint) -> list[str]:
    muted = {person.name for person in viewpoint.table.muted}
    return [name for name in _others(viewpoint) if name not in muted]


def to_mute(viewpoint: Viewpoint) -> list[ActionChoice]:
    """The whole chat comes first, unless there is nobody else to choose."""
    names = unmuted(viewpoint)
    if not names:
        return []
    everyone = ActionChoice(
        trc("whom to mute", "Everyone"), commands.Configure(settings={"muted": True})
    )
    return [everyone, *_choices(viewpoint, map(commands.Mute, names))]


def to_unmute(viewpoint: Viewpoint) -> list[ActionChoice]:
    mutes = mutes_to_lift(viewpoint.asker)
    options = _choices(viewpoint, (commands.Unmute(mute.name) for mute in mutes))
    if options and viewpoint.table.settings.muted:
        options.insert(
            0,
            ActionChoice(
                trc("what to unmute", "The chat"), commands.Configure(settings={"muted": False})
            ),
        )
    return options


def to_ban(viewpoint: Viewpoint, address_too: bool = False) -> list[ActionChoice]:
    return _choices(viewpoint, (commands.Ban(name, address_too) for name in _others(viewpoint)))


def to_unban(viewpoint: Viewpoint) -> list[ActionChoice]:
    return _choices(viewpoint, (commands.Unban(ban.name) for ban in bans_to_lift(viewpoint.asker)))


def to_rename(viewpoint: Viewpoint) -> list[ActionChoice]:
    names = [*_others(viewpoint), viewpoint.table.name(viewpoint.seat)]
    return _choices(viewpoint, (commands.Rename(name, to="") for name in names))


def to_move(viewpoint: Viewpoint) -> list[ActionChoice]:
    """Not the only player of a team, which would leave it empty."""
    teams = teams_of(viewpoint.table)
    breakers = [each for each in viewpoint.table.breakers if (each.seat,) not in teams]
    return [
        ActionChoice(shown_name(each.name), commands.Move(each.seat, team="")) for each in breakers
    ]


def teams_to_move_to(viewpoint: Viewpoint) -> list[Alternative]:
    return [Alternative(name, shown_team(name)) for name in team_names(viewpoint.table)]


def to_allow(viewpoint: Viewpoint) -> list[ActionChoice]:
    players = viewpoint.table.players.values()
    return [
        ActionChoice(shown_name(player.name), commands.Allow(player.seat, extra="nothing"))
        for player in players
        if player.role != "spectator" and not player.computer
    ]


def extras(viewpoint: Viewpoint) -> list[Alternative]:
    """On one device there is no clock, and nobody is hurried."""
    return [
        each.shown() for each in EXTRAS if not viewpoint.local or each.value in ("hints", "nothing")
    ]


def leaders(viewpoint: Viewpoint) -> list[ActionChoice]:
    name = viewpoint.table.shown_name
    return [
        ActionChoice(name(seat), commands.HandOver(seat))
        for seat in possible_leaders(viewpoint.asker)
    ]


def makers(viewpoint: Viewpoint) -> list[ActionChoice]:
    """The computer comes first, if a person has the role. A match takes no new maker."""
    table, maker = viewpoint.table, viewpoint.table.maker
    options: list[ActionChoice] = []
    if is_for_duels(table):
        return options
    if maker is not None:
        role: Role = "spectator" if maker.seat == viewpoint.seat else "breaker"
        options.append(
            ActionChoice(trc("a name", "The computer"), commands.SetRole(role, maker.seat))
        )
    for player in table.people:
        if player.role != "maker" and not table.in_match:
            options.append(
                ActionChoice(shown_name(player.name), commands.SetRole("maker", player.seat))
            )
    return options


def _choices(viewpoint: Viewpoint, by_name: Iterable[_ByName]) -> list[ActionChoice]:
    seated = {player.name for player in viewpoint.table.players.values()}
    return [ActionChoice(shown_visitor(each.name, seated), each) for each in by_name]


@once_for_each_view
def _others(viewpoint: Viewpoint) -> Sequence[str]:
    """The players, those who have left, and the watchers who have spoken, but not the room's head.

    Only the server knows of the silent watchers.
    """
    table = viewpoint.table
    names = [player.name for player in table.people]
    names += [player.name for player in reversed(table.leavers) if player.seat != table.head]
    names += [name for seat, name in table.former_names.items() if not _was_computer(table, seat)]
    seated = {player.name: player.who for player in table.people}
    for line in reversed(table.chat):
        if line.name and line.seat != table.head:
            name = line.name.removesuffix(WATCHING)
            is_another_players = seated.get(name, line.who) != line.who
            names.append(line.name if is_another_players else name)
    spared = {table.name(viewpoint.seat), table.name(table.head)}
    spared.update(ban.name for ban in table.banned)
    return [name for name in dict.fromkeys(names) if name not in spared]


def _was_computer(table: Table, seat: Seat) -> bool:
    rounds = (round for round in (table.round, *table.played) if round)
    return any(round.member(seat).computer for round in rounds if seat in round.breakers)
