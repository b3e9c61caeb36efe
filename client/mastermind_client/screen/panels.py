"""The small panels beside a board."""

from mastermind_client.scenes import RoomScene
from mastermind_client.screen.lettering import lettered
from mastermind_client.screen.pegs import row_marks
from mastermind_client.screen.spans import (
    Block,
    Line,
    Size,
    Span,
    centered,
    fit,
    flowed,
    gap,
    spread,
    width_of,
    wrapped,
)
from mastermind_client.words import room
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.standings import standings
from mastermind_shared.room.table import Player, Round
from mastermind_shared.text import cells


def players(scene: RoomScene, width: int, now: float, height: int) -> Block:
    """Who is here and how far they are, with their clues where there is room."""
    seated = sorted(scene.table.players.values(), key=lambda player: player.seat != scene.seat)
    states = [_state(scene, player, now) for player in seated]
    free = max(width - 2 - max((len(state.text) for state in states), default=0), width // 2 - 2)
    names = min(max((cells(_name(scene, player).text) for player in seated), default=0), free)
    lines: Block = []
    roomy = 2 * len(seated) <= height
    for player, state in zip(seated, states, strict=True):
        line = [*fit([_name(scene, player)], names), gap(2), state]
        if roomy:
            lines += [line, *filter(None, [_clues(scene, player, width, indent=2)])]
        else:
            lines.append(line + _clues(scene, player, width - width_of(line), indent=2))
    return lines


def standings_table(scene: RoomScene, width: int, height: int) -> Block:
    """The viewer's own line stays in sight, however far down it is."""
    ranked = list(standings(scene.table))
    mine = [entry for entry in ranked[height:] if entry.seat == scene.seat]
    return [
        spread(
            [Span(f"{entry.place:2} ", "muted"), Span(entry.name, _tone(scene, entry.seat))],
            [Span(f" {entry.guesses}")],
            width,
        )
        for entry in ranked[: height - len(mine)] + mine
    ]


def standings_line(scene: RoomScene, width: int) -> Block:
    if not (scene.table.match and scene.table.played):
        return []
    entries = (
        [Span(f"{e.place}. ", "muted"), Span(e.name, _tone(scene, e.seat)), Span(f" {e.guesses}")]
        for e in standings(scene.table)
    )
    return flowed([[Span("Standings", "muted")], *entries], width, 2)[:1]


def chat(scene: RoomScene, width: int, height: int) -> Block:
    """The latest lines."""
    lines: Block = []
    for message in scene.table.chat[-height:] if height > 0 else ():
        name = room.speaker(message)
        (first,), *rest = wrapped(f"{name} {message.text}", width)
        lines += [[Span(first.text[: len(name)], "strong"), Span(first.text[len(name) :])], *rest]
    return lines[-height:]


def banner(scene: RoomScene, size: Size, beneath: Line) -> Block:
    """For spectators, the join command as large as fits; then one more line."""
    if not scene.watching or scene.table.settings.locked:
        return centered([beneath], size.width)
    command = [Span(room.join_command(scene), "accent")]
    large = lettered(str(scene.addresses[0]), size) or lettered(scene.table.room, size)
    if size.height > len(large) + 1:
        parts: list[Block] = [[command], large, [[]], [beneath]]
    else:
        both = flowed([command, beneath], size.width, 4)
        parts = [both[-1:], large]
    return [line for part in parts for line in centered(part, size.width)]


def _tone(scene: RoomScene, seat: Seat) -> str:
    return "accent" if seat == scene.seat else "strong"


def rivals_line(scene: RoomScene, width: int, now: float) -> Block:
    """The other players, where only one line can be spared."""
    others = [player for player in scene.table.players.values() if player.seat != scene.seat]
    others.sort(key=lambda player: player.role != "breaker")
    pieces = ([_name(scene, player), gap(1), _state(scene, player, now)] for player in others)
    return flowed(pieces, width, 2)[:1]


def _name(scene: RoomScene, player: Player) -> Span:
    return Span(player.name + " (you)" * (player.seat == scene.seat), _tone(scene, player.seat))


def state_style(round: Round | None, seat: Seat) -> str:
    if round and seat in round.countdowns:
        return "bad"
    return "good" if round and seat in round.boards and round.boards[seat].solved else "muted"


def _state(scene: RoomScene, player: Player, now: float) -> Span:
    return Span(room.standing_of(scene, player, now), state_style(scene.table.round, player.seat))


def _clues(scene: RoomScene, player: Player, width: int, indent: int) -> Line:
    """A rival's latest clues, as many as fit."""
    round = scene.table.round
    if not round or round.shared or player.seat not in round.boards or player.seat == scene.seat:
        return []
    count = (width - indent + 1) // (round.rules.pegs + 1)
    rows = round.boards[player.seat].rows[-count:] if count > 0 else ()
    marks = [span for row in rows for span in (*row_marks(round.rules, row), gap(1))]
    return [gap(indent), *marks[:-1]] if marks else []
