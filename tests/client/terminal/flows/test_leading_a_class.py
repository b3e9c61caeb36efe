"""A leader's actions, typed in line mode against a room in this process."""

import threading

import pytest

from mastermind_client.saved.history.games import games_folder
from mastermind_client.saved.history.recorder import keep_history
from mastermind_client.terminal.flows.connect.leaving import CAN_RETURN, really_leaves
from mastermind_client.terminal.flows.room.handlers import looking
from mastermind_client.terminal.flows.room.handlers.people import read_renaming
from mastermind_client.terminal.line.frontend import LineFrontend
from mastermind_client.terminal.line.printer import Printer
from mastermind_client.terminal.ui.interrupts import Interrupted
from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol import commands
from mastermind_shared.view import waiting_sheet
from tests.client.terminal.flows.test_running_a_room import Person, room  # noqa: F401

# ruff: noqa: F811


async def test_a_leader_is_told_a_racers_pegs_only_between_show_and_back(room):
    ada, bo, cy = await room.open_with("Bo", "Cy", role="spectator")
    await ada.types("start", then='"show NAME" opens their pegs')
    await bo.types("rryy", then="Guess #2:")
    await ada.types("next", then="1. ????")
    await ada.types("show bo", then="1. RRYY")
    await cy.types("bbpp", then="Guess #2:")
    await bo.types("rwyy", then="Guess #3:")
    await ada.reads("Bo, turn 2: RWYY gets")
    ada.lines.put_nowait("back")
    await ada.types("players", then="Bo: guess 3")
    await bo.types("rwgy", then="Guess #4:")
    await ada.reads("Bo, turn 3: 3 black")
    assert "BBPP" not in ada.output.getvalue()


async def test_a_pupil_can_neither_see_nor_save_how_the_last_did(room):
    ada, bo, cy, di = await room.open_with("Bo", "Cy", "Dolores", role="spectator")
    keep_history(cy.session, pytest.fail, "ROOM")
    await ada.types("start", then="The code is set.")
    await cy.reads("Guess #1:")
    start = cy.read_up_to
    await bo.types("rwgg", then="You got it!")
    await di.types("resign", then="You resigned.")
    await cy.types("rryy", then="Guess #2:")
    await cy.types("rwgg", then="2 racers solved it.")
    await cy.types("export", then="Only Ada, who leads the room, can save the results.")
    await cy.types("review dol", then="you can see your own board, and those at the top.")
    await cy.types("show dol", then="you can see your own board, and those at the top.")
    await cy.types("standings", then="2. Cy: 2 guesses")
    assert "Bo's winning board" in cy.output.getvalue()
    assert cy.output.getvalue().count("You got it!") == 1
    assert "Dolores" not in cy.output.getvalue()[start:]
    (saved,) = games_folder().rglob("*.json")
    assert "Dolores" not in saved.read_text(encoding="utf-8")


async def test_the_leader_chooses_a_maker_and_hands_the_room_on(room):
    ada, bo, cy = await room.open_with("Bo Lee", "Cy", role="spectator")
    await bo.types("make", then="Only Ada, who leads the room, can choose the maker.")
    await ada.types("maker computer", then="The computer makes the code already.")
    await ada.types("maker bo", then="Bo Lee makes the next code.")
    await ada.types("maker computer", then="The computer makes the next code.")
    await ada.types("hand_over cy", then="Go on? (y/n)")
    await ada.types("n", then="Press Enter to start:")
    await ada.types("hand_over cy", then="Go on? (y/n)")
    await ada.types("y", then="Cy leads the room now.")
    await cy.reads("You lead the room now.")


async def test_a_name_is_banned_or_replaced_without_being_typed_or_repeated(room):
    ada, bo, *_ = await room.open_with("Bo", "Rude", "Foul", role="spectator")
    await bo.reads("Foul joined")
    start = bo.read_up_to
    await ada.types("rename", then="4. Foul")
    await ada.types("4", then="New name:")
    await ada.types("Di Lee", then="Someone has a new name: Di Lee.")
    await ada.types("ban", then="3. Rude")
    await ada.types("3", then='Type "lock"')
    await bo.reads("Someone is banned from this room.")
    await ada.types("ban_address Bo", then="A whole school or home often shares one address")
    await ada.types("n", then="Press Enter to start:")
    await bo.types("players", then="Di Lee: breaker")
    late = await room.enter(commands.Join(ada.session.table.room, "Ed"))
    for text in (bo.output.getvalue()[start:], late.output.getvalue()):
        assert not any(name in text for name in ("Rude", "Foul", "Removed"))


async def test_a_script_that_names_nobody_bans_nobody(room):
    ada, _ = await room.open_with("Bo")
    ada.piped = True
    await ada.types("ban", then='Nobody was chosen for "ban".')


async def test_a_card_is_shown_only_on_request(room):
    (ada,) = await room.open_with()
    assert ada.session.card not in ada.output.getvalue()
    await ada.types("card", then=ada.session.card)


@pytest.mark.parametrize(("piped", "leaves"), [(False, False), (True, True)])
async def test_a_leader_is_asked_before_leaving_but_a_pipe_is_not_kept_waiting(room, piped, leaves):
    ada = Person(await room.stage.session(commands.Create("Ada", role="spectator")))
    ada.piped = piped
    ada.lines.put_nowait("n")
    ui = LineFrontend(ada, Printer(ada.output, on_closed=lambda: None))
    assert await really_leaves(ui, ada.session, Interrupted(), CAN_RETURN) is leaves
    assert ("no new round can start" in ada.output.getvalue()) is not piped


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Bo to Al Lee", ("Bo", "Al Lee")),
        ("bo lee TO Al", ("bo lee", "Al")),
        ("Cy Al Lee", ("Cy", "Al Lee")),
        ("Go to bed to Al", ("Go to bed", "Al")),
        ("Cy to Go to it", ("Cy", "Go to it")),
        ("A silent watcher to Al", ("A silent watcher", "Al")),
        ("Bo Lee Al", None),
        ("Bo Lee", None),
        ("Go to bed", None),
        ("Cy to", None),
        ("Cy", None),
    ],
)
def test_names_with_spaces_are_read_only_if_there_is_one_way_to(typed, names):
    known = ["Bo", "Bo Lee", "Cy", "Go to bed"]
    if names is None:
        with pytest.raises(InvalidInput, match="rename Bo to Bo Lee"):
            read_renaming(typed, known)
    else:
        assert read_renaming(typed, known) == commands.Rename(*names)


async def test_play_goes_on_while_a_slow_export_is_worked_out(room, monkeypatch, tmp_path):
    may_finish = threading.Event()
    monkeypatch.setattr(waiting_sheet, "board_accuracy", lambda result: may_finish.wait(20) and 77)
    monkeypatch.setattr(looking, "LONGEST_WAIT_FOR_A_FILE", 0)
    ada, bo = await room.open_with("Bo", role="spectator")
    await ada.types("start", then="The code is set.")
    await bo.types("rwgg", then="You got it!")
    monkeypatch.setattr(LineFrontend, "is_piped", False)
    try:
        await ada.types(f"export {tmp_path / 'slow.json'}", then="Working out the results")
        await ada.types("start", then="The code is set.")
    finally:
        may_finish.set()
    await ada.reads("Saved the results")
    assert '"accuracy": 77' in (tmp_path / "slow.json").read_text(encoding="utf-8")
