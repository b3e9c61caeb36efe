"""Putting a new name in place of an old one, everywhere that a table holds it."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import Seat, Who
from mastermind_shared.room.round import Round
from mastermind_shared.room.table import Player, Table
from mastermind_shared.shown_names import WATCHING

_NEWS_WITH_A_NAME = (events.Muted, events.Unmuted, events.Renamed)


def renamed(table: Table, seats: Collection[Seat], name: str) -> Table:
    """The table with this name for whoever sits or sat in these seats, and for their results."""
    former_names = {seat: name for seat in table.former_names if seat in seats}
    standings = [
        replace(line, name=name) if line.seat in seats and not line.is_team else line
        for line in table.final_standings
    ]
    return replace(
        table,
        players=_renamed_players(table.players, seats, name),
        departed=_renamed_players(table.departed, seats, name),
        leavers=tuple(replace(p, name=name) if p.seat in seats else p for p in table.leavers),
        former_names={**table.former_names, **former_names},
        round=table.round and _renamed_round(table.round, seats, name),
        played=tuple(_renamed_round(round, seats, name) for round in table.played),
        last_ended=table.last_ended and _renamed_round(table.last_ended, seats, name),
        final_standings=tuple(standings),
    )


def after_renaming(table: Table, event: events.Renamed) -> Table:
    chat = []
    for line in table.chat:
        if not _is_by(line, event.who, event.seats):
            chat.append(line)
        elif line.seat is None:
            chat.append(replace(line, name=event.name + WATCHING))
        else:
            chat.append(replace(line, name=event.name))
    return _without_old_name(replace(table, chat=tuple(chat)), event, event.name)


def after_erasing(table: Table, event: events.Banned) -> Table:
    """The table without a banned person's name, and without what they wrote."""
    names = {line.name for line in table.chat if _is_by(line, event.who, event.seats)}
    chat = tuple(line for line in table.chat if line.name not in names)
    leavers = tuple(player for player in table.leavers if player.seat not in event.seats)
    return _without_old_name(replace(table, chat=chat, leavers=leavers), event, event.label)


def _without_old_name(table: Table, event: events.Renamed | events.Banned, name: str) -> Table:
    muted = []
    for mute in table.muted:
        is_theirs = mute.who == event.who or mute.seat in event.seats
        muted.append(replace(mute, name=name) if is_theirs else mute)
    *earlier, own_news = table.news
    news = [old for old in earlier if not isinstance(old.event, _NEWS_WITH_A_NAME)]
    news.append(replace(own_news, event=replace(event, name=name)))
    # A line with no `who`, such as an older log's news of a handed seat, may hold the name.
    chat = tuple(line for line in table.chat if line.who is not None)
    table = replace(table, muted=tuple(muted), news=tuple(news), chat=chat)
    if not event.seats:
        return table
    return replace(renamed(table, event.seats, name), results_seq=event.seq)


def _is_by(line: events.ChatSaid, who: Who | None, seats: Collection[Seat]) -> bool:
    return line.who == who or line.seat in seats


def _renamed_players(
    players: Mapping[Seat, Player], seats: Collection[Seat], name: str
) -> Mapping[Seat, Player]:
    changed = {seat: replace(players[seat], name=name) for seat in seats if seat in players}
    return {**players, **changed}


def _renamed_round(round: Round, seats: Collection[Seat], name: str) -> Round:
    for seat in round.breakers.keys() & seats:
        member = replace(round.member(seat), name=name)
        round = round.with_board(round.board(seat).with_member(member))
    targets = [
        replace(each, maker_name=name) if each.maker in seats else each for each in round.targets
    ]
    return replace(round, targets=tuple(targets))
