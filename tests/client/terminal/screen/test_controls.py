import pytest
from prompt_toolkit.data_structures import Point
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from mastermind_client.terminal.flows.room.answers import prompt_for
from mastermind_client.terminal.screen.drawing.clicks import ChooseSymbol, HoldPlace
from mastermind_client.terminal.screen.input.controls import Controls
from mastermind_client.terminal.screen.input.mouse import Mouse
from mastermind_client.terminal.ui.intents import PickItem, UseAction
from mastermind_client.terminal.ui.prompts import waiting
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_shared.view import actions
from tests.support.tables import RuledRoom


def show(controls, scene):
    controls.show(scene, prompt_for(scene.view, scene.rules))


@pytest.fixture
def guessing():
    """The controls of a breaker who has played two guesses."""
    controls = Controls()
    show(controls, RuledRoom("Bo", hints=True).start().guess(2, "BBRR", "RWPG").scene(2))
    return controls


def test_chat_borrows_the_line_and_gives_the_guess_back(guessing):
    guessing.line.insert("rw")
    guessing.press_action_key(actions.SAY)
    guessing.line.insert("/quit is a command")
    guessing.press_enter()
    assert guessing.inputs.get_nowait() == UseAction(actions.SAY, "/quit is a command")
    assert guessing.line.text == "rw"


@pytest.mark.parametrize(("typed", "argument"), [("rw", ""), ("red w g g", "RWGG")])
def test_the_hint_key_checks_only_a_whole_guess(guessing, typed, argument):
    guessing.line.insert(typed)
    guessing.press_action_key(actions.HINT)
    assert guessing.inputs.get_nowait() == UseAction(actions.HINT, argument)


@pytest.mark.parametrize(
    ("click", "button", "meaning"),
    [
        (HoldPlace(0), MouseButton.LEFT, UseAction(actions.HOLD, "1")),
        (ChooseSymbol("B"), MouseButton.RIGHT, UseAction(actions.CROSS, "B")),
        (UseAction(actions.SHOW, "Bo"), MouseButton.LEFT, UseAction(actions.SHOW, "Bo")),
        (PickItem(2), MouseButton.LEFT, PickItem(2)),
    ],
)
def test_a_click_reaches_the_flow_as_a_typed_value(guessing, click, button, meaning):
    event = MouseEvent(Point(0, 0), MouseEventType.MOUSE_UP, button, frozenset())
    Mouse(guessing).handle(event, click)
    assert guessing.inputs.get_nowait() == meaning


def test_the_arrows_walk_through_earlier_guesses(guessing):
    seen = []
    for step in (-1, -1, -1, 1, 1):
        guessing.move(step)
        seen.append(guessing.line.text)
    assert seen == ["rwpg", "bbrr", "bbrr", "rwpg", ""]


def test_a_half_typed_secret_is_dropped_when_its_prompt_goes():
    controls, game = Controls(), RuledRoom("Bo").do(1, "start")
    show(controls, game.scene(1))
    controls.line.insert("rwg")
    controls.press_action_key(actions.SAY)
    show(controls, game.do(1, "end_round", round=1).scene(1))
    controls.press_escape()
    assert controls.line.text == ""


def test_the_mark_keeps_its_place_while_a_menu_grows():
    controls = Controls()
    controls.show(MenuScene("Rooms", [MenuItem("A"), MenuItem("B")]), waiting())
    controls.move(1)
    controls.show(MenuScene("Rooms", [MenuItem("A"), MenuItem("B"), MenuItem("C")]), waiting())
    controls.press_enter()
    assert controls.inputs.get_nowait() == PickItem(1)
