"""A terminal can do all that a room asks and offers."""

from typing import get_args

from mastermind_client.terminal.flows.room.answers import RoomAnswer
from mastermind_client.terminal.flows.room.handlers import HANDLERS
from mastermind_shared.view import actions
from mastermind_shared.view.room.offers import OFFER_RULES


def test_every_answer_has_a_handler_and_every_offered_action_a_handler_or_a_command():
    offered = {rule.action for rule in OFFER_RULES}
    without_command = {rule.action for rule in OFFER_RULES if rule.command is None}
    answers = set(get_args(RoomAnswer))
    assert without_command | answers <= set(HANDLERS) <= offered | answers


def test_every_action_can_be_typed():
    defined = {value for value in vars(actions).values() if isinstance(value, actions.Action)}
    assert set(actions.ALL) == defined
    assert len({action.word for action in defined}) == len(defined)
