"""When a piped line has to wait. A file is read ahead of its questions, unlike a person."""

from mastermind_client.terminal.ui import typed_lines
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_client.terminal.ui.scenes import RoomScene, Scene
from mastermind_shared.view.room.model import RoomView


def line_must_wait(line: str, scene: Scene, prompt: Prompt[object]) -> bool:
    """While a player is asked nothing, only an action that works now goes ahead."""
    if prompt.label or not isinstance(scene, RoomScene) or not _takes_part(scene.view):
        return False
    try:
        use = typed_lines.action_named(line, prompt)
    except typed_lines.NotOnOffer:
        return True
    return use is None or not typed_lines.is_offered(use.action, prompt)


def end_must_wait(scene: Scene, prompt: Prompt[object], had_input: bool) -> bool:
    """A player sees their round out, a host keeps serving, and a bare spectator keeps watching."""
    if prompt.label:
        return False
    if not isinstance(scene, RoomScene):
        return True
    if _takes_part(scene.view):
        return scene.view.live is not None
    return not had_input


def _takes_part(view: RoomView) -> bool:
    return view.is_owner or not view.watching
