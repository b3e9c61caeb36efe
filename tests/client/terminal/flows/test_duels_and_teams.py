"""Duels, teams and extras, typed in line mode against a room in this process."""

import asyncio
from types import SimpleNamespace

import pytest

from mastermind_client.terminal.flows.room import bot_play
from mastermind_client.terminal.flows.room.handlers.choosing import read_steps
from mastermind_client.terminal.line.clock import ClockWarnings
from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol import commands
from mastermind_shared.settings import EXTRAS
from mastermind_shared.view import actions
from mastermind_shared.view.room.model import ActionChoice, Offer
from mastermind_shared.view.room.offers import action_view
from tests.client.terminal.flows.test_running_a_room import room, start  # noqa: F401


@pytest.fixture
def open_with(room):  # noqa: F811
    return room.open_with


@pytest.mark.parametrize(
    ("typed", "steps"),
    [
        ("Bo no clock", ("Bo", "no_clock")),
        ("bo lee  DOUBLE  time", ("bo lee", "double_time")),
        ("Bo more time", ("Bo", "double_time")),
        ("Bo time", ("Bo", "double_time")),
        ("No more time", ("No more", "double_time")),
        ("Bo to hints", ("Bo", "hints")),
        ("Go to hints", ("Go to", "hints")),
        ("Bo L nothing", ("Bo L", "nothing")),
        ("Tea time", ("Tea time", "")),
        ("Te", ("Te", "")),
        ("", ("", "")),
        ("Bo cake", None),
        ("hints", None),
    ],
)
def test_a_name_with_spaces_is_told_from_the_answer_after_it(typed, steps):
    names = ["Bo", "Bo Lee", "No more", "Go to", "Tea time"]
    choices = [ActionChoice(name, commands.Allow(1, "nothing")) for name in names]
    offer = Offer(action_view(actions.ALLOW), choices=choices, answers=EXTRAS)
    if steps is None:
        with pytest.raises(InvalidInput, match=f'"{typed}".*No clock.*"allow" alone'):
            read_steps(typed, offer)
    else:
        assert read_steps(typed, offer) == steps


@pytest.mark.parametrize("resigner", [0, 1])
async def test_everyone_is_told_whose_code_the_computer_takes_over(open_with, resigner):
    everyone = list(await open_with("Bo", "Cy", mode="duel"))
    await everyone[0].types("start", then="Your secret code:")
    line = f"The computer takes over from {('Ada', 'Bo')[resigner]} as maker."
    await everyone.pop(resigner).types("resign", then=line)
    for other in everyone:
        await other.reads(line)


async def test_a_duel_is_told_to_its_players_and_to_whoever_found_it_full(open_with):
    ada, bo, cy = await open_with("Bo", "Cy", mode="duel")
    await cy.reads("You are watching. Ada and Bo have the two places")
    await ada.types("start", then="Your secret code:")
    await ada.types("rwgg", then="The code for Bo is set.\nWaiting for Bo")
    await bo.reads("The code for you is set.")
    await bo.types("yyyy", then="Both codes are set.")
    await bo.types("rwgg", then="You got it!")
    await ada.reads("Bo, turn 1: RWGG gets 4 black")
    assert "YYYY" not in ada.output.getvalue() + cy.output.getvalue()
    await ada.types("resign", then="Bo wins in 1 guess. The code was YYYY. Bo was after RWGG.")
    await cy.reads("The codes were RWGG, set by Ada, and YYYY, set by Bo.")
    await ada.types("details bo", then="Review of Bo:")
    await bo.types("watch", then="You watch")
    await cy.reads("A place in this duel is free.")
    await cy.types("play", then="You play from the next round.")
    assert bo.output.getvalue().count("Fewer guesses wins") == 1


async def test_the_owner_arranges_teams_by_typing_or_from_lists(open_with):
    ada, bo, cy, _ = await open_with("Bo Lee", "Cy", "Di", teams=2)
    await cy.reads("Team Red: Bo Lee.\nYou are in Team Blue: Cy.")
    await ada.types("move bo lee to blue", then="Bo Lee has been moved to Team Blue.")
    await bo.reads("Team Red: Di.\nYou are in Team Blue: Bo Lee, Cy.")
    await ada.types("move Cy team red", then="Cy has been moved to Team Red.")
    await ada.types("move Cy pink", then="one of these: Team Red, Team Blue.")
    await ada.types("move bo to red", then="Bo Lee is the only player in Team Blue.")
    await ada.types("move", then="3. Di")
    await ada.types("di", then="Di: To which team?")
    await ada.types("blue", then="Di has been moved to Team Blue.")
    await ada.types("allow Cy", then="Cy: What may they have?")
    await ada.types("cancel", then="Nothing has changed.")
    await ada.types("shuffle", then="The teams have been shuffled.")


async def test_a_player_who_cannot_be_moved_is_not_taken_for_one_with_a_longer_name(open_with):
    ada, *_ = await open_with("Bob", "Bo", "Cy", teams=2)
    await ada.types("move Bo to red", then="Bo is the only player in Team Blue.")


async def test_rivals_are_told_of_by_their_teams_name(open_with):
    ada, bo, cy, di = await open_with("Bo", "Cy", "Di", teams=2)
    await start(ada)
    await di.reads("Waiting for Bo. You can propose a row.")
    await di.types("bbbb", then="You propose BBBB.")
    await bo.reads("Di proposes BBBB.")
    await bo.types("take di", then="0 black")
    await di.reads("Bo, turn 1: BBBB gets 0 black")
    await cy.reads("Team Red, turn 1: 0 black")
    await ada.types("show red", then="Team Red: guess 2")
    await di.types("rwgg", then="You got it!")
    await cy.types("resign", then="Team Red's winning board")
    assert "proposes" not in cy.output.getvalue() + ada.output.getvalue()
    await di.reads("Team Red wins in 2 guesses")
    assert "winning board" not in di.output.getvalue()
    await cy.types("review team red", then="Review of Team Red:")
    await ada.types("present blue", then="Team Blue has no guesses to present yet.")
    await ada.types("present red 1", then="Presenting Team Red's board")


async def test_the_number_of_teams_and_the_mode_go_together(open_with):
    (ada,) = await open_with(mode="coop")
    await ada.types("set teams off hints on", then="classic, one shared board, hints")
    await ada.types("settings", then="Choose:")
    assert ". Teams:" not in ada.output.getvalue()
    await ada.types("done", then="Waiting for a breaker")
    await ada.types("set teams 4", then="Team Yellow: nobody yet.")
    await ada.types("settings", then=". Teams: 4")
    await ada.types("done", then="4 teams need")
    await ada.types("set mode duel teams 3", then='The mode "duel" has no teams.')
    await ada.types("set teams off", then="How to play: Race")
    await ada.types("set mode duel", then="A duel needs two players.")


async def test_warnings_of_time_follow_a_players_own_clock(open_with, monkeypatch):
    deadlines = []
    ada, bo = await open_with("Bo", clock=40)
    await start(ada)
    await bo.reads("Guess #1:")
    began = bo.session.table.round.began

    def count_down_to(self, deadline, clock_offset=0):
        if self._printer._output is bo.output:
            deadlines.append(deadline and round(deadline - began))

    monkeypatch.setattr(ClockWarnings, "count_down_to", count_down_to)
    for extra, told, seconds in [
        ("time", "twice the time", 80),
        ("no clock", "no clock", None),
        ("nothing", "like everyone else", 40),
    ]:
        await ada.types(f"allow Bo {extra}", then=told)
        await bo.reads(told)
        assert deadlines[-1] == seconds


@pytest.mark.parametrize("mode", ["duel", "teams"])
async def test_a_bot_does_its_part(stage, mode):
    async def bot(game, history):
        return "RWGG"

    ada = await stage.create(mode=mode)
    session = await stage.session(commands.Join(ada.room, "Bot"))
    await stage.join(ada, "Cy")
    pace = bot_play.Pace(before_move=0)
    playing = asyncio.create_task(
        bot_play.play_as_bot(SimpleNamespace(notify=print), session, bot, pace)
    )
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    assert (await ada.next("guess_scored"))["exact"] == 4
    playing.cancel()
    await asyncio.wait([playing])
