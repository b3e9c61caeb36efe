"""The top line: what is being played at the left, and the clock and connection at the right."""

from collections.abc import Sequence

from mastermind_client.terminal.screen.drawing.spans import Line, Span, gap, spread, width_of
from mastermind_client.terminal.ui.scenes import RoomScene, Scene
from mastermind_shared.language import tr, trn
from mastermind_shared.text import cells
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.room.model import RoomView
from mastermind_shared.wording import minutes

_ROOMY_WIDTH = 70
_SEPARATOR = "   "
_MARGINS = 4
_GAME_NAME = Span(f"Mastermind{_SEPARATOR}", "accent")


def draw_header(scene: Scene, width: int, now: float) -> Line:
    if isinstance(scene, BoardScene):
        return _header([_GAME_NAME], _muted([scene.rules.worded_title]), [], width)
    if not isinstance(scene, RoomScene):
        return _header([_GAME_NAME], [], [], width)

    view = scene.view
    if view.solo or (view.settings.local and not view.watching):
        name_fits = cells(_SEPARATOR.join([_GAME_NAME.text, *view.headline])) <= width
        return _header([_GAME_NAME] if name_fits else [], _muted(view.headline), [], width)
    roomy = width >= _ROOMY_WIDTH
    room, *other_facts = view.headline
    facts = [Span(room, "strong"), *_muted(other_facts)]
    name = [_GAME_NAME] if roomy else []
    return _header(name, facts, _clock_and_connection(view, now, roomy), width)


def _muted(facts: Sequence[str]) -> list[Span]:
    return [Span(fact, "muted") for fact in facts]


def _header(name: Line, facts: list[Span], right: Line, width: int) -> Line:
    """A fact that does not fit is left out whole."""
    left = [gap(1), *name]
    for fact in facts:
        if width_of(left + right) + cells(fact.text) + _MARGINS <= width:
            left.append(Span(fact.text + _SEPARATOR, fact.style))
    last = left.pop()
    left.append(Span(f"{last.text.rstrip()} ", last.style))
    return spread(left, [*right, gap(1)], width)


def _clock_and_connection(view: RoomView, now: float, roomy: bool) -> Line:
    if not view.connected:
        return [Span(tr("Reconnecting…"), "bad")]
    line = []
    if view.my_deadline is not None:
        line += [Span(tr("{time} left", time=minutes(view.my_deadline - now)), "bad"), gap(2)]
    if roomy:
        if view.spectators:
            watching = trn("{count} watching", "{count} watching", view.spectators)
            line += [Span(watching, "muted"), gap(2)]
        line.append(Span(tr("connected"), "good"))
    return line
