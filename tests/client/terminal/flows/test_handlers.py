"""The three tables that an action stands in agree with each other."""

from typing import get_args

from mastermind_client.terminal.flows.room.answers import RoomAnswer
from mastermind_client.terminal.flows.room.handlers import HANDLERS
from mastermind_shared.view import actions
from mastermind_shared.view.room.offers import OFFER_RULES


def test_every_answer_and_every_offered_action_has_a_handler():
    offered = {rule.action for rule in OFFER_RULES}
    assert set(HANDLERS) == offered | set(get_args(RoomAnswer))


def test_every_action_can_be_typed():
    defined = {value for value in vars(actions).values() if isinstance(value, actions.Action)}
    assert set(actions.ALL) == defined
    assert len({action.word for action in defined}) == len(defined)
