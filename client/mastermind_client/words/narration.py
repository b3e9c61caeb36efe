"""A room's events as sentences, for a front end that draws nothing."""

from functools import singledispatch

from mastermind_client.scenes import RoomScene
from mastermind_client.words import match, room, rules
from mastermind_shared.protocol import events
from mastermind_shared.room.table import Table

_ROLES = {"maker": "the maker", "breaker": "a breaker", "spectator": "a spectator"}


def arrival(scene: RoomScene) -> list[str]:
    """What a newcomer needs to know."""
    table = scene.table
    names = [f"{player.name} ({player.role})" for player in table.players.values()]
    you = "You are watching." if scene.seat is None else f"You are {table.name(scene.seat)}."
    lines = [f"Room {table.room}: {', '.join(room.setup(table))}. {you}", *room.invitation(scene)]
    lines.append(f'Here: {room.listed(names)}. Type "help" for the commands.')
    return [*lines, *_opening(scene)] if table.live else lines


@singledispatch
def narrate(event: events.Event, scene: RoomScene, before: Table) -> list[str]:
    """The lines that tell of an event. `scene` is as it stands after the event."""
    return []


@narrate.register
def _(event: events.RoomChanged, scene: RoomScene, before: Table) -> list[str]:
    return [f"The room is now: {', '.join(room.setup(scene.table))}."]


@narrate.register
def _(event: events.PlayerJoined, scene: RoomScene, before: Table) -> list[str]:
    return [f"{event.name} joined as {_ROLES[event.role]}."]


@narrate.register
def _(event: events.PlayerLeft, scene: RoomScene, before: Table) -> list[str]:
    if event.seat == scene.seat:
        return []
    return [f"{before.name(event.seat)} {'was removed' if event.removed else 'left'}."]


@narrate.register
def _(event: events.RoleChanged, scene: RoomScene, before: Table) -> list[str]:
    return [f"{before.name(event.seat)} is now {_ROLES[event.role]}."]


@narrate.register
def _(event: events.OwnerChanged, scene: RoomScene, before: Table) -> list[str]:
    return ["You now own the room." if scene.owns else f"{before.name(event.seat)} owns the room."]


@narrate.register
def _(event: events.RoundStarted, scene: RoomScene, before: Table) -> list[str]:
    return [] if scene.solo else _opening(scene)


def _opening(scene: RoomScene) -> list[str]:
    table = scene.table
    assert table.round
    return [
        f"{room.round_title(table).capitalize()}: {table.round.maker_name} makes the code for "
        f"{room.named(table, table.round.boards)}.",
        f"{rules.introduction(table.round.rules)} {rules.legend(table.round.rules)}",
    ]


@narrate.register
def _(event: events.MakerReplaced, scene: RoomScene, before: Table) -> list[str]:
    return [f"The computer takes over from {before.name(event.seat)} as maker."]


@narrate.register
def _(event: events.CodeSet, scene: RoomScene, before: Table) -> list[str]:
    return [] if scene.solo else ["The code is set."]


@narrate.register
def _(event: events.GuessScored, scene: RoomScene, before: Table) -> list[str]:
    clue, round = (event.exact, event.partial), scene.table.round
    solved = event.exact == scene.rules.pegs
    if event.seat != scene.seat:
        pegs = f"{event.code} gets " if event.code else ""
        line = f"{before.name(event.seat)}, turn {event.turn}: {pegs}"
        return [line + rules.clue_line(scene.rules, clue) + ". Solved!" * solved]
    racing_on = solved and round is not None and bool(round.guessing)
    return scene.rules.describe(clue).splitlines() + [room.WIN] * racing_on


@narrate.register
def _(event: events.GuessMissed, scene: RoomScene, before: Table) -> list[str]:
    who = "You" if event.seat == scene.seat else before.name(event.seat)
    return [f"{who} ran out of time on turn {event.turn}."]


@narrate.register
def _(event: events.BoardClosed, scene: RoomScene, before: Table) -> list[str]:
    round = scene.table.round
    if round is None or event.reason == "left":
        return []
    who = "You" if event.seat == scene.seat else before.name(event.seat)
    ran = "ran " * (event.reason == "timed_out")
    return [f"{who} {ran}{room.progress(round, round.boards[event.seat])}."]


@narrate.register
def _(event: events.CountdownStarted, scene: RoomScene, before: Table) -> list[str]:
    who = "You have" if event.seat == scene.seat else f"{before.name(event.seat)} has"
    deed = "return" if event.reason == "away" else "move"
    return [f"{who} {event.deadline - event.at:.0f} seconds to {deed}."]


@narrate.register
def _(event: events.TurnPassed, scene: RoomScene, before: Table) -> list[str]:
    return ["It is your turn."] * (event.seat == scene.seat)


@narrate.register
def _(event: events.ChatSaid, scene: RoomScene, before: Table) -> list[str]:
    return [f"{room.speaker(event)} {event.text}"] if event.text else []


@narrate.register
def _(event: events.MatchEnded, scene: RoomScene, before: Table) -> list[str]:
    return [remark.text for remark in match.verdict(scene)]


@narrate.register
def _(event: events.RoundEnded, scene: RoomScene, before: Table) -> list[str]:
    lines = [remark.text for remark in room.result(scene)]
    mine, round = scene.board, before.round
    if mine and mine.solved and round:
        last = max(round.boards.values(), key=lambda board: board.since)
        if last.seat != mine.seat and not round.shared:  # It was said at the guess itself.
            lines = [line.removeprefix(f"{room.WIN} ") for line in lines]
        elif mine.seat not in event.winners:
            lines.insert(0, room.WIN)
    if scene.table.match:
        lines += [f"Standings after {room.round_title(scene.table)}:", *match.table_lines(scene)]
    return lines
