"""A second Enter or click does nothing. The guards' clock stands still until a test moves it."""

import asyncio
from types import SimpleNamespace

import pytest
from prompt_toolkit.data_structures import Point
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from mastermind import Rules
from mastermind.arguments.parser import parse_arguments
from mastermind.commands import solo
from mastermind_client.terminal.flows.activity import prompt_for
from mastermind_client.terminal.flows.questions import choose
from mastermind_client.terminal.screen.drawing import clicks
from mastermind_client.terminal.screen.input.controls import Controls
from mastermind_client.terminal.screen.input.mouse import Mouse
from mastermind_client.terminal.ui import taps
from mastermind_client.terminal.ui.intents import PickItem
from mastermind_client.terminal.ui.prompts import Prompt, waiting
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_shared.activities.lessons.attempt import pause
from mastermind_shared.view import actions
from tests.support.consoles import FRONT_ENDS, console_running
from tests.support.rooms import eventually


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(taps, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


async def enter_after(seconds, console, clock):
    """Press Enter, and let the front end take it before the clock moves again."""
    clock.now += seconds
    console.press("\r")
    for _ in range(20):
        await asyncio.sleep(0)


def solo_game(ui):
    return solo.play(ui, parse_arguments(["solo", "--secret", "rwgg"]))


async def test_the_result_and_its_review_outlast_a_second_enter(clock):
    async with console_running("screen", solo_game) as console:
        await console.shows("Guess #1:")
        console.press("rwgg\r")
        await console.shows("Play again?")
        await enter_after(0.5, console, clock)
        console.press("review\r")
        await console.shows("Accuracy")
        await enter_after(0.3, console, clock)  # This would close the review.
        assert console.ui._controls.pager.is_open()
        await enter_after(5, console, clock)  # This does,
        await enter_after(0.3, console, clock)  # and this would play again.
        console.press("maybe\r")
        await console.shows("Please answer y or n.")
        assert "You got it!" in console.text
        console.press("\x15")
        await enter_after(1, console, clock)
        await console.shows("game 2")


async def test_a_second_enter_does_not_confirm_a_repeated_guess(clock):
    async with console_running("screen", solo_game) as console:
        await console.shows("Guess #1:")
        console.press("bbrr\r")
        await console.shows("Guess #2:")
        console.press("bbrr\r")
        await console.shows("already played")
        await enter_after(0.3, console, clock)
        console.press("y")
        await console.shows("Guess #2: bbrry")


@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_an_enter_that_waited_or_is_held_down_does_not_answer(front_end, clock):
    answers, work_done = [], asyncio.Event()

    async def play(ui):
        answers.append(await ui.ask(MenuScene(), Prompt(read=str, label="Guess:")))
        await work_done.wait()
        answers.append(await ui.ask(MenuScene(), Prompt(read=str, label="Enter to start:")))

    async with console_running(front_end, play) as console:
        await console.shows("Guess:")
        console.press("rwgg\r")
        await eventually(lambda: answers)
        await enter_after(2, console, clock)
        work_done.set()
        await console.shows("Enter to start:")
        for _ in range(20):
            await enter_after(0.1, console, clock)
        assert answers == ["rwgg"]
        await enter_after(0.3, console, clock)
        await eventually(lambda: answers == ["rwgg", ""])


@pytest.mark.parametrize("front_end", FRONT_ENDS)
@pytest.mark.parametrize(("seconds_waited", "is_taken"), [(0.2, False), (5, True)])
async def test_after_a_wait_enter_answers_at_once(front_end, seconds_waited, is_taken, clock):
    answers = []

    async def play(ui):
        answers.append(await ui.ask(MenuScene(), Prompt(read=str, label="Guess:")))
        answers.append(await ui.ask(MenuScene(), waiting("Waiting for Bo.")))

    async with console_running(front_end, play) as console:
        await console.shows("Guess:")
        console.press("rwgg\r")
        await console.shows("Waiting for Bo.")
        clock.now += seconds_waited
        console.ui.show(MenuScene(), Prompt(read=str, label="Enter to start:"))
        await console.shows("Enter to start:")
        await enter_after(0.1, console, clock)
        console.press("later\r")
        await eventually(lambda: len(answers) == 2)
    assert answers[1] == ("" if is_taken else "later")


async def test_a_second_enter_skips_no_page_of_a_lesson_and_no_menu(clock):
    done = []

    async def play(ui):
        for title in ("First page", "Second page"):
            await ui.ask(MenuScene(title, text=["Read me."]), prompt_for(pause(), read=str))
            done.append(title)
        for title in ("First menu", "Second menu"):
            await choose(ui, MenuScene(title, [MenuItem("Start")]))
            done.append(title)

    async with console_running("screen", play) as console:
        await console.shows("First page")
        for step, title in enumerate(("Second page", "First menu", "Second menu"), 1):
            await enter_after(1, console, clock)
            await console.shows(title)
            await enter_after(0.3, console, clock)
            assert len(done) == step


@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_a_proposal_is_not_played_as_the_turn_comes(front_end, clock):
    rules, answers = Rules(), []
    propose = Prompt(read=rules.parse, code_rules=rules, proposes=True, status="Propose a row.")
    guess = Prompt(read=rules.parse, code_rules=rules, label="Guess:")

    async def play(ui):
        answers.append(await ui.ask(MenuScene(), propose))

    async with console_running(front_end, play) as console:
        await console.shows("Propose a row.")
        console.press("bbrr")
        await console.shows("bbrr")
        console.ui.show(MenuScene(), guess)
        await enter_after(0.2, console, clock)
        clock.now += 1
        console.press("\x15rwgg\r")
        await eventually(lambda: answers)
    assert answers == ["RWGG"]


def click_twice(first, second, clock, *, seconds=0.2):
    controls = Controls()
    mouse = Mouse(controls)
    for click in (first, second):
        event = MouseEvent(Point(5, 5), MouseEventType.MOUSE_UP, MouseButton.LEFT, frozenset())
        mouse.handle(event, click)
        clock.now += seconds
    return controls.line.text, [
        controls.inputs.get_nowait() for _ in range(controls.inputs.qsize())
    ]


def test_a_double_click_counts_once_except_on_a_color(clock):
    item, green = PickItem(1), clicks.ChooseSymbol("G")
    assert click_twice(item, item, clock) == ("", [PickItem(1)])
    assert click_twice(item, item, clock, seconds=1) == ("", [PickItem(1), PickItem(1)])
    assert click_twice(clicks.PressActionKey(actions.RESIGN), clicks.PressEnter(), clock) == (
        "",
        [],
    )
    assert click_twice(green, green, clock) == ("gg", [])
