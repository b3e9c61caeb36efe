"""A duel and a round of teams, each to be played twice with other secrets and the same clues."""

import json
from typing import NamedTuple

from mastermind_server.rooms.recovery import save_state


class Hidden(NamedTuple):
    """All of it is Team Red's in round 2, but for what Team Blue said in round 1."""

    secret: str
    guess: str
    marks: str
    proposal: str
    chat: str
    earlier_chat: str


ONE = Hidden("GBWP", "GRRY", "x---", "PPBB", "try purple", "we are lost")
OTHER = Hidden("WWGG", "RYGR", "--x-", "GGYY", "go for green", "we have it")


def found_by(wire, hidden):
    """The names of the hidden things that are anywhere in what a client was sent."""
    sent = json.dumps(wire.messages)
    return {name for name, value in hidden._asdict().items() if f'"{value}"' in sent}


async def restart_from_snapshots(stage, room):
    """Views start from one too, if the test has made `SHORT_LOG` short."""
    await save_state(stage.store, stage.lobby.rooms[room].state)
    await stage.restart()


async def duel(stage, secret, **features):
    """Ada hides `secret` for Bo, and the server restarts before he has hidden his code for her.

    Returns Ada, and the others' connections with Bo's first. Each has had the room from its start.
    """
    ada = await stage.create(role="breaker", mode="duel", rounds=2, **features)
    bo, cy = [await stage.join(ada, name, **features) for name in ("Bo", "Cy")]
    early = [bo, cy, await stage.watch(ada, **features)]
    await ada.do("start")
    await ada.do("set_code", round=1, code=secret)
    for wire in early:
        await wire.do("ping")
        assert secret not in json.dumps(wire.messages)
    await restart_from_snapshots(stage, ada.room)
    card_of_bo = bo.card
    ada, bo = [await stage.resume(wire, **features) for wire in (ada, bo)]
    await bo.do("set_code", round=1, code="PPBY")
    await bo.guess(1, "RRYY")
    await ada.guess(1, "YBRR")
    await (await stage.resume(cy)).do("leave")
    others = [
        bo,
        await stage.join(ada, "Cy", card=cy.card, **features),
        await stage.watch(ada, card=card_of_bo, **features),
        await stage.watch(ada, screen=True, **features),
    ]
    return ada, others


class TeamRound(NamedTuple):
    """The connections that are open at its end. Each has been sent the room from its start."""

    owner: object
    teammate: object
    rivals: list
    watchers: list


async def teams(stage, hidden, *, role, show_pegs, **features):
    """Di is moved from Red to Blue between two rounds, and Fay gets there by coming back."""
    stage.secret = "RWGG"
    ada = await stage.create(
        role=role, teams=2, show_pegs=show_pegs, rules={"clues": "places"}, **features
    )
    names = ("Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal")
    bo, cy, di, eli, fay, gus, hal = [await stage.join(ada, name, **features) for name in names]
    await ada.do("start")
    await cy.do("chat", text=hidden.earlier_chat)
    await ada.do("end_round", round=1)
    for wire, team in ((di, "blue"), (eli, "red"), (gus, "red"), (hal, "blue")):
        await ada.do("move", seat=wire.seated["seat"], team=team)
    for wire in (cy, fay):
        await wire.do("leave")
    fay = await stage.join(ada, "Fay", card=fay.card, **features)

    stage.secret = hidden.secret
    await ada.do("start")
    if role == "maker":
        await ada.do("set_code", round=2, code=hidden.secret)
    elif not show_pegs:
        await ada.do("peek", round=2, seat=bo.seated["seat"])
    await eli.guess(1, hidden.guess, round=2)
    await bo.do("propose", round=2, turn=2, code=hidden.proposal)
    await bo.do("chat", text=hidden.chat)
    await hal.guess(1, "RRYY", round=2)
    await hal.do("leave")
    for wire in (di, fay):
        await wire.do("ping")
        assert not found_by(wire, hidden)

    await restart_from_snapshots(stage, ada.room)
    owner, teammate, *rivals = [await stage.resume(wire, **features) for wire in (ada, bo, di, fay)]
    watchers = [
        await stage.watch(ada, **features),
        await stage.watch(ada, screen=True, **features),
        await stage.watch(ada, card=di.card, **features),
        await stage.join(ada, "Hal", card=hal.card, **features),
    ]
    return TeamRound(owner, teammate, rivals, watchers)
