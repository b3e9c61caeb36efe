"""Every screen of the terminal in the made-up language: none has any English, or any cut text.

Each tour is typed in line mode, which also keeps what the full screen would have drawn.
"""

import asyncio
import contextlib
import importlib
import io
import re

import pytest

from mastermind.arguments.parser import parse_arguments
from mastermind_client.terminal.flows.room.play import RoomPlay
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.line.frontend import LineFrontend
from mastermind_client.terminal.line.printer import Printer
from mastermind_client.terminal.screen.drawing.spans import Size
from mastermind_client.terminal.screen.layout import draw
from mastermind_client.terminal.screen.room.body import remarks_on
from mastermind_client.terminal.screen.state import ScreenState
from mastermind_client.terminal.ui.interrupts import Quit
from mastermind_client.terminal.ui.scenes import MenuScene, RoomScene
from mastermind_shared.language import set_usual_language
from mastermind_shared.protocol.commands import Create, Join
from mastermind_shared.system.steady_time import steady_time
from mastermind_shared.view import actions
from tests.support.made_up import english_in, made_up
from tests.support.rooms import eventually
from tests.support.screens import text_of

WINDOW = Size(80, 24)
NOT_WORDS = re.compile(
    r"Mastermind|mastermind( [a-z]+)?|--[a-z-]+|https?://\S+|\.(csv|json)|\b([xo]+|[rybgpw]{4}|zz)\b"
)
"""The game's name, command lines, addresses, files, clues by place, codes and the tours' slips."""
MADE_UP_WORD = re.compile(r"[^\W\d_A-Za-z]+")
CUT = re.compile(r"\S…|… *(│|$)", re.MULTILINE)


@pytest.fixture
def whole_words(made_up, monkeypatch):
    """It makes the made-up language the usual one, and gives every word of it."""
    set_usual_language(made_up)
    monkeypatch.setattr("getpass.getuser", lambda: "ADA")
    return words_of(" ".join(made_up.catalog._catalog.values()))


class Player(LineFrontend):
    piped = absent = False

    def __init__(self):
        self.output = io.StringIO()
        super().__init__(self, Printer(self.output, on_closed=lambda: None))
        self.states = []
        self.faults = []
        self._lines = asyncio.Queue()
        self._is_reading = False
        self._refusal = None

    def begin(self, flow):
        self.task = asyncio.create_task(flow)

    async def read_line(self, is_hidden):
        self._is_reading = True
        try:
            return await self._lines.get()
        finally:
            self._is_reading = False

    async def types(self, *lines):
        """Words are typed in the made-up language. "!" marks a line to be refused."""
        for line in lines:
            await self.is_asked()
            assert not self.task.done(), f"{self.task} left no question for {line!r}."
            self._refusal = None
            typed = re.sub(r"[A-Za-z][a-z]+", lambda word: made_up(word[0]), line.removeprefix("!"))
            self._lines.put_nowait(typed)
            await self.is_asked()
            if bool(self._refusal) != line.startswith("!"):
                pytest.fail(f"The refusal of {line!r} was: {self._refusal}")

    async def is_asked(self):
        await eventually(lambda: (self._is_reading and self._lines.empty()) or self.task.done())

    async def stop(self):
        self.task.cancel()
        with contextlib.suppress(asyncio.CancelledError, Quit):
            await self.task

    async def ask(self, scene, prompt):
        self._keep(ScreenState(scene, prompt))  # Line mode skips a pause.
        return await super().ask(scene, prompt)

    def show(self, scene, prompt):
        super().show(scene, prompt)
        self._keep(self._state())

    def notify(self, remark, keep=""):
        super().notify(remark, keep)
        self._keep(self._state()._replace(notice=remark))

    def warn(self, problem, keep=""):
        super().warn(problem, keep)
        self._refusal = problem

    def open_page(self, page):
        super().open_page(page)
        self._keep(self._state()._replace(page=page))

    def report_fault(self, fault):
        self.faults.append(fault)

    def _state(self):
        now = 0
        if isinstance(self._scene, RoomScene):
            now = self._scene.clock_offset + steady_time()
        return ScreenState(self._scene, self._prompt, now=now)

    def _keep(self, state):
        if not any(_look(state) == _look(each) for each in self.states[-3:]):
            self.states.append(state)


def _look(state):
    return state.scene, state.prompt.label, state.prompt.status, state.notice, state.page


def ways_to_see(state):
    """As it comes, and after whatever keys scroll it, move its mark or borrow its line."""
    if state.page:
        end = draw(state, WINDOW).page_end
        return [state._replace(scrolled=line) for line in [*range(0, end, 18), end]]
    if isinstance(state.scene, MenuScene) and state.scene.choices:
        return [state._replace(selected=index) for index in range(len(state.scene.choices))]
    states = [state]
    while made_up("PgDn for more") in text_of(states[-1]) and len(states) < 10:
        states.append(state._replace(part=len(states)))
    if actions.HOLD in state.prompt.actions:
        states.append(state._replace(borrower=actions.HOLD))
    return states


def must_show(state):
    """The texts that have to be there whole, in one way of seeing it or another."""
    scene = state.scene
    if state.page:
        return [state.page.title, *(getattr(line, "text", line) for line in state.page.lines)]
    texts = [state.prompt.label, state.notice.text if state.notice else state.prompt.status]
    if isinstance(scene, MenuScene):
        items = [f"{item.label} {item.value} {item.detail}" for item in scene.choices]
        return [*texts, scene.title, *scene.text, *items]
    if state.notice:  # Remarks give way to it.
        return texts
    remarks = remarks_on(scene.view) if isinstance(scene, RoomScene) else scene.remarks
    return [*texts, *(remark.text for remark in remarks)]


def flaws_of(state, whole_words):
    screens = [text_of(seen, *WINDOW) for seen in ways_to_see(state)]
    wanted = words_of(" ".join(text for text in must_show(state) if isinstance(text, str)))
    if missing := wanted - words_of(" ".join(screens)):
        yield f"{sorted(missing)} are not in:\n{screens[0]}"
    for text in screens:
        flaws = english_in(NOT_WORDS.sub("", text))
        flaws += [word for word in words_of(text) - whole_words if _is_a_start(word, whole_words)]
        if not isinstance(state.scene, MenuScene):  # It shortens all but the marked item.
            flaws += [found[0] for found in CUT.finditer(text)]
        if flaws:
            yield f"{flaws} in:\n{text}"


def words_of(text):
    return set(MADE_UP_WORD.findall(text.lower()))


def _is_a_start(word, whole_words):
    return any(whole.startswith(word) for whole in whole_words)


def check(players, whole_words):
    flaws = []
    for player in players:
        if player.faults:
            raise player.faults[0]
        for line in player.output.getvalue().splitlines():
            if english := english_in(NOT_WORDS.sub("", line)):
                flaws.append(f"{english} in: {line}")
        for state in player.states:
            flaws += flaws_of(state, whole_words)
    if flaws:
        pytest.fail("\n".join(dict.fromkeys(flaws)), pytrace=False)


async def run(command, *lines):
    arguments = parse_arguments(command.split())
    module = importlib.import_module(f"mastermind.commands.{arguments.command or 'menu'}")
    player = Player()
    player.begin(module.play(player, arguments))
    try:
        await player.types(*lines)
    finally:
        await player.stop()
    return player


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.thorough)


SOLO = "solo --name ADA --secret RWGG"
LESSONS = ["2", "3", "3", "1 1", "1 2", "1 0", "1 2", "blue", "green", "4", "purple"]
TOURS = {
    "menu": ("", "help", "!ZZ", "!continue", "More", "settings", "2", "ADA", "back", "back"),
    "forms": ("", "More", "1", "Rules", "super", "Hard", "More", "Pegs", "!99", "back"),
    "hosting": ("", "host", "back", "More", "2", "back", "3", "back", "4", "back", "5", "back"),
    "solo": (SOLO, "help", "!ZZ", "red red blue blue", "!RRBB", "board", "!/ZZ", "!start", "RWGG"),
    "hints": (SOLO, "RRBB", "count", "facts", "hint", "hint", "hint", "hold 1", "cross blue"),
    "review": (SOLO, "RRBB", "BBBB", "RWGG", "review", "details", "retry", "BBBB", "back", "no"),
    "rival": (f"{SOLO} --rival easy --hard --clues places", "RRBB", "!YYYY", "resign"),
    "bagels": ("solo --rules bagels --secret 123", "ADA", "145", "hint", "321", "456", "123"),
    "maker": ("solo --role maker", "help", "1", "!9", "1", "0", "0", "fix", "back"),
    "assist": ("assist", "help", "RRBB", "1", "1", "board"),
    "puzzle": ("puzzle --seed 1", "help", "hint", "hint", "RRRR", "board", "resign"),
    "training": ("train", "help", "RRR", "hint", "resign"),
    "lessons": ("learn", "help", "0", "hint", *LESSONS, "back"),
    "daily": ("daily --name ADA", "RRBB", "resign"),
    "pass and play": ("local ADA BO", "", "RWGG", "", "RRBB", "RWGG", "yes", "", "help"),
}
SLOW = ("training", "lessons", "daily")


@pytest.mark.parametrize("tour", [slow(each) if each in SLOW else each for each in TOURS])
async def test_playing_alone(whole_words, tour):
    check([await run(*TOURS[tour])], whole_words)


@pytest.mark.thorough
async def test_the_record_of_past_games(whole_words):
    for guesses in (["RRBB", "BBBB"], ["YYPP"]):
        await run("solo --name ADA --seed 1", *guesses, "resign", "no")
    check([await run("", "More", "stats", "replay", "2", "next", "review", "back")], whole_words)


NAMES = ["BO", "CY", "DI", "EVA", *(f"KID{number}" for number in range(16))]
ROOMS = {
    "race": (
        ("maker", 2, {"rounds": 1, "clock": 60, "hints": True}),
        "ADA help; ADA invite; ADA players; ADA !set ZZ 1; ADA !set hard ZZ; ADA computer easy",
        "ADA start; ADA RWGG; BO RRBB; BO say HI; BO hint; CY RWGG; ADA show BO; ADA back",
        "ADA pause; ADA resume; ADA hurry; BO RWGG; ADA end; BO standings; BO review CY",
    ),
    "class": (
        ("spectator", 4, {"rounds": 2}),
        "ADA settings; ADA More; ADA back; ADA back; ADA allow BO double time; ADA start",
        "BO RRBB; BO BBBB; BO RWGG; CY RWGG; DI YYYY; DI resign; ADA end; ADA summary",
        "ADA present BO round 1; ADA next; ADA name; ADA next; ADA back; ADA rename DI to DEE",
        "ADA mute BO; ADA unmute; ADA ban EVA; ADA lock; ADA start; BO RWGG; ADA end",
    ),
    "party": (
        ("maker", 20, {"rounds": 2, "clock": 60}),
        "ADA start; ADA RWGG; BO RRBB; CY RWGG; DI resign; ADA end",
        "ADA start; ADA RWGG; BO RWGG; CY BBBB; CY RWGG; ADA end",
    ),
    "co-op": (
        ("breaker", 2, {"mode": "coop"}),
        "ADA start; BO propose RRBB; CY YYPP; ADA take; BO skip; CY RWGG; ADA no",
    ),
    "teams": (
        ("breaker", 4, {"mode": "teams", "teams": 2, "rounds": 2}),
        "ADA move BO to red; ADA shuffle; ADA start; ADA RRBB; BO RRBY; CY RRBG; DI RRBP",
        "EVA say HI; ADA end; ADA start; ADA end",
    ),
    "many teams": (
        ("spectator", 12, {"mode": "teams", "teams": 6, "rounds": 1}),
        "ADA start; BO RRBB; CY RWGG; ADA end",
    ),
    "duel": (
        ("breaker", 1, {"mode": "duel", "rounds": 1}),
        "ADA start; ADA RWGG; BO YYBB; ADA RRBB; BO RRBB; ADA YYBB; BO RWGG",
    ),
}
CROWDS = ("party", "many teams")


@pytest.mark.parametrize("tour", [slow(each) if each in CROWDS else each for each in ROOMS])
async def test_playing_in_a_room_and_watching_it(whole_words, make_stage, tour):
    (role, guests, settings), *script = ROOMS[tour]
    stage, players, terminals = await make_stage(sockets=False), {}, []

    async def enter(name, greeting):
        player = players[name] = Player()
        terminal = Terminal(player, await stage.session(greeting), name)
        terminal.addresses, terminal.web_address = ("10.0.0.5/KQTZ",), "http://10.0.0.5/KQTZ"
        terminals.append(terminal)
        play = RoomPlay(terminal)
        play.arrive()
        player.begin(play.take_input())
        return terminal.table.room

    room = await enter("ADA", Create("ADA", role=role, settings=settings))
    await enter("TV", Join(room, role="spectator"))
    for name in NAMES[:guests]:
        await enter(name, Join(room, name))
    try:
        for step in "; ".join(script).split("; "):
            name, line = step.split(" ", 1)
            await players[name].types(line)
            for terminal in terminals:
                await terminal.graded_view()
    finally:
        for player in players.values():
            with contextlib.suppress(Exception):  # Whoever was banned has been told so.
                await player.stop()
    check(players.values(), whole_words)
