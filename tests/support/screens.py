"""The full screen's text for a scene, with no terminal."""

from mastermind_client.flows.room_prompt import asking, prompt_for

from mastermind_client.screen.layout import draw
from mastermind_client.screen.spans import Size, width_of
from mastermind_client.screen.state import View


def room_view(scene, **details):
    return View(scene, prompt_for(scene, asking(scene, False), True), now=1000, **details)


def text_of(view, width=80, height=24):
    """It also checks that the lines fill the window exactly."""
    frame = draw(view, Size(width, height))
    assert {width_of(line) for line in frame.above + frame.below} == {width}
    lines = [*frame.above, frame.label, *frame.below]
    assert len(lines) == height
    return "\n".join("".join(span.text for span in line) for line in lines)
