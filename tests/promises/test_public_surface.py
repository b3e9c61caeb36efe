"""What programs may rely on. A release may add to these lists, and never takes from them."""

import inspect
import operator
from pathlib import Path

import pytest

import mastermind
from mastermind.arguments.subcommands import SUBCOMMANDS
from mastermind_shared.protocol.codec import COMMAND_TYPES, SERVER_TYPES

PARAMETERS = {
    "score": "secret guess",
    "suggest": "rules history strategy effort seed hard",
    "Feedback": "exact partial",
    "Rules": "pegs colors guesses repeats guess_repeats base symbols clues",
    "Rules.preset": "name pegs colors guesses repeats symbols clues",
    "Rules.parse": "self text",
    "Rules.parse_secret": "self text",
    "Rules.score": "self secret guess",
    "Rules.describe": "self feedback",
    "connect": "address name role password trust hard card",
    "create_room": "address name role rules password trust card server_password club settings",
    "Session.next_turn": "self",
    "Session.guess": "self code",
    "Session.send": "self type fields",
    "Session.events": "self after",
}
ERRORS = "ConnectionFailed Contradiction InvalidClue InvalidCode InvalidRules ProtocolError Refusal"
COMMAND_NAMES = """list create join start set_code guess resign hint hurry skip end_round leave
    set_role swap add_computer remove configure chat hand_seat ping look read advise count review
    export"""
SERVER_NAMES = """rooms seated presence done error room_created room_changed player_joined
    player_left role_changed owner_changed round_started maker_replaced code_set guess_scored
    guess_missed turn_passed board_closed hint_taken countdown_started countdown_stopped
    clock_restarted round_ended match_ended chat seat_handed pong"""


def test_the_public_names():
    functions = {name.partition(".")[0] for name in PARAMETERS}
    assert set(mastermind.__all__) == {*functions, *ERRORS.split(), "MastermindError"}
    for name in ERRORS.split():
        assert issubclass(getattr(mastermind, name), mastermind.MastermindError)
    for name in ("room", "seat", "rules", "history"):
        assert hasattr(mastermind.Session, name)


@pytest.mark.parametrize("name", PARAMETERS)
def test_their_parameters(name):
    function = operator.attrgetter(name)(mastermind)
    assert list(inspect.signature(function).parameters) == PARAMETERS[name].split()


@pytest.mark.parametrize("line", (Path(__file__).parent / "flags.txt").read_text().splitlines())
def test_the_flags(line):
    name, *promised = line.split()
    subcommand = SUBCOMMANDS[name]
    if not promised[0].startswith("-"):
        subcommand = subcommand.actions[promised.pop(0)]
    offered = set()
    for flag in subcommand.flags:
        offered.update(flag.spellings)
    assert set(promised) <= offered


def test_the_messages():
    assert set(COMMAND_NAMES.split()) <= COMMAND_TYPES
    assert set(SERVER_NAMES.split()) <= SERVER_TYPES
