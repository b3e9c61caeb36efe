"""What a person asks to see, whichever device their viewer runs on."""

from unittest.mock import Mock

import msgspec
import pytest

from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.commands import Join
from mastermind_shared.protocol.view_commands import Look, Read
from mastermind_shared.view.coach import Aids
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.viewer import Viewer
from tests.support.tables import RuledRoom, command, fold

BO, CY = 2, 3


class RuledDevice:
    """A seat in a room that the referee alone plays out."""

    def __init__(self, room, seat, compact):
        self.room, self.seat, self.compact = room, seat, compact

    @property
    def table(self):
        return fold(self.room.entries, self.seat)

    def surroundings(self):
        return Viewpoint(table=self.table, seat=self.seat, compact=self.compact)


def viewer_in(room, seat, compact=False):
    return Viewer(RuledDevice(room, seat, compact), Aids())


async def test_a_look_lasts_until_the_next_round():
    room = RuledRoom("Bo", "Cy").start()
    ada = viewer_in(room, 1)
    await ada.carry_out(Look(CY))
    room.do(1, "end_round", round=1)
    assert ada.viewpoint().focus == CY
    room.start()
    assert ada.viewpoint().focus is None


async def test_a_look_is_forgotten_with_the_events_that_a_server_has_lost():
    ada = viewer_in(RuledRoom("Bo", "Cy").start(), 1)
    await ada.carry_out(Look(CY))
    ada.forget()
    assert ada.viewpoint().focus is None


async def test_a_page_lists_the_whole_of_a_crowd_that_the_view_cuts_short():
    room = RuledRoom(*(f"P{number}" for number in range(14))).start()
    reply = await viewer_in(room, BO, compact=True).carry_out(Read("players"))
    assert len(reply.page.lines) == 15


@pytest.mark.parametrize(
    ("seat", "compact", "refused"), [(BO, False, False), (1, True, False), (BO, True, True)]
)
def test_during_a_round_the_server_exports_only_for_the_owner(seat, compact, refused):
    room = RuledRoom("Bo").start().guess(BO, "RWGG").start()
    viewer = viewer_in(room, seat, compact)
    if refused:
        with pytest.raises(Refusal, match="when this round is over"):
            viewer.require_export()
    else:
        assert viewer.require_export() is None


async def answer_in_terminal(terminal, type, fields):
    try:
        reply = await terminal.viewer.carry_out(command(type, **fields))
    except Refusal as refusal:
        return refusal.code
    return msgspec.json.decode(msgspec.json.encode(reply))


async def answer_in_browser(wire, type, fields):
    seen = len(wire.messages)
    refusal = await wire.attempt(type, **fields)
    replies = [each for each in wire.messages[seen:] if each["type"] in ("page", "remark")]
    return refusal or next(iter(replies), None)


async def test_a_terminal_and_a_browser_get_the_same_answers(make_stage):
    stage = await make_stage(sockets=False)
    ada = await stage.create(hints=True)
    bo = await stage.join(ada, "Bo")
    browser = await stage.watch(ada, features=["view"])
    session = await stage.session(Join(ada.room, role="spectator"))
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    await bo.guess(1, "RWGG")
    await session.until(lambda: session.table.last_ended)
    terminal = Terminal(Mock(Frontend), session, "")
    terminal.analyst = None

    answers = []
    for asked in [
        ("read", {"page": "help"}),
        ("read", {"page": "standings"}),
        ("review", {"seat": BO}),
        ("look", {"seat": BO}),
        ("read", {"page": "summary"}),
        ("review", {"seat": 9}),
        ("advise", {}),
        ("count", {"on": True}),
    ]:
        answers.append(await answer_in_terminal(terminal, *asked))
        assert await answer_in_browser(browser, *asked) == answers[-1]
    titles = [answer["page"]["title"] for answer in answers[:3]]
    assert titles == ["How to play classic", "Standings", "Review of Bo"]
    assert answers[3:] == [None, "no_round", "unknown_seat", "not_seated", "not_seated"]
