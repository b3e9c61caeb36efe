import asyncio
import contextlib
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_client.network.session import RoomSession
from mastermind_client.terminal.flows.room.play import RoomPlay
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.line.frontend import LineFrontend
from mastermind_client.terminal.line.printer import Printer
from mastermind_client.terminal.line.stream import StreamSource
from mastermind_shared.errors import MastermindError, ProtocolError
from mastermind_shared.protocol.codec import SERVER_TYPES
from mastermind_shared.protocol.commands import Join
from mastermind_shared.text import printable
from mastermind_shared.view.room import pages
from tests.support.frames import garbage, values
from tests.support.screens import room_view, text_of
from tests.support.tables import RuledRoom


def honest_log(**settings):
    game = (
        RuledRoom("Bo", "Cy", rounds=1, hints=True, clock=50, **settings).start().guess(2, "BBRR")
    )
    game.do(1, "chat", text="hi").do(2, "hint", round=1).do(1, "hurry").guess(3, "RRRR").wait(55)
    game.do(3, "leave").guess(2, "RWGG").do(1, "configure", muted=True)
    return [json.loads(entry.seen_by(1)) for entry in game.entries]


def log_of_a_duel():
    game = RuledRoom("Bo", "Cy", mode="duel", rounds=1, clock=50).start().guess(2, "BBRR")
    game.do(1, "allow", seat=2, extra="double_time").guess(1, "RWGG").guess(2, "RWGG")
    return [json.loads(entry.seen_by(1)) for entry in game.entries]


def log_of_teams():
    game = RuledRoom("Bo", "Cy", role="breaker", teams=2, rounds=1)
    game.do(1, "move", seat=3, team="blue").start().do(1, "chat", text="hi")
    game.guess(2, "BBRR").guess(1, "RWGG").guess(3, "RWGG")
    return [json.loads(entry.seen_by(1)) for entry in game.entries]


LOGS = honest_log(), honest_log(mode="coop"), log_of_a_duel(), log_of_teams()


@st.composite
def tampered_logs(draw):
    log = [dict(event) for event in draw(st.sampled_from(LOGS))]
    for _ in range(draw(st.integers(1, 2))):
        event = draw(st.sampled_from(log))
        key = draw(st.sampled_from(sorted(event.keys() - {"seq", "at"})))
        alike = values.filter(lambda value: type(value) is type(event[key]))  # noqa: B023
        event[key] = draw(
            st.sampled_from(sorted(SERVER_TYPES)) if key == "type" else alike | values
        )
    return [*(json.dumps(event).encode() for event in log), draw(garbage)]


class ScriptedLink:
    def __init__(self, frames):
        self.frames = iter(frames)

    async def send(self, frame):
        pass

    async def receive(self):
        await asyncio.sleep(0)
        if (frame := next(self.frames, None)) is None:
            raise ProtocolError("The script is over.")
        return frame

    async def close(self):
        pass


def everything_shown(frames, seat):
    """What line mode prints and the full screen draws, as a client reads these frames."""
    output = io.StringIO()

    async def dial():
        seated = {"type": "seated", "room": "KQTZ", "seat": seat}
        return ScriptedLink([json.dumps(seated), *frames])

    async def scenario():
        session = RoomSession(dial)
        ui = LineFrontend(StreamSource(0), Printer(output, on_closed=pytest.fail))
        terminal = Terminal(ui, session, "Bo")
        terminal.addresses = ("host",)

        def draw(*_):
            scene = terminal.scene()
            output.write(text_of(room_view(scene)))
            ui.open_page(pages.game_so_far(pages.room_lines(scene.view)))
            ui.open_page(pages.players_page(scene.view))

        RoomPlay(terminal).arrive()
        session.listeners.append(draw)
        with contextlib.suppress(MastermindError):
            await session.enter(Join("KQTZ"))
            await session.until(lambda: False)

    asyncio.run(scenario())
    return output.getvalue()


@settings(max_examples=150)
@given(tampered_logs(), st.sampled_from([None, 1, 2]))
def test_no_frame_crashes_a_client_or_reaches_its_terminal_as_an_escape(frames, seat):
    lines = everything_shown(frames, seat).split("\n")
    assert any(lines) and all(printable(line) == line for line in lines)
    assert not any("Something went wrong" in line for line in lines)


def test_a_hostile_name_and_chat_line_are_shown_without_their_escapes():
    log = json.dumps(LOGS[0]).replace('"Cy"', r'"C\u001b[2Jy"').replace('"hi"', r'"h\u202e\u0007i"')
    shown = everything_shown([json.dumps(event) for event in json.loads(log)], seat=1)
    assert "C[2Jy joined as a breaker." in shown and "Ada (aside): hi" in shown
    assert "The code was RWGG" in shown
    assert not {"\x1b", "\u202e", "\x07"} & set(shown)
