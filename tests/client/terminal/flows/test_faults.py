"""An error that nobody expected is told, and ends no game."""

import pytest

from mastermind_client.terminal.flows.connect.host import play_as_host
from mastermind_client.terminal.flows.room import handlers
from mastermind_client.terminal.flows.room.play import RoomPlay
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.screen import layout
from mastermind_client.terminal.ui import typed_lines
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.protocol.commands import Join
from tests.support.consoles import FRONT_ENDS, console_running
from tests.support.rooms import eventually

TOLD = "Something went wrong: KeyError('oops')"


def fail(*arguments, **options):
    raise KeyError("oops")


@pytest.fixture
async def session(make_stage):
    """Bo's, with a round under way."""
    stage = await make_stage(sockets=False)
    ada = await stage.create()
    session = await stage.session(Join(ada.room, "Bo"))
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    await session.until(lambda: session.table.round and session.table.round.codes_set)
    return session


def as_guest(session):
    async def play(ui):
        room = RoomPlay(Terminal(ui, session, "Bo"))
        room.arrive()
        await room.take_input()

    return play


@pytest.mark.parametrize("front_end", FRONT_ENDS)
@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (typed_lines, "intent_of"),
        (handlers, "handle"),
        (Terminal, "follow"),
        (Frontend, "room_changed"),
    ],
)
async def test_play_goes_on_after_a_fault(front_end, owner, name, session, monkeypatch):
    async with console_running(front_end, as_guest(session)) as console:
        await console.shows("Guess #1:")
        with monkeypatch.context() as patch:
            patch.setattr(owner, name, fail)
            console.press("bbrr\r")
            await console.shows(TOLD)
        console.press("rwgg\r")
        await console.shows("You got it!")


async def test_a_scene_that_cannot_be_drawn_leaves_the_question_working(session, monkeypatch):
    async with console_running("screen", as_guest(session)) as console:
        with monkeypatch.context() as patch:
            patch.setattr(layout, "draw", fail)
            console.press("bbrr\r")
            await console.shows("Guess #2:")
            assert TOLD in console.text
        console.press("rwgg\r")
        await console.shows("You got it!")


async def test_debugging_shows_where(session, monkeypatch):
    monkeypatch.setenv("MASTERMIND_DEBUG", "1")
    monkeypatch.setattr(handlers, "handle", fail)
    async with console_running("line", as_guest(session)) as console:
        console.press("bbrr\r")
        await console.shows(TOLD)
        assert "in fail" in console.written.getvalue()


def as_host(session, guests):
    return lambda ui: play_as_host(Terminal(ui, session, "Bo"), count_guests=lambda: len(guests))


@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_a_host_whose_session_fails_is_told_and_keeps_serving(front_end, session):
    guests = ["Ada"]
    async with console_running(front_end, as_host(session, guests)) as console:
        session.listeners.append(fail)
        console.press("bbrr\r")
        await console.shows("Keep serving?")
        assert TOLD in console.text
        console.press("y\r")
        await console.shows("Serving until the others have left")
        assert not console.flow.done()
        guests.clear()
        await eventually(console.flow.done)


@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_a_host_whose_front_end_is_beyond_use_keeps_serving(front_end, session, monkeypatch):
    guests = ["Ada"]
    async with console_running(front_end, as_host(session, guests)) as console:
        for method in ("show", "notify", "next_intent"):
            monkeypatch.setattr(console.ui, method, fail)
        console.press("bbrr\r")
        await eventually(lambda: not session.connected)
        assert not console.flow.done()
        guests.clear()
        await eventually(console.flow.done)
