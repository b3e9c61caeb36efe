"""What the view offers is exactly what the referee accepts, in any room that play can lead to."""

import contextlib
import copy
import random

import pytest
from msgspec.structs import replace

from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.commands import RoomCommand
from mastermind_shared.room import capacity
from mastermind_shared.room.teams import teams_of
from mastermind_shared.settings import EXTRAS
from mastermind_shared.view import actions
from tests.support.seeds import seeds
from tests.support.tables import RuledRoom

VIEWERS = (None, 1, 2, 3, 4)
STEPS = 50
MODES = ("race", "duel", "teams", "coop")
SWITCHES = {actions.PLAY, actions.MAKE, actions.WATCH}
SWITCHES |= {actions.LOCK, actions.UNLOCK, actions.MUTE, actions.UNMUTE}
"""The referee accepts these when things are that way already, but there is nothing to offer."""


def attempts(game, seat):
    """For each action that reaches the server, and each question, what a client would send."""
    table = game.table
    round = table.round.number if table.round else 0
    board = table.round and table.round.board_of(seat)
    another_seat = max(table.players.keys() - {seat}, default=0)
    others = [player.seat for player in table.people if player.seat not in (1, seat)]
    first_away = min((other for other in others if other in game.away), default=0)
    last_here = max((other for other in others if other not in game.away), default=0)
    proposal = {"round": round, "turn": board.turn if board else 1, "code": "BBGG"}
    in_teams = [(each, place) for place, team in enumerate(teams_of(table)) for each in team]
    moved, place = max(in_teams, key=lambda pair: len(teams_of(table)[pair[1]]), default=(0, 0))
    players = [player.seat for player in table.people if player.role != "spectator"]
    extra = EXTRAS[table.seq % len(EXTRAS)].value
    return {
        "guess": ("guess", {"round": round, "turn": board.turn if board else 1, "code": "RRYY"}),
        "code": ("set_code", {"round": round, "code": "RWGG"}),
        actions.HINT: ("hint", {"round": round}),
        actions.COUNT: ("hint", {"round": round}),
        actions.RESIGN: ("resign", {"round": round}),
        actions.END: ("end_round", {"round": round}),
        actions.END_MATCH: ("end_match", {}),
        actions.SKIP: ("skip", {}),
        actions.HURRY: ("hurry", {}),
        actions.START: ("start", {}),
        actions.SWAP: ("swap", {}),
        actions.SAY: ("chat", {"text": "hi"}),
        actions.COMPUTER: ("add_computer", {}),
        actions.REMOVE: ("remove", {"seat": another_seat}),
        actions.HAND: ("hand_seat", {"seat": first_away, "to": last_here}),
        actions.RENAME: ("rename", {"name": table.name(seat), "to": f"Kid {table.seq}"}),
        actions.PLAY: ("set_role", {"role": "breaker"}),
        actions.MAKE: ("set_role", {"role": "maker"}),
        actions.WATCH: ("set_role", {"role": "spectator"}),
        actions.LOCK: ("configure", {"locked": True}),
        actions.UNLOCK: ("configure", {"locked": False}),
        actions.MUTE: ("configure", {"muted": True}),
        actions.UNMUTE: ("configure", {"muted": False}),
        "propose": ("propose", proposal),
        actions.PROPOSE: ("propose", proposal),
        actions.SHUFFLE: ("shuffle", {}),
        actions.MOVE: ("move", {"seat": moved, "team": "red" if place else "blue"}),
        actions.ALLOW: ("allow", {"seat": max(players, default=0), "extra": extra}),
        actions.PAUSE: ("pause", {}),
        actions.RESUME: ("resume", {}),
        actions.SET: ("configure", {"strict": not table.settings.strict}),
        actions.RULES: ("configure", {"rules": {"guesses": table.rules.guesses + 1}}),
    }


def after(game, seat, what):
    """A copy of the game after an attempt, or None if it is refused."""
    trial = copy.copy(game)
    trial.entries = list(game.entries)
    try:
        if what is actions.PLAY and seat not in game.table.players:
            trial.seat("Newcomer")
        else:
            type, fields = attempts(game, seat)[what]
            trial.do(seat, type, **fields)
    except Refusal:
        return None
    same = (trial.table.players, trial.table.settings) == (game.table.players, game.table.settings)
    return None if what in SWITCHES and same else trial


def accepts(game, seat, command):
    trial = copy.copy(game)
    trial.entries = []
    with contextlib.suppress(Refusal):
        return trial.send(seat, command)


def check(game, seat):
    view = game.view(seat)
    everything = set(attempts(game, seat))
    if seat not in game.table.players and game.table.settings.locked:
        everything.remove(actions.SAY)  # Watchers share a view, and only newcomers are silenced.
    if seat in game.table.players and game.table.players[seat].computer:
        everything.remove(actions.SAY)  # A computer never chats.
    accepted = {what for what in everything if after(game, seat, what)}
    assert {view.question.kind, *view.actions} & everything == accepted
    for offer in view.offers:
        if offer.action in (actions.HAND_OVER, actions.MAKER, actions.BAN):
            assert all(accepts(game, seat, option.command) for option in offer.choices)
        if offer.answers:
            for option in offer.choices:
                filled = [replace(option.command, **{offer.fills: a.value}) for a in offer.answers]
                assert any(accepts(game, seat, command) for command in filled), option
        if isinstance(offer.command, RoomCommand) and offer.action is not actions.SAY:
            sent = copy.copy(game)
            sent.entries = []
            sent.send(seat, offer.command)
            if offer.action not in everything:
                continue
            assert sent.table.players == after(game, seat, offer.action).table.players
            assert sent.table.settings == after(game, seat, offer.action).table.settings
    return accepted


def random_room(dice, mode):
    return RuledRoom(
        "Bo",
        "Cy",
        role=dice.choice(["maker", "breaker", "spectator"]),
        rules={"guesses": 2},
        mode=mode,
        teams=dice.choice([2, 2, 3]) if mode == "teams" else None,
        clock=dice.choice([None, 45]),
        rounds=dice.choice([None, 2]),
        rotate=mode in ("race", "coop") and dice.random() < 0.4,
        hints=dice.random() < 0.7,
    )


def random_step(game, dice, possible):
    """Mostly something that is on offer. Now and then time passes, or someone drops or leaves."""
    seat, luck = dice.choice(VIEWERS[1:]), dice.random()
    if luck < 0.1 and not game.away.pop(seat, None) and seat in game.table.players:
        game.away[seat] = game.now
    if luck > 0.98:
        with contextlib.suppress(Refusal):
            game.do(seat, "leave")
    game.wait(dice.choice([0, 0, 0, 31]))
    if not possible:
        return game
    moves = [(seat, what) for seat, what in possible if what in ("guess", "code", actions.START)]
    return after(game, *dice.choice(moves if moves and dice.random() < 0.4 else possible)) or game


@pytest.mark.parametrize("seed", seeds(usual=4, thorough=40))
def test_what_is_offered_is_exactly_what_the_referee_accepts(seed, monkeypatch):
    monkeypatch.setattr(capacity, "SEATS", 4)
    monkeypatch.setattr(capacity, "EVENTS", 80)
    dice = random.Random(seed)
    game, seen = random_room(dice, MODES[seed % len(MODES)]), set()
    for _ in range(STEPS):
        possible = [(seat, what) for seat in VIEWERS for what in sorted(check(game, seat), key=str)]
        seen |= {what for _, what in possible}
        game = random_step(game, dice, possible)
    assert len(seen) >= 12  # The walk has not been stuck in a corner.


def test_a_breaker_who_joined_as_a_second_maker_can_start_once_rotation_is_off():
    game = RuledRoom(rotate=True)
    game.seat("Bo", "maker")
    assert game.do(1, "configure", rotate=False).view(1).question.kind == "start"


def test_solo_play_offers_no_company():
    offered = RuledRoom(role="breaker", solo=True).start().guess(1, "RRYY").view(1).actions
    assert [action.word for action in offered] == [
        "hint",
        "count",
        "hold",
        "cross",
        "facts",
        "resign",
    ]


@pytest.mark.parametrize(
    ("settings", "role", "warning"),
    [
        ({}, "maker", "Have the computer choose the code instead of you?"),
        ({}, "breaker", "Give up this round?"),
        ({"mode": "duel"}, "breaker", "Give up this round?"),
    ],
)
def test_resigning_warns_of_what_it_would_do(settings, role, warning):
    game = RuledRoom("Bo", role=role, settings=settings).do(1, "start")
    (offer,) = (offer for offer in game.view(1).offers if offer.action is actions.RESIGN)
    assert (offer.warning or offer.shown.warning) == warning
