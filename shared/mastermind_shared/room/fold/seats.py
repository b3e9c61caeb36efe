"""How events change who sits in a room."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import Seat, Who
from mastermind_shared.room.fold.lookups import require, without
from mastermind_shared.room.names import look_alike
from mastermind_shared.room.table import Barred, Player, Table
from mastermind_shared.room.teams import teams_of, with_teams

_LEAVERS_KEPT = 10


def _player_joined(table: Table, event: events.PlayerJoined) -> Table:
    player = Player(event.seat, event.name, event.role, event.computer, _who_joined(table, event))
    player = replace(
        player, local=bool(event.local), sits_out=bool(event.sits_out), kept_team=event.team or 0
    )
    table = _with_teams_noted(table)
    if table.last_seat == 0:
        table = replace(table, owner=event.seat, led=event.role == "spectator", head_who=player.who)
    return replace(
        table,
        players={**table.players, event.seat: player},
        last_seat=max(table.last_seat, event.seat),
        departed=without(table.departed, event.seat),
        leavers=tuple(leaver for leaver in table.leavers if not _is_back(leaver, player)),
        former_names=without(table.former_names, event.seat),
        head=event.seat if player.who == table.head_who else table.head,
        muted=_mutes_after_joining(table, player),
    )


def _is_back(leaver: Player, player: Player) -> bool:
    """By the name too, since the owner picks people by name."""
    return leaver.who == player.who or leaver.name == player.name


def _who_joined(table: Table, event: events.PlayerJoined) -> Who:
    """If the event does not say, whoever takes a seat again is the one who left it."""
    if event.who is not None:
        return event.who
    if event.seat in table.departed:
        return table.departed[event.seat].who
    return event.seq


def _player_left(table: Table, event: events.PlayerLeft) -> Table:
    seat, player = event.seat, table.players[event.seat]
    table = _with_teams_noted(table)
    if event.removed:
        table = _with_member_removed(table, seat)
    was_handed_in = seat in table.former_names
    is_banned = any(ban.name == player.name for ban in table.banned)
    if table.has_part(seat) and not was_handed_in:
        table = replace(table, former_names={**table.former_names, seat: player.name})
        # A ban can be lifted, and until then it keeps the seat from being taken again.
        may_return = not event.removed or is_banned
        if table.in_match and may_return:
            table = replace(table, departed={**table.departed, seat: player})
    if not (player.computer or was_handed_in or is_banned):
        table = replace(table, leavers=(*table.leavers, player)[-_LEAVERS_KEPT:])
    if table.led and seat == table.head:
        table = replace(table, departed={**table.departed, seat: player})
    return replace(
        table,
        players=without(table.players, seat),
        owner=None if table.owner == seat else table.owner,
        muted=_mutes_after_leaving(table, seat),
    )


def _with_member_removed(table: Table, seat: Seat) -> Table:
    """`board_closed` says "left" all the same, but they have not given up."""
    round = table.live
    if round is None or not round.is_guessing(seat):
        return table
    board = round.board(seat).with_member(replace(round.member(seat), removed=True))
    return replace(table, round=round.with_board(board))


def _seat_handed(table: Table, event: events.SeatHanded) -> Table:
    """All that the newcomer has played goes by the name of the seat that they are handed."""
    player, newcomer = table.players[event.seat], table.players[event.former]
    former_names = {**table.former_names, event.former: player.name}
    for seat, former_name in table.former_names.items():
        if former_name == newcomer.name:
            former_names[seat] = player.name
    if event.former in table.dealt_in:
        table = replace(table, dealt_in=table.dealt_in | {event.seat})
    table = _as_one_person(table, newcomer.who, player)
    return replace(table, former_names=former_names, results_seq=event.seq)


def _as_one_person(table: Table, who: Who, player: Player) -> Table:
    """What someone has said, and any mute or extras, are this player's from now on."""
    if table.extras.get(who):
        table = replace(table, extras={**table.extras, player.who: table.extras[who]})
    chat = [replace(line, who=player.who) if line.who == who else line for line in table.chat]
    muted = [replace(mute, who=player.who) if mute.who == who else mute for mute in table.muted]
    table = replace(table, chat=tuple(chat), muted=tuple(muted))
    return replace(table, muted=_mutes_after_joining(table, player))


def _role_changed(table: Table, event: events.RoleChanged) -> Table:
    player = replace(table.players[event.seat], role=event.role, sits_out=bool(event.sits_out))
    return replace(_with_teams_noted(table), players={**table.players, event.seat: player})


def _with_teams_noted(table: Table) -> Table:
    """Before someone comes or goes, so that the others are not dealt afresh because of it."""
    return with_teams(table, teams_of(table))


def _allowed(table: Table, event: events.Allowed) -> Table:
    """It holds at once. A clock that is running starts afresh, so that less time loses no guess."""
    who = table.players[event.seat].who
    table = replace(table, extras={**table.extras, who: event.extras})
    round = table.live
    if round is None or event.seat not in round.breakers:
        return table
    board, member = round.board(event.seat), round.member(event.seat)
    after = round.with_board(board.with_member(replace(member, extras=event.extras)))
    has_new_time = after.seconds_for_a_guess(event.seat) != round.seconds_for_a_guess(event.seat)
    if has_new_time and round.codes_set and event.seat in round.awaited:
        after = after.with_board(replace(after.board(event.seat), time_changed_at=event.at))
    return replace(table, round=after)


def _owner_changed(table: Table, event: events.OwnerChanged) -> Table:
    require(event.seat, among=table.players)
    if event.handed:
        who = table.players[event.seat].who
        table = replace(table, head=event.seat, head_who=who, results_seq=event.seq)
    return replace(table, owner=event.seat, owners=table.owners | {event.seat})


def _mutes_after_joining(table: Table, player: Player) -> tuple[Barred, ...]:
    """A mute follows a person into a seat. So does a name, since a program may bring no card."""
    muted = []
    for mute in table.muted:
        if mute.who == player.who:
            muted.append(replace(mute, name=player.name, seat=player.seat))
        elif mute.seat is None and look_alike(mute.name, player.name):
            muted.append(replace(mute, seat=player.seat))
        else:
            muted.append(mute)
    return tuple(muted)


def _mutes_after_leaving(table: Table, seat: Seat) -> tuple[Barred, ...]:
    """A mute stays when its seat is given up."""
    return tuple(replace(mute, seat=None) if mute.seat == seat else mute for mute in table.muted)


CHANGES: dict[type[events.Event], Callable[[Table, Any], Table]] = {
    events.PlayerJoined: _player_joined,
    events.PlayerLeft: _player_left,
    events.SeatHanded: _seat_handed,
    events.RoleChanged: _role_changed,
    events.Allowed: _allowed,
    events.OwnerChanged: _owner_changed,
}
