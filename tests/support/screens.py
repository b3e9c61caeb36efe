"""The full screen's text for a scene, with no terminal."""

from mastermind_client.flows.room.answers import prompt_for
from mastermind_client.screen.drawing.spans import Size, width_of
from mastermind_client.screen.layout import draw
from mastermind_client.screen.state import ScreenState


def room_view(scene, **details):
    """The screen's state for a `RoomScene`, at the time when a `Game` starts."""
    return ScreenState(scene, prompt_for(scene.view, scene.rules), now=1000, **details)


def text_of(state, width=80, height=24):
    """It also checks that the lines fill the window exactly."""
    frame = draw(state, Size(width, height))
    assert {width_of(line) for line in frame.above + frame.below} == {width}
    lines = [*frame.above, frame.label, *frame.below]
    assert len(lines) == height
    return "\n".join("".join(span.text for span in line) for line in lines)
