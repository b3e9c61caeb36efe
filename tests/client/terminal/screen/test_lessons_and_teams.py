"""The pause, the class summary, a presented board and proposals, with their keys."""

import re

import pytest

from mastermind_client.terminal.ui.intents import UseAction
from mastermind_shared.view import actions
from tests.support.findings import AtOnce
from tests.support.rooms import eventually
from tests.support.screens import screen_showing, screen_text
from tests.support.tables import RuledRoom

CTRL_E, CTRL_Y, LEFT, RIGHT = "\x05", "\x19", "\x1b[D", "\x1b[C"
F2, F3, F4, F5 = "\x1bOQ", "\x1bOR", "\x1bOS", "\x1b[15~"


def lesson():
    return RuledRoom("Bo", "Cy", "Dee", "Eli", role="spectator", rounds=2, clock=45).start()


def after_a_round():
    game = lesson().guess(2, "RRBB", "YYPP", "BBYY", "RWGG")
    return game.do(1, "end_round", round=1)


def team_with_a_proposal():
    game = RuledRoom("Bo", role="breaker", mode="coop").start()
    return game.do(2, "propose", round=1, turn=1, code="RYGP")


@pytest.mark.parametrize("seat", [None, 1, 2])
async def test_everyone_sees_the_pause(seat):
    assert "moves and clocks are stopped" in await screen_text(lesson().do(1, "pause").scene(seat))


async def test_only_the_owner_sees_the_summary():
    game = after_a_round()
    text = await screen_text(game.scene(1, findings=AtOnce()))
    for part in ("1 of 4 solved it.", "Most ignored clue", "Worth discussing", "F5 presents"):
        assert part in text
    assert "of 4 solved it." not in await screen_text(game.scene(None, findings=AtOnce()))


async def test_a_presented_board_has_grades_and_facts_and_keeps_the_code_back():
    game = after_a_round().do(1, "present", seat=2, step=3, named=True)
    text = await screen_text(game.scene(None, findings=AtOnce()))
    assert "Bo's board, round 1" in text and "guess 3 of 4" in text and "Facts" in text
    assert re.search(r"2 → +Y +Y +P +P", text)  # The third guess ignores this row.
    assert re.search(r"3 +B +B +Y +Y +· · · · +(inaccuracy|mistake|blunder)", text)
    assert "RWGG" not in text and not re.search("R +W +G +G", text)


async def test_a_proposal_shows_its_pegs_and_only_the_one_on_turn_gets_the_key():
    game = team_with_a_proposal()
    on_turn, waiting = [await screen_text(game.scene(seat)) for seat in (1, 2)]
    assert re.search(r"R +Y +G +P +Bo", on_turn) and "Ctrl-Y plays it" in on_turn
    assert re.search(r"R +Y +G +P +Bo", waiting) and "Ctrl-Y" not in waiting


@pytest.mark.parametrize(
    ("game", "key", "action"),
    [
        (RuledRoom("Bo"), F2, actions.SETTINGS),
        (lesson(), F3, actions.PAUSE),
        (lesson().do(1, "pause"), F3, actions.RESUME),
        (after_a_round(), F4, actions.SUMMARY),
        (after_a_round(), F5, actions.PRESENT),
        (after_a_round(), CTRL_E, actions.EXPORT),
        (after_a_round().do(1, "present", seat=2, step=2), RIGHT, actions.NEXT),
        (after_a_round().do(1, "present", seat=2, step=2), LEFT, actions.PREVIOUS),
        (team_with_a_proposal(), CTRL_Y, actions.TAKE),
    ],
)
async def test_a_key_stands_for_its_action(game, key, action):
    async with screen_showing(game.scene(1)) as console:
        console.press(key)
        await eventually(lambda: console.intents)
    assert console.intents == [UseAction(action)]


async def test_while_something_is_typed_the_key_for_export_goes_to_its_end():
    async with screen_showing(after_a_round().scene(1)) as console:
        console.press(f"stand{LEFT}{LEFT}{CTRL_E}ings")
        await console.shows("standings")
    assert console.intents == []
