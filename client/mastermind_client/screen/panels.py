"""The small panels beside a board."""

from mastermind_client.scenes import RoomScene
from mastermind_client.screen.pegs import row_marks
from mastermind_client.screen.spans import Block, Line, Span, fit, flowed, gap, width_of
from mastermind_client.words import room
from mastermind_shared.table import Player
from mastermind_shared.text import cells


def players(scene: RoomScene, width: int, now: float, height: int) -> Block:
    """Who is here and how far they are, with their clues where there is room."""
    seated = sorted(scene.table.players.values(), key=lambda player: player.seat != scene.seat)
    names = min(max((cells(_name(scene, player).text) for player in seated), default=0), width // 2)
    lines: Block = []
    roomy = 2 * len(seated) <= height
    for player in seated:
        line = [*fit([_name(scene, player)], names), gap(2), _state(scene, player, now)]
        if roomy:
            lines += [line, *filter(None, [_clues(scene, player, width, indent=2)])]
        else:
            lines.append(line + _clues(scene, player, width - width_of(line), indent=2))
    return lines


def rivals_line(scene: RoomScene, width: int, now: float) -> Block:
    """The other players, where only one line can be spared."""
    others = [player for player in scene.table.players.values() if player.seat != scene.seat]
    others.sort(key=lambda player: player.role != "breaker")
    pieces = ([_name(scene, player), gap(1), _state(scene, player, now)] for player in others)
    return flowed(pieces, width, 2)[:1]


def _name(scene: RoomScene, player: Player) -> Span:
    mine = player.seat == scene.seat
    return Span(f"{player.name} (you)", "accent") if mine else Span(player.name, "strong")


def _state(scene: RoomScene, player: Player, now: float) -> Span:
    round = scene.table.round
    style = "muted"
    if round and player.seat in round.countdowns:
        style = "bad"
    elif round and player.seat in round.boards and round.boards[player.seat].solved:
        style = "good"
    return Span(room.standing_of(scene, player, now), style)


def _clues(scene: RoomScene, player: Player, width: int, indent: int) -> Line:
    """A rival's latest clues, as many as fit."""
    round = scene.table.round
    if not round or round.shared or player.seat not in round.boards or player.seat == scene.seat:
        return []
    count = (width - indent + 1) // (round.rules.pegs + 1)
    rows = round.boards[player.seat].rows[-count:] if count > 0 else ()
    marks = [span for row in rows for span in (*row_marks(round.rules, row), gap(1))]
    return [gap(indent), *marks[:-1]] if marks else []
