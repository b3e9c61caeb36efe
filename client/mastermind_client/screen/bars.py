"""The lines at the top and the bottom of the screen."""

from mastermind_client.actions import HELP, QUIT, SAY, Action
from mastermind_client.scenes import BoardScene, MenuScene, RoomScene, Scene
from mastermind_client.screen.spans import Click, Line, Span, gap, spread, width_of
from mastermind_client.screen.state import View
from mastermind_client.words import room


def header(scene: Scene, width: int, now: float) -> Line:
    facts: list[str] = []
    right: Line = []
    if isinstance(scene, BoardScene):
        facts = [scene.rules.title]
    elif isinstance(scene, RoomScene) and scene.solo:
        facts = [scene.rules.title, room.round_title(scene.table).replace("round", "game")]
    elif isinstance(scene, RoomScene):
        rules, *settings = room.setup(scene.table)
        settings = settings[bool(scene.table.match and scene.table.settings.rounds) :]
        facts = [f"room {scene.table.room}", room.round_title(scene.table), rules, *settings]
        right = _vitals(scene, now, roomy=width >= 70)
    name = [Span("Mastermind   ", "accent")] if width >= 70 or not right else []
    left = [gap(1), *name]
    for fact in facts:
        if width_of(left + right) + len(fact) + 2 <= width:
            left.append(Span(f"{fact}   ", "strong" if fact.startswith("room") else "muted"))
    left[-1] = left[-1]._replace(text=left[-1].text.rstrip() + " ")
    return spread(left, [*right, gap(1)], width)


def _vitals(scene: RoomScene, now: float, roomy: bool) -> Line:
    if not scene.connected:
        return [Span("Reconnecting…", "bad")]
    line = []
    if deadline := my_deadline(scene):
        line += [Span(f"{room.minutes(deadline - now)} left", "bad"), gap(2)]
    if scene.presence.spectators and roomy:
        line += [Span(f"{scene.presence.spectators:,} watching", "muted"), gap(2)]
    return [*line, Span("connected", "good")] if roomy else line or [gap(0)]


def my_deadline(scene: RoomScene) -> float | None:
    round, seat = scene.table.live, scene.seat
    if round is None or seat is None:
        return None
    countdown = round.countdowns[seat].deadline if seat in round.countdowns else None
    return min(filter(None, [round.deadline(seat), countdown]), default=None)


def key_bar(view: View, width: int) -> Line:
    """The keys that work now. Help and quit always stay; the rest give way from the right."""
    if view.page:
        keys = [_key("Esc", "close", Click("close")), _key("↑↓", "scroll")]
    elif view.aside:
        keys = [_key("Enter", view.aside.word, Click("enter")), _key("Esc", "back", Click("close"))]
    else:
        prompt = view.prompt
        keys = [_key("Enter", prompt.enter, Click("enter"))] if prompt.enter else []
        if isinstance(view.scene, MenuScene) and view.scene.choices:
            keys.append(_key("↑↓", "move"))
        keys += [_action(action) for action in prompt.actions if action.key]
    always = (
        [_action(QUIT)]
        if view.page or view.aside or view.prompt.free_text
        else [*map(_action, (HELP, QUIT))]
    )
    while keys and sum(map(width_of, keys + always)) > width + 2:
        keys.pop()
    return [gap(1), *(span for key in keys + always for span in key)][:-1]


def _action(action: Action) -> Line:
    return _key(
        action.key_name, "chat" if action is SAY else action.word, Click("act", action.word)
    )


def _key(name: str, label: str, click: Click | None = None) -> Line:
    return [Span(name, "strong", click), Span(f" {label}", "muted", click), gap(3)]
