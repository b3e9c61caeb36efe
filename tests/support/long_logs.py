"""Rooms with enough history for snapshots to matter."""

from mastermind_server.rooms.keeping.upkeep import TIDY_EVERY
from tests.support.rooms import eventually

TURNS = 40


async def long_race(stage, rounds=3, **rules):
    """Ada has made these rounds for Bo and Cy, and one more is under way. Returns all three."""
    ada = await stage.create(rules={"guesses": TURNS, **rules})
    bo, cy = [await stage.join(ada, name) for name in ("Bo", "Cy")]
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    for round in range(1, rounds + 1):
        await bo.do("chat", text=f"good luck {round}")
        await ada.do("chat", text=f"aside {round}")
        for turn in range(1, TURNS + 1):
            await bo.guess(turn, "RRRR", round)
            await cy.guess(turn, "YYYY", round)
        await stage.wait(5)
        await ada.do("start")
        await ada.do("set_code", round=round + 1, code="PPWW" if round == rounds else "WWWW")
    await bo.guess(1, "GGBB", rounds + 1)
    await ada.do("chat", text="a live aside")
    return ada, bo, cy


async def leave_idle(stage, *wires):
    """Disconnect a room's people, and wait until the lobby has let it go."""
    for wire in wires:
        await stage.drop(wire)
    for _ in range(3):
        await stage.wait(TIDY_EVERY)
    await eventually(lambda: wires[0].room not in stage.lobby.rooms)
